// The files of wings and ponds, and the cause that is given when one is refused.
#include "table.h"

#include "unit.h"

static char text[MAX_CONTENT_FILE_SIZE];

// The first of our files for a mode, with some of its tiles drawn over.
static struct content_file ours_with(const struct mode_code *mode, int x, int y,
                                     const char *letters)
{
    struct content_file file = shipped_content(mode)->files[0];
    memcpy(text, file.text, file.size + 1);
    char *top = strstr(text, "####");
    char *tile = top + y * (strchr(top, '\n') + 1 - top) + x;
    for (; *letters; letters++) {
        *tile++ = *letters;
    }
    return content_of(text).files[0];
}

static void assert_refused(const struct mode_code *mode, struct content_file file,
                           const char *cause)
{
    struct error error;
    assert_false(mode->check_content(file, &error));
    assert_contains(error.text, cause);
}

TEST(check_maze_takes_every_kind_and_each_mode_only_its_own)
{
    for (int i = 0; i < MAZE_MODES; i++) {
        const struct game_content *content = shipped_content(flipcade_game.modes[i]);
        assert_true(content->count >= 3);
        for (int file = 0; file < content->count; file++) {
            assert_true(flipcade_game.check_any_content(content->files[file], &(struct error){""}));
        }
    }
    assert_refused(&maze_classic, ours_with(&maze_rush, 0, 0, ""),
                   "belongs in the folder mazes/wings");
    assert_refused(&maze_shoal, ours_with(&maze_food_chain, 0, 0, ""),
                   "belongs in the folder mazes/ponds");
    assert_refused(&maze_food_chain, shipped_mazes()->files[0], "the kind classic belongs in");
}

TEST(the_kind_is_stated_before_the_rows)
{
    ours_with(&maze_rush, 0, 0, "");
    *strstr(text, "kind") = ';';
    assert_refused(&maze_rush, content_of(text).files[0],
                   "if this is a wing, put the line kind = wing above it");
    assert_refused(&maze_rush, content_of("kind = fin\n").files[0],
                   "line 1: the kind is classic, wing or pond");
    assert_refused(&maze_rush, content_of("############################\nkind = pond\n").files[0],
                   "line 2: the kind must come before the first row");
}

TEST(faults_of_wings_and_ponds_are_named_with_row_and_column)
{
    static const struct {
        const struct mode_code *mode;
        int x, y;
        const char *letters, *cause;
    } faults[] = {
        {&maze_rush, 1, 1, "o", "row 2, column 2 (line 7): a wing has only"},
        {&maze_rush, 0, 1, "~",
         "row 2, column 1 (line 7): the left wall of a wing is open in row 14"},
        {&maze_rush, 0, 13, "#", "row 14, column 1 (line 19): the left wall"},
        {&maze_rush, 2, 1, "#", "row 2, column 2 (line 7): a dead end"},
        {&maze_rush, 3, 0, ".", "row 1, column 4 (line 6): a gap in the top"},
        {&maze_food_chain, 2, 1, ".",
         "row 2, column 3 (line 7): this tile differs from its mirror"},
        {&maze_food_chain, 20, 10, "o", "row 11, column 21 (line 16): a pond has only"},
        {&maze_food_chain, 20, 10, ".",
         "row 11, column 21 (line 16): the middle of a pond must be"},
        {&maze_food_chain, 20, 10, "S", "a pond needs four starts"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_refused(faults[i].mode,
                       ours_with(faults[i].mode, faults[i].x, faults[i].y, faults[i].letters),
                       faults[i].cause);
    }
}

TEST(a_wing_needs_room_for_a_trail)
{
    char *end = stpcpy(text, "kind = wing\n");
    for (int y = 0; y < WING_ROWS; y++) {
        end = stpcpy(end, y == 13 ? "~....................\n" : "#####################\n");
    }
    assert_refused(&maze_rush, content_of(text).files[0], "has 21 tiles of path, and needs 120");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_maze_takes_every_kind_and_each_mode_only_its_own),
        cmocka_unit_test(the_kind_is_stated_before_the_rows),
        cmocka_unit_test(faults_of_wings_and_ponds_are_named_with_row_and_column),
        cmocka_unit_test(a_wing_needs_room_for_a_trail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
