// Contests: score tables with a start and an end. The operator sets some, and each week and each
// day's challenge is one too. These are the ones under way and the latest that are over. The ledger
// keeps every winner after that.
#pragma once

#include "scores.h"

#define MAX_CONTESTS 128
#define PRIZE_SIZE 96

// These numbers are stored.
enum contest_kind { CONTEST_SET, CONTEST_WEEKLY, CONTEST_DAILY };
enum contest_state { CONTEST_WAITING, CONTEST_RUNNING, CONTEST_OVER };

struct contest {
    enum contest_kind kind;
    enum contest_state state; // A daily one is always running, and is found by its day.
    // On the local clock. A week that began with no clock starts at 0.
    int64_t starts, ends;
    struct terms terms; // Only the operator's contest has these, and a prize.
    char prize[PRIZE_SIZE];
    // Its name is that of the table that the contest is about, or of the mode.
    struct score_table standings;
};

struct contests {
    struct contest items[MAX_CONTESTS]; // The oldest first.
    int count;
};

// Each is empty, and running.
struct contest weekly_contest(const char *table, int monday);
struct contest daily_contest(const char *table, int day);

// The latest of that kind, table and state, or NULL. A NULL table is any.
struct contest *contests_latest(const struct contests *contests, enum contest_kind kind,
                                const char *table, enum contest_state state);
// The one of the same kind, table and times, or NULL.
struct contest *contests_find(const struct contests *contests, const struct contest *like);
// Makes room by forgetting one that is over. NULL if all are under way.
struct contest *contests_add(struct contests *contests, const struct contest *contest);
void contests_remove(struct contests *contests, const struct contest *contest);
void contests_merge(struct contests *contests, const struct contests *more);

// Leaves each set of initials its best score, and trims the standings.
void contest_settle(struct contest *contest);

// This week's standings, as tables.
void contests_week(const struct contests *contests, struct scores *tables);
