// One round of saving: all that the worker does in one task, and all that it uses to do so. The
// frame thread fills this in while the worker is idle, and looks at it again when the worker is.
#pragma once

#include "document_file.h"
#include "game_files.h"

#define MAX_DOCUMENTS 14
// Is on the disk while a restored game is on trial: see saved_game.h.
#define TRIAL_MARKER "game.restored"

struct save_round {
    struct store *store;
    bool looks_at_all;   // And not only at the documents that have a draft.
    bool removes_marker; // Until that has been done.
    int failure;         // The cause of the round's first failure, or 0.

    struct game_files games;
    struct replay_list replays;
    struct scores table; // The scores as they are being saved, or were last.

    struct document_file *scores;
    int document_count;
    struct document_file documents[MAX_DOCUMENTS];
};

// Lists the replays that stored scores name. Call it once the scores are open.
void save_round_find_replays(struct save_round *round);

// The worker's task; the context is the round. What fails is tried again in the next one.
void save_round_run(void *context);
