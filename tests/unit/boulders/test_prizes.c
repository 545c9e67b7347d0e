// Capsules, upgrades, the last stand and the flow from level to level.
#include "arena.h"
#include "games/boulders/rules/blasts.h"
#include "games/boulders/rules/bunkers.h"
#include "games/boulders/rules/levels.h"
#include "games/boulders/rules/prizes/capsules.h"
#include "games/boulders/rules/prizes/upgrades.h"

#include <stdlib.h>

static struct battle quiet_battle(void)
{
    struct battle battle = clear_sky(usual_options(1));
    battle.saucer.wait = INT32_MAX;
    return battle;
}

static void take(struct battle *battle, enum power power)
{
    battle->capsule = (struct capsule){body_placed(spot(160, 100), UNITS(CAPSULE_RADIUS)), power};
    fire_at(battle, spot(160, 100));
    assert_int_equal(wait_for(battle, EVENT_CAPSULE_TAKEN).detail, power);
    wait_ticks(battle, BLAST_TICKS);
}

TEST(a_saucer_drops_one_capsule_which_its_own_end_does_not_open)
{
    struct battle battle = clear_sky(usual_options(1));
    while (!battle.saucer.body.live || abs(battle.saucer.body.at.x - UNITS(160)) > UNITS(130)) {
        wait_ticks(&battle, 1);
    }
    blast_start(&battle, battle.saucer.body.at, 0);
    wait_for(&battle, EVENT_CAPSULE_DROPPED);
    wait_ticks(&battle, BLAST_TICKS);
    assert_true(battle.capsule.body.live);
}

TEST(a_wide_blast_reaches_further_until_the_power_runs_out)
{
    for (int late = 0; late < 2; late++) {
        struct battle battle = quiet_battle();
        take(&battle, POWER_WIDE);
        wait_ticks(&battle, late * POWER_TICKS);
        hang(&battle, SMALL_BOULDER, 192, 60);
        fire_at(&battle, spot(160, 60));
        wait_ticks(&battle, BLAST_TICKS);
        assert_int_equal(live_hazards(&battle, SMALL_BOULDER), late);
    }
}

TEST(a_triple_shot_costs_one_shot)
{
    struct battle battle = quiet_battle();
    take(&battle, POWER_TRIPLE);
    int shots = battle.players[0].shots;
    fire_at(&battle, spot(0, 60));
    assert_true(battle.missiles[2].body.live);
    assert_int_equal(battle.players[0].shots, shots - 1);
}

TEST(slow_time_halves_a_fall)
{
    struct battle battle = quiet_battle();
    take(&battle, POWER_SLOW);
    const struct body *body = &drop(&battle, MEDIUM_BOULDER, 100, 20)->body;
    wait_ticks(&battle, 60);
    assert_between(body->at.y - UNITS(20), 29 * body->velocity.y, 31 * body->velocity.y);
}

TEST(a_repair_rebuilds_a_ruin_or_else_mends_every_dome)
{
    struct battle battle = quiet_battle();
    bunker_damage(&battle, 0, BUNKER_ARMOUR);
    bunker_damage(&battle, 2, 2);
    take(&battle, POWER_REPAIR);
    assert_int_equal(bunkers_standing(&battle), 3);
    assert_int_equal(battle.bunkers[2].armour, 1);
    take(&battle, POWER_REPAIR);
    assert_int_equal(battle.bunkers[2].armour, BUNKER_ARMOUR);
}

static struct battle after_a_boss(void)
{
    struct battle battle = battle_in_play(usual_options(BOSS_EVERY));
    battle.boss = (struct boss){0};
    wait_ticks(&battle, 1);
    assert_int_equal(battle.stage, STAGE_CHOICE);
    assert_int_equal(battle_status(&battle).open_seats, FIRST_SEATS(4) & ~SEAT(0));
    return battle;
}

TEST(the_upgrade_that_is_shot_is_kept_but_not_by_a_shot_meant_for_the_boss)
{
    struct battle battle = after_a_boss();
    fire_at(&battle, upgrade_place(&battle.field, UPGRADE_HOMING));
    wait_ticks(&battle, CHOICE_DEAF_TICKS + 10);
    fire_at(&battle, upgrade_place(&battle.field, UPGRADE_MENDING));
    assert_int_equal(wait_for(&battle, EVENT_UPGRADED).detail, UPGRADE_MENDING);
    assert_int_equal(battle.level, BOSS_EVERY + 1);
    assert_int_equal(finished_level(battle).ranks[UPGRADE_MENDING], 1);
}

TEST(a_choice_that_nobody_makes_gives_the_weakest)
{
    struct battle battle = after_a_boss();
    battle.ranks[UPGRADE_HOMING] = 1;
    assert_int_equal(wait_for(&battle, EVENT_UPGRADED).detail, UPGRADE_SENTRY);
}

TEST(each_upgrade_does_its_work)
{
    struct battle battle = quiet_battle();
    battle.ranks[UPGRADE_HOMING] = battle.ranks[UPGRADE_SENTRY] = battle.ranks[UPGRADE_MENDING] = 1;
    hang(&battle, SMALL_BOULDER, 188, 60);
    fire_at(&battle, spot(160, 60));
    wait_ticks(&battle, BLAST_TICKS);
    assert_int_equal(live_hazards(&battle, SMALL_BOULDER), 0);
    hang(&battle, BOMB, 100, 160);
    assert_int_equal(wait_for(&battle, EVENT_HAZARD_BROKEN).detail, BOMB);
    bunker_damage(&battle, 1, 2);
    wait_for(&battle, EVENT_BUNKER_MENDED);
    assert_int_equal(battle.bunkers[1].armour, 2);
}

TEST(a_spare_rises_when_the_last_bunker_falls_but_not_in_version_2)
{
    for (uint32_t version = 2; version <= 3; version++) {
        struct battle battle = quiet_battle();
        battle.edition = edition_of(version);
        battle.spare_bunkers = 1;
        for (int i = 0; i < BUNKER_COUNT; i++) {
            bunker_damage(&battle, i, BUNKER_ARMOUR);
        }
        wait_ticks(&battle, 1);
        assert_int_equal(battle.stage, version == 3 ? STAGE_PLAY : STAGE_DEFEAT);
        assert_int_equal(battle.spare_bunkers + bunkers_standing(&battle), 1);
    }
}

TEST(the_tally_is_paid_as_the_next_level_begins_and_an_idler_does_not_count)
{
    struct battle battle = clear_sky(team_options(1, 2));
    battle.saucer.wait = INT32_MAX;
    wait_ticks(&battle, IDLE_TICKS);
    fire_at(&battle, spot(0, 0));
    battle.boulders_to_come = 0;
    wait_ticks(&battle, 1);
    assert_int_equal(battle.level, 2);
    assert_int_equal(battle.stage, STAGE_PLAY);
    assert_int_equal(battle.players[1].score, 150);
    assert_int_equal(battle.plan.team, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saucer_drops_one_capsule_which_its_own_end_does_not_open),
        cmocka_unit_test(a_wide_blast_reaches_further_until_the_power_runs_out),
        cmocka_unit_test(a_triple_shot_costs_one_shot),
        cmocka_unit_test(slow_time_halves_a_fall),
        cmocka_unit_test(a_repair_rebuilds_a_ruin_or_else_mends_every_dome),
        cmocka_unit_test(the_upgrade_that_is_shot_is_kept_but_not_by_a_shot_meant_for_the_boss),
        cmocka_unit_test(a_choice_that_nobody_makes_gives_the_weakest),
        cmocka_unit_test(each_upgrade_does_its_work),
        cmocka_unit_test(a_spare_rises_when_the_last_bunker_falls_but_not_in_version_2),
        cmocka_unit_test(the_tally_is_paid_as_the_next_level_begins_and_an_idler_does_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
