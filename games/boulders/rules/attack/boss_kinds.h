// What is particular to each boss: its size, its health, and what it does in each mood.
#pragma once

#include "../state.h"

#define HITS_TO_STOP_BEAM 3
#define QUEEN_BEAM_TICKS 36

struct boss_traits {
    int radius, tail_radius; // No tail at 0.
    int health;
    bool shielded_unless_warning;
    void (*roam)(struct battle *battle);
    void (*warn)(struct battle *battle);
    void (*attack)(struct battle *battle);
};

extern const struct boss_traits boss_traits[BOSS_KINDS];
