#include "session.h"

#include <flipcade/base/memory.h>
#include <stdlib.h>
#include <string.h>

void session_init(struct session *session, const struct catalogue *catalogue)
{
    size_t state_size = 1;
    size_t pilot_size = 1;
    for (int i = 0; i < catalogue->count; i++) {
        const struct game_type *type = catalogue->types[i];
        state_size = type->state_size > state_size ? type->state_size : state_size;
        pilot_size = type->pilot_size > pilot_size ? type->pilot_size : pilot_size;
    }
    *session = (struct session){.state = allocate(state_size), .pilot = allocate(pilot_size)};
}

void session_finish(struct session *session)
{
    free(session->state);
    free(session->pilot);
}

static bool check_option(const char *name, int32_t value, int low, int high, struct error *error)
{
    return (value >= low && value <= high) ||
           fail(error, "impossible options: %s is %d, not %d to %d", name, value, low, high);
}

static bool check_options(const struct game_options *options, struct error *error)
{
    return check_option("players", options->players, 1, MAX_PLAYERS, error) &&
           check_option("level", options->first_level, 1, MAX_FIRST_LEVEL, error) &&
           check_option("lives", options->lives, 1, MAX_LIVES, error) &&
           check_option("extra life", options->extra_life_score, 0, MAX_SCORE, error) &&
           check_option("difficulty", options->difficulty, DIFFICULTY_EASY, DIFFICULTY_HARD, error);
}

bool session_start(struct session *session, const struct game_type *type,
                   const struct game_options *options, const struct game_content *content,
                   struct error *error)
{
    *session = (struct session){.state = session->state, .pilot = session->pilot};
    memset(session->state, 0, type->state_size);
    memset(session->pilot, 0, type->pilot_size);
    if (!check_options(options, error) || !type->start(session->state, options, content, error)) {
        return false;
    }
    session->type = type;
    session->options = *options;
    session->status = type->status(session->state);
    return true;
}

void session_step(struct session *session, const struct game_input *input, struct cues *cues)
{
    session->type->tick(session->state, input, cues);
    session->status = session->type->status(session->state);
    session->ticks++;
}

struct game_input session_autopilot(struct session *session)
{
    return session->type->autopilot(session->state, session->pilot);
}

uint64_t session_hash(const struct session *session)
{
    return session->type->hash(session->state);
}
