// The takings as CSV (RFC 4180), the oldest first. No field needs quotes, and none begins with a
// sign that a spreadsheet would take for a formula.
#include "takings.h"

#include <flipcade/base/memory.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct row {
    int day;
    int after, before; // Of a row with no date: the nearest days that have one, or NO_DAY.
    struct meters taken;
};

// Fills `rows`, the latest first. Stretches of the same day become one row, and so do neighbours
// with no date.
static int gather_rows(const struct takings *takings, struct row *rows)
{
    int count = 0, later_day = NO_DAY;
    struct stretch stretch = latest_stretch(takings);
    do {
        if (memcmp(&stretch.taken, &(struct meters){0}, sizeof stretch.taken) == 0) {
            continue;
        }
        bool follows_undated = count > 0 && rows[count - 1].day == NO_DAY;
        int row = stretch.day == NO_DAY ? count - follows_undated : 0;
        while (row < count && rows[row].day != stretch.day) {
            row++;
        }
        if (follows_undated && rows[count - 1].after == NO_DAY) {
            rows[count - 1].after = stretch.day;
        }
        if (row == count) {
            rows[count++] = (struct row){stretch.day, NO_DAY, later_day};
        }
        meters_add(&rows[row].taken, &stretch.taken);
        later_day = stretch.day != NO_DAY ? stretch.day : later_day;
    } while (earlier_stretch(takings, &stretch));
    return count;
}

static void write_amounts(const struct amounts *amounts, const char *currency, FILE *file)
{
    char money[MONEY_TEXT_SIZE];
    money_format_plain(amounts->money, currency, money);
    fprintf(file, ",%" PRId64 ",%s,%" PRId64, amounts->coins, money, amounts->plays);
}

static void write_note(const struct row *row, FILE *file)
{
    char after[DAY_TEXT_SIZE], before[DAY_TEXT_SIZE];
    day_format(row->after, after);
    day_format(row->before, before);
    if (row->after == NO_DAY) {
        fputs("from before there were dates", file);
    } else if (row->before == NO_DAY) {
        fprintf(file, "not dated: the clock was wrong or missing; since %s", after);
    } else {
        fprintf(file, "not dated: the clock was wrong or missing; between %s and %s", after,
                before);
    }
}

static void write_row(const struct row *row, int game_count, const char *currency, FILE *file)
{
    char date[DAY_TEXT_SIZE];
    day_format(row->day, date);
    fputs(date, file);
    write_amounts(&row->taken.all, currency, file);
    fprintf(file, ",%s", currency_code(currency).text);
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        fprintf(file, ",%" PRId64, row->taken.slot_coins[slot]);
    }
    fprintf(file, ",%" PRId64, row->taken.service_credits);
    for (int game = 0; game < game_count; game++) {
        write_amounts(&row->taken.games[game], currency, file);
    }
    fputc(',', file);
    if (row->day == NO_DAY) {
        write_note(row, file);
    }
    fputs("\r\n", file);
}

void takings_write_csv(const struct takings *takings, const char *currency, FILE *file)
{
    fputs("date,coins,money,plays,currency", file);
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        fprintf(file, ",%s", counter_name(COUNTER_COINS_SLOT_1 + slot));
    }
    fputs(",service_credits", file);
    for (int game = 0; game < takings->games.count; game++) {
        const char *name = takings->games.names[game];
        fprintf(file, ",coins_%s,money_%s,plays_%s", name, name, name);
    }
    fputs(",note\r\n", file);

    struct row *rows = allocate((MAX_READINGS + 1) * sizeof *rows);
    for (int row = gather_rows(takings, rows) - 1; row >= 0; row--) {
        write_row(&rows[row], takings->games.count, currency, file);
    }
    free(rows);
}
