// One game in memory, whoever plays it: a person, the autopilot or a replay.
#pragma once

#include <flipcade/cabinet/records.h>
#include <flipcade/games/game.h>

struct catalogue {
    const struct game_type *types[MAX_GAMES];
    int count;
};

struct session {
    const struct game_type *type; // NULL before the first game.
    struct game_options options;
    struct game_status status;
    int64_t ticks;
    void *state, *pilot;
};

// Makes room for the largest of the games.
void session_init(struct session *session, const struct catalogue *catalogue);
void session_finish(struct session *session);

// Refuses options that are out of range, and content that the game refuses.
bool session_start(struct session *session, const struct game_type *type,
                   const struct game_options *options, const struct game_content *content,
                   struct error *error);
void session_step(struct session *session, const struct game_input *input, struct cues *cues);
struct game_input session_autopilot(struct session *session);
uint64_t session_hash(const struct session *session);
