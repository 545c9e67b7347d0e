// Trails, debris and score pop-ups. They follow the rules' events and never act on the rules.
//
// Each piece records its birth and is not touched again: the view works out the rest from its age.
#pragma once

#include "battle.h"

#define MAX_PUFFS 384
#define MAX_DEBRIS 128
#define MAX_POPUPS 8
#define POPUP_TICKS 48

enum puff_kind {
    // The first kinds are the hazards' own, in their order.
    PUFF_EXHAUST = HAZARD_KINDS, // One for each player.
    PUFF_SMOKE = PUFF_EXHAUST + BATTLE_PLAYERS,
    PUFF_FIREBALL,
    PUFF_KINDS
};

enum debris_kind { DEBRIS_STONE, DEBRIS_EMBER, DEBRIS_GLASS, DEBRIS_SLIME, DEBRIS_KINDS };

struct particle {
    int kind;
    int64_t born;
    int life; // In ticks.
    struct point at, velocity;
};

struct popup {
    int64_t born;
    struct point at;
    int player, points, chain;
};

// Starts zeroed. The arrays are rings, in which the newest piece replaces the oldest.
struct decor {
    struct random random;
    int64_t now;
    struct particle puffs[MAX_PUFFS], debris[MAX_DEBRIS];
    struct popup popups[MAX_POPUPS];
    int next_puff, next_debris, next_popup;
    float trail_gaps[MAX_HAZARDS]; // Flown since the last puff.
    int shake_ticks[BUNKER_COUNT];
    bool has_fired;
};

void decor_tick(struct decor *decor, const struct battle *battle);

static inline float units_of(int32_t fixed)
{
    return (float)fixed / FIXED_ONE;
}

static inline struct point point_of(struct vector vector)
{
    return (struct point){units_of(vector.x), units_of(vector.y)};
}
