// Opens font files for FreeType, which draws glyphs, and for HarfBuzz, which places them. HarfBuzz
// keeps a copy of the few tables that it needs.
#include "font.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/warnings.h"
#include "font_file.h"
#include "font_memory.h"
#include "text_files.h"
#include FT_MODULE_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H
#include <stdlib.h>

#define MAX_FONTS 9
// Hinting puts the tops and bottoms of letters on whole rows. Larger letters are sharp without it.
#define LARGEST_HINTED_EM 32
// HarfBuzz wants outlines only to place an accent for which the font has no rule. That is not worth
// a copy of a large font.
#define LARGEST_COPIED_OUTLINES (1 << 20)

struct font {
    struct font_file *file;
    FT_Face face;
    hb_font_t *shaper;
    uint32_t edition; // At which it was opened.
};

static struct {
    FT_Library library;
    struct font fonts[MAX_FONTS];
    int count;
    uint32_t edition;
    float capital_height;
} shared;

static void close_font(struct font *font)
{
    hb_font_destroy(font->shaper);
    FT_Done_Face(font->face);
    font_file_close(font->file);
    *font = (struct font){0};
    shared.edition++;
}

static hb_blob_t *copy_table(hb_face_t *unused __attribute__((unused)), hb_tag_t tag, void *face)
{
    bool is_outlines = tag == HB_TAG('g', 'l', 'y', 'f') || tag == HB_TAG('C', 'F', 'F', ' ') ||
                       tag == HB_TAG('C', 'F', 'F', '2') || tag == HB_TAG('g', 'v', 'a', 'r');
    FT_ULong size = 0;
    if (tag == HB_TAG_NONE || FT_Load_Sfnt_Table(face, tag, 0, NULL, &size) != 0 ||
        (is_outlines && size > LARGEST_COPIED_OUTLINES)) {
        return NULL;
    }
    char *table = allocate(size);
    size = FT_Load_Sfnt_Table(face, tag, 0, (FT_Byte *)table, &size) == 0 ? size : 0;
    return hb_blob_create(table, size, HB_MEMORY_MODE_WRITABLE, table, free);
}

// Our font's few ligatures are in Apple's table, and HarfBuzz 10 allocates each time it applies
// that.
static hb_blob_t *copy_table_but_ligatures(hb_face_t *unused, hb_tag_t tag, void *face)
{
    return tag == HB_TAG('m', 'o', 'r', 'x') ? NULL : copy_table(unused, tag, face);
}

// Puts the font in that place. On failure, the one that was there stays.
static bool open_font(int place, const char *path, struct error *error)
{
    struct font font = {font_file_open(path, error), .edition = ++shared.edition};
    if (!font.file) {
        return false;
    }
    if (!shared.library) {
        FT_New_Library(font_memory(), &shared.library);
        FT_Add_Default_Modules(shared.library);
    }
    FT_Open_Args source = {FT_OPEN_STREAM, .stream = font_file_stream(font.file)};
    if (FT_Open_Face(shared.library, &source, 0, &font.face) != 0 || !FT_IS_SFNT(font.face) ||
        !FT_IS_SCALABLE(font.face)) {
        close_font(&font);
        return fail(error, "%s: not a TrueType or OpenType font with outlines", path);
    }
    hb_face_t *tables = hb_face_create_for_tables(
        place == 0 ? copy_table_but_ligatures : copy_table, font.face, NULL);
    font.shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    close_font(&shared.fonts[place]);
    shared.fonts[place] = font;
    if (place == 0) {
        FT_Load_Char(font.face, 'H', FT_LOAD_NO_SCALE);
        shared.capital_height = (float)font.face->glyph->metrics.height / font.face->units_per_EM;
    }
    return true;
}

bool font_open(const char *path, struct error *error)
{
    if (!open_font(0, path, error)) {
        return fail(error, "cannot read the font %s; on Debian, install fonts-play", error->text);
    }
    shared.count = max_int(shared.count, 1);
    return true;
}

void fonts_follow_files(void)
{
    for (int place = 0; place < shared.count; place++) {
        struct font_file *file = shared.fonts[place].file;
        struct error error;
        if (font_file_take_change(file)) {
            warnings_set("changed font",
                         open_font(place, font_file_path(file), &error) ? NULL : error.text);
        }
    }
}

int font_count(void)
{
    struct error error;
    if (shared.count == 0 && !font_open(DEFAULT_FONT, &error)) {
        log_error("%s", error.text);
        exit(EXIT_FAILURE);
    }
    return shared.count;
}

bool font_add_fallback(const char *path, struct error *error)
{
    if (font_count() == MAX_FONTS) {
        return fail(error, "%s: left out, as at most %d fonts can be added", path, MAX_FONTS - 1);
    }
    bool opened = open_font(shared.count, path, error);
    shared.count += opened;
    return opened;
}

void font_forget_fallbacks(void)
{
    while (shared.count > 1) {
        close_font(&shared.fonts[--shared.count]);
    }
}

uint32_t font_edition(void)
{
    font_count();
    return shared.edition;
}

hb_font_t *font_shaper(int font)
{
    return shared.fonts[font].shaper;
}

float font_units_per_em(int font)
{
    return shared.fonts[font].face->units_per_EM;
}

bool font_has(int font, uint32_t character)
{
    hb_codepoint_t index;
    return hb_font_get_nominal_glyph(shared.fonts[font].shaper, character, &index);
}

float font_capital_height(void)
{
    font_count();
    return shared.capital_height;
}

// It has the font's edition in it, so that no cache takes a new font's glyph for the old one's.
uint32_t glyph_id(int font, uint32_t index)
{
    return (shared.fonts[font].edition << 4 | (uint32_t)font) << 16 | index;
}

struct glyph_picture font_draw(uint32_t glyph, int em_width, int em_height, float shift)
{
    FT_Face face = shared.fonts[glyph >> 16 & 0xf].face;
    FT_Int32 hinting = em_height <= LARGEST_HINTED_EM ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    if (FT_Set_Pixel_Sizes(face, em_width, em_height) != 0 ||
        FT_Load_Glyph(face, glyph & 0xffff, FT_LOAD_NO_BITMAP | hinting) != 0) {
        return (struct glyph_picture){0};
    }
    FT_GlyphSlot slot = face->glyph;
    FT_Outline_Translate(&slot->outline, (FT_Pos)(64 * shift), 0);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) {
        return (struct glyph_picture){0};
    }
    struct box place = {0, 0, (int)slot->bitmap.width, (int)slot->bitmap.rows};
    return (struct glyph_picture){slot->bitmap.buffer, slot->bitmap.pitch,
                                  box_moved(place, slot->bitmap_left, -slot->bitmap_top)};
}
