// A line is cut into runs that each have one direction, one script and one font. FriBidi finds the
// directions, HarfBuzz shapes each run, and the runs are then put in the order that they are seen.
#include "shaping.h"

#include <fribidi.h>
#include <string.h>

struct characters {
    int count;
    uint32_t codes[MAX_LINE_BYTES];
    int first_bytes[MAX_LINE_BYTES];
    FriBidiLevel levels[MAX_LINE_BYTES]; // Odd for right to left.
};

struct run {
    int start, length;
    int level, font;
    hb_script_t script;
};

// One buffer serves every line, and is made large enough at once, so that shaping does not
// allocate.
static hb_buffer_t *empty_buffer(void)
{
    static hb_buffer_t *buffer;
    if (!buffer) {
        buffer = hb_buffer_create();
        hb_buffer_pre_allocate(buffer, 2 * MAX_LINE_BYTES);
    }
    hb_buffer_clear_contents(buffer);
    return buffer;
}

// A byte that is not UTF-8 becomes a question mark, and a control character a space.
static void decode(struct characters *characters, const char *text)
{
    hb_buffer_t *buffer = empty_buffer();
    hb_buffer_set_replacement_codepoint(buffer, '?');
    hb_buffer_add_utf8(buffer, text, (int)strnlen(text, MAX_LINE_BYTES), 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t *decoded = hb_buffer_get_glyph_infos(buffer, &count);
    characters->count = (int)count;
    for (int i = 0; i < characters->count; i++) {
        characters->codes[i] = decoded[i].codepoint < ' ' ? ' ' : decoded[i].codepoint;
        characters->first_bytes[i] = (int)decoded[i].cluster;
    }
}

static void find_levels(struct characters *characters)
{
    FriBidiCharType types[MAX_LINE_BYTES];
    FriBidiBracketType brackets[MAX_LINE_BYTES];
    int count = characters->count;
    fribidi_get_bidi_types(characters->codes, count, types);
    bool has_right_to_left = false;
    for (int i = 0; i < count; i++) {
        has_right_to_left |= FRIBIDI_IS_RTL(types[i]);
        characters->levels[i] = 0;
    }
    if (has_right_to_left) { // FriBidi allocates, so the usual line does without it.
        FriBidiParType direction = FRIBIDI_PAR_ON;
        fribidi_get_bracket_types(characters->codes, count, types, brackets);
        if (!fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction,
                                                 characters->levels)) {
            memset(characters->levels, 0, count);
        }
    }
}

static bool has_own_script(hb_script_t script)
{
    return script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED &&
           script != HB_SCRIPT_UNKNOWN;
}

// The first font that has the character, or else ours.
static int font_for(uint32_t character)
{
    for (int font = 0; font < font_count(); font++) {
        if (font_has(font, character)) {
            return font;
        }
    }
    return 0;
}

// Spaces and digits take the script of their neighbours, and an accent stays in its letter's run.
static int find_runs(const struct characters *characters, struct run *runs)
{
    hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
    int count = 0;
    for (int i = 0; i < characters->count; i++) {
        hb_script_t script = hb_unicode_script(unicode, characters->codes[i]);
        struct run *last = count > 0 ? &runs[count - 1] : NULL;
        int font =
            last && script == HB_SCRIPT_INHERITED ? last->font : font_for(characters->codes[i]);
        if (!last || last->level != characters->levels[i] || last->font != font ||
            (has_own_script(script) && has_own_script(last->script) && script != last->script)) {
            last = &runs[count++];
            *last = (struct run){i, 0, characters->levels[i], font, script};
        }
        last->length++;
        last->script = has_own_script(last->script) ? last->script : script;
    }
    return count;
}

static void reverse(struct run *first, struct run *last)
{
    for (; first < last; first++, last--) {
        struct run kept = *first;
        *first = *last;
        *last = kept;
    }
}

// Rule L2 of Unicode's bidirectional algorithm: from the highest level down to 1, each stretch at
// that level or above is reversed.
static void put_in_visual_order(struct run *runs, int count)
{
    int highest = 0;
    for (int i = 0; i < count; i++) {
        highest = max_int(highest, runs[i].level);
    }
    for (int level = highest; level >= 1; level--) {
        for (int start = 0, end = 0; start < count; start = ++end) {
            while (end < count && runs[end].level >= level) {
                end++;
            }
            if (end > start) {
                reverse(&runs[start], &runs[end - 1]);
            }
        }
    }
}

static void add_run(struct line *line, struct glyph *glyphs, int capacity,
                    const struct characters *characters, struct run run)
{
    hb_buffer_t *buffer = empty_buffer();
    hb_buffer_add_codepoints(buffer, characters->codes, characters->count, run.start, run.length);
    hb_buffer_set_direction(buffer, run.level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    // HarfBuzz allocates a plan for each script that it meets. Digits share the plan for Latin.
    hb_buffer_set_script(buffer, has_own_script(run.script) ? run.script : HB_SCRIPT_LATIN);
    hb_shape(font_shaper(run.font), buffer, NULL, 0);

    unsigned count = 0;
    const hb_glyph_info_t *shaped = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    float em = font_units_per_em(run.font);
    for (unsigned i = 0; i < count && line->count < capacity; i++) {
        int first_byte = characters->first_bytes[shaped[i].cluster];
        if (shaped[i].codepoint == 0 && line->first_missing_byte < 0) {
            line->first_missing_byte = first_byte;
        }
        glyphs[line->count++] = (struct glyph){
            glyph_id(run.font, shaped[i].codepoint), line->width + places[i].x_offset / em,
            -places[i].y_offset / em, places[i].x_advance / em, first_byte};
        line->width += places[i].x_advance / em;
    }
}

struct line shape_line(const char *text, struct glyph *glyphs, int capacity)
{
    struct characters characters;
    struct run runs[MAX_LINE_BYTES];
    decode(&characters, text);
    find_levels(&characters);
    int run_count = find_runs(&characters, runs);
    put_in_visual_order(runs, run_count);

    struct line line = {glyphs, .first_missing_byte = -1};
    for (int i = 0; i < run_count; i++) {
        add_run(&line, glyphs, capacity, &characters, runs[i]);
    }
    return line;
}
