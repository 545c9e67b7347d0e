// What version 2 brought: taps, the calm start, the three pools and the spotlight.
#include "games/pearls/rules/arms.h"
#include "games/pearls/rules/current.h"
#include "games/pearls/rules/hazards.h"
#include "still_pool.h"

static struct pool pool_of_match(int match, seat_set people, uint32_t seed)
{
    struct pool pool;
    struct game_options options = options_for(people);
    options.rules_version = 2;
    options.first_level = match;
    options.seed = seed;
    pool_start(&pool, &options);
    hold(&pool, 0, READY_TICKS);
    return pool;
}

TEST(most_taps_bring_a_pearl_home)
{
    struct pool pool = pool_of_match(1, SEAT(0), 3);
    for (int tap = 0; tap < 20; tap++) {
        hold(&pool, SEAT(0), 1);
        hold(&pool, 0, 99);
    }
    assert_between(pool.octopuses[0].points, 15, 25);
}

TEST(the_first_tide_is_calm_in_whichever_pool_a_group_draws)
{
    unsigned seen = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        struct pool pool = pool_of_match(1, FIRST_SEATS(2), seed);
        seen |= 1U << pool.waters;
        assert_int_equal(pool.hazard_count + pool.vent_wait, 0);
        hold_until(&pool, 0, EVENT_TIDE_CALLED);
        assert_true(pool.hazard_count + pool.vent_wait > 0);
    }
    assert_int_equal(seen, 7);
}

TEST(the_eel_takes_a_haul_but_lets_an_empty_arm_be)
{
    for (int haul = 0; haul < 2; haul++) {
        struct pool pool = pool_of_match(2, SEAT(0), 3);
        struct arm *arm = &pool.octopuses[0].arm;
        assert_int_equal(pool.waters, WATERS_KELP);
        hold(&pool, SEAT(0), 6);
        arm->haul = 3 * haul;
        pool.hazards[0].bearing = UNITS(arm->facing + TURN / 2);
        hold(&pool, SEAT(0), 1);
        assert_int_equal(arm->haul, 0);
        assert_int_equal(arm->state, haul ? ARM_PULLING : ARM_REACHING);
    }
}

TEST(the_vent_warns_then_scalds_the_middle_and_throws_out_the_pearls)
{
    struct pool pool = pool_of_match(3, FIRST_SEATS(2), 3);
    hold_until(&pool, 0, EVENT_RUMBLED);
    memset(pool.pearls, 0, sizeof pool.pearls);
    hold(&pool, 0, VENT_WARNING_TICKS - 40);
    hold(&pool, SEAT(0), 32);
    assert_int_equal(hold_until(&pool, FIRST_SEATS(2), EVENT_ERUPTED), 8);
    assert_int_equal(pool.octopuses[0].arm.state, ARM_PULLING);
    assert_int_equal(pool.octopuses[1].arm.state, ARM_REACHING);
    assert_true(pool.pearls[15].live);
}

TEST(a_stolen_haul_of_six_stops_the_clock_if_a_person_is_in_it_and_joining_goes_on)
{
    for (int person = 0; person < 4; person += 3) {
        struct pool pool = pool_of_match(1, SEAT(person), 3);
        memset(pool.pearls, 0, sizeof pool.pearls);
        pool.string_wait = INT32_MAX;
        pool.octopuses[0].arm.aim = pool.octopuses[1].arm.aim = 0;
        hold(&pool, FIRST_SEATS(2), 42);
        pool.octopuses[1].arm.haul = MAX_HAUL;
        arm_turn_back(&pool.octopuses[1].arm, 60);
        hold_until(&pool, SEAT(0), EVENT_STOLE);
        int ticks = pool.stage_ticks;
        pool_tick(&pool, &(struct game_input){.players[2].held = HELD_JOIN});
        assert_int_equal(pool.stage_ticks - ticks, person != 0);
        assert_true(pool.people & SEAT(2));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(most_taps_bring_a_pearl_home),
        cmocka_unit_test(the_first_tide_is_calm_in_whichever_pool_a_group_draws),
        cmocka_unit_test(the_eel_takes_a_haul_but_lets_an_empty_arm_be),
        cmocka_unit_test(the_vent_warns_then_scalds_the_middle_and_throws_out_the_pearls),
        cmocka_unit_test(
            a_stolen_haul_of_six_stops_the_clock_if_a_person_is_in_it_and_joining_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
