// Each tick: shares out what was spent, and reads the meters if a new day has begun.
#include "cash_up.h"

#include "books.h"

#include <flipcade/base/log.h>

// The latest time is saved this often, to tell at the next start whether the clock has gone back.
#define SAVE_TIME_SECONDS 3600
#define UNKNOWN_COUNTS ((struct amounts){COUNTER_LIMIT, COUNTER_LIMIT})

static void add_to_waiting(struct game_meters *games, const struct books *books,
                           struct amounts before)
{
    const int64_t *counts = books->lifetime.counts;
    games->waiting.coins = merged_count(counts[COUNTER_COINS], before.coins, games->waiting.coins);
    games->waiting.money = merged_count(counts[COUNTER_MONEY], before.money, games->waiting.money);
}

void cash_up_init(struct cash_up *cash_up)
{
    cash_up->takings.games.counted = UNKNOWN_COUNTS;
}

void cash_up_begin(struct cash_up *cash_up, const struct books *books)
{
    struct takings *takings = &cash_up->takings;
    add_to_waiting(&takings->games, books, takings->games.counted);
    takings->now = meters_of(books, &takings->games);
    takings->today = NO_DAY;
    cash_up->saved_time = takings->games.latest_time;
}

static void log_day(int day)
{
    char date[DAY_TEXT_SIZE];
    day_format(day, date);
    if (day == NO_DAY) {
        log_info("the clock is wrong: takings have no date until it is set");
    } else {
        log_info("takings count for %s", date);
    }
}

void cash_up_set_time(struct cash_up *cash_up, const struct settings *settings, int64_t time)
{
    struct takings *takings = &cash_up->takings;
    int day_before = takings->today;
    cash_up->days_changed |=
        calendar_advance(&cash_up->calendar, takings, time, settings->books_day_starts);
    if (takings->today != day_before) {
        log_day(takings->today);
    }
    int64_t latest = takings->games.latest_time;
    if (latest < cash_up->saved_time || latest >= cash_up->saved_time + SAVE_TIME_SECONDS) {
        cash_up->saved_time = latest;
        cash_up->meters_changed = true;
    }
}

void cash_up_tick(struct cash_up *cash_up, struct books *books)
{
    struct takings *takings = &cash_up->takings;
    add_to_waiting(&takings->games, books, takings->now.all);
    if (cash_up->game[0] != '\0') {
        cash_up->meters_changed |=
            takings_share_out(&takings->games, books, cash_up->game, cash_up->new_plays);
        cash_up->new_plays = 0;
    }
    // Coins with no credit to show for them, as in free play, are not kept for a later game.
    bool has_credit = books->credits > 0 || books->part_coins > 0 || books->part_money > 0;
    if (!has_credit && takings->games.waiting.coins + takings->games.waiting.money > 0) {
        takings->games.waiting = (struct amounts){0};
        cash_up->meters_changed = true;
    }
    struct meters meters = meters_of(books, &takings->games);
    takings->games.counted = cash_up->books_are_partial ? UNKNOWN_COUNTS : meters.all;
    if (cash_up->books_are_partial) {
        takings->now = meters;
    } else {
        cash_up->days_changed |= takings_advance(takings, meters);
    }
}

void cash_up_books_merged(struct cash_up *cash_up, const struct books *books,
                          const struct books *stored)
{
    struct takings *takings = &cash_up->takings;
    if (takings->reading_count > 0) {
        struct meters before =
            cash_up->books_are_partial ? meters_of(stored, &takings->games) : takings->now;
        takings_add_reading(takings, (struct reading){NO_DAY, before});
        cash_up->days_changed = true;
    }
    cash_up->books_are_partial = false;
    takings->now = meters_of(books, &takings->games);
    takings->games.counted = takings->now.all;
    cash_up->meters_changed = true;
}
