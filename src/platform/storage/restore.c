// Restores a backup: reads and checks all of it, saves what the cabinet holds now, and transfers
// the backup's files to the cabinet. The committed list is the file "restore.unfinished".
#include "backup.h"
#include "folder_store.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define COMMITTED_LIST "restore.unfinished"
#define MAX_KEPT_FOLDERS 1000

struct spelling {
    char name[BACKUP_NAME_SIZE];
    bool is_exact;
    char found[BACKUP_NAME_SIZE];
};

static void match_name(void *context, const char *name)
{
    struct spelling *spelling = context;
    if (!spelling->is_exact && strcasecmp(name, spelling->name) == 0) {
        spelling->is_exact = strcmp(name, spelling->name) == 0;
        snprintf(spelling->found, sizeof spelling->found, "%s", name);
    }
}

// A file of the backup, in whatever letter case a trip through FAT has left its name.
static struct path find_in_backup(const struct site *site, const char *name)
{
    struct path path = path_join(site->backup_folder, name);
    struct file_status status;
    if (site->system->status(site->system, path.text, &status) != ENOENT) {
        return path;
    }
    snprintf(path.text, sizeof path.text, "%s", site->backup_folder);
    while (*name) {
        struct spelling spelling = {0};
        int length = (int)strcspn(name, "/");
        snprintf(spelling.name, sizeof spelling.name, "%.*s", length, name);
        site->system->list(site->system, path.text, match_name, &spelling);
        path = path_join(path.text, spelling.found[0] ? spelling.found : spelling.name);
        name += length + (name[length] == '/');
    }
    return path;
}

static bool read_file(const struct site *site, struct backup_file *file, int index)
{
    struct path path = find_in_backup(site, file->safe_name);
    int cause = transfer_read(site, path.text, file);
    // A backup that was cut off after its commit still has the file under its staged name.
    if (cause != 0 && transfer_read(site, staged_path(path.text, index).text, file) != 0) {
        return cause == EBADMSG || cause == ENOENT
                   ? fail(site->error, "the backup is not whole: %s is %s", path.text,
                          cause == ENOENT ? "missing" : "damaged, or has been changed")
                   : site_succeeds(site, cause, path.text);
    }
    const char *name = name_inside(file->name, IN_STATE);
    return !name || !site->cabinet->check_state_file ||
           site->cabinet->check_state_file(name, (struct bytes){file->data, file->size},
                                           site->error);
}

static bool read_backup(const struct site *site, struct backup_list *list)
{
    int cause = transfer_read_list(site, find_in_backup(site, BACKUP_LIST_NAME).text, list);
    if (cause == ENOENT || cause == ENOTDIR) {
        return fail(site->error, "there is no backup in %s: it has no " BACKUP_LIST_NAME,
                    site->backup_folder);
    }
    bool is_whole = cause == 0;
    for (int i = 0; is_whole && i < list->count; i++) {
        is_whole = read_file(site, &list->files[i], i);
    }
    return is_whole;
}

bool backup_check(const struct backup_setup *setup, const char *folder, struct error *error)
{
    struct site backup = site_of(setup, folder, error);
    struct backup_list *list = backup_list_create();
    bool is_whole = read_backup(&backup, list);
    backup_list_destroy(list);
    return is_whole;
}

static struct path in_state(const struct site *site, const char *name)
{
    return path_join(site->cabinet->state_folder, name);
}

static bool sync_state(const struct site *site)
{
    const char *folder = site->cabinet->state_folder;
    return site_succeeds(site, disk_sync_folder(site->system, folder), folder);
}

static bool remove_from_state(const struct site *site, const char *name)
{
    struct path path = in_state(site, name);
    int cause = site->system->remove(site->system, path.text);
    return site_succeeds(site, cause == ENOENT ? 0 : cause, path.text) && sync_state(site);
}

struct clearing {
    const struct site *site;
    const struct backup_list *list;
    bool failed;
};

static void remove_if_outdated(void *context, const char *entry)
{
    struct clearing *clearing = context;
    const struct site *site = clearing->site;
    struct path name = path_join("state", entry);
    bool is_own;
    if (!clearing->failed && backup_name_is_allowed(name.text) &&
        !backup_list_has(clearing->list, name.text)) {
        clearing->failed = !site_succeeds(site, is_state_file(site, entry, false, &is_own),
                                          in_state(site, entry).text) ||
                           (is_own && !remove_from_state(site, entry));
    }
}

// This is done only once: the cabinet may run again before its settings can be settled.
static bool settle_state(const struct site *site, const struct backup_list *list)
{
    struct file_status status;
    const char *folder = site->cabinet->state_folder;
    int cause = site->system->status(site->system, in_state(site, STATE_IS_MIXED).text, &status);
    if (cause != 0) {
        return site_succeeds(site, cause == ENOENT ? 0 : cause, folder);
    }
    struct clearing clearing = {site, list};
    return transfer_settle(site, list, IN_STATE) &&
           site_succeeds(site,
                         site->system->list(site->system, folder, remove_if_outdated, &clearing),
                         folder) &&
           !clearing.failed && remove_from_state(site, STATE_IS_MIXED);
}

static bool finish(const struct site *site)
{
    struct backup_list *list = backup_list_create();
    int cause = transfer_read_list(site, in_state(site, COMMITTED_LIST).text, list);
    // With no list, a restore stopped before its commit, and nothing has been replaced.
    bool done = cause == ENOENT ? remove_from_state(site, STATE_IS_MIXED)
                                : cause == 0 && sync_state(site) && settle_state(site, list) &&
                                      transfer_settle(site, list, IN_SETTINGS) &&
                                      remove_from_state(site, COMMITTED_LIST);
    backup_list_destroy(list);
    return done;
}

// Takes the lock that a running cabinet holds, until the file is closed.
static bool lock_state(const struct site *site, int *file)
{
    const char *folder = site->cabinet->state_folder;
    int cause = disk_make_folder(site->system, folder);
    cause = cause != 0 ? cause : disk_lock_folder(site->system, folder, file);
    return cause == EWOULDBLOCK
               ? fail(site->error, "another flipcade is using %s; stop it first", folder)
               : site_succeeds(site, cause, folder);
}

static bool is_missing(const struct site *site, const char *name)
{
    struct file_status status;
    int cause = site->system->status(site->system, in_state(site, name).text, &status);
    return cause == ENOENT || cause == ENOTDIR;
}

bool backup_finish_restore(const struct backup_setup *setup, struct error *error)
{
    struct site cabinet = site_of(setup, NULL, error);
    if (is_missing(&cabinet, COMMITTED_LIST) && is_missing(&cabinet, STATE_IS_MIXED)) {
        return true;
    }
    int lock = -1;
    if (!lock_state(&cabinet, &lock)) {
        return false;
    }
    bool done = finish(&cabinet);
    cabinet.system->close(cabinet.system, lock);
    return done;
}

static bool keep_what_is_there(const struct site *cabinet, const struct backup_list *incoming,
                               int *kept_as)
{
    struct backup_list *list;
    bool done = backup_collect(cabinet, incoming, &list);
    if (done && list->count > 0) {
        char name[32];
        do {
            snprintf(name, sizeof name, KEPT_FOLDER_FORMAT, ++*kept_as);
        } while (!is_missing(cabinet, name) && *kept_as < MAX_KEPT_FOLDERS);
        struct path folder = in_state(cabinet, name);
        struct site kept = site_of(cabinet->cabinet, folder.text, cabinet->error);
        done = *kept_as < MAX_KEPT_FOLDERS ? backup_write(&kept, list)
                                           : fail(cabinet->error, "%s cannot be made", folder.text);
    }
    backup_list_destroy(list);
    return done;
}

static bool replace_files(const struct site *site, const struct backup_list *list)
{
    if (!transfer_stage(site, list)) {
        return false;
    }
    struct path mixed = in_state(site, STATE_IS_MIXED);
    if (!site_succeeds(site, disk_write_new(site->system, mixed.text, (struct bytes){0}),
                       mixed.text) ||
        !sync_state(site)) {
        transfer_unstage(site, list);
    } else if (transfer_commit(site, list, in_state(site, COMMITTED_LIST).text) && finish(site)) {
        return true;
    }
    // Once more, to go forward if the commit was made, and back if it was not.
    struct error cause = *site->error;
    bool is_committed = !is_missing(site, COMMITTED_LIST);
    bool is_finished = finish(site);
    fail(site->error, "%s%s", cause.text, is_committed ? "; " RESTORE_IS_UNFINISHED : "");
    return is_committed && is_finished;
}

bool backup_restore(const struct backup_setup *setup, const char *folder, int *kept_as,
                    struct error *error)
{
    struct site cabinet = site_of(setup, NULL, error), backup = site_of(setup, folder, error);
    struct backup_list *list = backup_list_create();
    *kept_as = 0;
    int lock = -1;
    bool done = read_backup(&backup, list) && lock_state(&cabinet, &lock);
    if (done) {
        done = finish(&cabinet) && keep_what_is_there(&cabinet, list, kept_as) &&
               replace_files(&cabinet, list);
        cabinet.system->close(cabinet.system, lock);
    }
    backup_list_destroy(list);
    return done;
}
