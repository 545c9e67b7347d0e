// Prints the books, for people or for scripts.
#include "commands.h"

#include <flipcade/base/log.h>
#include <flipcade/cabinet/records.h>
#include <flipcade/platform/storage.h>
#include <inttypes.h>
#include <stdlib.h>

static void print_books(const struct books *books, const char *folder)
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
}

// Leaves the last line open.
static void print_json_ledger(const struct ledger *ledger, const char *indent)
{
    for (int counter = 0; counter < COUNTER_COUNT; counter++) {
        printf("%s\"%s\": %" PRId64 ",\n", indent, counter_name(counter), ledger->counts[counter]);
    }
    printf("%s\"mean_game_seconds\": %" PRId64, indent, ledger_mean_game_seconds(ledger));
}

static void print_json_books(const struct books *books)
{
    printf("{\n  \"credits\": %d,\n  \"part_coins\": %d,\n", books->credits, books->part_coins);
    print_json_ledger(&books->lifetime, "  ");
    printf(",\n  \"since_reset\": {\n");
    print_json_ledger(&books->period, "    ");
    printf("\n  }\n}\n");
}

int command_books(const struct options *options)
{
    struct books books;
    struct error error;
    struct store *store =
        storage_open_to_report(options->state_dir, options->state_dir_given, &error);
    bool readable = store && books_read(store, &books, &error);
    storage_close(store);
    if (!readable) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    if (options->json) {
        print_json_books(&books);
    } else {
        print_books(&books, options->state_dir);
    }
    return EXIT_SUCCESS;
}
