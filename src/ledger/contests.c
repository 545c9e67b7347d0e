// Keeps the list of contests.
#include "contests.h"

#include "base/wall_clock.h"

#include <stdio.h>
#include <string.h>

static struct contest recurring(enum contest_kind kind, const char *table, int first_day, int days)
{
    struct contest contest = {kind, CONTEST_RUNNING, first_day * SECONDS_PER_DAY,
                              (first_day + days) * SECONDS_PER_DAY};
    snprintf(contest.standings.name, sizeof contest.standings.name, "%s", table);
    return contest;
}

struct contest weekly_contest(const char *table, int monday)
{
    return recurring(CONTEST_WEEKLY, table, monday, 7);
}

struct contest daily_contest(const char *table, int day)
{
    return recurring(CONTEST_DAILY, table, day, 1);
}

struct contest *contests_latest(const struct contests *contests, enum contest_kind kind,
                                const char *table, enum contest_state state)
{
    for (int i = contests->count - 1; i >= 0; i--) {
        const struct contest *contest = &contests->items[i];
        if (contest->kind == kind && contest->state == state &&
            (!table || strcmp(contest->standings.name, table) == 0)) {
            return (struct contest *)contest;
        }
    }
    return NULL;
}

struct contest *contests_find(const struct contests *contests, const struct contest *like)
{
    for (int i = contests->count - 1; i >= 0; i--) {
        const struct contest *contest = &contests->items[i];
        if (contest->kind == like->kind && contest->starts == like->starts &&
            contest->ends == like->ends &&
            strcmp(contest->standings.name, like->standings.name) == 0) {
            return (struct contest *)contest;
        }
    }
    return NULL;
}

void contests_remove(struct contests *contests, const struct contest *contest)
{
    int place = (int)(contest - contests->items);
    contests->count--;
    memmove(&contests->items[place], contest + 1, (contests->count - place) * sizeof *contest);
}

struct contest *contests_add(struct contests *contests, const struct contest *contest)
{
    for (int i = 0; contests->count == MAX_CONTESTS && i < MAX_CONTESTS; i++) {
        if (contests->items[i].state == CONTEST_OVER) {
            contests_remove(contests, &contests->items[i]);
        }
    }
    return contests->count < MAX_CONTESTS
               ? memcpy(&contests->items[contests->count++], contest, sizeof *contest)
               : NULL;
}

void contests_merge(struct contests *contests, const struct contests *more)
{
    for (const struct contest *other = more->items; other < more->items + more->count; other++) {
        struct contest *own = contests_find(contests, other);
        if (own) {
            own->state = other->state > own->state ? other->state : own->state;
            score_table_merge(&own->standings, &other->standings);
        } else {
            contests_add(contests, other);
        }
    }
}

// Those who gave no initials may all be different people.
void contest_settle(struct contest *contest)
{
    struct score_table *table = &contest->standings;
    for (int rank = table->count - 1; rank > 0; rank--) {
        const struct score *better = table->rows;
        while (strcmp(better->initials, table->rows[rank].initials) != 0) {
            better++;
        }
        if (better < &table->rows[rank] && strcmp(better->initials, NO_INITIALS) != 0) {
            score_table_remove(table, &table->rows[rank]);
        }
    }
    score_table_trim(table);
}

void contests_week(const struct contests *contests, struct scores *tables)
{
    for (int i = 0; i < contests->count; i++) {
        const struct contest *contest = &contests->items[i];
        struct score_table *table =
            contest->kind == CONTEST_WEEKLY && contest->state == CONTEST_RUNNING
                ? scores_edit(tables, contest->standings.name)
                : NULL;
        if (table) {
            score_table_merge(table, &contest->standings);
        }
    }
}
