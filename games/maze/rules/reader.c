// Turns the text of a maze file into settings and a diagram. docs/mazes.md gives the format.
#include "reader.h"

#include "hashing.h"
#include "survey.h"

#include <ctype.h>
#include <flipcade/maths.h>
#include <flipcade/text.h>
#include <stdio.h>
#include <string.h>

#define FORMAT_VERSION "1"
#define DEFAULT_COLOUR 0xff3f7dffU
// A line with this many of one separator was written by a spreadsheet.
#define MANY_SEPARATORS 8

static const struct kind {
    const char *name, *folder;
    int columns, rows;
} kinds[PLAN_KINDS] = {
    [PLAN_CLASSIC] = {"classic", "mazes", CLASSIC_COLUMNS, CLASSIC_ROWS},
    [PLAN_WING] = {"wing", "mazes/wings", WING_COLUMNS, WING_ROWS},
    [PLAN_POND] = {"pond", "mazes/ponds", POND_COLUMNS, POND_ROWS},
};

struct reading {
    struct plan *plan;
    struct diagram diagram;
    int rows; // Read so far.
};

static void set_kind(struct plan *plan, enum plan_kind kind)
{
    plan->kind = kind;
    plan->columns = kinds[kind].columns;
    plan->rows = kinds[kind].rows;
}

static bool read_kind(struct reading *reading, struct span value, int number, struct error *error)
{
    if (reading->rows > 0) {
        return fail(error, "line %d: the kind must come before the first row", number);
    }
    for (enum plan_kind kind = 0; kind < PLAN_KINDS; kind++) {
        if (span_is(value, kinds[kind].name)) {
            set_kind(reading->plan, kind);
            return true;
        }
    }
    return fail(error, "line %d: the kind is classic, wing or pond", number);
}

static bool read_colour(struct span value, uint32_t *result)
{
    int skipped = value.length > 0 && value.start[0] == '#';
    struct span digits = {value.start + skipped, value.length - skipped};
    if (digits.length != 6 || !span_to_hex(digits, result)) {
        return false;
    }
    *result |= 0xff000000U;
    return true;
}

static bool read_name(struct span value, char name[MAZE_NAME_SIZE])
{
    int characters = 0;
    for (int i = 0; i < value.length; i++) {
        characters += (value.start[i] & 0xc0) != 0x80; // Not a later byte of a UTF-8 character.
    }
    if (characters > MAZE_NAME_LENGTH || value.length >= MAZE_NAME_SIZE) {
        return false;
    }
    text_copy_printable(name, value.length + 1, value.start);
    return true;
}

static bool read_setting(struct reading *reading, struct span line, int number, struct error *error)
{
    struct plan *plan = reading->plan;
    struct span key = span_trimmed(span_take(&line, '='));
    struct span value = span_trimmed(line);
    if (span_is(key, "version")) {
        return span_is(value, FORMAT_VERSION) ||
               fail(error, "line %d: this flipcade reads mazes of version %s only", number,
                    FORMAT_VERSION);
    }
    if (span_is(key, "kind")) {
        return read_kind(reading, value, number, error);
    }
    if (span_is(key, "name")) {
        return read_name(value, plan->name) ||
               fail(error, "line %d: a name has at most %d characters", number, MAZE_NAME_LENGTH);
    }
    if (span_is(key, "colour") || span_is(key, "color")) {
        return read_colour(value, &plan->colour) ||
               fail(error, "line %d: a colour is six hexadecimal digits, such as #3f7dff", number);
    }
    return fail(error, "line %d: unknown setting; there are version, kind, name and colour",
                number);
}

static bool refuse_letter(const struct diagram *diagram, struct spot tile, unsigned char letter,
                          struct error *error)
{
    char quoted[] = {'"', (char)letter, '"', '\0'};
    const char *what = letter == '\t'                 ? "a tab"
                       : letter > ' ' && letter < 127 ? quoted
                                                      : "a character outside printable ASCII";
    char cause[160];
    snprintf(cause, sizeof cause,
             "%s is not a tile; use # . o ~ ^ : - H S B or a space, and start a comment with ;",
             what);
    return maze_fault(diagram, tile, cause, error);
}

static bool read_row(struct reading *reading, struct span line, int number, struct error *error)
{
    struct diagram *diagram = &reading->diagram;
    int columns = reading->plan->columns;
    int row = reading->rows++;
    if (row == reading->plan->rows) {
        return fail(error, "row %d, column 1 (line %d): wrong size: a maze has only %d rows",
                    row + 1, number, row);
    }
    diagram->lines[row] = number;
    for (int x = 0; x < min_int(line.length, columns); x++) {
        unsigned char letter = line.start[x];
        diagram->letters[row][x] = (char)toupper(letter);
        if (maze_cell_of_letter(diagram->letters[row][x]) < 0) {
            return refuse_letter(diagram, (struct spot){x, row}, letter, error);
        }
    }
    for (enum plan_kind kind = PLAN_WING; row == 0 && kind < PLAN_KINDS; kind++) {
        if (reading->plan->kind == PLAN_CLASSIC && line.length == kinds[kind].columns) {
            return fail(error,
                        "line %d: the row has %d columns, not %d; if this is a %s, put the line "
                        "kind = %s above it",
                        number, line.length, columns, kinds[kind].name, kinds[kind].name);
        }
    }
    if (line.length != columns) {
        char cause[120];
        snprintf(cause, sizeof cause,
                 "wrong size: the row has %d columns, not %d (spaces at its ends do not count)",
                 line.length, columns);
        return maze_fault(diagram, (struct spot){min_int(line.length, columns), row}, cause, error);
    }
    return true;
}

static bool read_line(struct reading *reading, struct span whole, int number, struct error *error)
{
    struct span line = span_trimmed(span_take(&whole, ';'));
    if (line.length == 0) {
        return true;
    }
    bool is_setting = isalpha((unsigned char)line.start[0]) && memchr(line.start, '=', line.length);
    return is_setting ? read_setting(reading, line, number, error)
                      : read_row(reading, line, number, error);
}

// Whether a spreadsheet has put `separator` between the tiles, or after the only cell of the line.
static bool is_separated_by(struct span line, char separator)
{
    int count = 0;
    for (int i = 0; i < line.length; i++) {
        count += line.start[i] == separator;
    }
    return count >= MANY_SEPARATORS || (separator == ',' && line.start[line.length - 1] == ',');
}

// Gives a better cause for a line that could not be read, if a spreadsheet is to blame.
static void blame_spreadsheet(struct span line, int number, struct error *error)
{
    const char *marks = is_separated_by(line, ';')    ? "semicolons between its cells"
                        : is_separated_by(line, ',')  ? "commas between its cells"
                        : is_separated_by(line, '\t') ? "tabs between its cells"
                        : line.start[0] == '"'        ? "quotation marks round its cells"
                                                      : NULL;
    if (marks) {
        fail(error,
             "line %d: the line has %s, as a spreadsheet saves it; save the maze as plain text, "
             "with one character for each tile and nothing between them",
             number, marks);
    }
}

bool maze_read(struct plan *plan, struct content_file file, struct error *error)
{
    *plan = (struct plan){.colour = DEFAULT_COLOUR};
    set_kind(plan, PLAN_CLASSIC);
    if (file.size > MAX_CONTENT_FILE_SIZE) {
        return fail(error, "a maze file has at most %d bytes", MAX_CONTENT_FILE_SIZE);
    }
    struct line_reader lines;
    if (!line_reader_init(&lines, file.text, file.size, error)) {
        return false;
    }
    struct reading reading = {.plan = plan};
    for (struct span line; line_reader_next(&lines, &line);) {
        if (!read_line(&reading, line, lines.number, error)) {
            blame_spreadsheet(line, lines.number, error);
            return false;
        }
    }
    if (reading.rows < plan->rows) {
        return fail(error, "row %d, column 1: wrong size: the maze has %d rows, not %d",
                    reading.rows + 1, reading.rows, plan->rows);
    }
    return maze_survey(plan, &reading.diagram, error);
}

bool maze_read_kind(struct plan *plan, enum plan_kind kind, struct content_file file,
                    struct error *error)
{
    return maze_read(plan, file, error) &&
           (plan->kind == kind || fail(error, "a maze of the kind %s belongs in the folder %s",
                                       kinds[plan->kind].name, kinds[plan->kind].folder));
}

bool maze_read_all(struct plan_set *set, enum plan_kind kind, const struct game_content *content,
                   struct error *error)
{
    if (content->count < 1 || content->count > MAX_CONTENT_FILES) {
        return fail(error, "the maze game needs 1 to %d mazes, and has %d", MAX_CONTENT_FILES,
                    content->count);
    }
    set->count = content->count;
    set->fingerprint = HASH_START;
    for (int i = 0; i < content->count; i++) {
        struct plan *plan = &set->plans[i];
        struct error cause;
        if (!maze_read_kind(plan, kind, content->files[i], &cause)) {
            return fail(error, "maze %d: %s", i + 1, cause.text);
        }
        uint64_t hash = hash_bytes(set->fingerprint, plan->cells, plan->columns * plan->rows);
        set->fingerprint = HASH_FIELDS(hash, plan->doorstep.x, plan->doorstep.y, plan->start.x,
                                       plan->start.y, plan->bonus.x, plan->bonus.y);
    }
    return true;
}
