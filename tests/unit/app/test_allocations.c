// If no steady frame allocates, a whole game allocates exactly as often as its first second.
#include "allocation_counter.h"
#include "app/command_line.h"

#include <locale.h>

#include "unit.h"

static int64_t allocations_in_demo(char *game, char *display, char *level, char *seconds)
{
    char *arguments[] = {
        "flipcade", "--demo", "--seed=2", "--config=/dev/null", "--audio-out=/dev/null", game,
        display,    level,    seconds};
    struct command_line line;
    assert_true(command_line_parse(&line, COUNT_OF(arguments), arguments, &(struct error){0}));
    snprintf(line.options.state_dir, sizeof line.options.state_dir, "/nonexistent");
    line.options.state_dir_given = false;

    int64_t before = allocations_so_far();
    assert_int_equal(line.command(&line.options), 0);
    return allocations_so_far() - before;
}

static void check_game(char *game, char *display, char *level)
{
    allocations_in_demo(game, display, level, "--seconds=1"); // Libraries set up once.
    int64_t start_up = allocations_in_demo(game, display, level, "--seconds=1");
    assert_true(start_up > 0);
    assert_int_equal(allocations_in_demo(game, display, level, "--seconds=150"), start_up);
}

TEST(no_frame_of_a_maze_game_allocates)
{
    check_game("--game=maze", "--display=headless:427x240@60", "--level=1");
    check_game("--game=maze", "--display=headless:240x400@50", "--level=5");
}

TEST(no_frame_of_a_boulder_game_allocates)
{
    check_game("--game=boulders", "--display=headless:427x240@60", "--level=1");
    check_game("--game=boulders", "--display=headless:240x400@50", "--level=9");
}

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_frame_of_a_maze_game_allocates),
        cmocka_unit_test(no_frame_of_a_boulder_game_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
