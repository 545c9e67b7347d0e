// What a cabinet remembers about its players and its takings.
#pragma once

#include <flipcade/base/control.h>
#include <flipcade/base/store.h>

#define MAX_GAMES 8
#define GAME_ID_SIZE 24
#define MAX_TABLES 200
#define TABLE_NAME_SIZE 44
#define TABLE_ROWS 10
#define INITIALS_LENGTH 3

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

// Each mode, team size and field shape has a table of its own, and so have assisted games.
struct table_name table_name_for(const char *game, const char *mode, int team_size, bool tall,
                                 bool assisted);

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

// Never NULL: a game without scores has an empty table.
const struct score_table *scores_of(const struct scores *scores, const char *name);
void replay_file_name(char name[STORE_NAME_SIZE], const char *table, uint32_t replay);

#define COIN_SLOTS 4
#define COUNTER_NAME_SIZE 32
#define MAX_UNKNOWN_COUNTERS 64

enum counter {
    COUNTER_COINS,
    COUNTER_COINS_SLOT_1,
    COUNTER_COINS_SLOT_2,
    COUNTER_COINS_SLOT_3,
    COUNTER_COINS_SLOT_4,
    COUNTER_COIN_JAMS,
    COUNTER_SERVICE_CREDITS,
    COUNTER_PLAYS,
    COUNTER_SECONDS_PLAYED,
    COUNTER_SECONDS_ON,
    COUNTER_INPUT_OVERFLOWS, // Times that the kernel dropped input events, which may have been
                             // coins.
    COUNTER_MONEY,           // In the currency's smallest unit.
    COUNTER_COUNT
};

struct books {
    int credits;
    int part_coins; // Put in towards the next credit.
    int part_money;
    int bonus_money; // Spent on credits since the last game began, and counting towards a bonus.
    int credits_just_spent; // Until the takings by game have accounted for them. Not stored.
    struct ledger {
        int64_t counts[COUNTER_COUNT];
    } lifetime, period; // The operator can reset the period.

    // Counters of a later release, which are only kept.
    struct unknown_counter {
        char name[COUNTER_NAME_SIZE];
        int64_t lifetime, period;
    } unknown[MAX_UNKNOWN_COUNTERS];
    int unknown_count;
};

// The name in files and in JSON.
const char *counter_name(enum counter counter);

#define LEDGER_LINES (COUNTER_MONEY + 1)

struct ledger_line {
    const char *label;
    char value[24];
};

// The counters but for money, and the mean game time, as people read them. The label is English,
// and can be given to translate().
struct ledger_line ledger_line(const struct ledger *ledger, int line);
int64_t ledger_mean_game_seconds(const struct ledger *ledger);

// These only read, so a cabinet may be running. Nothing stored gives empty records. They fail if
// what is stored cannot be used, and log a warning if the previous copy had to stand in.
bool scores_read(struct store *store, struct scores *scores, struct error *error);
bool week_scores_read(struct store *store, struct scores *scores, struct error *error);
bool books_read(struct store *store, struct books *books, struct error *error);

// Fails if the file is one of the cabinet's documents, from a newer flipcade.
bool records_check_version(const char *name, struct bytes file, struct error *error);
