// Keeps the takings by day and by game in step with the books and the clock.
#pragma once

#include "calendar.h"
#include "takings.h"

#include <flipcade/cabinet/settings.h>

struct cash_up {
    struct takings takings;
    struct calendar calendar;
    int64_t saved_time;      // The latest time, as the meters last went to be saved.
    char game[GAME_ID_SIZE]; // That was played last; empty before the first.
    int new_plays;           // Of that game, since the last tick.
    bool books_are_partial;  // The stored books cannot be read, so these count only from the start.

    // For the archive to clear, when it has noted them.
    bool meters_changed, days_changed;
};

// Before the documents are read, and after.
void cash_up_init(struct cash_up *cash_up);
void cash_up_begin(struct cash_up *cash_up, const struct books *books);
// `time` is the local wall clock, in seconds since 1970.
void cash_up_set_time(struct cash_up *cash_up, const struct settings *settings, int64_t time);
// Accounts for all that has been counted since the last call.
void cash_up_tick(struct cash_up *cash_up, struct books *books);
// Stored books have been merged with those in memory. What that added has no date.
void cash_up_books_merged(struct cash_up *cash_up, const struct books *books,
                          const struct books *stored);
