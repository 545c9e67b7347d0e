// Restores a backup: reads and checks all of it, says what it changes, saves that as the way back,
// and then transfers one new ledger and the files that differ to the cabinet.
#include "base/crc.h"
#include "base/memory.h"
#include "ledger/takings.h"
#include "way_back.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MOST_NAMED_FILES 3

struct restore {
    struct site site;
    struct store store;
    struct ledger_files files;
    struct records own, result;
    struct backup *backup;
    bool has_bad_backup; // Among those in the folder.
    bool is_undoing, brings_takings;
    struct backup_list incoming, replaced;
};

static bool finish(const struct site *site)
{
    struct path path = path_join(site->cabinet->state_folder, COMMITTED_LIST);
    struct backup_list *list = allocate(sizeof *list);
    int cause = transfer_read_list(site, path.text, list);
    // The state comes first: the service itself can finish that much, but may not write settings.
    bool done =
        cause == ENOENT ||
        (cause == 0 && transfer_settle(site, list, IN_STATE) &&
         transfer_settle(site, list, IN_SETTINGS) &&
         site_succeeds(site, site->system->remove(site->system, path.text), path.text) &&
         site_succeeds(site, disk_sync(site->system, site->cabinet->state_folder), path.text));
    free(list);
    return done;
}

static bool is_own(const struct restore *restore, const struct backup *backup)
{
    return backup && !backup->is_anonymous && backup->records.cabinet == restore->own.cabinet;
}

static void consider(void *context, const char *folder)
{
    struct restore *restore = context;
    struct backup *other = backup_read(&restore->site, folder, restore->own.cabinet),
                  *chosen = restore->backup;
    restore->has_bad_backup |= !other;
    int better = is_own(restore, other) - is_own(restore, chosen);
    better = restore->site.cabinet->only_settings ? -better : better;
    if (other &&
        (!chosen || better > 0 ||
         (better == 0 && (ledger_has_shifts_of(other->ledger, chosen->ledger) ||
                          (is_own(restore, other) &&
                           ledger_has_shifts_of(restore->files.ledger, other->ledger)))))) {
        restore->backup = other;
        other = chosen;
    }
    backup_destroy(other);
}

static bool choose_backup(struct restore *restore, const char *folder)
{
    bool is_list = strcasecmp(basename(folder), BACKUP_LIST_NAME) == 0;
    consider(restore, is_list ? path_parent(folder).text : folder);
    struct error first_fault = *restore->site.error;
    bool first_is_bad = restore->has_bad_backup;
    if (!is_list) {
        backup_visit_inner(&restore->site, folder, consider, restore);
    }
    *restore->site.error = first_is_bad ? first_fault : *restore->site.error;
    // The one that cannot be read may be the one that is wanted.
    return !restore->has_bad_backup || is_own(restore, restore->backup);
}

static bool is_in_state_folder(const struct restore *restore)
{
    struct file_system *system = restore->site.system;
    struct file_status state, above;
    const char *folder = restore->backup->folder.text;
    return strstr(folder, WAY_BACK) &&
           system->status(system, restore->store.folder.text, &state) == 0 &&
           system->status(system, path_parent(folder).text, &above) == 0 &&
           state.identity == above.identity;
}

// Whether the cabinet's file, the last in `replaced`, is the same as that one of the backup.
static bool is_the_same(const struct restore *restore, const struct backup_file *file)
{
    const struct backup_file *own = backup_list_find(&restore->replaced, file->name);
    if (!own || (own->size == file->size && own->crc == file->crc)) {
        return own != NULL;
    }
    struct bytes hidden = settings_hide_pin((struct span){own->data, (int)own->size},
                                            restore->backup->records.cabinet);
    bool is_same = hidden.size == file->size && memcmp(hidden.data, file->data, file->size) == 0;
    free(hidden.data);
    return is_same;
}

// A saved game comes only with the credit that paid for it, or it would be played twice.
static bool is_wanted(const struct restore *restore, const char *name)
{
    return name_inside(name, IN_SETTINGS)         ? site_has_settings(&restore->site)
           : restore->site.cabinet->only_settings ? false
           : is_saved_game(name)                  ? restore->brings_takings || restore->is_undoing
                                                  : strstr(name, ".replay") != NULL;
}

// Two cabinets of one name could not be told apart in their backups and books.
static void keep_own_name(const struct restore *restore, struct backup_file *file)
{
    struct bytes text = settings_with_name((struct span){file->data, (int)file->size},
                                           restore->site.cabinet->settings->cabinet_name);
    free(file->data);
    file->data = text.data;
    file->size = text.size;
    file->crc = crc32_bytes(0, text.data, text.size);
}

// Makes the backup one of this cabinet, but for its settings.
static void keep_own_records(struct restore *restore)
{
    struct backup *backup = restore->backup;
    records_copy(&backup->records, &restore->own,
                 ALL_PARTS & ~(PART_BIT(PART_MENU) | PART_BIT(PART_LAST_GOOD)));
    ledger_destroy(backup->ledger);
    backup->ledger = ledger_create(restore->site.system->sqlite_vfs);
}

static bool list_changed_files(struct restore *restore)
{
    struct backup_list *list = &restore->backup->list;
    for (struct backup_file *file = list->files; file < list->files + list->count; file++) {
        if (!is_wanted(restore, file->name)) {
            continue;
        }
        if (!backup_add_file(&restore->site, &restore->replaced, file->name)) {
            return false;
        }
        if (restore->site.cabinet->only_settings && strcmp(file->name, SETTINGS_FILE) == 0) {
            keep_own_name(restore, file);
        }
        if (is_the_same(restore, file)) {
            backup_list_drop_last(&restore->replaced);
            continue;
        }
        if (strcmp(file->name, SETTINGS_FILE) == 0 &&
            !backup_list_find(&restore->replaced, file->name)) {
            backup_list_put(&restore->replaced, file->name, (struct bytes){allocate(1), 0});
        }
        backup_list_put(&restore->incoming, file->name, (struct bytes){file->data, file->size});
        file->data = NULL;
    }
    return backup_add_replays(&restore->site, &restore->replaced, restore->files.ledger, list);
}

// Returns whether any file of the owner's changes.
static bool tell_files(const struct restore *restore, FILE *out)
{
    int count = 0;
    for (int i = 0; i < restore->incoming.count; i++) {
        const char *name = name_inside(restore->incoming.files[i].name, IN_SETTINGS);
        if (name && count++ < MOST_NAMED_FILES) {
            fprintf(out, "%s%s", count == 1 ? "It brings " : ", ", name);
        }
    }
    if (count > MOST_NAMED_FILES) {
        fprintf(out, " and %d more", count - MOST_NAMED_FILES);
    }
    fputs(count > 0 ? ".\n" : "", out);
    return count > 0;
}

static bool tell(FILE *out, bool changes, const char *sentence)
{
    fputs(changes ? sentence : "", out);
    return changes;
}

// Returns whether anything changes.
static bool tell_changes(const struct restore *restore)
{
    FILE *out = restore->site.cabinet->out;
    const struct records *own = &restore->own, *result = &restore->result;
    const struct backup *backup = restore->backup;
    char day[DAY_TEXT_SIZE];
    day_format(backup->records.latest_day, day);
    fprintf(out, "It is from %s%s%s.\n",
            backup->list.cabinet[0] ? backup->list.cabinet : "an earlier release",
            day[0] ? ", up to " : "", day);

    long long coins =
        result->books.lifetime.counts[COUNTER_COINS] - own->books.lifetime.counts[COUNTER_COINS];
    fprintf(out,
            coins < 0   ? "The books lose the %lld coins of the other cabinet.\n"
            : coins > 0 ? "The books keep their takings, and gain %lld coins.\n"
                        : "The books keep their takings.\n",
            llabs(coins));
    int gained = scores_count(&result->scores, &own->scores),
        lost = scores_count(&own->scores, &result->scores);
    if (gained + lost > 0) {
        fprintf(out, "High scores: %d come, %d go.\n", gained, lost);
    }
    bool changes = restore->brings_takings || restore->is_undoing || restore->incoming.count > 0 ||
                   gained + lost > 0;
    changes |= tell(
        out, gained + lost == 0 && memcmp(&own->scores, &result->scores, sizeof own->scores) != 0,
        "Initials change.\n");
    changes |=
        tell(out, memcmp(&own->contests, &result->contests, sizeof own->contests) != 0, // NOLINT
             "The contests and their standings become the backup's.\n");
    changes |= tell(out, strcmp(own->menu, result->menu) != 0, "The menu's settings change.\n");
    changes |=
        tell(out, strcmp(own->lock.pin, result->lock.pin) != 0,
             result->lock.pin[0] ? "The PIN becomes the backup's.\n" : "The PIN is removed.\n");
    changes |=
        tell(out, memcmp(&own->bindings, &result->bindings, sizeof own->bindings) != 0, // NOLINT
             "The taught controls change.\n");
    changes |= tell_files(restore, out);
    return !tell(out, !changes, "Nothing else changes.\n");
}

// Works out the new ledger, and leaves the cabinet's own as it is.
static void unite_ledgers(struct restore *restore)
{
    struct ledger *ledger = ledger_create(restore->site.system->sqlite_vfs);
    struct bytes own = ledger_bytes(restore->files.ledger);
    ledger_take_bytes(ledger, own);
    free(own.data);
    if (restore->is_undoing) {
        ledger_drop_foreign_shifts(ledger, restore->own.cabinet);
    }
    ledger_take_shifts(ledger, restore->backup->ledger);
    restore->result = restore->backup->records;
    records_copy(&restore->result, &restore->own,
                 PART_BIT(PART_CABINET) | PART_BIT(PART_CLOCK) | PART_BIT(PART_SOUND));
    bindings_keep_coin_switches(&restore->result.bindings, &restore->own.bindings);
    ledger_write(ledger, &restore->result, ALL_PARTS);
    memset(&restore->result, 0, sizeof restore->result);
    ledger_read(ledger, &restore->result);
    ledger_destroy(restore->backup->ledger);
    restore->backup->ledger = ledger;
}

// The way back before this one goes only when the restore has been made.
static bool replace(struct restore *restore)
{
    const struct site *site = &restore->site;
    const char *folder = restore->store.folder.text;
    bool has_way_back = !restore->files.is_new || restore->replaced.total_size > 0;
    int latest;
    if (!way_back_find_latest(site, &latest) ||
        (!restore->files.is_new &&
         !site_succeeds(site, ledger_files_save(&restore->files, true), folder))) {
        return false;
    }
    way_back_keep_only(site, latest);
    char name[32];
    snprintf(name, sizeof name, WAY_BACK "%d", latest + 1);
    struct path way_back = store_path(&restore->store, name),
                list = store_path(&restore->store, COMMITTED_LIST);

    backup_list_put(&restore->incoming, LEDGER_IN_BACKUP, ledger_bytes(restore->backup->ledger));
    if (restore->is_undoing) {
        // Otherwise the spare would bring back what is dropped. In other cases it catches up.
        backup_list_put(&restore->incoming, IN_STATE SPARE_FILE,
                        ledger_bytes(restore->backup->ledger));
    }
    bool is_committed =
        (!has_way_back ||
         backup_write(site, way_back.text, &restore->replaced, restore->files.ledger)) &&
        transfer_stage(site, &restore->incoming) &&
        (transfer_commit(site, &restore->incoming, list.text) ||
         store_status(&restore->store, COMMITTED_LIST, &(struct file_status){0}) == 0);
    if (is_committed && !finish(site)) {
        return fail(site->error, "%s; " RESTORE_IS_UNFINISHED, site->error->text);
    }
    if (is_committed ||
        store_status(&restore->store, COMMITTED_LIST, &(struct file_status){0}) == ENOENT) {
        way_back_keep_only(site, latest + is_committed);
    }
    if (is_committed) {
        fprintf(site->cabinet->out, "Restored.%s%s\n",
                has_way_back ? " What the cabinet held before is in " : "",
                has_way_back ? way_back.text : "");
    }
    return is_committed;
}

static bool lock_state(const struct site *site, struct store *store)
{
    int cause = store_prepare(store);
    return cause == EWOULDBLOCK ? fail(site->error, "another flipcade is using %s; stop it first",
                                       store->folder.text)
                                : site_succeeds(site, cause, store->folder.text);
}

// Takings that cannot be read could not be kept.
static bool read_own_records(struct restore *restore)
{
    struct ledger_files *files = &restore->files;
    ledger_files_open(files, &restore->store);
    ledger_read(files->ledger, &restore->own);
    int cause = files->main.cause;
    return ((cause == 0 || cause == ENOENT || cause == EBADMSG) && files->waiting == 0) ||
           fail(restore->site.error, "the records in %s cannot be read, so they are not replaced",
                restore->store.folder.text);
}

static bool run(const struct backup_setup *setup, const char *folder, bool only_checks,
                struct error *error)
{
    struct restore *restore = allocate(sizeof *restore);
    const struct site *site = &restore->site;
    restore->site = site_of(setup, NULL, error);
    store_init(&restore->store, setup->system, setup->state_folder, only_checks);
    // A bad backup is not to leave a new state folder behind.
    bool locks_first =
        !only_checks && store_status(&restore->store, ".", &(struct file_status){0}) != ENOENT;
    bool done = (!locks_first || (lock_state(site, &restore->store) && finish(site))) &&
                (read_own_records(restore) || only_checks) && choose_backup(restore, folder);
    if (done) {
        if (setup->only_settings) {
            keep_own_records(restore);
        }
        restore->is_undoing = !setup->only_settings && is_in_state_folder(restore);
        restore->brings_takings =
            !ledger_has_shifts_of(restore->files.ledger, restore->backup->ledger);
        fprintf(setup->out, "The backup in %s is whole.\n", restore->backup->folder.text);
        done = list_changed_files(restore);
    }
    if (done) {
        unite_ledgers(restore);
        bool changes = tell_changes(restore);
        fflush(setup->out);
        done = only_checks || (changes ? lock_state(site, &restore->store) && replace(restore)
                                       : fputs("Restored.\n", setup->out) >= 0);
    }
    store_unlock(&restore->store);
    ledger_files_close(&restore->files);
    backup_destroy(restore->backup);
    backup_list_empty(&restore->incoming);
    backup_list_empty(&restore->replaced);
    free(restore);
    return done;
}

bool backup_check(const struct backup_setup *setup, const char *folder, struct error *error)
{
    return run(setup, folder, true, error);
}

bool backup_restore(const struct backup_setup *setup, const char *folder, struct error *error)
{
    return run(setup, folder, false, error);
}

bool backup_finish_restore(const struct backup_setup *setup, struct error *error)
{
    struct site site = site_of(setup, NULL, error);
    struct store store;
    store_init(&store, setup->system, setup->state_folder, false);
    bool done = store_status(&store, COMMITTED_LIST, &(struct file_status){0}) != 0 ||
                (lock_state(&site, &store) && finish(&site));
    store_unlock(&store);
    return done;
}
