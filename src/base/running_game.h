// Which game's code this thread is in, so that a crash or a hang can be laid at its door. Every
// call of a game's code stands between game_enter() and game_leave().
#pragma once

#include <stddef.h>

struct game_type;

struct running_game {
    const struct game_type *game; // NULL while the cabinet's own code runs.
    unsigned calls;               // So far. It tells one long call from many short ones.
};

extern _Thread_local volatile struct running_game running_game;

static inline void game_enter(const struct game_type *game)
{
    running_game.calls++;
    running_game.game = game;
}

static inline void game_leave(void)
{
    running_game.game = NULL;
}
