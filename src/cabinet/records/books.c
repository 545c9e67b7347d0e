// The counters of the books: their names, and how they are shown.
#include "books.h"

#include <flipcade/gfx/scene.h>
#include <inttypes.h>

static const struct {
    const char *name, *label;
    bool is_time;
} counters[COUNTER_COUNT] = {
    [COUNTER_COINS] = {"coins", TRANSLATABLE("Coins")},
    [COUNTER_COINS_SLOT_1] = {"coins_slot_1", TRANSLATABLE("Coins in slot 1")},
    [COUNTER_COINS_SLOT_2] = {"coins_slot_2", TRANSLATABLE("Coins in slot 2")},
    [COUNTER_COINS_SLOT_3] = {"coins_slot_3", TRANSLATABLE("Coins in slot 3")},
    [COUNTER_COINS_SLOT_4] = {"coins_slot_4", TRANSLATABLE("Coins in slot 4")},
    [COUNTER_COIN_JAMS] = {"coin_jams", TRANSLATABLE("Coin jams")},
    [COUNTER_SERVICE_CREDITS] = {"service_credits", TRANSLATABLE("Service credits")},
    [COUNTER_PLAYS] = {"plays", TRANSLATABLE("Plays")},
    [COUNTER_SECONDS_PLAYED] = {"seconds_played", TRANSLATABLE("Time played"), true},
    [COUNTER_SECONDS_ON] = {"seconds_on", TRANSLATABLE("Time on"), true},
    [COUNTER_INPUT_OVERFLOWS] = {"input_overflows", TRANSLATABLE("Input overflows")},
    [COUNTER_MONEY] = {"money", TRANSLATABLE("Money")},
};

const char *counter_name(enum counter counter)
{
    return counters[counter].name;
}

int64_t merged_count(int64_t own, int64_t base, int64_t found)
{
    int64_t sum = found + (own > base ? own - base : 0);
    return sum < COUNTER_LIMIT ? sum : COUNTER_LIMIT;
}

void books_add(struct books *books, enum counter counter, int amount)
{
    books->lifetime.counts[counter] = merged_count(amount, 0, books->lifetime.counts[counter]);
    books->period.counts[counter] = merged_count(amount, 0, books->period.counts[counter]);
}

void books_count(struct books *books, enum counter counter)
{
    books_add(books, counter, 1);
}

int64_t ledger_mean_game_seconds(const struct ledger *ledger)
{
    int64_t plays = ledger->counts[COUNTER_PLAYS];
    return plays > 0 ? ledger->counts[COUNTER_SECONDS_PLAYED] / plays : 0;
}

struct ledger_line ledger_line(const struct ledger *ledger, int line)
{
    bool is_mean = line == LEDGER_LINES - 1;
    int64_t value = is_mean ? ledger_mean_game_seconds(ledger) : ledger->counts[line];
    struct ledger_line result = {is_mean ? TRANSLATABLE("Mean game time") : counters[line].label};
    if (is_mean || counters[line].is_time) {
        snprintf(result.value, sizeof result.value, "%" PRId64 ":%02d:%02d", value / 3600,
                 (int)(value / 60 % 60), (int)(value % 60));
    } else {
        snprintf(result.value, sizeof result.value, "%" PRId64, value);
    }
    return result;
}
