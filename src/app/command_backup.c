// `flipcade backup` and `flipcade restore`.
#include "commands.h"

#include <flipcade/base/log.h>
#include <flipcade/cabinet/takings.h>
#include <flipcade/platform/backup.h>
#include <flipcade/platform/storage.h>
#include <stdlib.h>

// Empty if the books cannot be read: their files are then backed up as they are.
static struct bytes books_as_csv(struct store *store, const struct options *options)
{
    struct bytes csv = {0};
    struct error error;
    struct takings *takings = takings_read(store, &error);
    if (!takings) {
        log_warning("books.csv is left out: %s", error.text);
        return csv;
    }
    FILE *file = open_memstream(&csv.data, &csv.size);
    if (file) {
        static struct configuration configuration;
        configuration_load(&configuration, options);
        takings_write_csv(takings, configuration.settings.coins_currency, file);
        fclose(file);
    }
    free(takings);
    return csv;
}

// To back up a fresh cabinet, when a restore was meant, would destroy the only copy of the old one.
static bool may_replace_backup(struct store *store, const char *folder, struct error *error)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/state", folder);
    struct store *backup = storage_open_read_only(path);
    struct books earlier, own;
    bool has_earlier = books_read(backup, &earlier, error);
    storage_close(backup);
    books_read(store, &own, error);
    for (int counter = 0; has_earlier && counter < COUNTER_COUNT; counter++) {
        if (earlier.lifetime.counts[counter] > own.lifetime.counts[counter]) {
            return fail(error,
                        "%s holds a backup with more in its books than this cabinet has; "
                        "restore it, move it away, or use another folder",
                        folder);
        }
    }
    return true;
}

static struct backup_setup setup_for(const struct options *options)
{
    return (struct backup_setup){.state_folder = options->state_dir,
                                 .settings_file = options->config,
                                 .check_state_file = records_check_version};
}

static int status_of(bool succeeded, const struct error *error)
{
    if (!succeeded) {
        log_error("%s", error->text);
    }
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_backup(const struct options *options)
{
    struct error error;
    // An empty backup of a misspelt folder would replace a good one.
    struct store *store =
        storage_open_to_report(options->state_dir, options->state_dir_given, &error);
    if (!store) {
        return status_of(false, &error);
    }
    struct backup_setup setup = setup_for(options);
    setup.books_csv = books_as_csv(store, options);
    bool done = may_replace_backup(store, options->file, &error) &&
                backup_make(&setup, options->file, &error);
    storage_close(store);
    free(setup.books_csv.data);
    if (done) {
        printf("The backup is in %s\n", options->file);
    }
    return status_of(done, &error);
}

static bool restore(const struct options *options, struct error *error)
{
    struct backup_setup setup = setup_for(options);
    struct store *store = storage_open_read_only(options->state_dir);
    setup.books_csv = books_as_csv(store, options);
    storage_close(store);
    int kept_as;
    bool done = backup_restore(&setup, options->file, &kept_as, error);
    free(setup.books_csv.data);
    if (done && kept_as > 0) {
        printf("Restored. What the cabinet held before is in %s/" KEPT_FOLDER_FORMAT "\n",
               options->state_dir, kept_as);
    } else if (done) {
        puts("Restored.");
    }
    return done;
}

int command_restore(const struct options *options)
{
    struct error error;
    struct backup_setup setup = setup_for(options);
    if (!options->check) {
        return status_of(options->file ? restore(options, &error)
                                       : backup_finish_restore(&setup, &error),
                         &error);
    }
    if (!options->file) {
        log_error("restore --check needs the backup's folder");
        return EXIT_WRONG_CALL;
    }
    bool is_whole = backup_check(&setup, options->file, &error);
    if (is_whole) {
        printf("The backup in %s is whole.\n", options->file);
    }
    return status_of(is_whole, &error);
}
