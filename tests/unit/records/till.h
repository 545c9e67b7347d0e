// A cabinet's archive by itself, worked as the cabinet works it: for tests of many days.
#pragma once

#include "bar_prices.h"

#include <stdlib.h>

#define HOUR INT64_C(3600)
#define DAY (24 * HOUR)
#define MONDAY 20822 // 4 January 2027
#define NOON(day) ((day)*DAY + 12 * HOUR)

static struct archive archive;
static struct wall_clock wall;

static inline void tick(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        archive_set_time(&archive, &wall);
        books_settle(&archive.records.books, &driver->settings);
        archive_tick(&archive);
    }
}

static inline void move_clock(int64_t time)
{
    wall.local += time - wall.utc;
    wall.utc = time;
}

// A boot, with a clock that a battery has kept. One that shows 0 has none.
static inline void start_at(int64_t time)
{
    wall = (struct wall_clock){time, time, time - 20, time > 0 ? CLOCK_ON_BATTERY : CLOCK_GUESSED};
    archive_open(&archive, &driver->disk.store, true, &driver->settings);
    tick(1);
}

static inline void restart_at(int64_t time)
{
    archive_close(&archive);
    start_at(time);
}

static inline void set_clock(int64_t time)
{
    wall.booted_at += time - wall.utc;
    wall.source = CLOCK_WAS_SET;
    move_clock(time);
}

// Returns when it has been saved.
static inline void coin_at(int64_t time, int slot)
{
    move_clock(time);
    books_take_coin(&archive.records.books, &driver->settings, slot);
    tick(SECONDS(1) / 4 + 1);
}

static inline void play(const char *game)
{
    archive_pay(&archive, 1);
    archive_count_play(&archive, game);
    tick(1);
}

static inline int64_t coins_on(int day)
{
    return sql_number(archive.round->files.ledger,
                      "SELECT sum(coins) FROM days WHERE iif(dated, day, -1) = %d", day);
}
