// The cabinet's documents in memory, and when they are saved: at once after a change, and otherwise
// seldom, for the sake of SD cards. The store's worker does the saving, in rounds (save_round.h).
#pragma once

#include "books.h"
#include "save_round.h"
#include "setup.h"

// archive_add() gives further numbers.
enum document_id {
    DOCUMENT_BOOKS,
    DOCUMENT_SCORES,
    DOCUMENT_LAST_GOOD,
    DOCUMENT_MENU,
    DOCUMENT_BINDINGS,
};

#define MAX_NOTICES 1

struct archive {
    struct books books;
    struct scores scores;
    struct bindings bindings;
    struct settings *settings;

    struct store *source; // Where documents are read from; may be NULL.
    struct store *store;  // The same, or NULL if nothing is to be written.
    struct save_round *round;
    bool is_saving; // A round has been started, and its outcome is still to be taken.

    struct {
        bool changed;
        int rest; // Ticks before it may be written again.
    } documents[MAX_DOCUMENTS];
    unsigned taken_up; // A bit for each document, until archive_tick() returns them.
    int ticks_since_books, ticks_since_look;
    enum { MARKER_NONE, MARKER_PLACED, MARKER_TO_GO } marker; // See TRIAL_MARKER.
    const char *problem;
    struct error notices[MAX_NOTICES];
    int notice_count;
};

// Reads the documents, and adds the stored ones to `settings`. Accepts a NULL store.
void archive_open(struct archive *archive, struct store *store, bool writable,
                  struct settings *settings);
// Reads one more document into `value`, and keeps it saved from then on. Returns its number.
int archive_add(struct archive *archive, const struct document_type *type, void *value);
// Saves what is unsaved, and waits for the disk.
void archive_close(struct archive *archive);

void archive_changed(struct archive *archive, int id);
// Returns the bit 1 << id for each document whose value has been changed by a file that turned up:
// one that has become readable, or was copied in.
unsigned archive_tick(struct archive *archive);

// Why something is not saved; NULL if nothing is held up. Also the warning "saving".
const char *archive_problem(const struct archive *archive);

void archive_clear_scores(struct archive *archive);
