// A board is a table as the screen shows it: with a title in words, and the computer's medals among
// its scores. Play, the attract cycle, the marquee and the service menu all go by these.
#pragma once

#include "lineup.h"
#include "records/contest_rules.h"

struct board {
    const struct score_table *table;
    const struct contest *contest; // NULL for a table of all time.
    const struct offer *offer;     // NULL if its game is not installed.
    struct medals medals;
    char title[160]; // Translated.
};

struct board board_of_table(const struct lineup *lineup, const struct archive *archive,
                            const char *name);
struct board board_of_contest(const struct lineup *lineup, const struct contest *contest);
// It is empty until somebody has played. `name` is that of its table.
struct board board_of_day(const struct lineup *lineup, const struct archive *archive,
                          const char *name, int day);
// The one that matters most to the game's players: its day's, the operator's contest, or else its
// table of all time.
struct board board_of_game(const struct lineup *lineup, const struct archive *archive,
                           const struct session *session);

// The operator's contest, from when it is set until some days after its end. Else NULL.
const struct contest *contest_in_the_news(const struct archive *archive);

// These are translated.
#define BOARD_TEXT_SIZE 128
// "2 DAYS LEFT", "STARTS IN 3 HOURS" or "FINAL STANDINGS". Empty with no clock.
void format_time_left(const struct archive *archive, const struct contest *contest,
                      char text[BOARD_TEXT_SIZE]);
// "ABC 12000", or empty.
void format_leader(const struct score_table *table, char text[BOARD_TEXT_SIZE]);
const char *medal_name(enum medal medal);

// How many of the medals a score has earned.
int medals_earned(struct medals medals, int32_t points);

// The nearest medal or score that is still to be passed. Its name is NULL if there is none.
struct target {
    const char *name;
    int32_t points;
};
struct target next_target(const struct board *board, int32_t points);
