// Sights, missiles and ammunition, and the collisions that they rest on.
#include "arena.h"

#include <math.h>

static struct battle level_one(void)
{
    return clear_sky(usual_options(1));
}

static double units(int32_t fixed)
{
    return (double)fixed / FIXED_ONE;
}

static struct body random_mover(struct random *random)
{
    struct body body =
        body_placed(spot(random_between(random, 0, 100), random_between(random, 0, 100)),
                    UNITS(random_between(random, 1, 20)));
    body.velocity = spot(random_between(random, -300, 300), random_between(random, -300, 300));
    body_step(&body);
    return body;
}

static double gap_during_step(const struct body *a, const struct body *b, int32_t share)
{
    struct vector apart = vector_between(body_during_step(a, share), body_during_step(b, share));
    return hypot(units(apart.x), units(apart.y)) - units(a->radius + b->radius);
}

TEST(contact_agrees_with_small_steps)
{
    struct random random = random_seeded(1);
    int contacts = 0;
    for (int i = 0; i < 2000; i++) {
        struct body a = random_mover(&random);
        struct body b = random_mover(&random);
        int32_t contact = body_contact(&a, &b);
        for (int32_t share = 0; share < min_int(contact, FIXED_ONE); share += 64) {
            assert_true(gap_during_step(&a, &b, share) > -0.05);
        }
        if (contact != NO_CONTACT) {
            assert_true(gap_during_step(&a, &b, contact) < 0.05);
            contacts++;
        }
    }
    assert_between(contacts, 200, 1800);
}

TEST(a_tap_nudges_the_sight_and_holding_crosses_the_field)
{
    struct battle battle = level_one();
    const struct vector *sight = &battle.players[0].sight.at;
    for (int i = 0; i < 5; i++) {
        give(&battle, (struct player_input){.held = HELD_LEFT});
    }
    wait_ticks(&battle, 5);
    assert_between(160 - units(sight->x), 5, 7);

    battle.players[0].sight.at.x = 0;
    int ticks = 0;
    for (; sight->x < UNITS(WIDE_FIELD.width); ticks++) {
        give(&battle, (struct player_input){.held = HELD_RIGHT});
    }
    assert_int_equal(ticks, 84);
    give(&battle, (struct player_input){.held = HELD_LEFT});
    assert_between(WIDE_FIELD.width - units(sight->x), 0.8, 0.9);
}

TEST(an_analogue_stick_aims_in_proportion)
{
    struct battle battle = level_one();
    give(&battle, (struct player_input){.held = HELD_RIGHT, .stick_x = 127, .stick_y = -32});
    assert_between(units(battle.players[0].sight.at.x) - 160, 4.16, 4.17);
    assert_between(130 - units(battle.players[0].sight.at.y), 1.04, 1.06);
}

TEST(a_trackball_moves_the_sight_and_the_field_bounds_it)
{
    struct battle battle = level_one();
    give(&battle, (struct player_input){.pointer_x = POINTER_SPAN / 4, .pointer_y = INT16_MAX});
    assert_int_equal(battle.players[0].sight.at.x, UNITS(240));
    assert_int_equal(battle.players[0].sight.at.y, UNITS(WIDE_FIELD.sight_floor));
}

TEST(a_touch_aims_and_fires_in_one_tick)
{
    struct battle battle = level_one();
    give(&battle, (struct player_input){.held = HELD_FIRE,
                                        .pointing = 1,
                                        .pointer_x = POINTER_SPAN / 8,
                                        .pointer_y = POINTER_SPAN / 4});
    struct event blast = wait_for(&battle, EVENT_BLAST);
    assert_between(vector_distance(blast.at, spot(40, 60)), 0, 4);
}

TEST(holding_fire_shoots_once)
{
    struct battle battle = level_one();
    for (int i = 0; i < 60; i++) {
        give(&battle, (struct player_input){.held = HELD_FIRE});
    }
    assert_int_equal(battle.players[0].record.level_shots, 1);
}

TEST(a_missile_bursts_on_what_it_meets)
{
    struct battle battle = level_one();
    hang(&battle, SMALL_BOULDER, 160, 120);
    fire_at(&battle, spot(160, 20));
    assert_between(units(wait_for(&battle, EVENT_BLAST).at.y), 124.9, 125.1);
    assert_int_equal(live_hazards(&battle, SMALL_BOULDER), 0);
}

TEST(six_misses_empty_a_magazine_and_one_shot_returns_each_second)
{
    struct battle battle = clear_sky(team_options(1, 2));
    for (int i = 0; i < FULL_MAGAZINE; i++) {
        fire_at(&battle, spot(50, 50));
        assert_non_null(find_event(&battle, EVENT_LAUNCH));
    }
    fire_at(&battle, spot(50, 50));
    assert_non_null(find_event(&battle, EVENT_NO_SHOT));
    assert_int_equal(ammunition_left(&battle, 1), FULL_MAGAZINE);
    wait_ticks(&battle, 3 * TICKS_PER_SECOND);
    assert_int_equal(ammunition_left(&battle, 0), 3);
}

TEST(a_shot_that_hits_comes_back_once)
{
    struct battle battle = level_one();
    battle.players[0].shots = 2;
    hang(&battle, SMALL_BOULDER, 150, 150);
    hang(&battle, SMALL_BOULDER, 170, 150);
    fire_at(&battle, spot(160, 150));
    assert_int_equal(ammunition_left(&battle, 0), 1);
    wait_ticks(&battle, 30);
    assert_int_equal(hazards_boulder_count(&battle), 0);
    assert_int_equal(ammunition_left(&battle, 0), 2);
}

TEST(the_nearest_bunker_that_stands_fires)
{
    struct battle battle = level_one();
    fire_at(&battle, spot(300, 50));
    assert_int_equal(find_event(&battle, EVENT_LAUNCH)->detail, 2);
    bunker_damage(&battle, 2, BUNKER_ARMOUR);
    fire_at(&battle, spot(300, 50));
    assert_int_equal(find_event(&battle, EVENT_LAUNCH)->detail, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contact_agrees_with_small_steps),
        cmocka_unit_test(a_tap_nudges_the_sight_and_holding_crosses_the_field),
        cmocka_unit_test(an_analogue_stick_aims_in_proportion),
        cmocka_unit_test(a_trackball_moves_the_sight_and_the_field_bounds_it),
        cmocka_unit_test(a_touch_aims_and_fires_in_one_tick),
        cmocka_unit_test(holding_fire_shoots_once),
        cmocka_unit_test(a_missile_bursts_on_what_it_meets),
        cmocka_unit_test(six_misses_empty_a_magazine_and_one_shot_returns_each_second),
        cmocka_unit_test(a_shot_that_hits_comes_back_once),
        cmocka_unit_test(the_nearest_bunker_that_stands_fires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
