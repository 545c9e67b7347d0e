// How levels and games begin and end, alone, in a team and on the tall field.
#include "arena.h"

TEST(shots_are_free_until_the_level_begins)
{
    struct battle battle;
    struct game_options options = usual_options(1);
    battle_start(&battle, &options);
    give(&battle, (struct player_input){.held = HELD_FIRE});
    assert_null(find_event(&battle, EVENT_LAUNCH));
    fire_at(&battle, spot(100, 100));
    assert_non_null(find_event(&battle, EVENT_LAUNCH));
    assert_int_equal(ammunition_left(&battle, 0), FULL_MAGAZINE);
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

TEST(each_threshold_rebuilds_one_bunker)
{
    static const struct {
        int threshold, standing, spare;
    } cases[] = {{0, 1, 0}, {101, 1, 0}, {100, 2, 0}, {50, 3, 0}, {1, 3, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct game_options options = usual_options(1);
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
    struct battle battle = battle_in_play(usual_options(1));
    static const int multipliers[] = {1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6};
    for (int i = 0; i < COUNT_OF(multipliers); i++) {
        assert_int_equal(level_plan_for(&battle, i + 1).multiplier, multipliers[i]);
    }
    assert_int_equal(level_plan_for(&battle, 1).fall_speed, SPEED(24));
    battle.difficulty = DIFFICULTY_HARD;
    assert_int_equal(level_plan_for(&battle, 1).fall_speed, SPEED(24) * 5 / 4);
    assert_int_equal(level_plan_for(&battle, 5).seeker_percent, 0);
    assert_int_equal(level_plan_for(&battle, 6).seeker_percent, 30);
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

TEST(a_player_who_does_nothing_loses_within_two_minutes)
{
    for (int seed = 0; seed < 90; seed++) {
        struct game_options options = usual_options(seed < 45 ? 1 : seed % 16 + 1);
        options.seed = seed;
        options.difficulty = seed % 3;
        options.extra_life_score = 5000;
        struct battle battle;
        battle_start(&battle, &options);
        wait_ticks(&battle, 2 * 60 * TICKS_PER_SECOND);
        assert_int_equal(battle.stage, STAGE_OVER);
    }
}

TEST(the_tally_pays_each_player_for_aim_and_shares_the_bunkers)
{
    struct battle battle = clear_sky(team_options(3, 2));
    battle.players[0].record = (struct record){.level_shots = 20, .level_hits = 15};
    battle = finished_level(battle);
    assert_int_equal(battle.players[0].score, 2 * (2 * AIM_STEP_POINTS + 3 * BUNKER_POINTS / 2));
    assert_int_equal(battle.players[1].score, 2 * 3 * BUNKER_POINTS / 2);
    assert_int_equal(battle.players[0].record.level_shots, 0);
}

TEST(a_newcomer_plays_at_once_and_the_levels_grow_from_the_next)
{
    struct battle battle = clear_sky(usual_options(1));
    assert_int_equal(battle_status(&battle).open_seats, FIRST_SEATS(4) & ~SEAT(0));
    battle_tick(&battle, &(struct game_input){.players[2].held = HELD_JOIN | HELD_FIRE});
    assert_int_equal(battle_status(&battle).players, SEAT(0) | SEAT(2));
    assert_int_equal(battle_status(&battle).team_size, 2);
    assert_int_equal(battle.plan.boulders, 16);

    wait_ticks(&battle, 1);
    battle_tick(&battle, &(struct game_input){.players[2].held = HELD_FIRE});
    assert_int_equal(find_event(&battle, EVENT_LAUNCH)->player, 2);
    assert_int_equal(finished_level(battle).plan.boulders, 18 * 195 / 100);
}

TEST(a_team_pays_more_for_a_spare_bunker)
{
    struct game_options options = team_options(1, 3);
    options.extra_life_score = 1000;
    struct battle battle = clear_sky(options);
    score_add(&battle, 0, 1500);
    score_add(&battle, 2, 990);
    assert_int_equal(battle.spare_bunkers, 0);
    score_add(&battle, 1, 10);
    assert_int_equal(battle.spare_bunkers, 1);
}

TEST(a_lost_game_is_closed_and_the_best_scores_win_it)
{
    struct battle battle = clear_sky(team_options(1, 3));
    score_add(&battle, 1, 50);
    score_add(&battle, 2, 50);
    for (int i = 0; i < BUNKER_COUNT; i++) {
        bunker_damage(&battle, i, BUNKER_ARMOUR);
    }
    wait_for(&battle, EVENT_DEFEAT);
    assert_int_equal(battle_status(&battle).open_seats, 0);
    wait_ticks(&battle, DEFEAT_TICKS);
    assert_int_equal(battle_status(&battle).winners, SEAT(1) | SEAT(2));
}

static int ticks_to_fall(bool tall)
{
    struct game_options options = usual_options(1);
    options.tall = tall;
    struct battle battle = clear_sky(options);
    drop(&battle, SMALL_BOULDER, 12, 0);
    wait_for(&battle, EVENT_GROUND_HIT);
    return battle.stage_ticks;
}

TEST(a_fall_takes_as_long_on_the_tall_field)
{
    assert_between(100.0 * ticks_to_fall(true) / ticks_to_fall(false), 99, 101);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shots_are_free_until_the_level_begins),
        cmocka_unit_test(a_level_ends_with_its_last_boulder_and_bombs_fizzle),
        cmocka_unit_test(each_threshold_rebuilds_one_bunker),
        cmocka_unit_test(the_multiplier_rises_and_difficulty_sets_the_pace),
        cmocka_unit_test(losing_the_last_bunker_to_the_last_boulder_ends_the_game),
        cmocka_unit_test(a_player_who_does_nothing_loses_within_two_minutes),
        cmocka_unit_test(the_tally_pays_each_player_for_aim_and_shares_the_bunkers),
        cmocka_unit_test(a_newcomer_plays_at_once_and_the_levels_grow_from_the_next),
        cmocka_unit_test(a_team_pays_more_for_a_spare_bunker),
        cmocka_unit_test(a_lost_game_is_closed_and_the_best_scores_win_it),
        cmocka_unit_test(a_fall_takes_as_long_on_the_tall_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
