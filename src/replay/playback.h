// Plays a replay or a saved game into a session. A block is checked whole before any of it is
// played, so where a file breaks off, the session stands at the last good checkpoint.
#pragma once

#include "format.h"
#include "game/session.h"

enum playback_state {
    PLAYBACK_PLAYING,
    PLAYBACK_ENDED,
    // The rest are failures, which `error` explains.
    PLAYBACK_CUT_SHORT,
    PLAYBACK_DAMAGED,
    PLAYBACK_IMPOSSIBLE, // The checksums hold, but no game can have gone like this.
    PLAYBACK_NEWER_FORMAT,
    PLAYBACK_OTHER_RULES,
};

struct playback {
    enum playback_state state;
    struct error error;
    struct replay_header header;
    struct game_content content; // Points into the file.

    struct bytes file;
    size_t offset; // Where the next block begins.
    uint32_t crc;

    struct game_input inputs[BLOCK_TICKS]; // Of the block being played.
    int input_count, next_input;
    struct game_input played;
    struct checkpoint checkpoint;
};

// Starts the file's game in the session. The file must outlive the playback.
bool playback_start(struct playback *playback, struct bytes file, const struct catalogue *catalogue,
                    struct session *session);

// Plays one tick, and returns its input. NULL, with nothing played, once the state is not PLAYING;
// it leaves that state along with the last tick.
const struct game_input *playback_step(struct playback *playback, struct session *session,
                                       struct game_output *output);
void playback_run(struct playback *playback, struct session *session);

// Checks, without playing them, that the blocks still to come are sound and lead to an end.
bool playback_check_ahead(const struct playback *playback, struct error *error);
