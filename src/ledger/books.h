// The books: the counts of coins, plays and hours, and what players have paid for and not yet used.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COIN_SLOTS 4
// Counters stop here, at the last whole number that every JSON reader holds exactly.
#define COUNTER_LIMIT ((INT64_C(1) << 53) - 1)

// In the order of the ledger's columns.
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
    COUNTER_INPUT_OVERFLOWS, // Times that the kernel dropped events, which may have been coins.
    COUNTER_MONEY,           // In the currency's smallest unit, like all money.
    COUNTER_COUNT
};

struct counters {
    int64_t counts[COUNTER_COUNT];
};

#define PURSE_VALUES 6
#define BOOKS_VALUES (2 * COUNTER_COUNT + PURSE_VALUES)

// Nothing but numbers that add up, so the same struct holds a change in the books.
struct books {
    union {
        struct {
            struct counters period, lifetime; // The operator can reset the period.
            // The purse.
            int64_t credits;
            int64_t part_coins, part_money;         // Put in towards the next credit.
            int64_t bonus_money;                    // Spent on credits since the last game began.
            int64_t unplayed_coins, unplayed_money; // Not yet counted for any game.
        };
        int64_t values[BOOKS_VALUES];
    };
};

// These add to the lifetime and to the period.
void books_add(struct books *books, enum counter counter, int amount);
void books_count(struct books *books, enum counter counter);
// Adds to `books` the change from `before` to `after`.
void books_add_change(struct books *books, const struct books *before, const struct books *after);
// Two copies of a ledger may each have spent the same credit. United, they must not owe it.
void books_forgive_debts(struct books *books);

// The name in the ledger and in JSON.
const char *counter_name(enum counter counter);
int64_t mean_game_seconds(const struct counters *counters);

#define COUNTER_LINES (COUNTER_MONEY + 1)

struct counter_line {
    const char *label; // English, for translate().
    char value[24];
};

// The counters but for money, and the mean game time, as people read them.
struct counter_line counter_line(const struct counters *counters, int line);
