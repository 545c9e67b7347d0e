// Every boss goes round the same moods: it roams, warns, attacks, and reels when thwarted.
// Its nature says what it does in each.
#pragma once

#include "battle.h"

struct boss_nature {
    int radius, tail_radius; // No tail at 0.
    int health;
    bool shielded_unless_warning;
    void (*roam)(struct battle *battle);
    void (*warn)(struct battle *battle);
    void (*attack)(struct battle *battle);
};

extern const struct boss_nature boss_natures[BOSS_KINDS];

void boss_enter_mood(struct battle *battle, enum boss_mood mood);

// Eases towards the boss's goal, at no more than `speed`. True when it is there.
bool boss_fly(struct boss *boss, int32_t speed);

// A goal high up on the other side of the field.
void boss_choose_goal(struct battle *battle);

// Shortens a wait as the boss is hurt, and as the fight drags on: no stalemate lasts.
int boss_hurried(const struct battle *battle, int ticks);
