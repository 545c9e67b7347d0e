// The score tables, and the names of their replays.
#pragma once

#include "storage/store.h"

#define GAME_ID_SIZE 24
#define MAX_TABLES 256
#define TABLE_NAME_SIZE 44
#define TABLE_ROWS 10
#define INITIALS_LENGTH 3
#define INITIALS_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!.-"
#define NO_INITIALS "---"
#define NO_RANK (-1)

struct score {
    int32_t points, level;
    int player; // From 0.
    char initials[INITIALS_LENGTH + 1];
    uint32_t replay; // Names the replay's file; 0 if there is none.
};

// Such as "maze", "maze-rush" or "boulders-3p-tall-assisted".
struct table_name {
    char text[TABLE_NAME_SIZE];
};

struct score_table {
    char name[TABLE_NAME_SIZE];
    struct score rows[TABLE_ROWS]; // The best first.
    int count;
};

// Holds the tables of games that are no longer installed too, so that they are not lost.
struct scores {
    struct score_table tables[MAX_TABLES];
    int count;
};

// This week's scores have no replay files of their own: a row's id only tells which game it was.
struct week {
    int first_day; // Its Monday; 0 until a clock could be trusted.
    struct scores scores;
};

// All that names a replay's file. An id of 0 is no replay.
struct replay_key {
    struct table_name table;
    uint32_t id;
};

// Each mode, team size and field shape has a table of its own, and so have assisted games.
struct table_name table_name_for(const char *game, const char *mode, int team_size, bool tall,
                                 bool assisted);
void replay_file_name(char name[STORE_NAME_SIZE], const char *table, uint32_t replay);

// Returns the row that the score takes, below any equal one, or NO_RANK. The last row may drop out.
int score_table_enter(struct score_table *table, struct score score);
// The row that holds the same game and player, whatever its initials; or NULL.
struct score *score_table_find(const struct score_table *table, const struct score *score);
void score_table_remove(struct score_table *table, const struct score *row);
bool score_table_has_replay(const struct score_table *table, uint32_t replay);

// Never NULL: a game without scores has an empty table.
const struct score_table *scores_of(const struct scores *scores, const char *name);
// Adds the table if need be. NULL if there is no room for another.
struct score_table *scores_edit(struct scores *scores, const char *name);
bool scores_have_replay(const struct scores *scores, struct replay_key replay);
// Leaves out those that `except` has too, unless that is NULL.
int scores_count(const struct scores *scores, const struct scores *except);
// Each table takes the best of both. Of two different weeks, the later stays.
void scores_merge(struct scores *scores, const struct scores *more);
void week_merge(struct week *week, const struct week *other);
