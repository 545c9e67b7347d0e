// One round of saving: all that the worker does in one task, and all that it uses to do so. The
// frame thread fills this in while the worker is idle, and looks at it again when the worker is.
#pragma once

#include "game_files.h"
#include "ledger/ledger_files.h"
#include "ledger/takings.h"

// More than one is open only while the worker is behind.
#define MAX_OPEN_SHIFTS 4
// Is on the disk while a restored game is on trial: see saved_game.h.
#define TRIAL_MARKER "game.restored"

struct save_round {
    struct ledger_files files;
    struct game_files games;

    struct records records;
    unsigned changed; // The parts to be written. Those that had to wait are left here.
    struct shift shifts[MAX_OPEN_SHIFTS];
    int shift_count;
    bool with_spare;
    bool removes_marker; // Until that has been done.
    bool sums_takings;
    struct takings takings; // Its `today` goes in, and the rest comes out.

    int failure;   // The cause of the round's first failure, or 0.
    bool has_news; // A file has brought something, and `records` has been read again.
};

// The worker's task; the context is the round. What fails is tried again in the next one.
void save_round_run(void *context);
