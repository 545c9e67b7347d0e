// The takings by day and by game, as queries of the ledger, and dates and money as people write
// them.
#pragma once

#include "ledger.h"

// Enough for last week, on any day of this one.
#define RECENT_DAYS 14
#define MAX_LISTED_GAMES 256

// For the service menu.
struct takings {
    int today;                        // NO_DAY while the clock cannot be trusted.
    struct amounts days[RECENT_DAYS]; // Today, yesterday and so on.
    struct amounts undated;
    int game_count;
    struct game_takings {
        char id[GAME_ID_SIZE];
        struct amounts ever, this_week;
    } games[MAX_LISTED_GAMES]; // In the order in which they were first played.
};

void takings_read(struct ledger *ledger, int today, struct takings *takings);
// Of recent days.
struct amounts takings_sum(const struct takings *takings, int first_day, int last_day);
void takings_write_csv(struct ledger *ledger, const char *currency, const char *cabinet,
                       FILE *file);

// The Monday of that day's week.
int first_day_of_week(int day);
// As 2026-12-31; empty for NO_DAY.
#define DAY_TEXT_SIZE 16
void day_format(int day, char text[DAY_TEXT_SIZE]);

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
