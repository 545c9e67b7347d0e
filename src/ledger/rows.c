// A writer and a reader for each part. The scores and the taught controls have files of their own.
#include "rows.h"

#include "bindings_rows.h"
#include "game/game_type.h"
#include "schema.h"
#include "score_rows.h"

#include <flipcade/maths.h>
#include <stdlib.h>
#include <string.h>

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
    {PART_CLOCK, "undated_boots", offsetof(struct records, clock.undated_boots)},
    {PART_CLOCK, "undated_boot", offsetof(struct records, clock.undated_boot)},
    {PART_CLOCK, "set_boot", offsetof(struct records, clock.set_boot)},
    {PART_SOUND, "sound_device", offsetof(struct records, sound.device)},
    {PART_SOUND, "sound_queue_ms", offsetof(struct records, sound.queue_ms)},
};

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
        scores_write_rows(ledger, records);
    } else if (part == PART_MENU || part == PART_LAST_GOOD) {
        write_settings(ledger, part, part == PART_MENU ? records->menu : records->last_good,
                       records->cabinet);
    } else if (part == PART_CONTROLS) {
        bindings_write_rows(ledger, &records->bindings);
    } else if (part == PART_LOCK) {
        sql_run(ledger, "INSERT INTO facts VALUES (%d, 'pin', %Q)", part, records->lock.pin);
    }
}

void ledger_write(struct ledger *ledger, const struct records *records, unsigned parts)
{
    if (parts & PART_BIT(PART_SCORES)) {
        scores_note_rows(ledger);
    }
    for (enum part part = 0; part < PART_COUNT; part++) {
        if (parts & PART_BIT(part)) {
            ledger_empty_part(ledger, part);
            write_part(ledger, records, part);
            ledger_seal_part(ledger, part);
        }
    }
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
    scores_read_rows(ledger, records);
    read_settings(ledger, PART_MENU, records->menu);
    read_settings(ledger, PART_LAST_GOOD, records->last_good);
    bindings_read_rows(ledger, &records->bindings);
    read_books(ledger, &records->books);
    records->latest_day =
        NO_DAY + (int)sql_number(ledger, "SELECT day + 1, max(revision) FROM takings"
                                         " JOIN parts USING (part) WHERE dated");
}
