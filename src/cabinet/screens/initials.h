// Asks each player who made the table for three letters. The scores are stored already, and each
// letter is stored as it is confirmed, so a power cut loses nothing.
#pragma once

#include "cabinet/play/play.h"
#include "screen.h"

struct initials {
    const struct play *play;
    struct archive *archive;
    const struct placing *placing;

    int player, cursor;
    char letters[INITIALS_LENGTH + 1];
    bool refused; // The owner does not allow what was entered.
};

extern const struct screen initials_screen;

// Answers GO_RESULTS if nobody made the table.
struct answer initials_open(struct initials *initials, struct cues *cues);
