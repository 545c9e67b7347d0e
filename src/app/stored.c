// Finds the cabinet that a command means, and reads its records.
#include "stored.h"

#include "base/memory.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define INSTALLED_STATE "/var/lib/flipcade"

static bool has_records(const char *folder)
{
    const char *const signs[] = {LEDGER_FILE, SPARE_FILE, "books", "scores"};
    bool has_any = false;
    for (int i = 0; i < COUNT_OF(signs); i++) {
        has_any |= access(path_join(folder, signs[i]).text, F_OK) == 0;
    }
    return has_any;
}

bool find_cabinet(struct options *options, struct error *error)
{
    // The service makes its folder at its first start, and the package makes its user before that.
    bool is_installed =
        access(INSTALLED_STATE, F_OK) == 0 || (geteuid() == 0 && getpwnam("flipcade"));
    if (options->state_dir_given || strcmp(options->config, DEFAULT_CONFIG) != 0 || !is_installed ||
        strcmp(options->state_dir, INSTALLED_STATE) == 0) {
        return true;
    }
    if (has_records(options->state_dir)) {
        return !has_records(INSTALLED_STATE) ||
               fail(error,
                    "there are two cabinets here; add --state-dir " INSTALLED_STATE
                    " for the installed one, or --state-dir %s for your own",
                    options->state_dir);
    }
    snprintf(options->state_dir, sizeof options->state_dir, INSTALLED_STATE);
    return true;
}

struct stored *stored_open(const struct options *options)
{
    struct stored *stored = allocate(sizeof *stored);
    store_init(&stored->store, &linux_file_system, options->state_dir, true);
    ledger_files_open(&stored->files, &stored->store);
    ledger_read(stored->files.ledger, &stored->records);
    books_forgive_debts(&stored->records.books);
    return stored;
}

struct stored *stored_open_whole(struct options *options, struct error *error)
{
    if (!find_cabinet(options, error)) {
        return NULL;
    }
    if (access(path_join(options->state_dir, ".").text, F_OK) != 0 &&
        (errno != ENOENT || options->state_dir_given)) {
        fail(error, "the state folder %s: %s", options->state_dir, strerror(errno));
        return NULL;
    }
    struct stored *stored = stored_open(options);
    if (stored->files.gap.text[0] != '\0') {
        *error = stored->files.gap;
        stored_close(stored);
        return NULL;
    }
    return stored;
}

void stored_close(struct stored *stored)
{
    if (stored) {
        ledger_files_close(&stored->files);
        free(stored);
    }
}
