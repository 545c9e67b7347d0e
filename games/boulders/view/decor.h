// Smoke, debris, craters and score pop-ups. They follow the rules' events and never act on the
// rules. Each piece records its birth and is not touched again: its age says how it looks.
#pragma once

#include "../rules/state.h"

#include <flipcade/drawing.h>

#define MAX_PUFFS 192
#define MAX_DEBRIS 96
#define MAX_RINGS 8
#define MAX_CRATERS 12
#define MAX_REFUNDS 8
#define MAX_POPUPS 8

#define POPUP_TICKS 40
#define POPUP_FLIGHT_TICKS 18 // Afterwards, to the player's score.
#define BOSS_BURST_TICKS 84   // From its last wound.
#define RECOIL_TICKS 8
#define SHAKE_TICKS 18
#define BEACON_TICKS 100
#define FULL_RUSH_TICKS 12

enum puff_kind {
    PUFF_EXHAUST, // One for each seat.
    PUFF_SMOKE = PUFF_EXHAUST + MAX_PLAYERS,
    PUFF_FIREBALL,
    PUFF_KINDS
};

enum debris_kind { DEBRIS_STONE, DEBRIS_EMBER, DEBRIS_GLASS, DEBRIS_SLIME, DEBRIS_KINDS };

struct particle {
    int kind; // Of puff or of debris. For a ring or a refund, the seat; for a crater, the hazard.
    int32_t born, life; // In ticks.
    struct point at, velocity;
};

struct popup {
    int32_t born;
    struct point at;
    seat_set paid;
    int points, chain;
};

// Starts zeroed. The arrays are rings, in which the newest piece replaces the oldest.
struct decor {
    struct random random;
    int32_t now;
    struct particle puffs[MAX_PUFFS], debris[MAX_DEBRIS], rings[MAX_RINGS];
    struct particle craters[MAX_CRATERS], refunds[MAX_REFUNDS];
    struct popup popups[MAX_POPUPS];
    int next_puff, next_debris, next_ring, next_crater, next_refund, next_popup;
    int shake_ticks[BUNKER_COUNT], recoil_ticks[BUNKER_COUNT];
    int gunner[BUNKER_COUNT];      // The seat that last fired from each bunker.
    int beacon_ticks[MAX_PLAYERS]; // A sight is pointed out for this much longer.
    int dry_ticks[MAX_PLAYERS];    // The same for a magazine that was found empty.
    int rush_ticks[MAX_PLAYERS];   // Rises while a sight moves fast, and falls when it slows.
    bool smothered[MAX_BLASTS];    // It began among others, and so burns without a flash.
    bool has_fired;
    int victims;
    // The latest of each. Their kinds are a hazard, a boss, a power and an upgrade.
    struct particle striker, fallen_boss, prize, upgrade, last_stand;
    struct particle bonus; // Of a level that was paid at once; its kind is the points.
    int64_t team_score;
};

void decor_tick(struct decor *decor, const struct battle *battle);

// A large team fills the sky. With flames, exhaust, sparks and pop-ups as well, it would flash.
static inline bool sky_is_crowded(const struct battle *battle)
{
    return battle->plan.team > 2;
}

static inline bool particle_is_alive(const struct decor *decor, const struct particle *particle)
{
    return decor->now - particle->born < particle->life;
}
