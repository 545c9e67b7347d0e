// Sights, missiles, blasts, boulders, bombs and the saucer, and how they collide.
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
    for (; sight->x < UNITS(FIELD_WIDTH); ticks++) {
        give(&battle, (struct player_input){.held = HELD_RIGHT});
    }
    assert_int_equal(ticks, 84);
    give(&battle, (struct player_input){.held = HELD_LEFT});
    assert_between(FIELD_WIDTH - units(sight->x), 0.8, 0.9);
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
    assert_int_equal(battle.players[0].sight.at.y, UNITS(SIGHT_FLOOR));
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
    assert_int_equal(bunkers_shots(&battle), 35);
}

TEST(the_nearest_bunker_with_a_shot_fires)
{
    struct battle battle = level_one();
    battle.bunkers[2].shots = 1;
    fire_at(&battle, spot(300, 50));
    assert_int_equal(find_event(&battle, EVENT_LAUNCH)->detail, 2);
    fire_at(&battle, spot(300, 50));
    assert_int_equal(find_event(&battle, EVENT_LAUNCH)->detail, 1);
    spend_all_shots(&battle);
    fire_at(&battle, spot(300, 50));
    assert_null(find_event(&battle, EVENT_LAUNCH));
    assert_non_null(find_event(&battle, EVENT_NO_SHOT));
}

TEST(a_missile_bursts_on_what_it_meets)
{
    struct battle battle = level_one();
    hang(&battle, SMALL_BOULDER, 160, 120);
    fire_at(&battle, spot(160, 20));
    assert_between(units(wait_for(&battle, EVENT_BLAST).at.y), 124.9, 125.1);
    assert_int_equal(live_hazards(&battle, SMALL_BOULDER), 0);
}

TEST(a_blast_grows_lingers_and_shrinks)
{
    struct battle battle = level_one();
    blast_start(&battle, spot(100, 100), 0, 0);
    const struct body *blast = &battle.blasts[0].body;
    wait_ticks(&battle, 6);
    assert_between(units(blast->radius), 11.5, 11.5);
    wait_ticks(&battle, 30);
    assert_int_equal(blast->radius, UNITS(BLAST_RADIUS));
    wait_ticks(&battle, 21);
    assert_between(units(blast->radius), 11.5, 11.5);
    wait_ticks(&battle, 9);
    assert_false(blast->live);
}

TEST(chains_reach_further_and_score_more)
{
    struct battle battle = clear_sky(usual_options(3));
    for (int i = 0; i < 3; i++) {
        hang(&battle, MEDIUM_BOULDER, 120 + 20 * i, 100);
    }
    hang(&battle, MEDIUM_BOULDER, 73, 100);
    blast_start(&battle, spot(100, 100), 0, 0);
    wait_ticks(&battle, 120);
    assert_int_equal(battle.players[0].score, 2 * 30 * (1 + 2 + 3));
    assert_int_equal(live_hazards(&battle, MEDIUM_BOULDER), 1);
}

TEST(a_large_boulder_splits_and_the_halves_outlive_that_blast)
{
    struct battle battle = level_one();
    drop(&battle, LARGE_BOULDER, 100, 60);
    blast_start(&battle, spot(100, 70), 0, 0);
    wait_ticks(&battle, BLAST_TICKS);
    assert_int_equal(live_hazards(&battle, LARGE_BOULDER), 0);
    assert_int_equal(live_hazards(&battle, MEDIUM_BOULDER), 2);
    blast_start(&battle, spot(100, 90), 0, 0);
    wait_ticks(&battle, BLAST_TICKS);
    assert_int_equal(live_hazards(&battle, MEDIUM_BOULDER), 0);
}

TEST(a_crumbling_boulder_sends_a_pebble_at_each_bunker)
{
    struct battle battle = level_one();
    drop(&battle, LARGE_BOULDER, 100, 60)->crumble_level = UNITS(90);
    wait_for(&battle, EVENT_HAZARD_BROKEN);
    wait_ticks(&battle, 600);
    assert_int_equal(battle.players[0].score, 0);
    for (int i = 0; i < BUNKER_COUNT; i++) {
        assert_int_equal(battle.bunkers[i].armour, BUNKER_ARMOUR - 1);
    }
}

TEST(a_boulder_falls_straight_at_its_speed_and_ends_on_the_ground)
{
    struct battle battle = level_one();
    const struct hazard *boulder = hazard_drop(&battle, MEDIUM_BOULDER, spot(10, 86), UNITS(106));
    wait_ticks(&battle, 5 * TICKS_PER_SECOND);
    assert_between(units(boulder->body.at.x), 81.9, 82.1);
    assert_between(units(boulder->body.at.y), 181.9, 182.1);
    wait_for(&battle, EVENT_GROUND_HIT);
    assert_false(boulder->body.live);
    assert_int_equal(battle.bunkers[0].armour + battle.bunkers[1].armour, 2 * BUNKER_ARMOUR);
}

TEST(hits_wear_a_bunker_down_and_its_shots_go_with_it)
{
    struct battle battle = level_one();
    drop(&battle, LARGE_BOULDER, 160, 150);
    wait_for(&battle, EVENT_BUNKER_HIT);
    assert_int_equal(battle.bunkers[1].armour, 1);
    drop(&battle, BOMB, 160, 150);
    assert_int_equal(wait_for(&battle, EVENT_BUNKER_LOST).detail, 1);
    assert_int_equal(bunkers_shots(&battle), 24);
}

TEST(nothing_fast_passes_through_a_blast_or_a_bunker)
{
    struct battle battle = level_one();
    blast_start(&battle, spot(100, 100), 0, 0);
    drop(&battle, SMALL_BOULDER, 100, 0)->body.velocity = spot(0, 500);
    drop(&battle, SMALL_BOULDER, 160, 0)->body.velocity = spot(0, 500);
    wait_ticks(&battle, 1);
    assert_int_equal(battle.players[0].score, 50);
    assert_int_equal(battle.bunkers[1].armour, BUNKER_ARMOUR - 1);
}

TEST(what_leaves_the_field_is_removed)
{
    struct battle battle = level_one();
    drop(&battle, BOMB, 20, 50)->body.velocity = spot(-5, 0);
    drop(&battle, BOMB, 300, 50)->body.velocity = spot(5, 0);
    drop(&battle, BOMB, 100, 20)->body.velocity = spot(0, -5);
    wait_ticks(&battle, 10);
    assert_int_equal(live_hazards(&battle, BOMB), 0);
}

TEST(the_saucer_crosses_and_bombs_from_level_two)
{
    struct battle battle = level_one();
    for (int i = 0; i < 1200; i++) {
        wait_ticks(&battle, 1);
        assert_false(battle.saucer.body.live);
    }
    battle = clear_sky(usual_options(2));
    wait_for(&battle, EVENT_BOMB_DROPPED);
    assert_true(battle.saucer.body.live);
    assert_int_equal(live_hazards(&battle, BOMB), 1);
    wait_ticks(&battle, 7 * TICKS_PER_SECOND);
    assert_false(battle.saucer.body.live);
    assert_true(battle.bunkers[0].armour + battle.bunkers[1].armour + battle.bunkers[2].armour < 9);
}

TEST(a_blast_downs_the_saucer)
{
    struct battle battle = clear_sky(usual_options(2));
    wait_for(&battle, EVENT_BOMB_DROPPED);
    battle.hazards[0].body.live = false;
    blast_start(&battle, battle.saucer.body.at, 0, 0);
    assert_int_equal(wait_for(&battle, EVENT_SAUCER_DOWN).points, SAUCER_POINTS);
    assert_false(battle.saucer.body.live);
}

static bool survives_blast(enum hazard_kind kind, struct vector blast)
{
    struct battle battle = clear_sky(usual_options(12));
    battle.plan.saucer_ticks = 0;
    drop(&battle, kind, 160, 60);
    blast_start(&battle, blast, 0, 0);
    wait_ticks(&battle, 300);
    return battle.bunkers[1].armour < BUNKER_ARMOUR;
}

TEST(a_seeker_steers_round_a_blast_but_not_a_close_one)
{
    for (int x = 150; x <= 170; x += 5) {
        assert_false(survives_blast(BOMB, spot(x, 100)));
        assert_true(survives_blast(SEEKER, spot(x, 100)));
        assert_false(survives_blast(SEEKER, spot(x, 72)));
    }
}

TEST(full_pools_lose_no_shot_and_no_boulder)
{
    struct battle battle = battle_in_play(usual_options(1));
    for (int i = 0; i < MAX_HAZARDS; i++) {
        hang(&battle, SMALL_BOULDER, 300, 20);
    }
    assert_null(drop(&battle, BOMB, 10, 10));
    for (int i = 0; i < MAX_MISSILES + 3; i++) {
        fire_at(&battle, spot(10, 10));
    }
    assert_int_equal(bunkers_shots(&battle), 36 - MAX_MISSILES);
    assert_int_equal(battle.boulders_to_come, battle.plan.boulders);

    // More victims than there are blasts to burst them with.
    blast_start(&battle, spot(300, 20), 0, 0);
    wait_ticks(&battle, 2);
    assert_int_equal(live_hazards(&battle, SMALL_BOULDER), 0);
    assert_int_equal(battle.players[0].score, 50 * (36 + MAX_CHAIN * (MAX_HAZARDS - MAX_CHAIN)));
}

TEST(each_player_has_a_sight_and_a_score)
{
    struct battle_options options = usual_options(1);
    options.players = 2;
    struct battle battle = clear_sky(options);
    struct vector first = battle.players[0].sight.at;
    hang(&battle, MEDIUM_BOULDER, 240, 60);
    struct player_input touch = {HELD_FIRE, 0, 0, 1, POINTER_SPAN * 3 / 4, POINTER_SPAN / 4};
    battle_tick(&battle, &(struct game_input){{{0}, touch}});
    wait_for(&battle, EVENT_HAZARD_BROKEN);
    assert_int_equal(battle.players[0].score, 0);
    assert_int_equal(battle.players[1].score, 30);
    assert_int_equal(vector_distance(battle.players[0].sight.at, first), 0);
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
        cmocka_unit_test(the_nearest_bunker_with_a_shot_fires),
        cmocka_unit_test(a_missile_bursts_on_what_it_meets),
        cmocka_unit_test(a_blast_grows_lingers_and_shrinks),
        cmocka_unit_test(chains_reach_further_and_score_more),
        cmocka_unit_test(a_large_boulder_splits_and_the_halves_outlive_that_blast),
        cmocka_unit_test(a_crumbling_boulder_sends_a_pebble_at_each_bunker),
        cmocka_unit_test(a_boulder_falls_straight_at_its_speed_and_ends_on_the_ground),
        cmocka_unit_test(hits_wear_a_bunker_down_and_its_shots_go_with_it),
        cmocka_unit_test(nothing_fast_passes_through_a_blast_or_a_bunker),
        cmocka_unit_test(what_leaves_the_field_is_removed),
        cmocka_unit_test(the_saucer_crosses_and_bombs_from_level_two),
        cmocka_unit_test(a_blast_downs_the_saucer),
        cmocka_unit_test(a_seeker_steers_round_a_blast_but_not_a_close_one),
        cmocka_unit_test(full_pools_lose_no_shot_and_no_boulder),
        cmocka_unit_test(each_player_has_a_sight_and_a_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
