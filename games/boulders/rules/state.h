// The whole state of Stone Rain's rules: plain integers, in pools of fixed size.
//
// The rules make no sound and no picture. They report events, which the view follows.
// A field that is added here must be added to hash.c as well.
#pragma once

#include "editions.h"
#include "events.h"
#include "field.h"

#include <flipcade/random.h>
#include <flipcade/rules.h>

#define BUNKER_COUNT 3
#define TAIL_LENGTH 6

enum stage { STAGE_INTRO, STAGE_PLAY, STAGE_TALLY, STAGE_DEFEAT, STAGE_OVER, STAGE_CHOICE };

// What a capsule holds. The first two arm one player for a while.
enum power { POWER_WIDE, POWER_TRIPLE, POWER_SLOW, POWER_REPAIR, POWER_KINDS };
// What a boss leaves. These last, and are the whole team's.
enum upgrade { UPGRADE_HOMING, UPGRADE_SENTRY, UPGRADE_MENDING, UPGRADE_KINDS };

// What a level asks of the players. It is fixed when the level begins.
struct level_plan {
    int32_t team;     // The players that it was made for.
    int32_t boulders; // None on a boss's level.
    int32_t fall_speed;
    int32_t volley_size, volley_ticks;
    int32_t large_percent, crumbling_percent;
    int32_t armoured_one_in; // 0 for none.
    int32_t saucer_ticks;    // Between saucers; 0 for none.
    int32_t bomb_ticks;      // Between a saucer's bombs, on average.
    int32_t seeker_percent;
    int32_t multiplier;
    int32_t spare_cost_percent; // What a spare bunker costs, against a lone player's price.
};

// What a player did, for the bonus at the end of a level and for the results.
struct record {
    int32_t level_shots, level_hits; // Counted afresh on each level.
    int32_t streak, best_streak;     // Of shots in a row that hit.
    int32_t best_chain, saucers, armour_broken, close_saves;
};

struct player {
    struct body sight;
    struct vector run; // Ticks for which each axis has been held, signed by direction.
    int32_t firing;
    int32_t score;
    int32_t shots, refill_ticks; // With personal ammunition. The ticks count up to the next shot.
    int32_t idle_ticks;          // Of play since the last press of fire.
    int32_t power, power_ticks;
    struct record record;
};

struct bunker {
    struct body body; // Live while it stands.
    int32_t armour;
    int32_t shots; // With shared ammunition.
};

enum hazard_kind {
    SMALL_BOULDER,
    MEDIUM_BOULDER,
    LARGE_BOULDER,
    BOMB,
    SEEKER,
    ARMOURED_BOULDER,
    HAZARD_KINDS
};

// Anything that falls.
struct hazard {
    struct body body;
    int32_t kind;
    struct vector goal; // On the ground.
    int32_t speed;
    int32_t crumble_level; // Unless 0, it breaks up by itself on falling this far.
    int32_t spared_serial; // Blasts up to this one were there before it, and cannot harm it.
    struct crack {         // In armour. A second blast must come before the ticks run out.
        int32_t ticks, player, blast_serial;
    } crack;
};

struct missile {
    struct body body;
    struct vector goal;
    int32_t player;
    int32_t paid_for; // It cost a shot, which practice before a level does not.
    int32_t wide;
};

struct blast {
    struct body body;
    int32_t serial, player, age;
    int32_t full_radius;
    int32_t chain; // Victims so far on the way from the missile to here.
    int32_t has_hit_boss;
    seat_set crew;      // Everyone whom its victims pay.
    int32_t refundable; // It came from a paid shot, and has hit nothing yet.
};

struct saucer {
    struct body body;
    int32_t wait; // Ticks to its next bomb or, while away, to its return.
    int32_t has_capsule;
};

struct capsule {
    struct body body;
    int32_t power;         // While it is away, that of the last one.
    int32_t spared_serial; // As for a hazard.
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
    int32_t vengeful; // It was hurt into a new phase, and attacks as soon as it can.
    int32_t age;
    int32_t wait; // Ticks since it last dropped something.
    struct vector goal;
    int32_t target; // A bunker.
};

enum tally_step { TALLY_OPENING, TALLY_SHOTS, TALLY_BUNKERS, TALLY_REBUILDING, TALLY_CLOSING };

struct tally {
    int32_t step, wait;
    int32_t shots, bunkers, rebuilt; // Counted so far.
};

struct battle {
    // From the options.
    uint32_t seed;
    int32_t first_level, lives, extra_life_score, difficulty;
    struct edition edition;
    struct field field;

    seat_set seats; // Who is playing.
    struct random random;
    int32_t stage, stage_ticks;
    int32_t level;
    struct level_plan plan;
    int32_t boulders_to_come, volley_wait;
    int32_t reload_ticks; // With shared ammunition: spent with no shot left.
    int32_t blast_serial;
    int64_t spare_savings; // Hundredths of a point, earned towards spare bunkers.
    int32_t spares_earned, spare_bunkers;
    struct player players[MAX_PLAYERS];
    struct bunker bunkers[BUNKER_COUNT];
    struct hazard hazards[MAX_HAZARDS];
    struct missile missiles[MAX_MISSILES];
    struct blast blasts[MAX_BLASTS];
    struct saucer saucer;
    struct capsule capsule;
    int32_t slow_ticks; // For which things fall at half speed.
    int32_t ranks[UPGRADE_KINDS];
    int32_t sentry_ticks, mending_ticks; // Since each last acted.
    struct boss boss;
    struct tally tally;

    struct events events; // Of the latest tick. The rules never read them.
};

static inline bool is_playing(const struct battle *battle, int seat)
{
    return (battle->seats & SEAT(seat)) != 0;
}

static inline bool battle_is_lost(const struct battle *battle)
{
    return battle->stage == STAGE_DEFEAT || battle->stage == STAGE_OVER;
}

static inline void battle_report(struct battle *battle, struct event event)
{
    events_add(&battle->events, event);
}
