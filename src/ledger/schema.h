// The ledger's tables. docs/formats.md explains them for those who write scripts.
//
// Every row belongs to a part: one of enum part, the winners, the dropped replays, or a shift. The
// checks keep a file from anywhere from bringing a value that the program could trip over.
#pragma once

#define SCHEMA_VERSION 1
#define PART_WINNERS 98
#define PART_DROPPED 99
#define FIRST_SHIFT 100

// clang-format off
// In the order of enum counter, and of the purse in struct books.
#define COUNTERS(each)                                                                             \
    each("coins") ", " each("coins_slot_1") ", " each("coins_slot_2") ", "                         \
    each("coins_slot_3") ", " each("coins_slot_4") ", " each("coin_jams") ", "                     \
    each("service_credits") ", " each("plays") ", " each("seconds_played") ", "                    \
    each("seconds_on") ", " each("input_overflows") ", " each("money")
#define PURSE(each)                                                                                \
    each("credits") ", " each("part_coins") ", " each("part_money") ", " each("bonus_money") ", "  \
    each("unplayed_coins") ", " each("unplayed_money")
#define AMOUNTS(each) each("coins") ", " each("money") ", " each("plays")
#define NUMBER_COLUMN(name) name " INT"
#define SUM_OF(name) "ifnull(sum(" name "), 0) AS " name

// The names of games and tables become parts of file names and CSV headings.
#define NAME_COLUMN(name) name " TEXT NOT NULL CHECK (" name " NOT GLOB '*[^a-z0-9_-]*')"
#define RAW_CONTROL_COLUMNS                                                                        \
    "kind INT CHECK (kind BETWEEN 0 AND 3), code INT CHECK (code BETWEEN 0 AND 767)"

#define SCORE_COLUMNS                                                                              \
    NAME_COLUMN("score_table") ", initials TEXT"                                                   \
    " CHECK (initials GLOB '[A-Z0-9!.-][A-Z0-9!.-][A-Z0-9!.-]'), score INT, level INT,"            \
    " player INT NOT NULL CHECK (player BETWEEN 1 AND 4), replay INT,"                             \
    " day INT CHECK (day BETWEEN 0 AND 47481), lives INT CHECK (lives BETWEEN 0 AND 9),"           \
    " difficulty INT CHECK (difficulty BETWEEN 0 AND 2)"
#define CONTEST_COLUMNS                                                                            \
    "kind INT NOT NULL CHECK (kind BETWEEN 0 AND 2), " NAME_COLUMN("contest_table") ","            \
    " starts INT CHECK (starts BETWEEN 0 AND 5e9),"                                             \
    " ends INT CHECK (ends BETWEEN 0 AND 5e9), prize TEXT"
#define CONTEST_KEY "kind, contest_table, starts, ends"

#define SCHEMA                                                                                     \
    "CREATE TABLE parts (part INTEGER PRIMARY KEY, revision INT NOT NULL"                          \
    " CHECK (revision BETWEEN 0 AND 1e18), seal INT);"                                             \
    "CREATE TABLE facts (part INT, name TEXT, value, PRIMARY KEY (part, name)) WITHOUT ROWID;"     \
    "CREATE TABLE settings (part INT, name TEXT, value TEXT, PRIMARY KEY (part, name))"            \
    " WITHOUT ROWID;"                                                                              \
    "CREATE TABLE scores (part INT, contest INT, place INT, " SCORE_COLUMNS ","                    \
    " PRIMARY KEY (part, contest, place)) WITHOUT ROWID;"                                          \
    "CREATE TABLE contests (part INT, contest INT, " CONTEST_COLUMNS ","                           \
    " state INT CHECK (state BETWEEN 0 AND 2), lives INT, extra_life INT,"                         \
    " difficulty INT CHECK (difficulty BETWEEN 0 AND 2), PRIMARY KEY (part, contest))"             \
    " WITHOUT ROWID;"                                                                              \
    "CREATE TABLE winners (part INT, " CONTEST_COLUMNS ", " SCORE_COLUMNS ","                      \
    " PRIMARY KEY (part, " CONTEST_KEY ")) WITHOUT ROWID;"                                         \
    "CREATE TABLE dropped_replays (part INT, " NAME_COLUMN("score_table") ", replay INT,"          \
    " PRIMARY KEY (part, score_table, replay)) WITHOUT ROWID;"                                     \
    "CREATE TABLE controllers (part INT, place INT CHECK (place BETWEEN 0 AND 15), model TEXT,"    \
    " seat INT CHECK (seat BETWEEN 0 AND 4), has_no_coin_key INT, is_calibration INT, port TEXT,"  \
    " xx INT, xy INT, x0 INT, yx INT, yy INT, y0 INT, PRIMARY KEY (part, place)) WITHOUT ROWID;"   \
    "CREATE TABLE controls (part INT, place INT CHECK (place BETWEEN 0 AND 15), action TEXT, "     \
    RAW_CONTROL_COLUMNS ", model TEXT, PRIMARY KEY (part, place, action)) WITHOUT ROWID;"          \
    "CREATE TABLE coin_switches (part INT, slot INT NOT NULL CHECK (slot BETWEEN 1 AND 5), "       \
    RAW_CONTROL_COLUMNS ", model TEXT, port TEXT, twin_1 INT, twin_2 INT, twin_3 INT,"             \
    " PRIMARY KEY (part, slot)) WITHOUT ROWID;"                                                    \
    "CREATE TABLE takings (part INTEGER PRIMARY KEY, cabinet INT,"                                 \
    " day INT CHECK (day BETWEEN -1 AND 47481), dated INT, " COUNTERS(NUMBER_COLUMN) ", "          \
    PURSE(NUMBER_COLUMN) ");"                                                                      \
    "CREATE TABLE game_takings (part INT, place INT, " NAME_COLUMN("game") ", "                    \
    AMOUNTS(NUMBER_COLUMN) ", PRIMARY KEY (part, place)) WITHOUT ROWID;"                           \
    "CREATE TABLE resets (part INTEGER PRIMARY KEY, " COUNTERS(NUMBER_COLUMN) ");"                 \
    "CREATE VIEW totals AS SELECT " COUNTERS(SUM_OF) ", " PURSE(SUM_OF) " FROM takings;"           \
    "CREATE VIEW days AS SELECT iif(dated, date(day * 86400, 'unixepoch'), NULL) AS date, day,"    \
    " dated, " COUNTERS(SUM_OF) " FROM takings GROUP BY day, dated;"                               \
    "CREATE VIEW games AS SELECT game, sum(g.coins) AS coins, sum(g.money) AS money,"              \
    " sum(g.plays) AS plays FROM game_takings AS g JOIN takings USING (part) JOIN parts"           \
    " USING (part) GROUP BY game ORDER BY min(printf('%6d%19d%3d', day + 1, revision, place));"
// clang-format on
