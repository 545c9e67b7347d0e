// One game in memory, whoever plays it: a person, the autopilot or a replay.
#pragma once

#include "game_type.h"
#include "ledger/records.h"

// The games that a replay may be of.
struct catalogue {
    const struct game_type *const *types;
    int count;
};

struct session {
    const struct game_type *type; // NULL before the first game.
    const struct game_mode *mode;
    struct game_options options;
    struct game_status status;
    int64_t ticks;
    int challenge_day; // Unless 0, the game is that day's challenge. Whoever starts it says so.
    seat_set people;   // Who started or joined.
    // What the autopilot has scored for people who were away. The status leaves it out.
    int32_t unearned[MAX_PLAYERS];
    void *state, *pilot;
};

// Makes room for any game. It costs nothing until it is used.
void session_init(struct session *session);
void session_finish(struct session *session);

// Refuses a game that cannot be loaded, options that are out of range, and content that the game
// refuses. The status is then always within its ranges, whatever the game reports.
bool session_start(struct session *session, const struct game_type *type,
                   const struct game_mode *mode, const struct game_options *options,
                   const struct game_content *content, struct error *error);
void session_step(struct session *session, const struct game_input *input,
                  struct game_output *output);
uint64_t session_hash(const struct session *session);
// Its name is NULL if the mode has none.
struct feat session_feat(const struct session *session, int seat);
// Makes `to` the same game at the same tick. Each keeps its own autopilot.
void session_copy(struct session *to, const struct session *from);

// Fills in the input of the computers' seats and of those marked HELD_AWAY, and with any skill but
// SKILL_NONE that of the other people's seats too. Call it once a tick.
void session_autopilot(struct session *session, enum skill stand_in, struct game_input *input);

// Those whom the game names, or else those with the best score, if there was anyone to beat.
seat_set session_winners(const struct session *session);

// The score table that this game would enter if it ended now.
struct table_name session_table(const struct session *session);
