// Prints the books, for people or for scripts.
#include "app/configuration.h"
#include "app/json.h"
#include "app/stored.h"
#include "base/log.h"
#include "commands.h"
#include "ledger/takings.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_books(const struct books *books, const char *folder, const char *currency)
{
    printf("State folder: %s\n", folder);
    printf("Credits: %" PRId64 "\n", books->credits);
    printf("Coins towards the next: %" PRId64 "\n\n", books->part_coins);
    printf("%-16s %14s %14s\n", "", "Lifetime", "Since reset");
    for (int line = 0; line < COUNTER_LINES; line++) {
        struct counter_line lifetime = counter_line(&books->lifetime, line);
        struct counter_line period = counter_line(&books->period, line);
        printf("%-16s %14s %14s\n", lifetime.label, lifetime.value, period.value);
    }
    char lifetime[MONEY_TEXT_SIZE], period[MONEY_TEXT_SIZE];
    money_format_plain(books->lifetime.counts[COUNTER_MONEY], currency, lifetime);
    money_format_plain(books->period.counts[COUNTER_MONEY], currency, period);
    printf("Money %-10s %14s %14s\n", currency_code(currency).text, lifetime, period);
}

static void add_counters(struct json_object *object, const struct counters *counters)
{
    for (int counter = 0; counter < COUNTER_COUNT; counter++) {
        json_add_number(object, counter_name(counter), counters->counts[counter]);
    }
    json_add_number(object, "mean_game_seconds", mean_game_seconds(counters));
}

static void print_json(const struct stored *stored, const char *currency, const char *cabinet)
{
    const struct books *books = &stored->records.books;
    struct json_object *all = json_object_new_object();
    json_add_number(all, "credits", books->credits);
    json_add_number(all, "part_coins", books->part_coins);
    add_counters(all, &books->lifetime);
    add_counters(json_add(all, "since_reset", json_object_new_object()), &books->period);
    json_add_text(all, "currency", currency_code(currency).text);
    json_add_number(all, "part_money", books->part_money);
    struct json_object *games = json_add(all, "games", json_object_new_object());
    FOR_EACH_ROW (row, stored->files.ledger, "SELECT * FROM games") {
        struct json_object *game = json_add(games, sql_text(row, 0), json_object_new_object());
        for (int column = 1; column < sqlite3_column_count(row); column++) {
            json_add_number(game, sqlite3_column_name(row, column),
                            sqlite3_column_int64(row, column));
        }
    }
    json_add_text(all, "cabinet", cabinet);
    json_finish(all, stdout);
}

int command_books(const struct options *given)
{
    struct options options = *given;
    struct error error;
    struct stored *stored = stored_open_whole(&options, &error);
    if (!stored) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    static struct configuration configuration;
    configuration_load(&configuration, &options);
    const char *currency = configuration.settings.coins_currency;
    struct cabinet_name name = cabinet_name(stored->records.cabinet, &configuration.settings);
    if (options.csv) {
        takings_write_csv(stored->files.ledger, currency, name.text, stdout);
    } else if (options.json) {
        print_json(stored, currency, name.text);
    } else {
        print_books(&stored->records.books, options.state_dir, currency);
    }
    stored_close(stored);
    return EXIT_SUCCESS;
}
