// Plays a replay to its end with nobody watching, and reports how the game came out.
#include "playback.h"

bool replay_verify(struct bytes file, const struct game_type *const *types, int type_count,
                   struct replay_outcome *outcome, struct error *error)
{
    struct catalogue catalogue = {types, type_count};
    struct session session;
    session_init(&session);

    struct playback playback;
    if (playback_start(&playback, file, &catalogue, &session)) {
        playback_run(&playback, &session);
    }
    bool verified = playback.state == PLAYBACK_ENDED;
    if (verified) {
        *outcome = (struct replay_outcome){session.type,   session.mode,  session.options,
                                           session.status, session.ticks, session_hash(&session)};
    } else {
        *error = playback.error;
    }
    session_finish(&session);
    return verified;
}
