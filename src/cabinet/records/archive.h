// The cabinet's documents in memory, and when they are saved: at once after a change, and otherwise
// seldom, for the sake of SD cards. The store's worker does the saving, in rounds (save_round.h).
#pragma once

#include "books.h"
#include "cash_up.h"
#include "prices.h"
#include "save_round.h"
#include "setup.h"
#include "week.h"

// archive_add() gives further numbers.
enum document_id {
    DOCUMENT_BOOKS,
    DOCUMENT_SCORES,
    DOCUMENT_LAST_GOOD,
    DOCUMENT_MENU,
    DOCUMENT_BINDINGS,
    DOCUMENT_METERS,
    DOCUMENT_DAYS,
    DOCUMENT_WEEK,
};

struct archive {
    struct books books;
    struct scores scores;
    struct week week;
    struct cash_up *cash_up;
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

// Call it before each archive_tick(), with the local wall clock in seconds since 1970.
void archive_set_time(struct archive *archive, int64_t local_time);
// The operator has set the clock, and it now shows that time: trust it, even if it has gone back.
void archive_confirm_time(struct archive *archive);
// Counts a play of that game. Credits that are spent in the same tick count as its takings.
void archive_count_play(struct archive *archive, const char *game);
const struct takings *archive_takings(const struct archive *archive);

// Of all time and of this week.
void archive_clear_scores(struct archive *archive);
