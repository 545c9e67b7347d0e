// Keeps the last seconds of a live game, and plays them again.
#include "highlight.h"

void highlight_init(struct highlight *highlight)
{
    session_init(&highlight->copies[0]);
    session_init(&highlight->copies[1]);
}

void highlight_finish(struct highlight *highlight)
{
    session_finish(&highlight->copies[0]);
    session_finish(&highlight->copies[1]);
}

void highlight_begin(struct highlight *highlight, const struct session *session)
{
    session_copy(&highlight->copies[0], session);
    session_copy(&highlight->copies[1], session);
    highlight->decided_at = 0;
    highlight->last_tick = session->ticks;
}

void highlight_add(struct highlight *highlight, const struct session *session,
                   const struct game_input *input)
{
    if (highlight->decided_at == 0 && session->status.is_decided) {
        highlight->decided_at = session->ticks;
    }
    if (highlight->decided_at == 0 &&
        session->ticks - highlight->copies[!highlight->older].ticks == HIGHLIGHT_BEFORE_TICKS) {
        session_copy(&highlight->copies[highlight->older], session);
        highlight->older = !highlight->older;
    }
    if (highlight->decided_at == 0 ||
        session->ticks <= highlight->decided_at + HIGHLIGHT_AFTER_TICKS) {
        highlight->last_tick = session->ticks;
        highlight->inputs[(session->ticks - 1) % COUNT_OF(highlight->inputs)] = *input;
    }
}

bool highlight_step(struct highlight *highlight, struct game_output *output)
{
    struct session *session = &highlight->copies[highlight->older];
    if (session->ticks >= highlight->last_tick) {
        return false;
    }
    session_step(session, &highlight->inputs[session->ticks % COUNT_OF(highlight->inputs)], output);
    return true;
}

bool highlight_rewind(struct highlight *highlight)
{
    int64_t moment = highlight->decided_at != 0 ? highlight->decided_at : highlight->last_tick;
    while (highlight_session(highlight)->ticks < moment - HIGHLIGHT_BEFORE_TICKS &&
           highlight_step(highlight, &(struct game_output){0})) {
    }
    return highlight->last_tick - highlight_session(highlight)->ticks >= HIGHLIGHT_BEFORE_TICKS;
}
