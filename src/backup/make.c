// Makes a backup: gathers the cabinet's files, and finds a place for them that costs nobody theirs.
#include "base/memory.h"
#include "contents.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_FOLDER_NAME 48

struct making {
    struct site site;
    struct ledger_files files;
    struct records records;
    struct backup_list list;
    struct path area; // The name in the backup of the folder that is being searched.
    struct path place;
    bool failed;
};

static void search_folder(struct making *making, const char *folder, const char *area);

static void visit_name(void *context, const char *entry)
{
    struct making *making = context;
    struct path name = path_join(making->area.text, entry);
    if (making->failed || !backup_name_is_allowed(name.text) ||
        strcasecmp(name.text, SETTINGS_FILE) == 0) {
        return;
    }
    if (name_inside(name.text, IN_SETTINGS) && strlen(name.text) < BACKUP_NAME_SIZE) {
        search_folder(making, cabinet_path(making->site.cabinet, name.text).text, name.text);
    }
    if (!making->failed && (name_inside(name.text, IN_SETTINGS) || is_saved_game(name.text))) {
        making->failed = !backup_add_file(&making->site, &making->list, name.text);
    }
}

// A file, or nothing at all, counts as an empty folder.
static void search_folder(struct making *making, const char *folder, const char *area)
{
    struct path outer = making->area;
    snprintf(making->area.text, sizeof making->area.text, "%s", area);
    int cause = making->site.system->list(making->site.system, folder, visit_name, making);
    making->failed |=
        cause != ENOENT && cause != ENOTDIR && !site_succeeds(&making->site, cause, folder);
    making->area = outer;
}

// In a running cabinet a saved game becomes a replay, so the replays are looked for after it. They
// come last of all, as years of winners may be more than a backup holds.
static bool gather(struct making *making)
{
    const struct site *site = &making->site;
    search_folder(making, site->cabinet->state_folder, "state");
    if (making->failed || !backup_add_file(site, &making->list, SETTINGS_FILE)) {
        return false;
    }
    if (site_has_settings(site)) {
        search_folder(making, path_parent(site->cabinet->settings_file).text, "settings");
    }
    return !making->failed && backup_add_replays(site, &making->list, making->files.ledger, NULL);
}

static void consider_replacing(void *context, const char *folder)
{
    struct making *making = context;
    struct backup *earlier =
        making->place.text[0] ? NULL : backup_read(&making->site, folder, making->records.cabinet);
    if (earlier && backup_is_earlier(earlier, making->files.ledger, &making->records)) {
        making->place = earlier->folder;
    }
    backup_destroy(earlier);
}

static void choose_place(struct making *making, const char *folder)
{
    consider_replacing(making, folder);
    backup_visit_inner(&making->site, folder, consider_replacing, making);
    if (making->place.text[0] != '\0') {
        return;
    }
    char name[LONGEST_FOLDER_NAME + 16];
    snprintf(name, LONGEST_FOLDER_NAME, INNER_FOLDER "%s",
             cabinet_name(making->records.cabinet, making->site.cabinet->settings).text);
    char *end = name;
    for (; *end; end++) {
        *end = isascii(*end) && isalnum(*end) ? *end : '-';
    }
    snprintf(making->place.text, sizeof making->place.text, "%s", folder);
    for (int number = 2; number < 100 && backup_is_in(&making->site, making->place.text);
         number++) {
        making->place = path_join(folder, name);
        sprintf(end, "-%d", number);
    }
}

static bool has_records(const struct making *making)
{
    const struct ledger_files *files = &making->files;
    if (files->gap.text[0] != '\0' || files->waiting != 0) {
        return fail(making->site.error, "the cabinet's records cannot all be read%s%s",
                    files->gap.text[0] ? ": " : "", files->gap.text);
    }
    return !files->is_new ||
           fail(making->site.error, "there are no records in %s, so there is nothing to back up",
                files->store->folder.text);
}

bool backup_make(const struct backup_setup *setup, const char *folder, struct error *error)
{
    struct making *making = allocate(sizeof *making);
    making->site = site_of(setup, NULL, error);
    struct store store;
    store_init(&store, setup->system, setup->state_folder, true);
    ledger_files_open(&making->files, &store);
    ledger_read(making->files.ledger, &making->records);
    bool done = (store_status(&store, COMMITTED_LIST, &(struct file_status){0}) != 0 ||
                 fail(error, RESTORE_IS_UNFINISHED)) &&
                has_records(making) && gather(making);
    if (done) {
        choose_place(making, folder);
        done = backup_write(&making->site, making->place.text, &making->list, making->files.ledger);
    }
    if (done) {
        fprintf(setup->out, "The backup is in %s\n", making->place.text);
    }
    backup_list_empty(&making->list);
    ledger_files_close(&making->files);
    free(making);
    return done;
}
