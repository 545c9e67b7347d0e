// The cabinet's records in memory, and when they are saved: at once after a change, and otherwise
// seldom, for the sake of SD cards. The store's worker does the saving, in rounds (save_round.h).
#pragma once

#include "calendar.h"
#include "prices.h"
#include "save_round.h"

struct archive {
    // A change to the books is noticed. For any other, call archive_changed().
    struct records records;
    struct settings *settings;
    struct calendar calendar;
    bool wants_takings; // Set this while they may be looked at, and they are kept up to date.
    struct takings takings;

    struct shift shifts[MAX_OPEN_SHIFTS]; // The last is the one that is being added to.
    int shift_count;
    int64_t next_shift_id;
    struct books booked; // The books as far as shifts have them.
    struct amounts paid; // For the game that is about to be counted.

    struct store *store; // NULL if nothing is to be written.
    struct save_round *round;
    bool is_saving;      // A round has been started, and its outcome is still to be taken.
    struct books handed; // `booked`, when it began.
    unsigned changed;    // Parts.
    bool shifts_changed;
    int64_t ticks, wrote_at, looked_at, spare_at, hours_at;
    enum { MARKER_NONE, MARKER_PLACED, MARKER_TO_GO } marker; // See TRIAL_MARKER.
    const char *problem;
};

// Reads the records, and adds the stored settings to `settings`. Accepts a NULL store.
void archive_open(struct archive *archive, struct store *store, bool writable,
                  struct settings *settings);
// These save what is unsaved, and wait for the disk.
void archive_save_now(struct archive *archive);
void archive_close(struct archive *archive);

void archive_changed(struct archive *archive, enum part part);
// The time played and the time on are otherwise saved only with other takings, or now and then.
void archive_save_hours(struct archive *archive);
// Call it before each archive_tick().
void archive_set_time(struct archive *archive, const struct wall_clock *clock);
// Returns whether a file has changed the records: one that has become readable, or was copied in.
bool archive_tick(struct archive *archive);

// Why something is not saved; NULL if nothing is held up. Also the warning "saving".
const char *archive_problem(const struct archive *archive);

// Spends a credit for each player. They count as takings of the play that is counted next.
void archive_pay(struct archive *archive, int players);
void archive_count_play(struct archive *archive, const char *id);