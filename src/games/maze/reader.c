// Turns the text of a maze file into settings and a drawing. docs/maze.md gives the format.
#include "drawing.h"

#include <ctype.h>
#include <flipcade/base/text.h>
#include <flipcade/gfx/theme.h>
#include <stdlib.h>
#include <string.h>

#define FORMAT_VERSION "1"

static bool read_colour(struct span value, colour *result)
{
    char digits[7] = "";
    int skipped = value.length > 0 && value.start[0] == '#';
    if (value.length - skipped == 6) {
        memcpy(digits, value.start + skipped, 6);
    }
    if (strspn(digits, "0123456789abcdefABCDEF") != 6) {
        return false;
    }
    *result = 0xff000000U | (colour)strtoul(digits, NULL, 16);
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

static bool read_setting(struct maze *maze, struct span line, int number, struct error *error)
{
    struct span key = span_trimmed(span_take(&line, '='));
    struct span value = span_trimmed(line);
    if (span_is(key, "version")) {
        return span_is(value, FORMAT_VERSION) ||
               fail(error, "line %d: this flipcade reads mazes of version %s only", number,
                    FORMAT_VERSION);
    }
    if (span_is(key, "name")) {
        return read_name(value, maze->name) ||
               fail(error, "line %d: a name has at most %d characters", number, MAZE_NAME_LENGTH);
    }
    if (span_is(key, "colour") || span_is(key, "color")) {
        return read_colour(value, &maze->colour) ||
               fail(error, "line %d: a colour is six hexadecimal digits, such as #3f7dff", number);
    }
    return fail(error, "line %d: unknown setting; there are version, name and colour", number);
}

static bool refuse_letter(const struct drawing *drawing, struct spot tile, unsigned char letter,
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
    return maze_fault(drawing, tile, cause, error);
}

static bool read_row(struct drawing *drawing, int row, struct span line, struct error *error)
{
    for (int x = 0; x < min_int(line.length, MAZE_COLUMNS); x++) {
        unsigned char letter = line.start[x];
        drawing->letters[row][x] = (char)toupper(letter);
        if (maze_cell_of_letter(drawing->letters[row][x]) < 0) {
            return refuse_letter(drawing, (struct spot){x, row}, letter, error);
        }
    }
    if (line.length != MAZE_COLUMNS) {
        char cause[120];
        snprintf(cause, sizeof cause,
                 "wrong size: the row has %d columns, not %d (spaces at its ends do not count)",
                 line.length, MAZE_COLUMNS);
        struct spot end = {min_int(line.length, MAZE_COLUMNS), row};
        return maze_fault(drawing, end, cause, error);
    }
    return true;
}

static bool is_setting(struct span line)
{
    return isalpha((unsigned char)line.start[0]) && memchr(line.start, '=', line.length);
}

bool maze_read(struct maze *maze, struct content_file file, struct error *error)
{
    *maze = (struct maze){.colour = THEME_BLUE};
    if (file.size > MAX_CONTENT_FILE_SIZE) {
        return fail(error, "a maze file has at most %d bytes", MAX_CONTENT_FILE_SIZE);
    }
    struct line_reader reader;
    if (!line_reader_init(&reader, file.text, file.size, error)) {
        return false;
    }

    struct drawing drawing;
    int rows = 0;
    for (struct span rest; line_reader_next(&reader, &rest);) {
        struct span line = span_trimmed(span_take(&rest, ';'));
        if (line.length == 0) {
            continue;
        }
        if (is_setting(line)) {
            if (!read_setting(maze, line, reader.number, error)) {
                return false;
            }
            continue;
        }
        if (rows == MAZE_ROWS) {
            return fail(error, "row %d, column 1 (line %d): wrong size: a maze has only %d rows",
                        rows + 1, reader.number, MAZE_ROWS);
        }
        drawing.lines[rows] = reader.number;
        if (!read_row(&drawing, rows++, line, error)) {
            return false;
        }
    }
    if (rows < MAZE_ROWS) {
        return fail(error, "row %d, column 1: wrong size: the maze has %d rows, not %d", rows + 1,
                    rows, MAZE_ROWS);
    }
    return maze_survey(maze, &drawing, error);
}
