// Steering, reaching, pulling, stings and thefts.
#include "still_pool.h"

#include <math.h>

static struct vector spot(int x, int y)
{
    return (struct vector){UNITS(x), UNITS(y)};
}

static void steer(struct pool *pool, struct player_input input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        pool_tick(pool, &(struct game_input){{input}});
    }
}

// Puts a growing arm on a straight path between two places.
static struct arm *stretch(struct pool *pool, int seat, struct vector from, struct vector to,
                           int haul)
{
    const int steps = 20;
    struct arm *arm = &pool->octopuses[seat].arm;
    *arm = (struct arm){.state = ARM_REACHING, .haul = haul, .length = UNITS(steps)};
    for (int i = 0; i <= steps; i++) {
        arm->path[i] = (struct vector){from.x + (to.x - from.x) / steps * i,
                                       from.y + (to.y - from.y) / steps * i};
    }
    return arm;
}

static void put_pearl(struct pool *pool, int index, struct vector at)
{
    pool->pearls[index] = (struct pearl){true, {.age = SURFACING_TICKS, .at = at}};
}

TEST(a_heading_is_found_in_every_direction)
{
    for (int heading = 0; heading < TURN; heading += 7) {
        double radians = 2 * M_PI * heading / TURN;
        struct vector to = {(int32_t)(UNITS(50) * sin(radians)),
                            (int32_t)(-UNITS(50) * cos(radians))};
        assert_between(shortest_turn(heading_towards(spot(0, 0), to) - heading), -6, 6);
    }
}

TEST(an_arm_grows_at_120_units_a_second_and_pulls_more_slowly_with_more_pearls)
{
    for (int haul = 1; haul < MAX_HAUL; haul++) {
        struct pool pool = empty_pool(SEAT(BOTTOM));
        struct arm *arm = &pool.octopuses[BOTTOM].arm;
        hold(&pool, SEAT(BOTTOM), 30);
        assert_int_equal(arm_tip(arm).y, ROOT_DISTANCE - UNITS(60));
        arm->haul = haul;
        double expected = 60.0 * (4 + haul) / 960 * TICKS_PER_SECOND;
        assert_between(hold_until(&pool, 0, EVENT_BANKED), expected, expected + 1);
    }
}

TEST(hauls_pay_on_arrival_and_double_in_the_last_tide)
{
    static const int pay[MAX_HAUL] = {1, 3, 6, 10, 15, 21};
    for (int tide = 0; tide < TIDE_COUNT; tide++) {
        for (int haul = 1; haul <= MAX_HAUL; haul++) {
            struct pool pool = empty_pool(SEAT(BOTTOM));
            pool.tide = tide;
            stretch(&pool, BOTTOM, spot(0, 97), spot(0, 57), haul);
            hold(&pool, 0, 5);
            assert_int_equal(pool.octopuses[BOTTOM].points, 0);
            hold_until(&pool, 0, EVENT_BANKED);
            assert_int_equal(pool.octopuses[BOTTOM].points, pay[haul - 1] * (tide == 2 ? 2 : 1));
        }
    }
}

TEST(an_arm_turns_back_by_itself_at_the_rim_and_after_two_seconds)
{
    struct pool pool = empty_pool(SEAT(BOTTOM));
    struct arm *arm = &pool.octopuses[BOTTOM].arm;
    arm->aim = WIDEST_AIM;
    hold(&pool, SEAT(BOTTOM), 62);
    assert_int_equal(arm->state, ARM_PULLING);

    pool = empty_pool(SEAT(BOTTOM));
    hold(&pool, SEAT(BOTTOM), 20);
    steer(&pool, (struct player_input){HELD_FIRE | HELD_LEFT}, MAX_STEPS - 20);
    assert_int_equal(arm->length, UNITS(MAX_STEPS));
    hold(&pool, SEAT(BOTTOM), 1);
    assert_int_equal(arm->state, ARM_PULLING);
}

TEST(no_control_bends_an_arm_faster_than_a_turn_a_second)
{
    const struct player_input controls[] = {
        {HELD_FIRE | HELD_RIGHT},
        {HELD_FIRE, .stick_x = STICK_FULL},
        {HELD_FIRE | HELD_RIGHT, .pointer_x = INT16_MAX},
        {HELD_FIRE, .pointing = 1, .pointer_x = POINTER_SPAN, .pointer_y = POINTER_SPAN},
    };
    for (int i = 0; i < COUNT_OF(controls); i++) {
        struct pool pool = empty_pool(SEAT(BOTTOM));
        hold(&pool, SEAT(BOTTOM), 10);
        steer(&pool, controls[i], 15);
        assert_between(pool.octopuses[BOTTOM].arm.heading, TURN / 6.0, TURN / 4.0);
    }
}

TEST(a_flick_of_a_spinner_is_followed_to_its_end)
{
    struct pool pool = empty_pool(SEAT(BOTTOM));
    steer(&pool, (struct player_input){.pointer_x = -POINTER_SPAN / 16}, 1);
    hold(&pool, 0, 10);
    assert_int_equal(pool.octopuses[BOTTOM].arm.aim, -TURN / 16);
}

TEST(a_touch_sends_the_arm_to_the_finger)
{
    struct pool pool = empty_pool(SEAT(BOTTOM));
    steer(&pool, (struct player_input){HELD_FIRE, 0, 0, 1, POINTER_SPAN / 4, POINTER_SPAN / 2}, 1);
    hold(&pool, SEAT(BOTTOM), 56);
    assert_true(
        places_within(arm_tip(&pool.octopuses[BOTTOM].arm), spot(-FIELD_SIDE / 4, 0), UNITS(3)));
}

TEST(reaching_straight_ahead_is_stung_and_loses_the_haul_and_half_a_second)
{
    struct pool pool = empty_pool(SEAT(BOTTOM));
    struct arm *arm = &pool.octopuses[BOTTOM].arm;
    hold(&pool, SEAT(BOTTOM), 10);
    arm->haul = 4;
    hold_until(&pool, SEAT(BOTTOM), EVENT_STUNG);
    int32_t length = arm->length;
    hold(&pool, 0, STING_TICKS);
    assert_int_equal(arm->length, length);
    hold(&pool, 0, TICKS_PER_SECOND);
    assert_int_equal(arm->state, ARM_HOME);
    assert_int_equal(pool.octopuses[BOTTOM].points, 0);
}

TEST(a_tip_takes_six_pearls_at_most_and_only_while_it_grows)
{
    struct pool pool = empty_pool(SEAT(BOTTOM));
    struct arm *arm = stretch(&pool, BOTTOM, spot(0, 97), spot(0, 57), 0);
    for (int i = 0; i < 8; i++) {
        put_pearl(&pool, i, spot(0, 55));
    }
    arm->state = ARM_PULLING;
    touches_resolve(&pool);
    assert_int_equal(arm->haul, 0);
    arm->state = ARM_REACHING;
    touches_resolve(&pool);
    assert_int_equal(arm->haul, MAX_HAUL);
    assert_true(pool.pearls[6].live && pool.pearls[7].live);
}

TEST(a_pearl_goes_to_the_nearer_tip_and_to_nobody_in_a_tie)
{
    for (int x = -1; x <= 1; x++) {
        struct pool pool = empty_pool(SEAT(BOTTOM));
        const struct arm *left = stretch(&pool, LEFT, spot(-46, 50), spot(-6, 50), 0);
        const struct arm *right = stretch(&pool, RIGHT, spot(46, 50), spot(6, 50), 0);
        put_pearl(&pool, 0, spot(x, 50));
        touches_resolve(&pool);
        assert_int_equal(left->haul, x < 0);
        assert_int_equal(right->haul, x > 0);
    }
}

TEST(a_tip_that_touches_a_laden_arm_steals_what_it_can_carry_and_both_pull_home)
{
    static const struct {
        int thief, victim, thief_after, victim_after;
    } cases[] = {{0, 4, 4, 0}, {2, 3, 5, 0}, {4, 5, 6, 3}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct pool pool = empty_pool(SEAT(BOTTOM));
        const struct arm *victim =
            stretch(&pool, BOTTOM, spot(0, 90), spot(0, 30), cases[i].victim);
        const struct arm *thief = stretch(&pool, LEFT, spot(-46, 70), spot(-6, 70), cases[i].thief);
        touches_resolve(&pool);
        assert_int_equal(thief->haul, cases[i].thief_after);
        assert_int_equal(victim->haul, cases[i].victim_after);
        assert_true(thief->state == ARM_PULLING && victim->state == ARM_PULLING);
    }
}

TEST(an_empty_arm_can_be_crossed)
{
    struct pool pool = empty_pool(SEAT(BOTTOM));
    const struct arm *crossed = stretch(&pool, BOTTOM, spot(0, 90), spot(0, 30), 0);
    const struct arm *crossing = stretch(&pool, LEFT, spot(-40, 70), spot(0, 70), 2);
    touches_resolve(&pool);
    assert_true(crossed->state == ARM_REACHING && crossing->state == ARM_REACHING);
}

TEST(mutual_touches_cancel_and_so_do_two_thieves_at_once)
{
    struct pool pool = empty_pool(SEAT(BOTTOM));
    const struct arm *left = stretch(&pool, LEFT, spot(-43, 70), spot(-3, 70), 2);
    const struct arm *right = stretch(&pool, RIGHT, spot(43, 70), spot(3, 70), 3);
    touches_resolve(&pool);
    assert_true(left->haul == 2 && right->haul == 3);
    assert_true(left->state == ARM_PULLING && right->state == ARM_PULLING);

    stretch(&pool, LEFT, spot(-46, 70), spot(-6, 70), 0);
    stretch(&pool, RIGHT, spot(46, 50), spot(6, 50), 0);
    const struct arm *victim = stretch(&pool, BOTTOM, spot(0, 90), spot(0, 30), 5);
    touches_resolve(&pool);
    assert_true(left->haul == 0 && right->haul == 0 && victim->haul == 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heading_is_found_in_every_direction),
        cmocka_unit_test(an_arm_grows_at_120_units_a_second_and_pulls_more_slowly_with_more_pearls),
        cmocka_unit_test(hauls_pay_on_arrival_and_double_in_the_last_tide),
        cmocka_unit_test(an_arm_turns_back_by_itself_at_the_rim_and_after_two_seconds),
        cmocka_unit_test(no_control_bends_an_arm_faster_than_a_turn_a_second),
        cmocka_unit_test(a_flick_of_a_spinner_is_followed_to_its_end),
        cmocka_unit_test(a_touch_sends_the_arm_to_the_finger),
        cmocka_unit_test(reaching_straight_ahead_is_stung_and_loses_the_haul_and_half_a_second),
        cmocka_unit_test(a_tip_takes_six_pearls_at_most_and_only_while_it_grows),
        cmocka_unit_test(a_pearl_goes_to_the_nearer_tip_and_to_nobody_in_a_tie),
        cmocka_unit_test(
            a_tip_that_touches_a_laden_arm_steals_what_it_can_carry_and_both_pull_home),
        cmocka_unit_test(an_empty_arm_can_be_crossed),
        cmocka_unit_test(mutual_touches_cancel_and_so_do_two_thieves_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
