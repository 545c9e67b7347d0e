// For tests that play a game with no cabinet.
#pragma once

#include <flipcade/game.h>

// One tick's input from the autopilot at its best, in every seat.
static inline struct game_input demo_input(const struct mode_code *mode, const void *state,
                                           void *pilot)
{
    static const enum skill skills[MAX_PLAYERS] = {SKILL_DEMO, SKILL_DEMO, SKILL_DEMO, SKILL_DEMO};
    struct game_input input = {0};
    mode->autopilot(state, pilot, skills, &input);
    return input;
}
