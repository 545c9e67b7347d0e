// Maze files: what is read from them, and the cause that is given when one is refused.
#include "table.h"

#include <ctype.h>
#include <stdio.h>

#include "unit.h"

#define TEXT_SIZE 4096

static void assert_refused(const char *text, const char *message)
{
    struct error error;
    assert_false(maze_classic.check_content(content_of(text).files[0], &error));
    assert_contains(error.text, message);
}

static const char *lagoon_between(const char *before, const char *after)
{
    static char text[TEXT_SIZE];
    char drawing[DRAWING_SIZE];
    draw_lagoon(drawing);
    snprintf(text, sizeof text, "%s%s%s", before, drawing, after);
    return text;
}

TEST(our_mazes_have_240_dots_4_energizers_and_their_own_colours)
{
    const struct plan_set *set = &table_start(usual_options(), shipped_mazes())->state.match.set;
    assert_true(set->count >= 4);
    for (int i = 0; i < set->count; i++) {
        const struct plan *maze = &set->plans[i];
        int energizers = 0;
        for (int at = 0; at < CLASSIC_ROWS * CLASSIC_COLUMNS; at++) {
            energizers += (maze->cells[at] & CELL_ENERGIZER) != 0;
        }
        assert_int_equal(maze_of(shipped_mazes()->files[i].text).dots, 244);
        assert_int_equal(energizers, 4);
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(maze->colour, set->plans[other].colour);
        }
    }
}

TEST(faults_are_named_with_row_and_column)
{
    static const struct {
        int x, y;
        const char *letters, *message;
    } faults[] = {
        {3, 2, ".", "row 3, column 4 (line 3): a dead end that would trap a chaser, as"},
        {4, 3, "X", "row 4, column 5 (line 4): \"X\" is not a tile"},
        {4, 3, "\t", "row 4, column 5 (line 4): a tab is not a tile"},
        {4, 3, "\xc2\xb7", "row 4, column 5 (line 4): a character outside"},
        {1, 9, ".", "row 10, column 2 (line 10): an unreachable dot"},
        {0, 1, "~", "row 2, column 1 (line 2): a tunnel with no other end"},
        {27, 17, ".", "row 18, column 28 (line 18): a tunnel with no other end"},
        {1, 0, ".", "row 1, column 2 (line 1): a gap in the top or bottom wall"},
        {1, 29, ":", "row 30, column 2 (line 30): a dead end that would trap a chaser, which"},
        {13, 23, "..", "no start"},
        {13, 23, ".", "row 24, column 15 (line 24): the start is one pair"},
        {2, 29, "SS", "row 30, column 3 (line 30): the start is one pair"},
        {13, 12, "##", "no house"},
        {12, 14, "#", "row 15, column 13 (line 15): the house is"},
        {2, 2, "H", "row 3, column 3 (line 3): the house is"},
        {14, 11, "#", "row 13, column 14 (line 13): the door needs a path"},
        {12, 23, "#SS#", "row 24, column 14 (line 24): no path leads from the start"},
        {12, 17, "#BB#", "row 18, column 14 (line 18): no path leads to the bonus"},
        {27, 5, " ", "row 6, column 28 (line 6): wrong size: the row has 27 columns"},
        {28, 5, "#", "row 6, column 29 (line 6): wrong size: the row has 57 columns"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        char drawing[DRAWING_SIZE];
        draw_lagoon(drawing);
        draw_over(drawing, faults[i].x, faults[i].y, faults[i].letters);
        assert_refused(drawing, faults[i].message);
    }
}

TEST(a_maze_needs_31_rows_room_for_its_house_and_a_dot)
{
    assert_refused("", "the maze has 0 rows, not 31");
    assert_refused(lagoon_between("; One too many.\n", "############################\n"),
                   "row 32, column 1 (line 33): wrong size");
    char drawing[DRAWING_SIZE];
    draw_lagoon(drawing);
    assert_refused(drawing + ROW_BYTES, "the maze has 30 rows, not 31");

    draw_over(drawing, 13, 12, "##");
    draw_over(drawing, 13, 30, "--");
    assert_refused(drawing, "row 31, column 14 (line 31): the house has no room");

    draw_lagoon(drawing);
    for (char *dot; (dot = strpbrk(drawing, ".:o"));) {
        *dot = ' ';
    }
    assert_refused(drawing, "no dots");
}

TEST(the_start_keeps_its_distance_from_the_door)
{
    char drawing[DRAWING_SIZE];
    draw_lagoon(drawing);
    draw_over(drawing, 13, 23, "  ");
    draw_over(drawing, 9, 11, "SS");
    assert_refused(drawing, "row 12, column 10 (line 12): the start is too near the door");
    draw_over(drawing, 8, 11, "SS ");
    assert_int_equal(maze_of(drawing).start.x, 8);
}

TEST(settings_are_read_or_refused)
{
    struct plan maze =
        plan_of(lagoon_between("Version=1\n NAME = Épave à Noël\nColor = FF8000 ; warm\n", ""));
    assert_string_equal(maze.name, "Épave à Noël");
    assert_int_equal(maze.colour, 0xffff8000);

    assert_refused(lagoon_between("version = 2\n", ""), "line 1: this flipcade reads mazes of");
    assert_refused(lagoon_between("\ncolour = blue\n", ""), "line 2: a colour is six");
    assert_refused(lagoon_between("colour = #12345g\n", ""), "line 1: a colour is six");
    assert_refused(lagoon_between("name = THIRTEEN LONG\n", ""), "line 1: a name has at most 12");
    assert_refused(lagoon_between("speed = 3\n", ""), "line 1: unknown setting");
    assert_refused(lagoon_between("# My maze\n", ""), "start a comment with ;");
}

TEST(files_that_are_too_big_or_not_utf8_are_refused)
{
    static char big[MAX_CONTENT_FILE_SIZE + 2];
    memset(big, '\n', sizeof big - 1);
    assert_refused(big, "at most 16384 bytes");
    struct error error;
    assert_false(maze_classic.check_content((struct content_file){"\xff\xfe#\0#\0", 6}, &error));
    assert_contains(error.text, "UTF-16");
}

TEST(files_read_the_same_however_an_editor_saves_them)
{
    static const struct {
        const char *start, *line_end;
        int (*recase)(int);
        int cut; // Bytes off the end.
    } styles[] = {
        {"", "\r\n", tolower, 0},
        {"", "\r", toupper, 0},
        {"\xef\xbb\xbf", "\r\n", toupper, 2},
        {"\n\n  ", " \t\n  ", tolower, 0},
        {"", "\n\n", tolower, 0},
        {"; Mine\n", " ; a = b\n", tolower, 1},
    };
    for (int i = 0; i < COUNT_OF(styles); i++) {
        char text[TEXT_SIZE];
        char *end = stpcpy(text, styles[i].start);
        for (const char *from = shipped_mazes()->files[0].text; *from; from++) {
            char letter[] = {(char)styles[i].recase(*from), '\0'};
            end = stpcpy(end, *from == '\n' ? styles[i].line_end : letter);
        }
        end[-styles[i].cut] = '\0';
        struct plan maze = plan_of(text);
        struct plan clean = plan_of(shipped_mazes()->files[0].text);
        assert_memory_equal(&maze, &clean, offsetof(struct plan, name));
        assert_int_equal(strcasecmp(maze.name, "lagoon"), 0);
    }
}

TEST(a_maze_that_a_spreadsheet_saved_gets_its_cause)
{
    static const struct {
        const char *before, *between, *after, *cause;
    } styles[] = {
        {"", ";", "", "line 1: the line has semicolons between its cells, as a spreadsheet"},
        {"", ",", "", "line 1: the line has commas between"},
        {"", "\t", "", "line 1: the line has tabs between"},
        {"\"", "\";\"", "\"", "line 1: the line has semicolons between"},
        {"", "", ",", "line 1: the line has commas between"},
        {"\"", "", "\"", "line 1: the line has quotation marks"},
    };
    char drawing[DRAWING_SIZE];
    draw_lagoon(drawing);
    for (int i = 0; i < COUNT_OF(styles); i++) {
        char text[TEXT_SIZE];
        char *end = text;
        for (int at = 0; drawing[at]; at++) {
            bool last = drawing[at] == '\n';
            end = stpcpy(end, at % ROW_BYTES == 0 ? styles[i].before
                              : last              ? styles[i].after
                                                  : styles[i].between);
            *end++ = drawing[at];
        }
        *end = '\0';
        assert_refused(text, styles[i].cause);
    }
    assert_refused(lagoon_between("\nversion = 1,,\n", ""), "line 2: the line has commas");
}

// Replays carry their mazes, so whatever release 1.0 played on must start for ever.
TEST(odd_mazes_that_release_1_accepted_still_start)
{
    static const char *const headings[] = {
        "name = Caf\xe9\n",   "name =\n",          "name = a\tb\x01\n",      "name = 100%s\n",
        ";;;;;;;;;;;;\n",     "colour = 000000\n", "version = 1;;;;;;;;;\n", "name = a\nname = b\n",
        "name = ,,,,,,,,,\n",
    };
    for (int i = 0; i < COUNT_OF(headings); i++) {
        struct game_content content = content_of(lagoon_between(headings[i], ""));
        assert_int_equal(table_maze(table_start(usual_options(), &content))->dots, 244);
    }
}

TEST(a_hollow_is_wall_and_the_bonus_defaults_to_the_start)
{
    char drawing[DRAWING_SIZE];
    draw_lagoon(drawing);
    draw_over(drawing, 1, 9, " ");
    draw_over(drawing, 13, 17, "  ");
    struct maze maze = maze_of(drawing);
    assert_memory_equal(maze.cells, lagoon()->cells, sizeof maze.cells);
    assert_true(same_spot(maze.bonus, maze.start));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_mazes_have_240_dots_4_energizers_and_their_own_colours),
        cmocka_unit_test(faults_are_named_with_row_and_column),
        cmocka_unit_test(a_maze_needs_31_rows_room_for_its_house_and_a_dot),
        cmocka_unit_test(the_start_keeps_its_distance_from_the_door),
        cmocka_unit_test(settings_are_read_or_refused),
        cmocka_unit_test(files_that_are_too_big_or_not_utf8_are_refused),
        cmocka_unit_test(files_read_the_same_however_an_editor_saves_them),
        cmocka_unit_test(a_maze_that_a_spreadsheet_saved_gets_its_cause),
        cmocka_unit_test(odd_mazes_that_release_1_accepted_still_start),
        cmocka_unit_test(a_hollow_is_wall_and_the_bonus_defaults_to_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
