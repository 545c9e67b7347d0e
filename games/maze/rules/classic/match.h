// A whole classic game: players taking turns, and the sequences between their rounds.
#pragma once

#include "round.h"

#define CLASSIC_PLAYERS 2
#define INTERMISSIONS 3

#define OPENING_TICKS 220
#define READY_TICKS 110
#define CAUGHT_TICKS 36
#define DYING_TICKS 110
#define CLEARED_TICKS 124
#define WIPE_TICKS 31
#define INTERMISSION_TICKS 480
#define CURTAIN_TICKS 10 // At each end of an intermission.
#define GAME_OVER_TICKS 170

enum phase {
    PHASE_READY,
    PHASE_PLAY,
    PHASE_CAUGHT, // Everyone stands still.
    PHASE_DYING,
    PHASE_CLEARED,
    PHASE_WIPE, // The maze goes, to make way for another.
    PHASE_INTERMISSION,
    PHASE_GAME_OVER, // For the player whose turn it is.
    PHASE_FINISHED,
};

struct player {
    int32_t score, level;
    int32_t lives; // The one in play included.
    int32_t had_extra_life;
    struct board board; // As it was when the latest round began or ended.
};

struct match {
    uint32_t seed;
    int32_t player_count, first_level, first_lives, extra_life_score, difficulty, twist;
    struct player players[CLASSIC_PLAYERS];
    struct round round;
    int32_t turn;
    int32_t phase, phase_ticks;
    int32_t rounds_begun;
    int32_t maze_is_new; // The round follows a wipe, or is the first.
    int32_t fire_held;   // A bit for each player.
    uint32_t ticks;

    struct plan_set set;
    struct maze maze; // Built from the plan of the present level.
};

// Fails only on a bad maze.
bool maze_match_begin(struct match *match, const struct game_options *options,
                      const struct game_content *content, struct error *error);
void maze_match_tick(struct match *match, const struct game_input *input);
uint64_t maze_match_hash(const struct match *match);

// The intermission that follows a level, or -1.
int maze_match_intermission_after(int level);

static inline const struct player *match_player(const struct match *match)
{
    return &match->players[match->turn];
}

static inline const struct plan *match_plan(const struct match *match)
{
    return &match->set.plans[(match_player(match)->level - 1) % match->set.count];
}
