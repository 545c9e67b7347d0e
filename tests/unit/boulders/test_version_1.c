// What is particular to version 1 of the rules. Its stored replays hold the rest of it in place.
#include "arena.h"

static struct game_options first_rules(int level)
{
    struct game_options options = usual_options(level);
    options.rules_version = 1;
    return options;
}

static void spend_all_shots(struct battle *battle)
{
    for (int i = 0; i < BUNKER_COUNT; i++) {
        battle->bunkers[i].shots = 0;
    }
}

TEST(the_nearest_bunker_with_a_shot_fires)
{
    struct battle battle = clear_sky(first_rules(1));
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

TEST(hits_wear_a_bunker_down_and_its_shots_go_with_it)
{
    struct battle battle = clear_sky(first_rules(1));
    drop(&battle, LARGE_BOULDER, 160, 150);
    wait_for(&battle, EVENT_BUNKER_HIT);
    assert_int_equal(battle.bunkers[1].armour, 1);
    drop(&battle, BOMB, 160, 150);
    assert_int_equal(wait_for(&battle, EVENT_BUNKER_LOST).detail, 1);
    assert_int_equal(ammunition_left(&battle, 0), 24);
}

TEST(full_pools_lose_no_shot_and_no_boulder)
{
    struct battle battle = battle_in_play(first_rules(1));
    for (int i = 0; i < battle.edition.hazards; i++) {
        hang(&battle, SMALL_BOULDER, 300, 20);
    }
    assert_null(drop(&battle, BOMB, 10, 10));
    for (int i = 0; i < battle.edition.missiles + 3; i++) {
        fire_at(&battle, spot(10, 10));
    }
    assert_int_equal(ammunition_left(&battle, 0), 36 - battle.edition.missiles);
    assert_int_equal(battle.boulders_to_come, battle.plan.boulders);

    // More victims than there are blasts to burst them with.
    blast_start(&battle, spot(300, 20), 0);
    wait_ticks(&battle, 2);
    assert_int_equal(live_hazards(&battle, SMALL_BOULDER), 0);
    assert_int_equal(battle.players[0].score,
                     50 * (36 + MAX_CHAIN * (battle.edition.hazards - MAX_CHAIN)));
}

TEST(the_tally_pays_for_shots_and_bunkers_and_all_is_restocked)
{
    struct battle battle = clear_sky(first_rules(3));
    bunker_damage(&battle, 0, 3);
    bunker_damage(&battle, 1, 2);
    battle.bunkers[1].shots = 5;
    battle = finished_level(battle);
    assert_int_equal(battle.players[0].score, 2 * (17 * 10 + 2 * 100));
    assert_int_equal(battle.level, 4);
    assert_int_equal(battle.bunkers[0].armour, 0);
    assert_int_equal(battle.bunkers[1].armour, 2);
    assert_int_equal(ammunition_left(&battle, 0), 32);
}

TEST(two_players_share_the_tally)
{
    struct game_options options = first_rules(1);
    options.seats = FIRST_SEATS(2);
    struct battle battle = finished_level(clear_sky(options));
    assert_int_equal(battle.players[0].score, (48 * 10 + 3 * 100) / 2);
    assert_int_equal(battle.players[1].score, battle.players[0].score);
}

TEST(empty_bunkers_reload_on_every_kind_of_level)
{
    for (int level = 4; level <= 5; level++) {
        struct battle battle = clear_sky(first_rules(level));
        spend_all_shots(&battle);
        wait_ticks(&battle, RELOAD_TICKS - 1);
        assert_int_equal(ammunition_left(&battle, 0), 0);
        wait_ticks(&battle, 1);
        assert_int_equal(ammunition_left(&battle, 0), level == 5 ? 12 : 6);
    }
}

TEST(nobody_joins_and_two_players_share_the_table_of_one)
{
    struct game_options options = first_rules(1);
    options.seats = FIRST_SEATS(2);
    struct battle battle = battle_in_play(options);
    battle_tick(&battle, &(struct game_input){.players[2].held = HELD_JOIN});
    struct game_status status = battle_status(&battle);
    assert_int_equal(status.players, FIRST_SEATS(2));
    assert_int_equal(status.open_seats, 0);
    assert_int_equal(status.team_size, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_bunker_with_a_shot_fires),
        cmocka_unit_test(hits_wear_a_bunker_down_and_its_shots_go_with_it),
        cmocka_unit_test(full_pools_lose_no_shot_and_no_boulder),
        cmocka_unit_test(the_tally_pays_for_shots_and_bunkers_and_all_is_restocked),
        cmocka_unit_test(two_players_share_the_tally),
        cmocka_unit_test(empty_bunkers_reload_on_every_kind_of_level),
        cmocka_unit_test(nobody_joins_and_two_players_share_the_table_of_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
