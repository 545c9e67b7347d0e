// Counts coins and plays, and turns coins into credits.
#include "books.h"

#include <assert.h>
#include <flipcade/base/maths.h>
#include <inttypes.h>

static const struct {
    const char *name, *label;
    bool is_time;
} counters[COUNTER_COUNT] = {
    [COUNTER_COINS] = {"coins", "Coins"},
    [COUNTER_COINS_SLOT_1] = {"coins_slot_1", "Coins in slot 1"},
    [COUNTER_COINS_SLOT_2] = {"coins_slot_2", "Coins in slot 2"},
    [COUNTER_COINS_SLOT_3] = {"coins_slot_3", "Coins in slot 3"},
    [COUNTER_COINS_SLOT_4] = {"coins_slot_4", "Coins in slot 4"},
    [COUNTER_COIN_JAMS] = {"coin_jams", "Coin jams"},
    [COUNTER_SERVICE_CREDITS] = {"service_credits", "Service credits"},
    [COUNTER_PLAYS] = {"plays", "Plays"},
    [COUNTER_SECONDS_PLAYED] = {"seconds_played", "Time played", true},
    [COUNTER_SECONDS_ON] = {"seconds_on", "Time on", true},
    [COUNTER_INPUT_OVERFLOWS] = {"input_overflows", "Input overflows"},
};

const char *counter_name(enum counter counter)
{
    return counters[counter].name;
}

void books_count(struct books *books, enum counter counter)
{
    books->lifetime.counts[counter] += books->lifetime.counts[counter] < COUNTER_LIMIT;
    books->period.counts[counter] += books->period.counts[counter] < COUNTER_LIMIT;
}

// Lowering the cap takes away no credit that has been paid for.
static void add_credits(struct books *books, const struct settings *settings, int credits)
{
    books->credits += clamp_int(settings->coins_max_credits - books->credits, 0, credits);
}

void books_take_coin(struct books *books, const struct settings *settings, int slot)
{
    assert(slot >= 0 && slot < COIN_SLOTS);
    books_count(books, COUNTER_COINS);
    books_count(books, COUNTER_COINS_SLOT_1 + slot);
    if (settings->coins_free_play || books->credits >= settings->coins_max_credits) {
        return;
    }
    books->part_coins++;
    int lots = books->part_coins / settings->coins_coins_per_credit;
    books->part_coins %= settings->coins_coins_per_credit;
    add_credits(books, settings, lots * settings->coins_credits_per_coin);
}

void books_give_service_credit(struct books *books, const struct settings *settings)
{
    if (!settings->coins_free_play && books->credits < settings->coins_max_credits) {
        books_count(books, COUNTER_SERVICE_CREDITS);
        books->credits++;
    }
}

bool books_can_pay(const struct books *books, const struct settings *settings, int players)
{
    return settings->coins_free_play || books->credits >= players;
}

void books_pay(struct books *books, const struct settings *settings, int players)
{
    if (!settings->coins_free_play) {
        books->credits -= players;
    }
}

int64_t ledger_mean_game_seconds(const struct ledger *ledger)
{
    int64_t plays = ledger->counts[COUNTER_PLAYS];
    return plays > 0 ? ledger->counts[COUNTER_SECONDS_PLAYED] / plays : 0;
}

struct ledger_line ledger_line(const struct ledger *ledger, int line)
{
    bool is_mean = line == COUNTER_COUNT;
    int64_t value = is_mean ? ledger_mean_game_seconds(ledger) : ledger->counts[line];
    struct ledger_line result = {is_mean ? "Mean game time" : counters[line].label};
    if (is_mean || counters[line].is_time) {
        snprintf(result.value, sizeof result.value, "%" PRId64 ":%02d:%02d", value / 3600,
                 (int)(value / 60 % 60), (int)(value % 60));
    } else {
        snprintf(result.value, sizeof result.value, "%" PRId64, value);
    }
    return result;
}
