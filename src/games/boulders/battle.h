// The rules' whole state, and the parts of the rules that work on it.
//
// Everything is a 32-bit integer in a pool of fixed size, so the state has no padding and is hashed
// as it lies. The rules make no sound and no picture: they report events.
#pragma once

#include "motion.h"

#include <flipcade/base/random.h>
#include <flipcade/games/game.h>

#define BATTLE_PLAYERS 2

struct battle_options {
    uint32_t seed;
    int32_t players, first_level, lives, extra_life_score, difficulty;
};

#define FIELD_WIDTH 320
#define FIELD_HEIGHT 240
#define GROUND_LEVEL 214
#define SIGHT_FLOOR 188

#define BUNKER_COUNT 3
#define BUNKER_RADIUS 18
#define BUNKER_ARMOUR 3
#define MAX_SHOTS 24
#define LOW_SHOTS 6
#define RELOAD_TICKS 100
#define MAX_SPARE_BUNKERS 3

#define MAX_HAZARDS 40
#define MAX_MISSILES 8
#define MAX_BLASTS 32
#define MAX_EVENTS 64

#define MISSILE_SPEED SPEED(450)
#define BLAST_RADIUS 20
#define BURST_RADIUS 15
#define BLAST_GROWTH_TICKS 12
#define BLAST_SHRINK_TICKS 18
#define BLAST_TICKS 66
#define MAX_CHAIN 8

#define SAUCER_POINTS 200
#define BOSS_HIT_POINTS 20
#define BOSS_POINTS 1000
#define SPARE_SHOT_POINTS 10
#define BUNKER_POINTS 100

#define INTRO_TICKS 130
#define DEFEAT_TICKS 220

#define FIRST_SAUCER_LEVEL 2
#define FIRST_SEEKER_LEVEL 6
#define FIRST_CRUMBLING_LEVEL 7

#define BOSS_EVERY 5
#define BOSS_PHASES 3
#define BOSS_FLINCH_TICKS 18
#define BOSS_DYING_TICKS 130
#define TAIL_LENGTH 6
#define HITS_TO_STOP_BEAM 3
#define QUEEN_BEAM_TICKS 36

enum stage { STAGE_INTRO, STAGE_PLAY, STAGE_TALLY, STAGE_DEFEAT, STAGE_OVER };

// What a level's number and the options come to.
struct level_plan {
    int32_t boulders; // None on a boss's level.
    int32_t fall_speed;
    int32_t volley_size, volley_ticks;
    int32_t large_percent, crumbling_percent;
    int32_t saucer_ticks; // Between saucers; 0 for none.
    int32_t bomb_ticks;   // Between a saucer's bombs, on average.
    int32_t seeker_percent;
    int32_t multiplier;
};

struct player {
    struct body sight;
    struct vector run; // Ticks for which each axis has been held, signed by direction.
    int32_t firing;
    int32_t score;
};

struct bunker {
    struct body body; // Live while it stands.
    int32_t armour, shots;
};

enum hazard_kind { SMALL_BOULDER, MEDIUM_BOULDER, LARGE_BOULDER, BOMB, SEEKER, HAZARD_KINDS };

// Anything that falls.
struct hazard {
    struct body body;
    int32_t kind;
    struct vector goal; // On the ground.
    int32_t speed;
    int32_t crumble_level; // Unless 0, it breaks up by itself on falling this far.
    int32_t spared_serial; // Born among blasts up to this one, it is safe from them.
};

struct missile {
    struct body body;
    struct vector goal;
    int32_t player;
};

struct blast {
    struct body body;
    int32_t serial, player, age;
    int32_t full_radius;
    int32_t chain; // Victims so far on the way from the missile to here.
    int32_t has_hit_boss;
};

struct saucer {
    struct body body;
    int32_t wait; // Ticks to its next bomb or, while away, to its return.
};

enum boss_kind { BOSS_GOLEM, BOSS_QUEEN, BOSS_SERPENT, BOSS_KINDS };
enum boss_mood { ARRIVING, ROAMING, WARNING, ATTACKING, REELING, DYING };

struct boss {
    struct body body;
    struct body tail[TAIL_LENGTH];
    int32_t kind;
    int32_t mood, mood_ticks, mood_hits;
    int32_t health, full_health;
    int32_t flinch;   // Ticks until it can be hurt again.
    int32_t vengeful; // Hurt into a new phase, it attacks as soon as it can.
    int32_t age;
    int32_t wait; // Ticks until it next drops something.
    struct vector goal;
    int32_t target; // A bunker.
};

enum tally_step { TALLY_OPENING, TALLY_SHOTS, TALLY_BUNKERS, TALLY_REBUILDING, TALLY_CLOSING };

struct tally {
    int32_t step, wait;
    int32_t shots, bunkers, rebuilt; // Counted so far.
};

enum event_kind {
    EVENT_LEVEL_BEGUN, // `detail` is true for a game's first.
    EVENT_LEVEL_CLEARED,
    EVENT_DEFEAT,
    EVENT_LAUNCH, // `detail` is the bunker.
    EVENT_NO_SHOT,
    EVENT_SHOTS_LOW,
    EVENT_RELOAD,
    EVENT_BLAST,
    EVENT_HAZARD_BROKEN, // `detail` is its kind.
    EVENT_GROUND_HIT,
    EVENT_BUNKER_HIT, // `detail` is the bunker, as in the next two.
    EVENT_BUNKER_LOST,
    EVENT_BUNKER_REBUILT,
    EVENT_BOMB_DROPPED,
    EVENT_SAUCER_DOWN,
    EVENT_BOSS_ARRIVES,
    EVENT_BOSS_WARNS,
    EVENT_BOSS_HIT,
    EVENT_BOSS_SHIELDED,
    EVENT_BOSS_DOWN,
    EVENT_TALLY, // `detail` is the count so far.
    EVENT_KINDS
};

struct event {
    int32_t kind;
    struct vector at;
    int32_t detail;
    int32_t player, points, chain;
};

struct battle {
    struct battle_options options;
    struct random random;
    int32_t stage, stage_ticks;
    int32_t level;
    struct level_plan plan;
    int32_t boulders_to_come, volley_wait;
    int32_t reload_ticks; // Spent with no shot left.
    int32_t blast_serial;
    int32_t thresholds_passed, spare_bunkers;
    struct player players[BATTLE_PLAYERS];
    struct bunker bunkers[BUNKER_COUNT];
    struct hazard hazards[MAX_HAZARDS];
    struct missile missiles[MAX_MISSILES];
    struct blast blasts[MAX_BLASTS];
    struct saucer saucer;
    struct boss boss;
    struct tally tally;

    // Of the latest tick. The rules never read these, and the hash ends before them.
    int32_t event_count;
    struct event events[MAX_EVENTS];
};

// battle.c
void battle_start(struct battle *battle, const struct battle_options *options);
void battle_tick(struct battle *battle, const struct game_input *input);
uint64_t battle_hash(const struct battle *battle);
void battle_report(struct battle *battle, struct event event);
// Scores the event's points, times its chain and the multiplier, and reports it with the result.
void battle_reward(struct battle *battle, struct event event);
void battle_add_score(struct battle *battle, int player, int points);
int battle_total_score(const struct battle *battle);

// levels.c
struct level_plan level_plan_for(int level, const struct battle_options *options);
bool level_has_boss(int level);
enum boss_kind level_boss(int level);

// sights.c
struct player sight_start(int player, int players);
void sight_move(struct player *player, const struct player_input *input);

// bunkers.c
struct bunker bunker_built(int index);
struct vector bunker_muzzle(const struct bunker *bunker);
int bunkers_standing(const struct battle *battle);
int bunkers_shots(const struct battle *battle);
// The nearest one that can fire, or -1.
int bunker_to_fire(const struct battle *battle, struct vector goal);
// One that stands, if any does.
int bunker_at_random(struct battle *battle);
void bunker_damage(struct battle *battle, int index, int damage);
void bunkers_prepare(struct battle *battle);
void bunkers_reload(struct battle *battle);

// missiles.c
void missile_fire(struct battle *battle, int player);
void missiles_tick(struct battle *battle);

// blasts.c
void blast_start(struct battle *battle, struct vector at, int player, int chain);
void blasts_tick(struct battle *battle);

// hazards.c
int hazard_radius(enum hazard_kind kind);
int hazard_points(enum hazard_kind kind);
// NULL when the pool is full.
struct hazard *hazard_drop(struct battle *battle, enum hazard_kind kind, struct vector from,
                           int32_t goal_x);
// At a bunker, and a seeker as often as the level has them.
void hazard_drop_bomb(struct battle *battle, struct vector from);
// A place to fall on: mostly a bunker.
int32_t hazard_choose_goal(struct battle *battle);
void hazard_split(struct battle *battle, struct hazard *hazard);
void hazards_send_volley(struct battle *battle);
void hazards_move(struct battle *battle);
void hazards_land(struct battle *battle);
void hazards_disarm(struct battle *battle);
int hazards_boulder_count(const struct battle *battle);

// saucer.c
void saucer_tick(struct battle *battle);
void saucer_remove(struct battle *battle);

// boss.c
void boss_start(struct battle *battle);
void boss_tick(struct battle *battle);
void boss_meet_blast(struct battle *battle, struct blast *blast);
int boss_phase(const struct boss *boss);
bool boss_is_shielded(const struct boss *boss);

// tally.c
void tally_start(struct battle *battle);
// True once it has finished.
bool tally_tick(struct battle *battle);
