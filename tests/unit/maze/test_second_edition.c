// What version 2 of the rules brought to Rush, Shoal and Food Chain.
#include "games/maze/modes.h"
#include "games/maze/rules/arena/contest.h"
#include "games/maze/rules/arena/escapes.h"
#include "games/maze/rules/arena/food_chain.h"
#include "games/maze/rules/arena/hunters.h"
#include "games/maze/rules/arena/murk.h"
#include "games/maze/rules/arena/rush.h"
#include "games/maze/rules/arena/shoal.h"
#include "pool.h"
#include "unit.h"

static struct pool *pool;

static struct arena *open_game(const struct mode_code *mode, seat_set seats)
{
    struct arena *arena = pool_open(&pool, mode, seats);
    arena->edition = edition_of(2);
    arena->clock = min_int(arena->clock, arena->mode == MODE_FOOD_CHAIN ? arena->edition.round_ticks
                                                                        : SECONDS(300));
    arena->phase_ticks = SECONDS(1);
    return arena;
}

static bool happens_within(const struct arena *arena, enum happening_kind kind, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        pool_run(pool, 1);
        if (happened(arena, kind)) {
            return true;
        }
    }
    return false;
}

// Head on, along the top of the spine.
static struct hunter *meet_a_hunter(struct arena *arena)
{
    put_fish(arena, 0, 22, 1, RIGHT);
    return put_hunter(arena, 29, 1, LEFT);
}

TEST(the_floor_under_the_speed_rises_with_the_clock_and_holds_through_a_catch)
{
    struct arena *arena = open_game(&maze_rush, SEAT(0));
    pool_run(pool, 1);
    assert_int_equal(arena->speed, 100);
    arena->clock = SECONDS(25);
    meet_a_hunter(arena);
    assert_true(happens_within(arena, WAS_CAUGHT, 90));
    assert_int_equal(arena->speed, 130);
    assert_int_equal(happened(arena, WAS_CAUGHT)->culprit.kind, BY_HUNTER);
    assert_true(arena->freeze_ticks >= TICKS_PER_SECOND / 3);
}

TEST(a_near_catch_slows_time_and_a_bomb_then_saves_the_fish)
{
    struct arena *arena = open_game(&maze_rush, SEAT(0));
    const struct hunter *hunter = meet_a_hunter(arena);
    arena->bombs = 2;
    assert_true(happens_within(arena, NEARLY_CAUGHT, 60));
    int x = arena->fish[0].hero.mover.at.x;
    pool_run(pool, 10);
    assert_between(arena->fish[0].hero.mover.at.x - x, 4, 6);
    for (int press = 0; press < 4; press++) { // Mashing spends only the one.
        pool->held[0] = press % 2 == 0 ? HELD_FIRE : 0;
        pool_run(pool, 1);
    }
    assert_int_equal(hunter->state, HUNTER_RETURNING);
    assert_int_equal(arena->bombs, 1);
    assert_false(happens_within(arena, WAS_CAUGHT, 60));
}

TEST(every_third_treasure_earns_a_bomb_up_to_three)
{
    struct arena *arena = open_game(&maze_rush, SEAT(0));
    for (arena->treasures_eaten = 1; arena->treasures_eaten <= 15; arena->treasures_eaten++) {
        escapes_earn_bomb(arena, 0);
        assert_int_equal(arena->bombs, min_int(arena->treasures_eaten / 3, 3));
    }
}

TEST(leads_never_count_towards_a_wing)
{
    struct arena *arena = open_game(&maze_shoal, FIRST_SEATS(3));
    int ticks_led = 0;
    for (int tick = 0; tick < SECONDS(60); tick++) {
        pool_autoplay(pool, SKILL_NOVICE);
        int of_trails = 0;
        for (int y = 0; y < arena->maze.rows; y++) {
            uint64_t leads =
                arena->fish[0].lead[y] | arena->fish[1].lead[y] | arena->fish[2].lead[y];
            assert_int_equal(leads & ~arena->glimmers[y], 0);
            of_trails += __builtin_popcountll(arena->glimmers[y] & ~leads);
            ticks_led += leads != 0;
        }
        assert_int_equal(of_trails, arena->wings[0].glimmers_left + arena->wings[1].glimmers_left);
    }
    assert_true(ticks_led > 0);
}

TEST(a_shoal_that_is_all_in_bubbles_bursts_at_once_for_one_life)
{
    struct arena *arena = open_game(&maze_shoal, FIRST_SEATS(3));
    for (int seat = 0; seat < 3; seat++) {
        arena->fish[seat].state = FISH_BUBBLED;
        arena->fish[seat].timer = BUBBLE_TICKS;
    }
    assert_true(happens_within(arena, BUBBLE_BURST, SECONDS(1)));
    assert_int_equal(arena->lives, TEAM_LIVES - 1);
    assert_int_equal(arena->fish[2].state, FISH_SWIMMING);
}

TEST(a_beam_crosses_walls)
{
    struct arena *arena = open_game(&maze_shoal, FIRST_SEATS(2));
    put_fish(arena, 0, 23, 1, RIGHT);
    put_fish(arena, 1, 25, 10, RIGHT);
    put_hunter(arena, 24, 7, LEFT);
    assert_true(happens_within(arena, CHASER_STUNNED, 1));
}

TEST(an_eaten_fish_spills_half_of_its_glimmers)
{
    struct arena *arena = open_game(&maze_food_chain, FIRST_SEATS(4));
    memset(arena->glimmers, 0, sizeof arena->glimmers);
    arena->fish[1].hero = arena->fish[0].hero;
    arena->fish[0].belly = 25;
    arena->fish[1].belly = 14;
    assert_true(happens_within(arena, WAS_CAUGHT, 1));
    assert_int_equal(happened(arena, WAS_CAUGHT)->culprit.kind, BY_FISH);
    int spilt = 0;
    for (int y = 0; y < arena->maze.rows; y++) {
        spilt += __builtin_popcountll(arena->glimmers[y]);
    }
    assert_int_equal(spilt, 7);
}

TEST(the_murk_warns_takes_those_who_stay_and_nobody_comes_back_in_it)
{
    struct arena *arena = open_game(&maze_food_chain, FIRST_SEATS(4));
    arena->clock = SECONDS(13);
    assert_true(happens_within(arena, POND_CLOSING, SECONDS(1)));
    assert_false(happens_within(arena, WAS_CAUGHT, SECONDS(4) - 1));
    assert_true(happens_within(arena, WAS_CAUGHT, SECONDS(2)));
    assert_true(happens_within(arena, FISH_ARRIVED, SECONDS(2)));
    assert_false(murk_covers(arena, tile_at(happened(arena, FISH_ARRIVED)->at), 0));
}

TEST(the_two_best_rounds_count_and_the_winner_has_the_top_score)
{
    static const int rounds[][2] = {{50, 40}, {10, 300}, {60, 55}};
    struct arena *arena = open_game(&maze_food_chain, FIRST_SEATS(4));
    for (int round = 0; round < COUNT_OF(rounds); round++) {
        for (int seat = 0; seat < 2; seat++) {
            arena->fish[seat].round_score = 0;
            arena_note(arena, (struct happening){ATE_FISH, seat, .points = rounds[round][seat]});
        }
        food_chain_end_round(arena);
    }
    assert_int_equal(arena_status(arena).winners, SEAT(0));
    assert_int_equal(arena->fish[1].score, 355);
    assert_int_equal(arena->fish[0].score, 355 + WINNERS_MARGIN);
}

TEST(a_feast_is_one_counter_whose_points_land_later)
{
    struct arena *arena = open_game(&maze_rush, SEAT(0));
    struct arena_state *state = &pool->state;
    meet_a_hunter(arena);
    put_hunter(arena, 30, 1, LEFT);
    hunters_frighten(arena, SECONDS(6));
    assert_true(happens_within(arena, ATE_CHASER, 90));
    assert_true(happens_within(arena, ATE_CHASER, 30));
    assert_int_equal(state->feast.meals, 2);
    assert_int_equal(points_in_the_air(state), 300);
    pool_run(pool, SECONDS(2));
    assert_int_equal(points_in_the_air(state), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floor_under_the_speed_rises_with_the_clock_and_holds_through_a_catch),
        cmocka_unit_test(a_near_catch_slows_time_and_a_bomb_then_saves_the_fish),
        cmocka_unit_test(every_third_treasure_earns_a_bomb_up_to_three),
        cmocka_unit_test(leads_never_count_towards_a_wing),
        cmocka_unit_test(a_shoal_that_is_all_in_bubbles_bursts_at_once_for_one_life),
        cmocka_unit_test(a_beam_crosses_walls),
        cmocka_unit_test(an_eaten_fish_spills_half_of_its_glimmers),
        cmocka_unit_test(the_murk_warns_takes_those_who_stay_and_nobody_comes_back_in_it),
        cmocka_unit_test(the_two_best_rounds_count_and_the_winner_has_the_top_score),
        cmocka_unit_test(a_feast_is_one_counter_whose_points_land_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
