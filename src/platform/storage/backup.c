// Makes a backup: reads the cabinet's files into memory, and transfers them to the backup's folder.
#include "backup.h"

#include "folder_store.h"

#include <errno.h>
#include <flipcade/base/maths.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Marks a folder as ours while it has no list yet.
#define UNFINISHED_BACKUP "flipcade-backup.unfinished"
#define MOST_READINGS 50

struct search {
    const struct site *site;
    const struct backup_list *also;
    struct backup_list *list;
    const char *area; // The name in the backup of the folder being searched, with its slash.
    bool failed;
};

int is_state_file(const struct site *site, const char *name, bool listed, bool *answer)
{
    static const char *const passing[] = {"unfinished.tmp", "game.fresh", "game.restored"};
    *answer = false;
    for (int i = 0; i < COUNT_OF(passing); i++) {
        if (strcmp(name, passing[i]) == 0) {
            return 0;
        }
    }
    struct path path = path_join(site->cabinet->state_folder, name);
    struct file_status status;
    int cause = site->system->status(site->system, path.text, &status);
    if (cause == 0 && status.is_file && !status.is_link) {
        // Every document and every replay begins with this word.
        char word[sizeof "flipcade"] = "";
        cause = disk_read_part(site->system, path.text, 0, &(struct bytes){word, sizeof word - 1});
        *answer = listed || strcasecmp(word, "flipcade") == 0;
    }
    return cause == ENOENT ? 0 : cause;
}

static void visit_name(void *context, const char *entry);

static void search_folder(struct search *search, const char *folder, const char *area)
{
    struct search inner = *search;
    inner.area = area;
    int cause = search->site->system->list(search->site->system, folder, visit_name, &inner);
    search->failed =
        inner.failed || !site_succeeds(search->site, cause == ENOENT ? 0 : cause, folder);
}

static void take_file(struct search *search, const char *name)
{
    const struct site *site = search->site;
    struct path path = cabinet_path(site->cabinet, name);
    struct bytes contents;
    int cause = disk_read(site->system, path.text, MAX_BACKUP_FILE_SIZE, &contents);
    if (cause == EISDIR && name_inside(name, IN_SETTINGS)) {
        search_folder(search, path.text, path_join(name, "").text);
    } else if (cause != ENOENT) {
        search->failed = !site_succeeds(site, cause, path.text) ||
                         !backup_list_add(search->list, name, contents, site->error);
    }
}

static void visit_name(void *context, const char *entry)
{
    struct search *search = context;
    struct path name;
    snprintf(name.text, sizeof name.text, "%s%s", search->area, entry);
    if (search->failed || !backup_name_is_allowed(name.text) ||
        strcasecmp(name.text, SETTINGS_FILE) == 0) {
        return;
    }
    bool is_wanted = true;
    if (name_inside(name.text, IN_STATE)) {
        const struct site *site = search->site;
        bool listed = search->also && backup_list_has(search->also, name.text);
        int cause = is_state_file(site, entry, listed, &is_wanted);
        search->failed = !site_succeeds(site, cause, cabinet_path(site->cabinet, name.text).text);
    }
    if (is_wanted && !search->failed) {
        take_file(search, name.text);
    }
}

static bool lists_agree(const struct backup_list *a, const struct backup_list *b)
{
    bool agree = a->count == b->count;
    for (int i = 0; agree && i < a->count; i++) {
        agree =
            a->files[i].crc == b->files[i].crc && strcmp(a->files[i].name, b->files[i].name) == 0;
    }
    return agree;
}

bool backup_collect(const struct site *cabinet, const struct backup_list *also,
                    struct backup_list **list)
{
    // A running cabinet changes its files. Two readings that agree show them at one moment.
    struct search search = {cabinet, also};
    bool is_steady = false;
    *list = NULL;
    for (int reading = 0; reading < MOST_READINGS && !is_steady && !search.failed; reading++) {
        search.list = backup_list_create();
        search_folder(&search, cabinet->cabinet->state_folder, IN_STATE);
        if (*list) {
            is_steady = lists_agree(*list, search.list);
            backup_list_destroy(*list);
        }
        *list = search.list;
    }
    if (!search.failed && !is_steady) {
        return fail(cabinet->error, "the cabinet's files keep changing; try again between games");
    }
    if (!search.failed && site_has_settings(cabinet)) {
        take_file(&search, SETTINGS_FILE);
        if (!search.failed) {
            search_folder(&search, path_parent(cabinet->cabinet->settings_file).text, IN_SETTINGS);
        }
    }
    return !search.failed;
}

struct survey {
    bool is_backup, has_other_files;
};

static void survey_name(void *context, const char *name)
{
    struct survey *survey = context;
    if (strcasecmp(name, BACKUP_LIST_NAME) == 0 || strcasecmp(name, UNFINISHED_BACKUP) == 0) {
        survey->is_backup = true;
    } else if (name[0] != '.' && strcmp(name, "lost+found") != 0 &&
               strcmp(name, "System Volume Information") != 0) {
        survey->has_other_files = true;
    }
}

static bool claim_folder(const struct site *site)
{
    struct file_system *system = site->system;
    const char *folder = site->backup_folder;
    struct survey survey = {0};
    if (!site_succeeds(site, disk_make_folder(system, folder), folder) ||
        !site_succeeds(site, system->list(system, folder, survey_name, &survey), folder)) {
        return false;
    }
    if (survey.is_backup) {
        return true;
    }
    if (survey.has_other_files) {
        return fail(site->error, "%s holds other files; name a new or empty folder", folder);
    }
    int cause =
        disk_write_new(system, path_join(folder, UNFINISHED_BACKUP).text, (struct bytes){0});
    return site_succeeds(site, cause != 0 ? cause : disk_sync_folder(system, folder), folder);
}

static void remove_outdated(const struct site *site, const struct backup_list *earlier,
                            const struct backup_list *list)
{
    for (const struct backup_file *old = earlier->files; old < earlier->files + earlier->count;
         old++) {
        bool is_current = false;
        for (int i = 0; i < list->count; i++) {
            is_current |= strcasecmp(list->files[i].safe_name, old->safe_name) == 0;
        }
        if (!is_current) {
            site->system->remove(site->system, path_join(site->backup_folder, old->safe_name).text);
        }
    }
    site->system->remove(site->system, path_join(site->backup_folder, UNFINISHED_BACKUP).text);
}

static bool write_csv(const struct site *site)
{
    struct path path = path_join(site->backup_folder, "books.csv");
    struct bytes csv = site->cabinet->books_csv;
    int cause = csv.size > 0 ? disk_write_new(site->system, path.text, csv) : 0;
    cause = cause != 0 ? cause : disk_sync_folder(site->system, site->backup_folder);
    return site_succeeds(site, cause, path.text);
}

bool backup_write(const struct site *backup, const struct backup_list *list)
{
    if (!claim_folder(backup)) {
        return false;
    }
    // An earlier backup may have been cut off after its commit. Its staged files are then needed.
    struct path list_path = path_join(backup->backup_folder, BACKUP_LIST_NAME);
    struct backup_list *earlier = backup_list_create();
    int cause = transfer_read_list(backup, list_path.text, earlier);
    earlier->count = cause == 0 ? earlier->count : 0;
    bool done = (cause == 0 || cause == ENOENT || cause == EBADMSG) &&
                transfer_settle(backup, earlier, "") && transfer_stage(backup, list) &&
                transfer_commit(backup, list, list_path.text) && transfer_settle(backup, list, "");
    if (done) {
        remove_outdated(backup, earlier, list);
    }
    backup_list_destroy(earlier);
    return done && write_csv(backup);
}

bool backup_make(const struct backup_setup *setup, const char *folder, struct error *error)
{
    struct site cabinet = site_of(setup, NULL, error), backup = site_of(setup, folder, error);
    struct file_status status;
    if (cabinet.system->status(cabinet.system, path_join(setup->state_folder, STATE_IS_MIXED).text,
                               &status) == 0) {
        return fail(error, RESTORE_IS_UNFINISHED);
    }
    struct backup_list *list;
    bool done = backup_collect(&cabinet, NULL, &list) && backup_write(&backup, list);
    backup_list_destroy(list);
    return done;
}
