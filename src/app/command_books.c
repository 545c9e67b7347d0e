// Prints the books, for people or for scripts.
#include "commands.h"

#include <flipcade/base/log.h>
#include <flipcade/cabinet/takings.h>
#include <flipcade/platform/storage.h>
#include <inttypes.h>
#include <stdlib.h>

static void print_books(const struct books *books, const char *folder, const char *currency)
{
    printf("State folder: %s\n", folder);
    printf("Credits: %d\n", books->credits);
    printf("Coins towards the next: %d\n\n", books->part_coins);
    printf("%-16s %14s %14s\n", "", "Lifetime", "Since reset");
    for (int line = 0; line < LEDGER_LINES; line++) {
        struct ledger_line lifetime = ledger_line(&books->lifetime, line);
        struct ledger_line period = ledger_line(&books->period, line);
        printf("%-16s %14s %14s\n", lifetime.label, lifetime.value, period.value);
    }
    char lifetime[MONEY_TEXT_SIZE], period[MONEY_TEXT_SIZE];
    money_format_plain(books->lifetime.counts[COUNTER_MONEY], currency, lifetime);
    money_format_plain(books->period.counts[COUNTER_MONEY], currency, period);
    printf("Money %-10s %14s %14s\n", currency_code(currency).text, lifetime, period);
}

// Leaves the last line open.
static void print_json_ledger(const struct ledger *ledger, const char *indent)
{
    for (int counter = 0; counter < COUNTER_COUNT; counter++) {
        printf("%s\"%s\": %" PRId64 ",\n", indent, counter_name(counter), ledger->counts[counter]);
    }
    printf("%s\"mean_game_seconds\": %" PRId64, indent, ledger_mean_game_seconds(ledger));
}

static void print_json_books(const struct books *books, const struct takings *takings,
                             const char *currency)
{
    printf("{\n  \"credits\": %d,\n  \"part_coins\": %d,\n", books->credits, books->part_coins);
    print_json_ledger(&books->lifetime, "  ");
    printf(",\n  \"since_reset\": {\n");
    print_json_ledger(&books->period, "    ");
    printf("\n  },\n  \"currency\": \"%s\",\n  \"part_money\": %d,\n  \"games\": {",
           currency_code(currency).text, books->part_money);
    for (int game = 0; game < takings->games.count; game++) {
        const struct amounts *total = &takings->games.totals[game];
        printf("%s\n    \"%s\": {\"coins\": %" PRId64 ", \"money\": %" PRId64
               ", \"plays\": %" PRId64 "}",
               game > 0 ? "," : "", takings->games.names[game], total->coins, total->money,
               total->plays);
    }
    printf("%s}\n}\n", takings->games.count > 0 ? "\n  " : "");
}

int command_books(const struct options *options)
{
    struct books books;
    struct error error;
    struct store *store =
        storage_open_to_report(options->state_dir, options->state_dir_given, &error);
    struct takings *takings =
        store && books_read(store, &books, &error) ? takings_read(store, &error) : NULL;
    storage_close(store);
    if (!takings) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    static struct configuration configuration;
    configuration_load(&configuration, options);
    const char *currency = configuration.settings.coins_currency;
    if (options->csv) {
        takings_write_csv(takings, currency, stdout);
    } else if (options->json) {
        print_json_books(&books, takings, currency);
    } else {
        print_books(&books, options->state_dir, currency);
    }
    free(takings);
    return EXIT_SUCCESS;
}
