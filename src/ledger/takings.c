// Sums the shifts for the service menu, and for a spreadsheet.
#include "takings.h"

#include "csv.h"
#include "schema.h"

#include <inttypes.h>
#include <string.h>

static struct amounts amounts_at(sqlite3_stmt *row, int column)
{
    int64_t values[3];
    sql_copy_numbers(row, column, values, 3);
    return (struct amounts){values[0], values[1], values[2]};
}

void takings_read(struct ledger *ledger, int today, struct takings *takings)
{
    *takings = (struct takings){today};
    FOR_EACH_ROW (
        row, ledger,
        "SELECT day, " AMOUNTS(SUM_OF) " FROM takings WHERE dated AND day BETWEEN %d AND %d"
                                       " GROUP BY day",
        today - RECENT_DAYS + 1, today) {
        takings->days[today - sqlite3_column_int(row, 0)] = amounts_at(row, 1);
    }
    FOR_EACH_ROW (row, ledger, "SELECT " AMOUNTS(SUM_OF) " FROM takings WHERE NOT dated") {
        takings->undated = amounts_at(row, 0);
    }
    FOR_EACH_ROW (row, ledger,
                  "SELECT * FROM games LEFT JOIN (SELECT game, " AMOUNTS(
                      SUM_OF) " FROM game_takings"
                              " WHERE part IN (SELECT part FROM takings WHERE dated AND day "
                              "BETWEEN %d AND %d)"
                              " GROUP BY game) USING (game) LIMIT %d",
                  first_day_of_week(today), today, MAX_LISTED_GAMES) {
        struct game_takings *game = &takings->games[takings->game_count++];
        *game = (struct game_takings){.ever = amounts_at(row, 1), .this_week = amounts_at(row, 4)};
        sql_copy_text(row, 0, game->id, sizeof game->id);
    }
}

struct amounts takings_sum(const struct takings *takings, int first_day, int last_day)
{
    struct amounts sum = {0};
    for (int ago = 0; ago < RECENT_DAYS; ago++) {
        const struct amounts *day = &takings->days[ago];
        if (takings->today - ago >= first_day && takings->today - ago <= last_day) {
            sum = (struct amounts){sum.coins + day->coins, sum.money + day->money,
                                   sum.plays + day->plays};
        }
    }
    return sum;
}

static void write_amounts(struct amounts amounts, const char *currency, FILE *file)
{
    char money[MONEY_TEXT_SIZE];
    money_format_plain(amounts.money, currency, money);
    fprintf(file, ",%" PRId64 ",%s,%" PRId64, amounts.coins, money, amounts.plays);
}

// Of a row with no date, from the nearest dates on either side.
static void write_note(const char *after, const char *before, FILE *file)
{
    if (after[0] == '\0') {
        fputs("from before there were dates", file);
    } else if (before[0] == '\0') {
        fprintf(file, "not dated: the clock was wrong or missing; since %s", after);
    } else {
        fprintf(file, "not dated: the clock was wrong or missing; between %s and %s", after,
                before);
    }
}

// RFC 4180, the oldest day first.
void takings_write_csv(struct ledger *ledger, const char *currency, const char *cabinet, FILE *file)
{
    sql_run(ledger,
            "CREATE TEMP TABLE columns AS SELECT game FROM games;"
            "CREATE TEMP TABLE cells AS SELECT day, dated, game, sum(g.coins), sum(g.money),"
            " sum(g.plays) FROM game_takings AS g JOIN takings USING (part) GROUP BY 1, 2, 3;"
            "CREATE INDEX cell ON cells (day, dated, game)");
    fputs("date,coins,money,plays,currency,coins_slot_1,coins_slot_2,coins_slot_3,coins_slot_4,"
          "service_credits",
          file);
    FOR_EACH_ROW (row, ledger, "SELECT game FROM columns") {
        const char *game = sql_text(row, 0);
        fprintf(file, ",coins_%s,money_%s,plays_%s", game, game, game);
    }
    fputs(",note,cabinet\r\n", file);

    FOR_EACH_ROW (
        row, ledger,
        "SELECT date, coins, money, plays, printf('%%d,%%d,%%d,%%d,%%d', coins_slot_1,"
        " coins_slot_2, coins_slot_3, coins_slot_4, service_credits), day, dated,"
        " max(date) OVER (ORDER BY day, dated DESC), min(date) OVER (ORDER BY day DESC, dated)"
        " FROM days WHERE coins + money + plays + service_credits > 0 ORDER BY day, dated DESC") {
        fputs(sql_text(row, 0), file);
        write_amounts(amounts_at(row, 1), currency, file);
        fprintf(file, ",%s,%s", currency_code(currency).text, sql_text(row, 4));
        bool is_dated = sqlite3_column_int(row, 6);
        FOR_EACH_ROW (cell, ledger,
                      "SELECT cells.* FROM columns LEFT JOIN cells ON (day, dated, cells.game) ="
                      " (%d, %d, columns.game) ORDER BY columns.rowid",
                      sqlite3_column_int(row, 5), is_dated) {
            write_amounts(amounts_at(cell, 3), currency, file);
        }
        fputc(',', file);
        if (!is_dated) {
            write_note(sql_text(row, 7), sql_text(row, 8), file);
        }
        csv_write_text(cabinet, file);
        fputs("\r\n", file);
    }
    sql_run(ledger, "DROP TABLE columns; DROP TABLE cells");
}
