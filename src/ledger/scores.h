// The score tables, and the names of their replays.
#pragma once

#include "base/terms.h"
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
    // The day is 0 if the clock was not known. The lives are 0 in a score of an earlier release.
    uint16_t day;
    uint8_t lives, difficulty;
    // A contest may take games of several tables. This, after its name, makes the game's own.
    char table_ending[12];
};

// Such as "maze", "maze-rush" or "boulders-3p-tall-assisted".
struct table_name {
    char text[TABLE_NAME_SIZE];
};

struct score_table {
    char name[TABLE_NAME_SIZE];
    // The best first. Rows beyond TABLE_ROWS are there only until score_table_trim().
    struct score rows[TABLE_ROWS + MAX_PLAYERS];
    int count;
};

// Holds the tables of games that are no longer installed too, so that they are not lost.
struct scores {
    struct score_table tables[MAX_TABLES];
    int count;
};

// All that names a replay's file. An id of 0 is no replay.
struct replay_key {
    struct table_name table;
    uint32_t id;
};

// Whether it was made with lives or a difficulty that are not the standard ones.
bool score_has_other_terms(const struct score *score);
// The letter so many steps along INITIALS_ALPHABET, going round.
char initial_after(char letter, int steps);

// Each mode, team size and field shape has a table of its own, and so have assisted games.
struct table_name table_name_for(const char *game, const char *mode, int team_size, bool tall,
                                 bool assisted);
struct replay_key score_replay(const struct score_table *table, const struct score *score);
void replay_file_name(char name[STORE_NAME_SIZE], const char *table, uint32_t replay);

// Returns the row that the score takes, below any equal one, or NO_RANK. The last row may drop out.
int score_table_enter(struct score_table *table, struct score score);
// The same, but what drops out is kept until the table is trimmed.
int score_table_insert(struct score_table *table, struct score score);
void score_table_trim(struct score_table *table);
// The row that holds the same game and player, whatever its initials; or NULL.
struct score *score_table_find(const struct score_table *table, const struct score *score);
// Its number, or NO_RANK.
int score_table_rank(const struct score_table *table, const struct score *score);
void score_table_remove(struct score_table *table, const struct score *row);
bool score_table_has_replay(const struct score_table *table, uint32_t replay);

// Never NULL: a game without scores has an empty table.
const struct score_table *scores_of(const struct scores *scores, const char *name);
// Adds the table if need be. NULL if there is no room for another.
struct score_table *scores_edit(struct scores *scores, const char *name);
// Leaves out those that `except` has too, unless that is NULL.
int scores_count(const struct scores *scores, const struct scores *except);
// Each table takes the best of both.
void score_table_merge(struct score_table *table, const struct score_table *more);
void scores_merge(struct scores *scores, const struct scores *more);
