// The cabinet's documents in memory, and when they are written: at once after a change, and
// otherwise seldom, for the sake of SD cards.
#pragma once

#include "books.h"
#include "scores.h"
#include "setup.h"

#define MAX_NOTICES 8

enum document_id {
    DOCUMENT_BOOKS,
    DOCUMENT_SCORES,
    DOCUMENT_MENU,
    DOCUMENT_BINDINGS,
    DOCUMENT_COUNT
};

struct archive {
    struct books books;
    struct scores scores;
    struct bindings bindings;

    struct store *store; // NULL if nothing is to be written.
    struct document {
        const struct document_type *type;
        void *value;
        bool changed;
        bool written; // At some time since the start.
        bool frozen;  // The stored one is from a newer version.
        int rest;     // Ticks before it may be written again.
    } documents[DOCUMENT_COUNT];
    int ticks_since_books;
    int retry_in; // Ticks until what the disk may have refused is written again; 0 if nothing.

    // What was wrong with the stored files, for the service menu.
    struct error notices[MAX_NOTICES];
    int notice_count;
};

// Reads the documents, and adds the menu's changes to `settings`. Accepts a NULL store.
void archive_open(struct archive *archive, struct store *store, bool writable,
                  struct settings *settings);
void archive_close(struct archive *archive);

void archive_changed(struct archive *archive, enum document_id id);
void archive_tick(struct archive *archive);
// Queues every change now, ahead of whatever is queued next.
void archive_flush(struct archive *archive);

// Logs a warning, and keeps it for the menu.
void archive_notice(struct archive *archive, const char *format, ...) PRINTF_LIKE(2);
// Why the disk is not taking writes; NULL if it is.
const char *archive_problem(const struct archive *archive);

// Removes the replays of `before` to which no score refers any more.
void archive_drop_replays(struct archive *archive, const struct score_table *before);
void archive_clear_scores(struct archive *archive);
