// The course of a game: its stages, and the order of things within a tick.
#include "battle.h"

#include "ammunition.h"
#include "attack/boss.h"
#include "attack/hazards.h"
#include "attack/missiles.h"
#include "attack/saucer.h"
#include "attack/volleys.h"
#include "blasts.h"
#include "bunkers.h"
#include "levels.h"
#include "prizes/capsules.h"
#include "prizes/upgrades.h"
#include "score.h"
#include "sights.h"
#include "tally.h"

#include <assert.h>

#define FIRST_SAUCER_TICKS 240
// Before the first volley of a level that has no title of its own. An empty sky takes two thirds
// off.
#define BREATHING_TICKS 90

static void enter_stage(struct battle *battle, enum stage stage)
{
    battle->stage = stage;
    battle->stage_ticks = 0;
}

static void begin_play(struct battle *battle)
{
    enter_stage(battle, STAGE_PLAY);
    if (level_has_boss(battle->level)) {
        boss_start(battle);
    }
}

static void begin_level(struct battle *battle, int level)
{
    battle->level = level;
    battle->plan = level_plan_for(battle, level);
    battle->boulders_to_come = battle->plan.boulders;
    battle->volley_wait = 0;
    if (!battle->edition.flowing || !battle->saucer.body.live) {
        battle->saucer = (struct saucer){.wait = FIRST_SAUCER_TICKS};
    }
    bunkers_mend(battle);
    ammunition_restock(battle);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        battle->players[seat].record.level_shots = 0;
        battle->players[seat].record.level_hits = 0;
    }
    enter_stage(battle, STAGE_INTRO);
    if (battle->edition.flowing && level != battle->first_level) {
        battle->volley_wait = BREATHING_TICKS;
        battle_report(battle, (struct event){.kind = EVENT_LEVEL_BEGUN});
        begin_play(battle);
    }
}

// Sights start evenly spread: this one is number `place`, from 0, of `places`.
static void seat_player(struct battle *battle, int seat, int place, int places)
{
    battle->seats |= SEAT(seat);
    battle->players[seat] = (struct player){
        .sight = sight_placed(&battle->field, place, places),
        .firing = true, // The press that started the game is not a shot.
        .shots = FULL_MAGAZINE,
    };
}

void battle_start(struct battle *battle, const struct game_options *options)
{
    *battle = (struct battle){
        .seed = options->seed,
        .first_level = options->first_level,
        .lives = options->lives,
        .extra_life_score = options->extra_life_score,
        .difficulty = options->difficulty,
        .edition = edition_twisted(edition_of(options->rules_version), options->twist),
        .field = options->tall ? TALL_FIELD : WIDE_FIELD,
        .random = random_seeded(options->seed),
    };
    assert(options->seats != 0);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (options->seats & SEAT(seat)) {
            seat_player(battle, seat, seat_count(battle->seats), seat_count(options->seats));
        }
    }
    for (int i = 0; i < BUNKER_COUNT; i++) {
        battle->bunkers[i] = bunker_built(&battle->field, i);
    }
    for (int upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
        battle->ranks[upgrade] = battle->edition.first_rank;
    }
    begin_level(battle, options->first_level);
}

seat_set battle_open_seats(const struct battle *battle)
{
    bool open = battle->edition.open && !battle_is_lost(battle);
    return open ? FIRST_SEATS(battle->edition.seats) & ~battle->seats : 0;
}

static void join(struct battle *battle, int seat)
{
    seat_player(battle, seat, seat, MAX_PLAYERS);
    battle_report(
        battle,
        (struct event){.kind = EVENT_JOINED, .at = battle->players[seat].sight.at, .player = seat});
}

// Aiming comes before firing, so that a touch does both in one tick.
static void obey(struct battle *battle, int seat, const struct player_input *input)
{
    struct player *player = &battle->players[seat];
    sight_move(&battle->field, player, input);
    bool firing = (input->held & HELD_FIRE) != 0;
    if (battle->edition.ignores_idlers && battle->stage == STAGE_PLAY) {
        player->idle_ticks = min_int(player->idle_ticks + 1, IDLE_TICKS);
    }
    if (firing && !player->firing &&
        (battle->stage <= STAGE_PLAY || battle->stage == STAGE_CHOICE)) {
        player->idle_ticks = 0;
        missile_fire(battle, seat);
    }
    player->firing = firing;
}

// Blasts act before anything lands, so a tie goes to the player.
static void move_everything(struct battle *battle)
{
    hazards_move(battle);
    saucer_tick(battle);
    capsules_tick(battle);
    boss_tick(battle);
    missiles_tick(battle);
    blasts_tick(battle);
    hazards_land(battle);
}

static void run_intro(struct battle *battle)
{
    if (battle->stage_ticks == 1) {
        battle_report(battle, (struct event){.kind = EVENT_LEVEL_BEGUN,
                                             .detail = battle->level == battle->first_level});
    }
    if (battle->stage_ticks >= INTRO_TICKS) {
        begin_play(battle);
    }
}

static bool level_is_won(const struct battle *battle)
{
    if (level_has_boss(battle->level)) {
        return !battle->boss.body.live;
    }
    return battle->boulders_to_come == 0 && hazards_boulder_count(battle) == 0;
}

static void end_level(struct battle *battle)
{
    hazards_disarm(battle);
    battle_report(battle, (struct event){.kind = EVENT_LEVEL_CLEARED});
    if (!battle->edition.flowing) {
        tally_start(battle);
        enter_stage(battle, STAGE_TALLY);
        return;
    }
    tally_pay_at_once(battle);
    if (level_has_boss(battle->level) && battle->edition.prizes) {
        enter_stage(battle, STAGE_CHOICE);
    } else {
        begin_level(battle, battle->level + 1);
    }
}

// The spare's rising clears the sky, so that it is not lost again in the same moment.
static void raise_spare(struct battle *battle)
{
    battle->spare_bunkers--;
    bunker_rebuild(battle);
    hazards_disarm(battle);
    battle_report(battle, (struct event){.kind = EVENT_LAST_STAND});
}

static void run_play(struct battle *battle)
{
    if (bunkers_standing(battle) == 0 && battle->spare_bunkers > 0 && battle->edition.last_stand) {
        raise_spare(battle);
    }
    if (bunkers_standing(battle) == 0) {
        enter_stage(battle, STAGE_DEFEAT);
        battle_report(battle, (struct event){.kind = EVENT_DEFEAT});
    } else if (level_is_won(battle)) {
        end_level(battle);
    } else {
        upgrades_tick(battle);
        volleys_tick(battle);
        ammunition_tick(battle);
    }
}

void battle_tick(struct battle *battle, const struct game_input *input)
{
    battle->events.count = 0;
    if (battle->stage == STAGE_OVER) {
        return;
    }
    battle->stage_ticks++;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (is_playing(battle, seat)) {
            obey(battle, seat, &input->players[seat]);
        } else if (input->players[seat].held & HELD_JOIN &&
                   battle_open_seats(battle) & SEAT(seat)) {
            join(battle, seat);
        }
    }
    move_everything(battle);

    if (battle->stage == STAGE_INTRO) {
        run_intro(battle);
    } else if (battle->stage == STAGE_PLAY) {
        run_play(battle);
    } else if ((battle->stage == STAGE_TALLY && tally_tick(battle)) ||
               (battle->stage == STAGE_CHOICE && choice_tick(battle))) {
        begin_level(battle, battle->level + 1);
    } else if (battle->stage == STAGE_DEFEAT && battle->stage_ticks >= DEFEAT_TICKS) {
        enter_stage(battle, STAGE_OVER);
    }
}

struct game_status battle_status(const struct battle *battle)
{
    struct game_status status = {.players = battle->seats,
                                 .open_seats = battle_open_seats(battle),
                                 .team_size = battle->edition.open ? seat_count(battle->seats) : 1,
                                 .over = battle->stage == STAGE_OVER,
                                 .is_decided = battle->stage == STAGE_DEFEAT};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (is_playing(battle, seat)) {
            status.scores[seat] = battle->players[seat].score;
            status.levels[seat] = battle->level;
        }
    }
    if (status.over && seat_count(battle->seats) > 1) {
        status.winners = score_leaders(battle);
    }
    return status;
}
