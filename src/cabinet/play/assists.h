// Help for players who want it: a slower game, and a button that need not be tapped or held. Both
// work on the input and the clock, outside the rules, so every mode has them and replays need
// nothing special.
#pragma once

#include "game/game_type.h"

struct fire_assist {
    int held_ticks;
    bool latched;
};

// Returns the input with the fire button as the assist works it. Call it once a tick.
struct player_input assist_fire(struct fire_assist *assist, enum firing firing,
                                struct player_input input);

// The slow game runs seven ticks in ten.
struct slow_clock {
    int lead;                  // How far the game's latest tick is ahead of now, in tenths of one.
    struct game_input skipped; // What the players did on a tick that the game left out.
    struct cue_list held;      // The game's loops, which must go on through such a tick.
};

// Returns whether the game takes this tick. If so, what was skipped has been added to `input`.
bool slow_clock_tick(struct slow_clock *clock, struct game_input *input);
// Turns a blend between the cabinet's ticks into one between the game's.
float slow_clock_blend(const struct slow_clock *clock, float blend);
