// After a game: its deciding seconds, the podium, initials, and the results, from which one press
// starts the same game again. The four screens share this state.
#pragma once

#include "cabinet/coin_door.h"
#include "cabinet/play/play.h"
#include "cabinet/screens/screen.h"

struct signer {
    int cursor;
    char letters[INITIALS_LENGTH + 1];
    bool has_touched;
    bool is_refused; // The owner does not allow what was entered.
};

struct ending {
    struct play *play;
    const struct coin_door *coin_door;

    struct placing placing;
    struct order again; // The same mode, seats and assists.
    seat_set signers;   // The players who are asked for initials, and those of them who are done.
    seat_set have_signed;
    struct signer signing[MAX_PLAYERS];

    // These last from game to game, and are by seat.
    char last_initials[MAX_PLAYERS][INITIALS_LENGTH + 1];
    struct group {
        seat_set seats;
        int games, wins[MAX_PLAYERS];
    } group; // Those who have been playing together.
};

static inline const struct session *ended_game(const struct ending *ending)
{
    return &ending->play->stage->session;
}

// ending.c. A game that was left has nothing to show again.
struct answer ending_open(struct ending *ending, struct placing placing, bool was_played_out);

// podium.c
void describe_podium(const struct ending *ending, const struct view *view);
// Long enough for each player's line to be read.
int64_t podium_ticks(const struct ending *ending);

// initials.c. Each letter is stored as it is confirmed, so a power cut loses nothing.
struct answer initials_open(struct ending *ending, struct cues *cues);

// results.c
struct answer results_open(struct ending *ending);
