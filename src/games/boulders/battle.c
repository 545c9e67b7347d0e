// The course of a game: its stages, and the order of things within a tick.
#include "battle.h"

#include <flipcade/base/hash.h>

#define FIRST_SAUCER_TICKS 240

void battle_report(struct battle *battle, struct event event)
{
    if (battle->event_count < MAX_EVENTS) {
        battle->events[battle->event_count++] = event;
    }
}

int battle_total_score(const struct battle *battle)
{
    return battle->players[0].score + battle->players[1].score;
}

void battle_add_score(struct battle *battle, int player, int points)
{
    int32_t *score = &battle->players[player].score;
    *score = min_int(*score + points, MAX_SCORE);
    if (battle->options.extra_life_score > 0) {
        int passed = battle_total_score(battle) / battle->options.extra_life_score;
        battle->spare_bunkers = min_int(
            battle->spare_bunkers + (passed - battle->thresholds_passed), MAX_SPARE_BUNKERS);
        battle->thresholds_passed = passed;
    }
}

void battle_reward(struct battle *battle, struct event event)
{
    event.points *= max_int(event.chain, 1) * battle->plan.multiplier;
    battle_add_score(battle, event.player, event.points);
    battle_report(battle, event);
}

static void enter_stage(struct battle *battle, enum stage stage)
{
    battle->stage = stage;
    battle->stage_ticks = 0;
}

static void begin_level(struct battle *battle, int level)
{
    battle->level = level;
    battle->plan = level_plan_for(level, &battle->options);
    battle->boulders_to_come = battle->plan.boulders;
    battle->volley_wait = 0;
    battle->saucer = (struct saucer){.wait = FIRST_SAUCER_TICKS};
    bunkers_prepare(battle);
    enter_stage(battle, STAGE_INTRO);
}

void battle_start(struct battle *battle, const struct battle_options *options)
{
    *battle = (struct battle){.options = *options, .random = random_seeded(options->seed)};
    for (int i = 0; i < options->players; i++) {
        battle->players[i] = sight_start(i, options->players);
    }
    for (int i = 0; i < BUNKER_COUNT; i++) {
        battle->bunkers[i] = bunker_built(i);
    }
    begin_level(battle, options->first_level);
}

// Aiming comes before firing, so that a touch does both in one tick.
static void obey(struct battle *battle, int index, const struct player_input *input)
{
    struct player *player = &battle->players[index];
    sight_move(player, input);
    bool firing = (input->held & HELD_FIRE) != 0;
    if (firing && !player->firing && battle->stage <= STAGE_PLAY) {
        missile_fire(battle, index);
    }
    player->firing = firing;
}

// Blasts act before anything lands, so a tie goes to the player.
static void move_everything(struct battle *battle)
{
    hazards_move(battle);
    saucer_tick(battle);
    boss_tick(battle);
    missiles_tick(battle);
    blasts_tick(battle);
    hazards_land(battle);
}

static void run_intro(struct battle *battle)
{
    if (battle->stage_ticks == 1) {
        battle_report(battle,
                      (struct event){.kind = EVENT_LEVEL_BEGUN,
                                     .detail = battle->level == battle->options.first_level});
    }
    if (battle->stage_ticks >= INTRO_TICKS) {
        enter_stage(battle, STAGE_PLAY);
        if (level_has_boss(battle->level)) {
            boss_start(battle);
        }
    }
}

static bool level_is_won(const struct battle *battle)
{
    if (level_has_boss(battle->level)) {
        return !battle->boss.body.live;
    }
    return battle->boulders_to_come == 0 && hazards_boulder_count(battle) == 0;
}

static void run_play(struct battle *battle)
{
    if (bunkers_standing(battle) == 0) {
        enter_stage(battle, STAGE_DEFEAT);
        battle_report(battle, (struct event){.kind = EVENT_DEFEAT});
    } else if (level_is_won(battle)) {
        hazards_disarm(battle);
        tally_start(battle);
        enter_stage(battle, STAGE_TALLY);
        battle_report(battle, (struct event){.kind = EVENT_LEVEL_CLEARED});
    } else {
        hazards_send_volley(battle);
        bunkers_reload(battle);
    }
}

void battle_tick(struct battle *battle, const struct game_input *input)
{
    battle->event_count = 0;
    if (battle->stage == STAGE_OVER) {
        return;
    }
    battle->stage_ticks++;
    for (int i = 0; i < battle->options.players; i++) {
        obey(battle, i, &input->players[i]);
    }
    move_everything(battle);

    if (battle->stage == STAGE_INTRO) {
        run_intro(battle);
    } else if (battle->stage == STAGE_PLAY) {
        run_play(battle);
    } else if (battle->stage == STAGE_TALLY && tally_tick(battle)) {
        begin_level(battle, battle->level + 1);
    } else if (battle->stage == STAGE_DEFEAT && battle->stage_ticks >= DEFEAT_TICKS) {
        enter_stage(battle, STAGE_OVER);
    }
}

uint64_t battle_hash(const struct battle *battle)
{
    return hash_bytes(HASH_START, battle, offsetof(struct battle, event_count));
}
