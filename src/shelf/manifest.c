// Reads the sections and keys of a manifest into a game and its modes.
#include "manifest.h"

#include "base/memory.h"
#include "base/written.h"

#include <flipcade/text.h>
#include <stdlib.h>

#define LONGEST_TEXT 120
#define DEFAULT_ORDER 100

struct reader {
    struct manifest *manifest;
    char *next_string;
    struct game_mode *mode; // That of the section being read; NULL in [game].
    struct twist *twist;    // Unless NULL, the section is of this twist of that mode.
    struct span value;
    struct error *error;
};

static bool check_id(const char *id, struct error *error)
{
    size_t length = strlen(id);
    return (length <= LONGEST_ID && id[0] >= 'a' && id[0] <= 'z' && id[length - 1] != '-' &&
            strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == length) ||
           fail(error,
                "\"%.40s\" cannot be an id: that is up to %d small letters, digits and hyphens, "
                "with a letter first",
                id, LONGEST_ID);
}

bool check_game_id(const char *id, struct error *error)
{
    // Owners' art has the first two as prefixes, and game.offer has the third as a value.
    static const char *const taken[] = {"cabinet", "theme", "all", DAILY_TABLE};
    for (int i = 0; i < COUNT_OF(taken); i++) {
        if (strcmp(id, taken[i]) == 0) {
            return fail(error, "the cabinet uses the name \"%s\" itself; choose another", id);
        }
    }
    return check_id(id, error);
}

// There is room for all, as each is shorter than its line.
static char *keep(struct reader *reader, struct span text)
{
    char *kept = memcpy(reader->next_string, text.start, text.length);
    reader->next_string += text.length + 1;
    return kept;
}

static bool take_text(struct reader *reader, const char **text)
{
    char *kept = keep(reader, reader->value);
    text_copy_printable(kept, reader->value.length + 1, kept);
    *text = kept;
    return reader->value.length <= LONGEST_TEXT ||
           fail(reader->error, "is longer than %d bytes", LONGEST_TEXT);
}

static bool take_folder(struct reader *reader, const char **folder)
{
    return take_text(reader, folder) &&
           ((**folder != '/' && !strpbrk(*folder, ".\\")) ||
            fail(reader->error, "must name a folder inside, such as levels or levels/hard"));
}

// Returns the value's place among the choices, or -1.
static int choose(struct reader *reader, const char *choices)
{
    struct span rest = span_of(choices);
    for (int place = 0; rest.length > 0; place++) {
        struct span choice = span_trimmed(span_take(&rest, ','));
        if (choice.length == reader->value.length &&
            strncasecmp(choice.start, reader->value.start, choice.length) == 0) {
            return place;
        }
    }
    fail(reader->error, "must be one of %s", choices);
    return -1;
}

static bool take_switch(struct reader *reader, bool *on)
{
    int place = choose(reader, "no, yes, off, on, false, true");
    *on = place % 2 == 1;
    return place >= 0;
}

static bool take_number(struct reader *reader, int low, int high, int *number)
{
    long long read = 0;
    bool is_good = span_to_number(reader->value, low, high, &read);
    *number = (int)read;
    return is_good || fail(reader->error, "must be a number from %d to %d", low, high);
}

static bool take_players(struct reader *reader, struct game_mode *mode)
{
    struct span most = reader->value;
    struct span fewest = span_trimmed(span_take(&most, '-'));
    long long low, high;
    if (!span_to_number(fewest, 1, MAX_PLAYERS, &low) ||
        !span_to_number(most.length > 0 ? span_trimmed(most) : fewest, low, MAX_PLAYERS, &high)) {
        return fail(reader->error, "must be a number or a range within 1-%d", MAX_PLAYERS);
    }
    mode->min_players = (int)low;
    mode->max_players = (int)high;
    return true;
}

static bool take_colour(struct reader *reader, colour *accent)
{
    struct span value = reader->value;
    if (value.length != 7 || value.start[0] != '#' ||
        !span_to_hex((struct span){value.start + 1, 6}, accent)) {
        return fail(reader->error, "must be written like #ff9138");
    }
    *accent |= 0xff000000U;
    return true;
}

static bool take_medals(struct reader *reader, struct medals *medals)
{
    struct span rest = reader->value;
    long long points = 0;
    bool is_good = true;
    for (enum medal medal = 0; medal < MEDAL_COUNT && is_good; medal++) {
        is_good =
            span_to_number(span_trimmed(span_take(&rest, ',')), points + 1, MAX_SCORE, &points);
        medals->points[medal] = (int32_t)points;
    }
    return (is_good && rest.length == 0) ||
           fail(reader->error, "must be three rising scores, such as 500, 2000, 8000");
}

static bool take_twist_key(struct reader *reader, struct span key, struct twist *twist)
{
    const struct {
        const char *key;
        int *number, low, high;
    } numbers[] = {
        {"number", &twist->number, 1, 9999},
        {"level", &twist->first_level, 1, MAX_FIRST_LEVEL},
        {"lives", &twist->terms.lives, 1, MAX_LIVES},
        {"extra_life", &twist->terms.extra_life_score, 0, MAX_SCORE},
    };
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (span_is(key, numbers[i].key)) {
            return take_number(reader, numbers[i].low, numbers[i].high, numbers[i].number);
        }
    }
    if (span_is(key, "difficulty")) {
        twist->terms.difficulty = choose(reader, "easy, normal, hard");
        return twist->terms.difficulty >= 0;
    }
    return span_is(key, "title")         ? take_text(reader, &twist->title)
           : span_is(key, "tagline")     ? take_text(reader, &twist->tagline)
           : span_is(key, "new_content") ? take_switch(reader, &twist->has_new_content)
           : span_is(key, "medals")      ? take_medals(reader, &twist->medals)
                                         : fail(reader->error, "is not a key of a twist");
}

static bool take_game_key(struct reader *reader, struct span key)
{
    struct manifest *manifest = reader->manifest;
    if (span_is(key, "title")) {
        return take_text(reader, &manifest->type.title);
    }
    if (span_is(key, "colour") || span_is(key, "color")) {
        return take_colour(reader, &manifest->type.accent);
    }
    if (span_is(key, "order")) {
        return take_number(reader, 0, 9999, &manifest->order);
    }
    return fail(reader->error, "is not a key of [game], which has title, colour and order");
}

static bool take_mode_key(struct reader *reader, struct span key, struct game_mode *mode)
{
    const struct {
        const char *key;
        bool *on;
        const char **text, **folder;
        struct medals *medals;
    } plain[] = {
        {"medals", .medals = &mode->medals[0]},
        {"medals_for_2", .medals = &mode->medals[1]},
        {"medals_for_3", .medals = &mode->medals[2]},
        {"medals_for_4", .medals = &mode->medals[3]},
        {"title", .text = &mode->title},
        {"tagline", .text = &mode->tagline},
        {"join_late", &mode->open},
        {"tall_field", &mode->has_tall_field},
        {"races_record", &mode->races_record},
        {"content", .folder = &mode->content_folder},
        {"owners_content", .folder = &mode->owners_folder},
    };
    for (int i = 0; i < COUNT_OF(plain); i++) {
        if (span_is(key, plain[i].key)) {
            return plain[i].on       ? take_switch(reader, plain[i].on)
                   : plain[i].text   ? take_text(reader, plain[i].text)
                   : plain[i].medals ? take_medals(reader, plain[i].medals)
                                     : take_folder(reader, plain[i].folder);
        }
    }
    int place = -1;
    if (span_is(key, "players")) {
        return take_players(reader, mode);
    }
    if (span_is(key, "rules_version")) {
        bool is_good = take_number(reader, 1, 9999, &place);
        mode->rules_version = place;
        return is_good;
    }
    if (span_is(key, "play")) {
        mode->company = place = choose(reader, "turns, together, team, versus");
    } else if (span_is(key, "steering")) {
        mode->steering = place = choose(reader, "direction, pointer, turning");
    } else if (span_is(key, "firing")) {
        mode->firing = place = choose(reader, "seldom, tapped, held");
    } else if (span_is(key, "buttons")) {
        place = choose(reader, "1, 2");
        mode->has_second_button = place == 1;
    } else {
        fail(reader->error, "is not a key of a mode");
    }
    return place >= 0;
}

static bool begin_mode(struct reader *reader, struct span name)
{
    struct game_type *type = &reader->manifest->type;
    const char *id = keep(reader, name);
    int count = game_mode_count(type);
    if (!check_id(id, reader->error)) {
        return false;
    }
    if (strcmp(id, CLASSIC_MODE) != 0 && strlen(type->id) + strlen(id) > LONGEST_GAME_AND_MODE) {
        return fail(reader->error, "the ids of a game and its mode have at most %d letters in all",
                    LONGEST_GAME_AND_MODE);
    }
    if (count == MAX_MODES) {
        return fail(reader->error, "a game has at most %d modes", MAX_MODES);
    }
    for (int i = 0; i < count; i++) {
        if (strcmp(type->modes[i]->id, id) == 0) {
            return fail(reader->error, "there is already a mode %s", id);
        }
    }
    type->modes[count] = reader->mode = &reader->manifest->modes[count];
    *reader->mode = (struct game_mode){id, id, "", 1, 1, COMPANY_TOGETHER, .rules_version = 1};
    return true;
}

static bool begin_twist(struct reader *reader)
{
    struct game_mode *mode = reader->mode;
    if (!mode || mode->twist_count == MAX_TWISTS) {
        return fail(reader->error, "a [twist] follows its mode, which has at most %d", MAX_TWISTS);
    }
    reader->twist = &mode->twists[mode->twist_count++];
    *reader->twist = (struct twist){mode->title, mode->tagline, 0, 1, STANDARD_TERMS};
    return true;
}

static bool begin_section(struct reader *reader, struct span line)
{
    line = (struct span){line.start + 1, line.length - 1};
    struct span name = span_trimmed(span_take(&line, ']'));
    struct span kind = span_take(&name, ' ');
    reader->twist = NULL;
    if (span_is(kind, "twist")) {
        return begin_twist(reader);
    }
    reader->mode = NULL;
    if (span_is(kind, "mode")) {
        return begin_mode(reader, span_trimmed(name));
    }
    return span_is(kind, "game") ||
           fail(reader->error, "a section is [game], [mode ID] or [twist]");
}

static bool read_line(struct reader *reader, struct span line)
{
    if (line.length == 0 || line.start[0] == '#' || line.start[0] == ';') {
        return true;
    }
    if (line.start[0] == '[') {
        return begin_section(reader, line);
    }
    struct span key = span_trimmed(span_take(&line, '='));
    line = span_trimmed(line);
    if (span_is(key, "colour") && line.length > 0 && line.start[0] == '#') {
        reader->value = span_take(&line, ' '); // Here the # begins no comment.
    } else if (!value_unwrap(line, true, &reader->value)) {
        return fail(reader->error, "the closing quote is missing");
    }
    reader->value = span_trimmed(reader->value);
    if (reader->value.length == 0) {
        return fail(reader->error, "expected KEY = VALUE");
    }
    return (reader->twist  ? take_twist_key(reader, key, reader->twist)
            : reader->mode ? take_mode_key(reader, key, reader->mode)
                           : take_game_key(reader, key)) ||
           fail(reader->error, "%.*s %s", min_int(key.length, 40), key.start, reader->error->text);
}

static bool read_lines(struct manifest *manifest, struct bytes text, struct error *error)
{
    struct reader reader = {manifest, manifest->strings, .error = error};
    struct line_reader lines;
    if (!line_reader_init(&lines, text.data, text.size, error)) {
        return false;
    }
    for (struct span line; line_reader_next(&lines, &line);) {
        if (!read_line(&reader, span_trimmed(line))) {
            return fail(error, "line %d: %s", lines.number, error->text);
        }
    }
    if (!manifest->type.title) {
        return fail(error, "[game] needs a title");
    }
    return manifest->type.modes[0] || fail(error, "a game needs a section such as [mode classic]");
}

bool manifest_parse(struct manifest *manifest, const char *id, const char *text, size_t size,
                    struct error *error)
{
    manifest->type = (struct game_type){id, .accent = THEME_CYAN};
    manifest->order = DEFAULT_ORDER;
    manifest->strings = allocate(size + 1);
    struct bytes plain = with_plain_spaces(text, size);
    bool is_read = read_lines(manifest, plain, error);
    free(plain.data);
    return is_read;
}

void manifest_finish(struct manifest *manifest)
{
    free(manifest->strings);
}
