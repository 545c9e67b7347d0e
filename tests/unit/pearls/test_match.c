// The current, the tides, the verdict and joining.
#include "still_pool.h"

static struct game_status after_a_match_won_by(struct pool *pool, seat_set winners)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        pool->octopuses[seat].points = winners & SEAT(seat) ? 50 : 10;
    }
    hold_until(pool, 0, EVENT_VERDICT);
    hold(pool, 0, VERDICT_TICKS);
    return pool_status(pool);
}

TEST(each_tide_reverses_the_current_and_adds_an_urchin)
{
    struct pool pool = empty_pool(SEAT(BOTTOM));
    for (int tide = 0; tide < TIDE_COUNT; tide++) {
        hold(&pool, 0, TIDE_TICKS - 1);
        assert_int_equal(pool.tide, tide);
        assert_int_equal(pool.hazard_count, tide + 1);
        int direction = tide == 1 ? -1 : 1;
        assert_between(direction * pool.current * 12.0 * TICKS_PER_SECOND / FIXED_ONE, TURN - 1,
                       TURN);
        hold(&pool, 0, 1 + READY_TICKS);
    }
    assert_int_equal(pool.stage, STAGE_VERDICT);
}

TEST(a_haul_that_is_on_its_way_when_time_runs_out_still_counts)
{
    struct pool pool = empty_pool(SEAT(BOTTOM));
    hold(&pool, 0, TIDE_TICKS - 20);
    hold(&pool, SEAT(BOTTOM), 19);
    pool.octopuses[BOTTOM].arm.haul = 3;
    hold_until(&pool, SEAT(BOTTOM), EVENT_TIDE_CALLED);
    assert_int_equal(pool.octopuses[BOTTOM].points, 6);
}

TEST(a_lone_winner_meets_stronger_rivals_up_to_three_matches)
{
    struct pool pool = empty_pool(SEAT(LEFT));
    assert_int_equal(pool_status(&pool).computers, FIRST_SEATS(4) & ~SEAT(LEFT));
    for (int match = 1; match <= MATCH_COUNT; match++) {
        assert_int_equal(pool_status(&pool).rivals, match - 1);
        struct game_status status = after_a_match_won_by(&pool, SEAT(LEFT));
        assert_int_equal(status.scores[LEFT], 50 * match);
        assert_int_equal(status.over, match == MATCH_COUNT);
    }
    assert_int_equal(pool_status(&pool).winners, SEAT(LEFT));
}

TEST(a_lost_match_ends_the_game_and_so_does_one_between_people)
{
    struct pool pool = empty_pool(SEAT(BOTTOM));
    struct game_status status = after_a_match_won_by(&pool, SEAT(TOP) | SEAT(RIGHT));
    assert_true(status.over);
    assert_int_equal(status.winners, SEAT(TOP) | SEAT(RIGHT));
    assert_int_equal(status.open_seats, 0);

    pool = empty_pool(SEAT(BOTTOM) | SEAT(TOP));
    assert_true(after_a_match_won_by(&pool, SEAT(BOTTOM)).over);
}

TEST(a_newcomer_takes_over_an_octopus_and_a_late_one_gets_another_match)
{
    for (int tide = 0; tide < TIDE_COUNT; tide++) {
        struct pool pool = empty_pool(SEAT(BOTTOM));
        hold(&pool, 0, tide * (TIDE_TICKS + READY_TICKS));
        pool.octopuses[RIGHT].points = 12;
        pool.octopuses[RIGHT].earlier_points = 300;
        pool_tick(&pool, &(struct game_input){.players[RIGHT].held = HELD_JOIN});
        struct game_status status = pool_status(&pool);
        assert_int_equal(status.players, SEAT(BOTTOM) | SEAT(RIGHT));
        assert_int_equal(status.computers, SEAT(TOP) | SEAT(LEFT));
        assert_int_equal(status.scores[RIGHT], 12);
        assert_int_equal(after_a_match_won_by(&pool, SEAT(TOP)).over, tide < TIDE_COUNT - 1);
    }
}

TEST(no_pearl_drifts_up_to_an_octopus)
{
    struct pool pool;
    struct game_options options = options_for(SEAT(BOTTOM));
    pool_start(&pool, &options);
    for (int tick = 0; tick < TIDE_TICKS; tick++) {
        hold(&pool, 0, 1);
        for (int i = 0; i < MAX_PEARLS; i++) {
            assert_true(!pool.pearls[i].live ||
                        places_within(pool.pearls[i].drift.at, (struct vector){0, 0},
                                      ROOT_DISTANCE - UNITS(12)));
        }
    }
}

// Turning the whole pool by a quarter, and moving every player one seat on, must give the same
// game.
TEST(no_seat_is_favoured)
{
    static const int next_clockwise[MAX_PLAYERS] = {
        [BOTTOM] = LEFT, [LEFT] = TOP, [TOP] = RIGHT, [RIGHT] = BOTTOM};
    struct pool pool = empty_pool(FIRST_SEATS(4));
    struct pool turned = pool;
    struct random random = random_seeded(9);
    struct game_input input = {0};
    int thefts = 0;
    pool.string_wait = 0;
    for (int tick = 0; tick < TIDE_TICKS - 1; tick++) {
        struct game_input moved = {0};
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            if (random_one_in(&random, 15)) {
                input.players[seat] = (struct player_input){
                    random_one_in(&random, 6) ? 0 : HELD_FIRE, random_between(&random, -40, 40)};
            }
            moved.players[next_clockwise[seat]] = input.players[seat];
        }
        for (int i = 0; i < MAX_PEARLS; i++) {
            turned.pearls[i] = pool.pearls[i];
            turned.pearls[i].drift.bearing += UNITS(TURN / 4);
        }
        pool_tick(&pool, &input);
        pool_tick(&turned, &moved);
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_int_equal(pool.octopuses[seat].points,
                         turned.octopuses[next_clockwise[seat]].points);
        thefts += pool.octopuses[seat].deeds.pearls_stolen;
    }
    assert_true(thefts > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tide_reverses_the_current_and_adds_an_urchin),
        cmocka_unit_test(a_haul_that_is_on_its_way_when_time_runs_out_still_counts),
        cmocka_unit_test(a_lone_winner_meets_stronger_rivals_up_to_three_matches),
        cmocka_unit_test(a_lost_match_ends_the_game_and_so_does_one_between_people),
        cmocka_unit_test(a_newcomer_takes_over_an_octopus_and_a_late_one_gets_another_match),
        cmocka_unit_test(no_pearl_drifts_up_to_an_octopus),
        cmocka_unit_test(no_seat_is_favoured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
