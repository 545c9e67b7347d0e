// How levels and games begin and end, and the bosses.
#include "arena.h"

static struct battle finished_level(struct battle battle)
{
    battle.boulders_to_come = 0;
    wait_for(&battle, EVENT_LEVEL_BEGUN);
    return battle;
}

static void wait_for_mood(struct battle *battle, enum boss_mood mood)
{
    for (int i = 0; battle->boss.mood != (int)mood; i++) {
        assert_true(i < 60 * TICKS_PER_SECOND);
        hazards_disarm(battle);
        wait_ticks(battle, 1);
    }
}

static void hit_boss(struct battle *battle)
{
    hazards_disarm(battle);
    battle->boss.flinch = 0;
    blast_start(battle, battle->boss.body.at, 0, 0);
    wait_ticks(battle, 1);
}

TEST(shots_are_free_until_the_level_begins)
{
    struct battle battle;
    struct battle_options options = usual_options(1);
    battle_start(&battle, &options);
    give(&battle, (struct player_input){.held = HELD_FIRE});
    assert_null(find_event(&battle, EVENT_LAUNCH));
    fire_at(&battle, spot(100, 100));
    assert_non_null(find_event(&battle, EVENT_LAUNCH));
    assert_int_equal(bunkers_shots(&battle), 36);
}

TEST(a_level_ends_with_its_last_boulder_and_bombs_fizzle)
{
    struct battle battle = clear_sky(usual_options(1));
    wait_ticks(&battle, 100);
    assert_int_equal(battle.stage, STAGE_PLAY);
    battle.boulders_to_come = 0;
    drop(&battle, MEDIUM_BOULDER, 105, 150);
    hang(&battle, BOMB, 160, 20);
    wait_for(&battle, EVENT_LEVEL_CLEARED);
    assert_non_null(find_event(&battle, EVENT_GROUND_HIT));
    assert_int_equal(live_hazards(&battle, BOMB), 0);
}

TEST(the_tally_pays_for_shots_and_bunkers_and_all_is_restocked)
{
    struct battle battle = clear_sky(usual_options(3));
    bunker_damage(&battle, 0, 3);
    bunker_damage(&battle, 1, 2);
    battle.bunkers[1].shots = 5;
    battle = finished_level(battle);
    assert_int_equal(battle.players[0].score, 2 * (17 * 10 + 2 * 100));
    assert_int_equal(battle.level, 4);
    assert_int_equal(battle.bunkers[0].armour, 0);
    assert_int_equal(battle.bunkers[1].armour, 2);
    assert_int_equal(bunkers_shots(&battle), 32);
}

TEST(two_players_share_the_tally)
{
    struct battle_options options = usual_options(1);
    options.players = 2;
    struct battle battle = finished_level(clear_sky(options));
    assert_int_equal(battle.players[0].score, (48 * 10 + 3 * 100) / 2);
    assert_int_equal(battle.players[1].score, battle.players[0].score);
}

TEST(each_threshold_rebuilds_one_bunker)
{
    static const struct {
        int threshold, standing, spare;
    } cases[] = {{0, 1, 0}, {221, 1, 0}, {220, 2, 0}, {110, 3, 0}, {1, 3, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct battle_options options = usual_options(1);
        options.extra_life_score = cases[i].threshold;
        struct battle battle = clear_sky(options);
        bunker_damage(&battle, 0, 3);
        bunker_damage(&battle, 2, 3);
        battle = finished_level(battle);
        assert_int_equal(bunkers_standing(&battle), cases[i].standing);
        assert_int_equal(battle.spare_bunkers, cases[i].spare);
    }
}

TEST(the_multiplier_rises_and_difficulty_sets_the_pace)
{
    struct battle_options options = usual_options(1);
    static const int multipliers[] = {1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6};
    for (int i = 0; i < COUNT_OF(multipliers); i++) {
        assert_int_equal(level_plan_for(i + 1, &options).multiplier, multipliers[i]);
    }
    assert_int_equal(level_plan_for(1, &options).fall_speed, SPEED(24));
    options.difficulty = DIFFICULTY_HARD;
    assert_int_equal(level_plan_for(1, &options).fall_speed, SPEED(24) * 5 / 4);
    assert_int_equal(level_plan_for(5, &options).seeker_percent, 0);
    assert_int_equal(level_plan_for(6, &options).seeker_percent, 30);
}

TEST(losing_the_last_bunker_to_the_last_boulder_ends_the_game)
{
    struct battle battle = clear_sky(usual_options(1));
    bunker_damage(&battle, 0, 3);
    bunker_damage(&battle, 2, 3);
    bunker_damage(&battle, 1, 2);
    battle.boulders_to_come = 0;
    drop(&battle, SMALL_BOULDER, 160, 150);
    wait_for(&battle, EVENT_DEFEAT);
    wait_ticks(&battle, DEFEAT_TICKS);
    assert_int_equal(battle.stage, STAGE_OVER);
    uint64_t hash = battle_hash(&battle);
    give(&battle, (struct player_input){.held = HELD_FIRE | HELD_LEFT});
    assert_int_equal(battle_hash(&battle), hash);
}

TEST(empty_bunkers_reload_on_every_kind_of_level)
{
    for (int level = 4; level <= 5; level++) {
        struct battle battle = clear_sky(usual_options(level));
        spend_all_shots(&battle);
        wait_ticks(&battle, RELOAD_TICKS - 1);
        assert_int_equal(bunkers_shots(&battle), 0);
        wait_ticks(&battle, 1);
        assert_int_equal(bunkers_shots(&battle), level == 5 ? 12 : 6);
    }
}

TEST(the_bosses_take_turns_and_come_back_tougher)
{
    static const int healths[] = {27, 18, 21, 36};
    assert_false(battle_in_play(usual_options(4)).boss.body.live);
    for (int i = 0; i < COUNT_OF(healths); i++) {
        struct battle battle = battle_in_play(usual_options(5 * (i + 1)));
        assert_true(battle.boss.body.live);
        assert_int_equal(battle.boss.kind, i % BOSS_KINDS);
        assert_int_equal(battle.boss.health, healths[i]);
    }
}

TEST(a_boss_goes_through_its_phases_and_its_level_ends_with_it)
{
    for (int level = 5; level <= 15; level += 5) {
        struct battle battle = battle_in_play(usual_options(level));
        int phases_seen = 0;
        while (battle.boss.health > 0) {
            assert_int_equal(battle.stage, STAGE_PLAY);
            wait_for_mood(&battle, WARNING);
            phases_seen |= 1 << boss_phase(&battle.boss);
            hit_boss(&battle);
        }
        assert_int_equal(phases_seen, 7);
        assert_int_equal(battle.players[0].score,
                         battle.plan.multiplier *
                             (BOSS_POINTS + (battle.boss.full_health - 1) * BOSS_HIT_POINTS));
        wait_for(&battle, EVENT_LEVEL_CLEARED);
    }
}

TEST(a_blast_hurts_a_boss_once)
{
    struct battle battle = battle_in_play(usual_options(5));
    wait_for_mood(&battle, WARNING);
    hit_boss(&battle);
    wait_ticks(&battle, BLAST_TICKS);
    assert_int_equal(battle.boss.health, battle.boss.full_health - 1);
}

TEST(the_golem_warns_and_then_spits)
{
    struct battle battle = battle_in_play(usual_options(5));
    wait_for(&battle, EVENT_BOSS_WARNS);
    wait_ticks(&battle, 45);
    assert_int_equal(hazards_boulder_count(&battle), 0);
    wait_ticks(&battle, 45);
    assert_int_equal(hazards_boulder_count(&battle), 3);
}

TEST(the_queen_is_open_only_while_she_charges_and_three_hits_stop_her_beam)
{
    struct battle battle = battle_in_play(usual_options(10));
    wait_for_mood(&battle, ROAMING);
    hit_boss(&battle);
    assert_non_null(find_event(&battle, EVENT_BOSS_SHIELDED));
    assert_int_equal(battle.boss.health, battle.boss.full_health);

    wait_for_mood(&battle, WARNING);
    int target = battle.boss.target;
    struct battle unopposed = battle;
    wait_for_mood(&unopposed, ATTACKING);
    assert_int_equal(unopposed.bunkers[target].armour, 1);

    for (int i = 0; i < HITS_TO_STOP_BEAM; i++) {
        hit_boss(&battle);
    }
    wait_for_mood(&battle, ROAMING);
    assert_int_equal(battle.bunkers[target].armour, BUNKER_ARMOUR);
}

TEST(the_serpent_dives_unless_its_head_is_hit)
{
    struct battle battle = battle_in_play(usual_options(15));
    wait_for_mood(&battle, ATTACKING);
    int target = battle.boss.target;
    struct battle unopposed = battle;
    wait_for_mood(&unopposed, REELING);
    assert_int_equal(unopposed.bunkers[target].armour, 1);

    blast_start(&unopposed, unopposed.boss.tail[TAIL_LENGTH - 1].at, 0, 0);
    unopposed.boss.mood = WARNING;
    wait_ticks(&unopposed, BLAST_GROWTH_TICKS);
    assert_int_equal(unopposed.boss.health, unopposed.boss.full_health);

    hit_boss(&battle);
    wait_for_mood(&battle, ROAMING);
    assert_int_equal(battle.bunkers[target].armour, BUNKER_ARMOUR);
}

TEST(a_boss_that_is_kept_waiting_throws_ever_faster)
{
    struct battle battle = battle_in_play(usual_options(5));
    int32_t speed = battle.plan.fall_speed;
    for (int i = 0; i < 4 * 60 * TICKS_PER_SECOND; i++) {
        hazards_disarm(&battle);
        wait_ticks(&battle, 1);
    }
    assert_true(battle.plan.fall_speed > 4 * speed);
}

TEST(a_player_who_does_nothing_loses_within_two_minutes)
{
    for (int seed = 0; seed < 90; seed++) {
        struct battle_options options = usual_options(seed < 45 ? 1 : seed % 16 + 1);
        options.seed = seed;
        options.difficulty = seed % 3;
        options.extra_life_score = 5000;
        struct battle battle;
        battle_start(&battle, &options);
        wait_ticks(&battle, 2 * 60 * TICKS_PER_SECOND);
        assert_int_equal(battle.stage, STAGE_OVER);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shots_are_free_until_the_level_begins),
        cmocka_unit_test(a_level_ends_with_its_last_boulder_and_bombs_fizzle),
        cmocka_unit_test(the_tally_pays_for_shots_and_bunkers_and_all_is_restocked),
        cmocka_unit_test(two_players_share_the_tally),
        cmocka_unit_test(each_threshold_rebuilds_one_bunker),
        cmocka_unit_test(the_multiplier_rises_and_difficulty_sets_the_pace),
        cmocka_unit_test(losing_the_last_bunker_to_the_last_boulder_ends_the_game),
        cmocka_unit_test(empty_bunkers_reload_on_every_kind_of_level),
        cmocka_unit_test(the_bosses_take_turns_and_come_back_tougher),
        cmocka_unit_test(a_boss_goes_through_its_phases_and_its_level_ends_with_it),
        cmocka_unit_test(a_blast_hurts_a_boss_once),
        cmocka_unit_test(the_golem_warns_and_then_spits),
        cmocka_unit_test(the_queen_is_open_only_while_she_charges_and_three_hits_stop_her_beam),
        cmocka_unit_test(the_serpent_dives_unless_its_head_is_hit),
        cmocka_unit_test(a_boss_that_is_kept_waiting_throws_ever_faster),
        cmocka_unit_test(a_player_who_does_nothing_loses_within_two_minutes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
