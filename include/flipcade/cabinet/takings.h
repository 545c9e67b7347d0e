// The takings by day and by game, and money as people write it.
//
// The books only ever count up, like the meters of a machine. Before the first coin or play of a
// day, the meters are read and noted. A day's takings are then the next reading less its own, so
// the days add up to the lifetime counts whatever the clock does.
#pragma once

#include <flipcade/cabinet/records.h>
#include <stdio.h>

// Two years, with a stretch that cannot be dated in every day of them.
#define MAX_READINGS 1600

// A day is a number, from 0 for 1 January 1970.
#define NO_DAY (-1)
// The Monday of that day's week.
int first_day_of_week(int day);
// As 2026-12-31.
#define DAY_TEXT_SIZE 16
void day_format(int day, char text[DAY_TEXT_SIZE]);

// Money is counted in the currency's smallest unit.
struct amounts {
    int64_t coins, money, plays;
};

struct meters {
    struct amounts all;
    int64_t slot_coins[COIN_SLOTS], service_credits;
    struct amounts games[MAX_GAMES]; // In the order of game_meters.names.
};

// A coin belongs to no game until its credit is spent.
struct game_meters {
    char names[MAX_GAMES][GAME_ID_SIZE];
    struct amounts totals[MAX_GAMES];
    int count;
    struct amounts waiting; // The coins and money behind the credits that are not yet spent.
    // The lifetime counts at that moment, so that a coin need not save these meters too.
    // COUNTER_LIMIT if they were not known.
    struct amounts counted;
    int64_t latest_time; // That a trusted clock has shown.
};

struct takings {
    struct meters now;
    struct game_meters games;
    int today; // NO_DAY while the clock cannot be trusted.

    int reading_count;
    struct reading {
        int day; // NO_DAY for a stretch that cannot be dated.
        struct meters meters;
    } readings[MAX_READINGS]; // The oldest first.
};

// The sum of the days from `first` to `last`. From NO_DAY to NO_DAY is all that has no date.
struct meters takings_sum(const struct takings *takings, int first, int last);

// For a command that only looks on, failing as books_read() does. The caller frees the result.
struct takings *takings_read(struct store *store, struct error *error);
void takings_write_csv(const struct takings *takings, const char *currency, FILE *file);

// For the screen: "50p", "£1" or "€1.50". `currency` is a code such as GBP, or empty.
#define MONEY_TEXT_SIZE 40
void money_format(int64_t amount, const char *currency, char text[MONEY_TEXT_SIZE]);
// For a spreadsheet or a report: "1.50".
void money_format_plain(int64_t amount, const char *currency, char text[MONEY_TEXT_SIZE]);
// The code in capitals, or empty if it is not three letters.
struct currency_code {
    char text[4];
};
struct currency_code currency_code(const char *currency);
