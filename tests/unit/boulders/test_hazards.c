// Blasts, boulders, bombs and the saucer.
#include "arena.h"

static struct battle level_one(void)
{
    return clear_sky(usual_options(1));
}

static double units(int32_t fixed)
{
    return (double)fixed / FIXED_ONE;
}

TEST(a_blast_grows_lingers_and_shrinks)
{
    struct battle battle = level_one();
    blast_start(&battle, spot(100, 100), 0);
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
    blast_start(&battle, spot(100, 100), 0);
    wait_ticks(&battle, 120);
    assert_int_equal(battle.players[0].score, 2 * 30 * (1 + 2 + 3));
    assert_int_equal(live_hazards(&battle, MEDIUM_BOULDER), 1);
}

TEST(a_large_boulder_splits_and_the_halves_outlive_that_blast)
{
    struct battle battle = level_one();
    drop(&battle, LARGE_BOULDER, 100, 60);
    blast_start(&battle, spot(100, 70), 0);
    wait_ticks(&battle, BLAST_TICKS);
    assert_int_equal(live_hazards(&battle, LARGE_BOULDER), 0);
    assert_int_equal(live_hazards(&battle, MEDIUM_BOULDER), 2);
    blast_start(&battle, spot(100, 90), 0);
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

TEST(nothing_fast_passes_through_a_blast_or_a_bunker)
{
    struct battle battle = level_one();
    blast_start(&battle, spot(100, 100), 0);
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

TEST(the_saucer_crosses_and_bombs)
{
    struct battle battle = clear_sky(usual_options(2));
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
    blast_start(&battle, battle.saucer.body.at, 0);
    assert_int_equal(wait_for(&battle, EVENT_SAUCER_DOWN).points, SAUCER_POINTS);
    assert_false(battle.saucer.body.live);
}

static bool survives_blast(enum hazard_kind kind, struct vector blast)
{
    struct battle battle = clear_sky(usual_options(12));
    battle.plan.saucer_ticks = 0;
    drop(&battle, kind, 160, 60);
    blast_start(&battle, blast, 0);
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

TEST(each_player_has_a_sight_and_a_score)
{
    struct game_options options = usual_options(1);
    options.seats = FIRST_SEATS(2);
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

TEST(hits_wear_a_bunker_down)
{
    struct battle battle = level_one();
    drop(&battle, LARGE_BOULDER, 160, 150);
    wait_for(&battle, EVENT_BUNKER_HIT);
    assert_int_equal(battle.bunkers[1].armour, 1);
    drop(&battle, BOMB, 160, 150);
    assert_int_equal(wait_for(&battle, EVENT_BUNKER_LOST).detail, 1);
}

static bool armour_breaks(int players, int second_seat, int ticks_between)
{
    struct battle battle = clear_sky(team_options(1, players));
    const struct hazard *boulder = drop(&battle, ARMOURED_BOULDER, 100, 40);
    blast_start(&battle, boulder->body.at, 0);
    wait_for(&battle, EVENT_ARMOUR_CRACKED);
    wait_ticks(&battle, ticks_between);
    assert_true(boulder->body.live);
    blast_start(&battle, boulder->body.at, second_seat);
    wait_ticks(&battle, BLAST_TICKS);
    int paid = boulder->body.live ? 0 : hazard_traits[ARMOURED_BOULDER].points;
    assert_int_equal(battle.players[0].score, paid);
    assert_int_equal(battle.players[second_seat].score, paid);
    return !boulder->body.live;
}

TEST(armour_needs_two_blasts_within_a_second_and_in_a_team_two_players)
{
    assert_true(armour_breaks(1, 0, CRACK_TICKS - 2));
    assert_false(armour_breaks(1, 0, BLAST_TICKS));
    assert_false(armour_breaks(2, 0, 10));
    assert_true(armour_breaks(2, 1, 10));
    assert_false(armour_breaks(2, 1, BLAST_TICKS));
}

TEST(a_chain_through_two_players_blasts_pays_both)
{
    struct battle battle = clear_sky(team_options(1, 3));
    hang(&battle, MEDIUM_BOULDER, 122, 100);
    hang(&battle, MEDIUM_BOULDER, 142, 100);
    blast_start(&battle, spot(100, 100), 0);
    blast_start(&battle, spot(70, 100), 1);
    blast_start(&battle, spot(250, 100), 2);
    wait_ticks(&battle, 120);
    assert_int_equal(battle.players[0].score, 30 * (1 + 2));
    assert_int_equal(battle.players[1].score, 30 * (1 + 2));
    assert_int_equal(battle.players[2].score, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_grows_lingers_and_shrinks),
        cmocka_unit_test(chains_reach_further_and_score_more),
        cmocka_unit_test(a_large_boulder_splits_and_the_halves_outlive_that_blast),
        cmocka_unit_test(a_crumbling_boulder_sends_a_pebble_at_each_bunker),
        cmocka_unit_test(a_boulder_falls_straight_at_its_speed_and_ends_on_the_ground),
        cmocka_unit_test(nothing_fast_passes_through_a_blast_or_a_bunker),
        cmocka_unit_test(what_leaves_the_field_is_removed),
        cmocka_unit_test(the_saucer_crosses_and_bombs),
        cmocka_unit_test(a_blast_downs_the_saucer),
        cmocka_unit_test(a_seeker_steers_round_a_blast_but_not_a_close_one),
        cmocka_unit_test(each_player_has_a_sight_and_a_score),
        cmocka_unit_test(hits_wear_a_bunker_down),
        cmocka_unit_test(armour_needs_two_blasts_within_a_second_and_in_a_team_two_players),
        cmocka_unit_test(a_chain_through_two_players_blasts_pays_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
