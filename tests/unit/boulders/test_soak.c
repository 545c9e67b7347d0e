// Long runs of random input, with every kind of game, against the rules' invariants.
#include "arena.h"
#include "base/memory.h"
#include "game/game_type.h"
#include "games/boulders/modes.h"
#include "games/boulders/pilot/gunners.h"

#include <stdlib.h>

#define SOAK_TICKS 400000

static struct game_options random_options(struct random *random)
{
    static const int thresholds[] = {0, 1, 5000, MAX_SCORE};
    struct game_options options = {.seed = random_next(random)};
    options.rules_version = random_between(random, 1, NEWEST_RULES);
    bool first_rules = options.rules_version == 1;
    options.seats = first_rules ? FIRST_SEATS(random_between(random, 1, 2))
                                : (seat_set)random_between(random, 1, FIRST_SEATS(MAX_PLAYERS));
    options.tall = !first_rules && random_one_in(random, 2);
    options.first_level =
        random_between(random, 1, random_one_in(random, 4) ? MAX_FIRST_LEVEL : 16);
    options.lives = random_between(random, 1, MAX_LIVES);
    options.extra_life_score = thresholds[random_between(random, 0, COUNT_OF(thresholds) - 1)];
    options.difficulty = random_between(random, DIFFICULTY_EASY, DIFFICULTY_HARD);
    return options;
}

static struct game_input random_bits(struct random *random)
{
    struct game_input input;
    for (size_t i = 0; i < sizeof input; i++) {
        // Zeroes are common, or the pointer would always be pointing.
        ((uint8_t *)&input)[i] = random_one_in(random, 3) ? 0 : (uint8_t)random_next(random);
    }
    return input;
}

static void check_near_field(const struct battle *battle, const struct body *body, int margin)
{
    if (body->live) {
        assert_between(body->at.x, -UNITS(margin), UNITS(battle->field.width + margin));
        assert_between(body->at.y, -UNITS(margin), UNITS(battle->field.ground + margin));
    }
}

static void check_objects(const struct battle *battle)
{
    for (int i = 0; i < MAX_HAZARDS; i++) {
        check_near_field(battle, &battle->hazards[i].body, 20);
    }
    for (int i = 0; i < MAX_MISSILES; i++) {
        check_near_field(battle, &battle->missiles[i].body, 1);
    }
    for (int i = 0; i < MAX_BLASTS; i++) {
        assert_between(battle->blasts[i].body.radius, 0,
                       UNITS(battle->edition.prizes ? WIDE_RADIUS : BLAST_RADIUS));
        assert_between(battle->blasts[i].chain, 0, MAX_CHAIN);
    }
    for (int i = 0; i < BUNKER_COUNT; i++) {
        const struct bunker *bunker = &battle->bunkers[i];
        assert_between(bunker->armour, bunker->body.live, bunker->body.live * BUNKER_ARMOUR);
        assert_between(bunker->shots, 0, bunker->body.live * 24);
    }
    check_near_field(battle, &battle->saucer.body, 10);
    check_near_field(battle, &battle->boss.body, 30);
    assert_between(battle->boss.health, 0, battle->boss.full_health);
}

static void check_course(const struct battle *battle, struct game_status before)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        check_near_field(battle, &battle->players[i].sight, 0);
        assert_between(battle->players[i].score, before.scores[i],
                       is_playing(battle, i) ? MAX_SCORE : 0);
        assert_between(battle->players[i].shots, 0, FULL_MAGAZINE);
    }
    int level = before.levels[__builtin_ctz(before.players)];
    assert_between(battle->level, level, level + 1);
    assert_int_equal(bunkers_standing(battle) == 0, battle_is_lost(battle));
    assert_between(battle->boulders_to_come, 0, battle->plan.boulders);
    assert_between(battle->spare_bunkers, 0, MAX_SPARE_BUNKERS);
    assert_between(battle->reload_ticks, 0, RELOAD_TICKS);
    // Where every point earns a spare that rises at once, a fight lasts as long as anything is hit.
    bool cannot_lose = battle->edition.last_stand && battle->extra_life_score == 1;
    assert_true(cannot_lose || battle->stage_ticks < 5 * 60 * TICKS_PER_SECOND);
}

static void check_picture(const void *state, struct scene *scene, struct random *random)
{
    float long_side = random_between(random, 240, 600);
    bool tall = random_one_in(random, 2);
    scene_begin(scene, tall ? 240 : long_side, tall ? long_side : 240);
    boulders_classic.draw(
        state,
        &(struct game_view){0.5F, random_one_in(random, 2), random_one_in(random, 2), MAX_SCORE},
        scene);
    scene_end(scene);
    assert_int_equal(scene->dropped, 0);
}

// Noise alone would seldom beat a boss, so in some games it only jostles the autopilot.
static int soak_one_game(struct random *random, struct scene *scene, bool seen[EVENT_KINDS])
{
    struct game_options options = random_options(random);
    int noise_rarity = random_one_in(random, 4) ? 30 : 1;
    void *state = allocate(boulders_classic.state_size);
    struct gunners gunners = {0};
    const enum skill experts[MAX_PLAYERS] = {SKILL_EXPERT, SKILL_EXPERT, SKILL_EXPERT,
                                             SKILL_EXPERT};
    struct battle battle;
    struct error error;
    battle_start(&battle, &options);
    assert_true(boulders_classic.start(state, &options, &(struct game_content){0}, &error));

    int ticks = 0;
    for (; battle.stage != STAGE_OVER; ticks++) {
        struct game_status before = boulders_classic.status(state);
        struct game_input input = random_bits(random);
        if (!random_one_in(random, noise_rarity)) {
            gunners_play(&gunners, &battle, experts, &input);
        }
        battle_tick(&battle, &input);
        boulders_classic.tick(state, &input, &(struct game_output){0});
        check_objects(&battle);
        check_course(&battle, before);
        for (int i = 0; i < battle.events.count; i++) {
            seen[battle.events.list[i].kind] = true;
        }
        if (ticks % 50 == 0) {
            check_picture(state, scene, random);
        }
    }
    assert_int_equal(boulders_classic.hash(state), battle_hash(&battle));
    free(state);
    return ticks;
}

TEST(random_input_holds_the_invariants)
{
    struct random random = random_seeded(2024);
    struct scene *scene = scene_create();
    bool seen[EVENT_KINDS] = {false};
    for (int ticks = 0; ticks < SOAK_TICKS;) {
        ticks += soak_one_game(&random, scene, seen);
    }
    for (int kind = 0; kind < EVENT_KINDS; kind++) {
        assert_true(seen[kind]);
    }
    scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_holds_the_invariants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
