// The three bosses.
#include "arena.h"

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
    blast_start(battle, battle->boss.body.at, 0);
    wait_ticks(battle, 1);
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

    blast_start(&unopposed, unopposed.boss.tail[TAIL_LENGTH - 1].at, 0);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bosses_take_turns_and_come_back_tougher),
        cmocka_unit_test(a_boss_goes_through_its_phases_and_its_level_ends_with_it),
        cmocka_unit_test(a_blast_hurts_a_boss_once),
        cmocka_unit_test(the_golem_warns_and_then_spits),
        cmocka_unit_test(the_queen_is_open_only_while_she_charges_and_three_hits_stop_her_beam),
        cmocka_unit_test(the_serpent_dives_unless_its_head_is_hit),
        cmocka_unit_test(a_boss_that_is_kept_waiting_throws_ever_faster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
