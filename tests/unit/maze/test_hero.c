// Steering, eating and collisions. Places are those of the first maze.
#include "table.h"

#include "unit.h"

static struct round alone_at(int x, int y, enum direction heading, bool with_dots)
{
    struct round round = round_at_level(1, false);
    lock_house(&round, true);
    put(&round.hero.mover, x, y, heading);
    if (!with_dots) {
        memset(round.board.dots, 0, sizeof round.board.dots);
    }
    return round;
}

static void hold(struct round *round, int held, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        maze_round_tick(round, lagoon(), held);
    }
}

#define assert_hero_at(round, column, row)                                                         \
    do {                                                                                           \
        assert_int_equal((round).hero.mover.at.x, (column)*TILE_SIZE + CENTRE_X);                  \
        assert_int_equal((round).hero.mover.at.y, (row)*TILE_SIZE + CENTRE_Y);                     \
    } while (0)

TEST(ten_tiles_take_80_ticks_or_90_with_dots)
{
    struct round round = alone_at(1, 29, RIGHT, false);
    hold(&round, 0, 80);
    assert_hero_at(round, 11, 29);
    round = alone_at(1, 29, RIGHT, true);
    hold(&round, 0, 90);
    assert_hero_at(round, 11, 29);
    assert_int_equal(round.board.dots_left, 234);
}

TEST(an_energizer_costs_three_ticks_and_speeds_the_hero_up)
{
    struct round round = alone_at(1, 4, UP, true);
    hold(&round, 0, 5);
    assert_int_equal(round.points, 50);
    int y = round.hero.mover.at.y;
    hold(&round, 0, 3);
    assert_int_equal(round.hero.mover.at.y, y);
    hold(&round, 0, 1);
    assert_int_equal(round.hero.mover.at.y, y - 1);
    assert_int_equal(maze_hero_speed(&round), 90);
}

TEST(a_wall_stops_the_hero_on_the_centre)
{
    struct round round = alone_at(4, 29, LEFT, false);
    hold(&round, HELD_LEFT, 60);
    assert_hero_at(round, 1, 29);
}

TEST(the_house_is_closed_to_the_hero)
{
    struct round round = alone_at(10, 11, RIGHT, false);
    hold(&round, HELD_DOWN, 56);
    assert_hero_at(round, 17, 11);
}

TEST(the_tunnel_wraps_at_full_speed)
{
    struct round round = alone_at(2, 14, LEFT, false);
    hold(&round, 0, 40);
    assert_hero_at(round, 25, 14);
}

TEST(an_early_tap_is_taken_at_the_next_opening_only)
{
    struct round round = alone_at(2, 29, RIGHT, false);
    hold(&round, HELD_UP, 1);
    hold(&round, 0, 200);
    assert_hero_at(round, 12, 26);
    assert_int_equal(round.hero.wanted, NO_DIRECTION);
}

TEST(a_later_direction_replaces_the_remembered_one)
{
    struct round round = alone_at(2, 29, RIGHT, false);
    hold(&round, HELD_UP, 1);
    hold(&round, HELD_RIGHT, 1);
    hold(&round, 0, 250);
    assert_hero_at(round, 26, 29);
}

TEST(turning_back_is_at_once)
{
    struct round round = alone_at(5, 29, RIGHT, false);
    hold(&round, 0, 2);
    hold(&round, HELD_LEFT, 2);
    assert_hero_at(round, 5, 29);
}

TEST(opposite_switches_cancel)
{
    struct round round = alone_at(5, 29, RIGHT, false);
    hold(&round, HELD_LEFT | HELD_RIGHT, 8);
    assert_hero_at(round, 6, 29);
}

TEST(cornering_saves_the_pixels_before_the_centre)
{
    struct round round = alone_at(11, 29, RIGHT, false);
    hold(&round, HELD_UP, 16 - 3);
    assert_hero_at(round, 12, 28);
    round = alone_at(16, 29, LEFT, false);
    hold(&round, HELD_UP, 16 - 4);
    assert_hero_at(round, 15, 28);
}

TEST(a_diagonal_takes_each_open_turn_without_dithering)
{
    // (6, 5) has a way on to the left as well as the turn down.
    struct round round = alone_at(6, 3, DOWN, false);
    hold(&round, HELD_DOWN | HELD_LEFT, 24 - 4);
    assert_hero_at(round, 5, 5);
    hold(&round, HELD_DOWN | HELD_LEFT, 24 - 4);
    assert_hero_at(round, 3, 6);
}

TEST(a_diagonal_let_go_leaves_no_second_turn)
{
    struct round round = alone_at(5, 5, LEFT, false);
    hold(&round, HELD_DOWN | HELD_LEFT, 30);
    hold(&round, 0, 200);
    assert_hero_at(round, 3, 14);
}

TEST(a_diagonal_turns_back_when_the_side_is_shut)
{
    struct round round = alone_at(5, 29, RIGHT, false);
    hold(&round, HELD_LEFT | HELD_DOWN, 8);
    assert_hero_at(round, 4, 29);
}

static void set_chaser(struct round *round, enum chaser_id id, struct spot at, bool frightened)
{
    round->chasers[id] = (struct chaser){{at, LEFT}, ROAMING, LEFT, frightened};
    round->fright = frightened ? 600 : round->fright;
}

TEST(sharing_a_tile_is_fatal_but_swapping_tiles_is_not)
{
    for (int swapping = 0; swapping <= 1; swapping++) {
        struct round round = alone_at(5, 29, RIGHT, false);
        round.hero.mover.at.x = 6 * TILE_SIZE - 1;
        round.hero.mover.progress = STRIDE - 1;
        set_chaser(&round, RED, (struct spot){6 * TILE_SIZE, round.hero.mover.at.y}, false);
        round.chasers[RED].mover.progress = swapping ? STRIDE - 1 : 0;
        hold(&round, 0, 1);
        assert_int_equal(round.events, swapping ? 0 : EVENT_CAUGHT);
    }
}

TEST(fright_reaches_three_pixels_into_the_next_tile)
{
    for (int gap = 3; gap <= 4; gap++) {
        struct round round = alone_at(5, 29, RIGHT, false);
        round.hero.mover.at.x = 5 * TILE_SIZE;
        set_chaser(&round, RED, (struct spot){5 * TILE_SIZE - gap, round.hero.mover.at.y}, true);
        hold(&round, 0, 1);
        assert_int_equal(round.events, gap == 3 ? EVENT_CHASER_EATEN : 0);
    }
}

TEST(each_meal_doubles_and_stops_all_but_earlier_eyes_for_a_second)
{
    struct round round = alone_at(5, 29, RIGHT, false);
    struct spot here = round.hero.mover.at;
    for (int id = 0; id < CHASERS; id++) {
        set_chaser(&round, id, here, true);
    }
    for (int id = 0; id < CHASERS; id++) {
        hold(&round, 0, 1);
        assert_int_equal(round.points, 200 << id);
        hold(&round, 0, MEAL_TICKS - 1);
        assert_hero_at(round, 5, 29);
        assert_int_equal(round.fright, 600);
        assert_true(same_spot(round.chasers[id].mover.at, here));
        assert_true(id == 0 || !same_spot(round.chasers[id - 1].mover.at, here));
    }
}

TEST(fright_ends_early_once_all_have_revived)
{
    struct round round = alone_at(12, 11, LEFT, false);
    set_chaser(&round, RED, round.hero.mover.at, true);
    hold(&round, 0, 1);
    put(&round.hero.mover, 0, 0, LEFT);
    while (chaser_is_eyes(&round.chasers[RED])) {
        assert_true(round.fright > 0);
        hold(&round, 0, 1);
    }
    assert_int_equal(round.fright, 0);
    assert_false(round.chasers[RED].frightened);
}

TEST(the_bonus_comes_at_70_and_170_dots_for_nine_to_ten_seconds)
{
    for (int eaten = 1; eaten < 244; eaten++) {
        struct round round = alone_at(2, 29, LEFT, true);
        round.random = random_seeded(eaten);
        round.board.dots_left = 245 - eaten;
        hold(&round, 0, 4);
        int shown = 0;
        for (; round.bonus_ticks > 0; shown++) {
            hold(&round, 0, 1);
        }
        bool due = eaten == 70 || eaten == 170;
        assert_between(shown, due * 540, due * 600);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_tiles_take_80_ticks_or_90_with_dots),
        cmocka_unit_test(an_energizer_costs_three_ticks_and_speeds_the_hero_up),
        cmocka_unit_test(a_wall_stops_the_hero_on_the_centre),
        cmocka_unit_test(the_house_is_closed_to_the_hero),
        cmocka_unit_test(the_tunnel_wraps_at_full_speed),
        cmocka_unit_test(an_early_tap_is_taken_at_the_next_opening_only),
        cmocka_unit_test(a_later_direction_replaces_the_remembered_one),
        cmocka_unit_test(turning_back_is_at_once),
        cmocka_unit_test(opposite_switches_cancel),
        cmocka_unit_test(cornering_saves_the_pixels_before_the_centre),
        cmocka_unit_test(a_diagonal_takes_each_open_turn_without_dithering),
        cmocka_unit_test(a_diagonal_let_go_leaves_no_second_turn),
        cmocka_unit_test(a_diagonal_turns_back_when_the_side_is_shut),
        cmocka_unit_test(sharing_a_tile_is_fatal_but_swapping_tiles_is_not),
        cmocka_unit_test(fright_reaches_three_pixels_into_the_next_tile),
        cmocka_unit_test(each_meal_doubles_and_stops_all_but_earlier_eyes_for_a_second),
        cmocka_unit_test(fright_ends_early_once_all_have_revived),
        cmocka_unit_test(the_bonus_comes_at_70_and_170_dots_for_nine_to_ten_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
