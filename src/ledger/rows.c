// A writer and a reader for each part. The taught controls have theirs in bindings_rows.c.
#include "rows.h"

#include "bindings_rows.h"
#include "game/game_type.h"
#include "schema.h"

#include <flipcade/maths.h>
#include <stdlib.h>
#include <string.h>

#define NAMED_REPLAYS "SELECT score_table, replay FROM scores WHERE NOT weekly AND replay <> 0"

static const struct {
    enum part part;
    const char *name;
    size_t offset;
} facts[] = {
    {PART_CABINET, "cabinet", offsetof(struct records, cabinet)},
    {PART_LOCK, "wrong_tries", offsetof(struct records, lock.wrong_tries)},
    {PART_LOCK, "must_wait", offsetof(struct records, lock.must_wait)},
    {PART_LOCK, "prices_are_lost", offsetof(struct records, lock.prices_are_lost)},
    {PART_CLOCK, "latest_time", offsetof(struct records, clock.latest)},
    {PART_CLOCK, "booted_at", offsetof(struct records, clock.booted_at)},
    {PART_CLOCK, "set_boot", offsetof(struct records, clock.set_boot)},
};

static void write_scores(struct ledger *ledger, const struct scores *scores, bool weekly)
{
    int place = 0;
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count;
         table++) {
        for (const struct score *row = table->rows; row < table->rows + table->count; row++) {
            sql_run(ledger, "INSERT INTO scores VALUES (%d, %d, %d, %Q, %Q, %d, %d, %d, %u)",
                    PART_SCORES, weekly, ++place, table->name, row->initials, row->points,
                    row->level, row->player + 1, row->replay);
        }
    }
}

static void read_scores(struct ledger *ledger, struct scores *scores, bool weekly)
{
    scores->count = 0;
    FOR_EACH_ROW (row, ledger,
                  "SELECT substr(score_table, 1, %d), initials, score, level, player, replay"
                  " FROM scores WHERE weekly = %d ORDER BY place",
                  TABLE_NAME_SIZE - 1, weekly) {
        struct score score = {min_int(sqlite3_column_int(row, 2), MAX_SCORE),
                              sqlite3_column_int(row, 3), sqlite3_column_int(row, 4) - 1,
                              .replay = (uint32_t)sqlite3_column_int64(row, 5)};
        sql_copy_text(row, 1, score.initials, sizeof score.initials);
        struct score_table *table = scores_edit(scores, sql_text(row, 0));
        if (table) {
            score_table_enter(table, score);
        }
    }
}

// This is the only way by which a setting reaches the disk, so it is where a PIN is hidden.
static void write_settings(struct ledger *ledger, enum part part, const char *lines, int64_t salt)
{
    struct bytes hidden = settings_hide_pin(span_of(lines), salt);
    for (struct span rest = span_of(hidden.data); rest.length > 0;) {
        struct span value = span_take(&rest, '\n');
        struct span name = span_take(&value, '=');
        sql_run(ledger, "REPLACE INTO settings VALUES (%d, %.*Q, %.*Q)", part, name.length,
                name.start, value.length, value.start);
    }
    free(hidden.data);
}

static void read_settings(struct ledger *ledger, enum part part, char lines[SETTINGS_EXPORT_SIZE])
{
    FOR_EACH_ROW (row, ledger,
                  "SELECT group_concat(name || '=' || value || char(10), '') FROM settings"
                  " WHERE part = %d",
                  part) {
        sql_copy_text(row, 0, lines, SETTINGS_EXPORT_SIZE);
    }
}

static void write_part(struct ledger *ledger, const struct records *records, enum part part)
{
    for (int i = 0; i < COUNT_OF(facts); i++) {
        if (facts[i].part == part) {
            sql_run(ledger, "INSERT INTO facts VALUES (%d, %Q, %lld)", part, facts[i].name,
                    *(const int64_t *)((const char *)records + facts[i].offset));
        }
    }
    if (part == PART_SCORES) {
        sql_run(ledger, "INSERT INTO facts VALUES (%d, 'week', %d)", part, records->week.first_day);
        write_scores(ledger, &records->scores, false);
        write_scores(ledger, &records->week.scores, true);
    } else if (part == PART_MENU || part == PART_LAST_GOOD) {
        write_settings(ledger, part, part == PART_MENU ? records->menu : records->last_good,
                       records->cabinet);
    } else if (part == PART_CONTROLS) {
        bindings_write_rows(ledger, &records->bindings);
    } else if (part == PART_LOCK) {
        sql_run(ledger, "INSERT INTO facts VALUES (%d, 'pin', %Q)", part, records->lock.pin);
    }
}

static void keep_named_replays(struct ledger *ledger)
{
    sql_run(ledger,
            "DELETE FROM dropped_replays WHERE (score_table, replay) IN (" NAMED_REPLAYS ")");
    ledger_seal_part(ledger, PART_DROPPED);
}

void ledger_write(struct ledger *ledger, const struct records *records, unsigned parts)
{
    if (parts & PART_BIT(PART_SCORES)) {
        sql_run(ledger, "REPLACE INTO dropped_replays SELECT %d, * FROM (" NAMED_REPLAYS ")",
                PART_DROPPED);
    }
    for (enum part part = 0; part < PART_COUNT; part++) {
        if (parts & PART_BIT(part)) {
            ledger_empty_part(ledger, part);
            write_part(ledger, records, part);
            ledger_seal_part(ledger, part);
        }
    }
    if (parts & PART_BIT(PART_SCORES)) {
        keep_named_replays(ledger);
    }
}

void ledger_drop_replay(struct ledger *ledger, struct replay_key replay)
{
    sql_run(ledger, "REPLACE INTO dropped_replays VALUES (%d, %Q, %u)", PART_DROPPED,
            replay.table.text, replay.id);
    ledger_seal_part(ledger, PART_DROPPED);
}

int ledger_remove_dropped_replays(struct ledger *ledger, struct store *store)
{
    int cause = 0, count = 0;
    FOR_EACH_ROW (row, ledger,
                  "SELECT score_table, replay FROM dropped_replays EXCEPT " NAMED_REPLAYS) {
        char name[STORE_NAME_SIZE];
        replay_file_name(name, sql_text(row, 0), (uint32_t)sqlite3_column_int64(row, 1));
        cause = cause != 0 ? cause : store_remove(store, name);
        count++;
    }
    if (cause == 0 && count > 0) {
        ledger_empty_part(ledger, PART_DROPPED);
        ledger_seal_part(ledger, PART_DROPPED);
    }
    return cause;
}

struct number_list {
    char text[BOOKS_VALUES * 24];
};

static struct number_list list_of(const int64_t *numbers, int count)
{
    struct number_list list;
    for (int i = 0, used = 0; i < count; i++) {
        used +=
            snprintf(list.text + used, sizeof list.text - used, ", %lld", (long long)numbers[i]);
    }
    return list;
}

void ledger_write_shift(struct ledger *ledger, int64_t cabinet, const struct shift *shift)
{
    const struct books *change = &shift->change;
    ledger_empty_part(ledger, shift->id);
    sql_run(ledger, "INSERT INTO takings VALUES (%lld, %lld, %d, %d%s)", shift->id, cabinet,
            shift->day, shift->is_dated,
            list_of(&change->values[COUNTER_COUNT], COUNTER_COUNT + PURSE_VALUES).text);
    for (int place = 0; place < shift->game_count; place++) {
        const struct shift_game *game = &shift->games[place];
        sql_run(ledger, "INSERT INTO game_takings VALUES (%lld, %d, %Q, %lld, %lld, %lld)",
                shift->id, place, game->id, game->taken.coins, game->taken.money,
                game->taken.plays);
    }
    if (memcmp(&change->lifetime, &change->period, sizeof change->period) != 0) {
        struct counters reset;
        for (int i = 0; i < COUNTER_COUNT; i++) {
            reset.counts[i] = change->lifetime.counts[i] - change->period.counts[i];
        }
        sql_run(ledger, "INSERT INTO resets VALUES (%lld%s)", shift->id,
                list_of(reset.counts, COUNTER_COUNT).text);
    }
    ledger_seal_part(ledger, shift->id);
}

static void read_books(struct ledger *ledger, struct books *books)
{
    FOR_EACH_ROW (row, ledger, "SELECT * FROM (SELECT " COUNTERS(SUM_OF) " FROM resets), totals") {
        sql_copy_numbers(row, 0, books->values, BOOKS_VALUES);
    }
    for (int i = 0; i < COUNTER_COUNT; i++) {
        books->period.counts[i] = books->lifetime.counts[i] - books->period.counts[i];
    }
}

void ledger_read(struct ledger *ledger, struct records *records)
{
    for (int i = 0; i < COUNT_OF(facts); i++) {
        *(int64_t *)((char *)records + facts[i].offset) =
            sql_number(ledger, "SELECT value FROM facts WHERE name = %Q", facts[i].name);
    }
    FOR_EACH_ROW (row, ledger, "SELECT max(value) FROM facts WHERE name = 'pin'") {
        sql_copy_text(row, 0, records->lock.pin, sizeof records->lock.pin);
    }
    records->week.first_day =
        (int)sql_number(ledger, "SELECT value FROM facts WHERE name = 'week'");
    read_scores(ledger, &records->scores, false);
    read_scores(ledger, &records->week.scores, true);
    read_settings(ledger, PART_MENU, records->menu);
    read_settings(ledger, PART_LAST_GOOD, records->last_good);
    bindings_read_rows(ledger, &records->bindings);
    read_books(ledger, &records->books);
    records->latest_day =
        NO_DAY + (int)sql_number(ledger, "SELECT day + 1, max(revision) FROM takings"
                                         " JOIN parts USING (part) WHERE dated");
}
