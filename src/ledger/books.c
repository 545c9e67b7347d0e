// The counters of the books: their names, and how they are shown.
#include "books.h"

#include "gfx/scene/scene.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *name, *label;
    bool is_time;
} kinds[COUNTER_COUNT] = {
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
    return kinds[counter].name;
}

static int64_t within_limits(int64_t count)
{
    return count < 0 ? 0 : count < COUNTER_LIMIT ? count : COUNTER_LIMIT;
}

void books_add(struct books *books, enum counter counter, int amount)
{
    books->lifetime.counts[counter] = within_limits(books->lifetime.counts[counter] + amount);
    books->period.counts[counter] = within_limits(books->period.counts[counter] + amount);
}

void books_add_change(struct books *books, const struct books *before, const struct books *after)
{
    for (int i = 0; i < BOOKS_VALUES; i++) {
        books->values[i] += after->values[i] - before->values[i];
    }
}

void books_forgive_debts(struct books *books)
{
    for (int i = 0; i < BOOKS_VALUES; i++) {
        books->values[i] = within_limits(books->values[i]);
    }
}

void books_count(struct books *books, enum counter counter)
{
    books_add(books, counter, 1);
}

int64_t mean_game_seconds(const struct counters *counters)
{
    int64_t plays = counters->counts[COUNTER_PLAYS];
    return plays > 0 ? counters->counts[COUNTER_SECONDS_PLAYED] / plays : 0;
}

struct counter_line counter_line(const struct counters *counters, int line)
{
    bool is_mean = line == COUNTER_LINES - 1;
    int64_t value = is_mean ? mean_game_seconds(counters) : counters->counts[line];
    struct counter_line result = {is_mean ? TRANSLATABLE("Mean game time") : kinds[line].label};
    if (is_mean || kinds[line].is_time) {
        snprintf(result.value, sizeof result.value, "%" PRId64 ":%02d:%02d", value / 3600,
                 (int)(value / 60 % 60), (int)(value % 60));
    } else {
        snprintf(result.value, sizeof result.value, "%" PRId64, value);
    }
    return result;
}
