// The seconds that decided a game, kept as it is played so that they can be shown again: a copy of
// the game from a little before them, and the inputs since.
#pragma once

#include "base/seconds.h"
#include "game/session.h"

#define HIGHLIGHT_BEFORE_TICKS (SECONDS(5) / 2)
#define HIGHLIGHT_AFTER_TICKS (SECONDS(3) / 4)

struct highlight {
    // They are taken by turns, so the older is always early enough.
    struct session copies[2];
    int older;
    struct game_input
        inputs[2 * HIGHLIGHT_BEFORE_TICKS + HIGHLIGHT_AFTER_TICKS]; // A ring, by tick.
    int64_t decided_at;                                             // 0 until the game is decided.
    int64_t last_tick;                                              // Whose input was kept.
};

void highlight_init(struct highlight *highlight);
void highlight_finish(struct highlight *highlight);

void highlight_begin(struct highlight *highlight, const struct session *session);
// For a session that has just taken this input.
void highlight_add(struct highlight *highlight, const struct session *session,
                   const struct game_input *input);

// Once the game has ended, the first goes to the start of the highlight, and the second plays a
// tick of it. False when there is none to play.
bool highlight_rewind(struct highlight *highlight);
bool highlight_step(struct highlight *highlight, struct game_output *output);

static inline const struct session *highlight_session(const struct highlight *highlight)
{
    return &highlight->copies[highlight->older];
}
