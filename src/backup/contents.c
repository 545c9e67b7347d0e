// Reads a backup's folder, of this release or an earlier one, and writes one.
#include "contents.h"

#include "base/memory.h"
#include "ledger/csv.h"
#include "ledger/released/import.h"
#include "ledger/score_rows.h"
#include "ledger/takings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Marks a folder as ours while it has no list yet.
#define UNFINISHED_BACKUP "flipcade-backup.unfinished"

struct spelling {
    struct span wanted;
    char found[BACKUP_NAME_SIZE];
};

static void match_name(void *context, const char *name)
{
    struct spelling *spelling = context;
    if (span_is(spelling->wanted, name)) {
        snprintf(spelling->found, sizeof spelling->found, "%s", name);
    }
}

// A file of the backup, in whatever letter case a trip through FAT has left its name.
static struct path find_in(const struct site *site, const char *folder, const char *name)
{
    struct path path = path_join(folder, name);
    if (site->system->status(site->system, path.text, &(struct file_status){0}) != ENOENT) {
        return path;
    }
    snprintf(path.text, sizeof path.text, "%s", folder);
    for (struct span rest = span_of(name); rest.length > 0;) {
        struct spelling spelling = {span_take(&rest, '/')};
        snprintf(spelling.found, sizeof spelling.found, "%.*s", spelling.wanted.length,
                 spelling.wanted.start);
        site->system->list(site->system, path.text, match_name, &spelling);
        path = path_join(path.text, spelling.found);
    }
    return path;
}

bool backup_is_in(const struct site *cabinet, const char *folder)
{
    int cause = cabinet->system->status(
        cabinet->system, find_in(cabinet, folder, BACKUP_LIST_NAME).text, &(struct file_status){0});
    return cause != ENOENT && cause != ENOTDIR;
}

static bool read_file(const struct site *site, struct backup *backup, int index)
{
    struct backup_file *file = &backup->list.files[index];
    struct path path = find_in(site, backup->folder.text, file->safe_name);
    int cause = transfer_read(site, path.text, file);
    // A backup that was cut off after its commit still has the file under its staged name.
    if (cause == 0 || transfer_read(site, staged_path(path.text, index).text, file) == 0) {
        return true;
    }
    return cause == EBADMSG || cause == ENOENT
               ? fail(site->error, "the backup is not whole: %s is %s", path.text,
                      cause == ENOENT ? "missing" : "damaged, or has been changed")
               : site_succeeds(site, cause, path.text);
}

static int read_document(void *list, const char *name, struct bytes *contents)
{
    const struct backup_file *file = backup_list_find(list, path_join("state", name).text);
    if (file) {
        *contents =
            (struct bytes){memcpy(allocate(file->size + 1), file->data, file->size), file->size};
    }
    return file ? 0 : ENOENT;
}

static bool read_records(const struct site *site, struct backup *backup, int64_t own_identity)
{
    const struct backup_file *file = backup_list_find(&backup->list, LEDGER_IN_BACKUP);
    int cause;
    if (file) {
        cause = ledger_take_bytes(backup->ledger, (struct bytes){file->data, file->size});
    } else {
        backup->records.cabinet = own_identity;
        ledger_write(backup->ledger, &backup->records, PART_BIT(PART_CABINET));
        struct import import = {read_document, &backup->list, ALL_DOCUMENTS, .is_foreign = true};
        import_released(backup->ledger, &import);
        cause = import.left != 0 ? ENOTSUP : 0;
    }
    ledger_read(backup->ledger, &backup->records);
    backup->is_anonymous = !file || backup->records.cabinet == 0;
    return cause == 0 || fail(site->error, "the records in %s are %s", backup->folder.text,
                              cause == ENOTSUP ? "from a newer flipcade" : "damaged");
}

struct backup *backup_read(const struct site *cabinet, const char *folder, int64_t own_identity)
{
    struct backup *backup = allocate(sizeof *backup);
    snprintf(backup->folder.text, sizeof backup->folder.text, "%s", folder);
    backup->ledger = ledger_create(cabinet->system->sqlite_vfs);
    int cause =
        transfer_read_list(cabinet, find_in(cabinet, folder, BACKUP_LIST_NAME).text, &backup->list);
    if (cause == ENOENT || cause == ENOTDIR) {
        fail(cabinet->error, "there is no backup in %s: it has no " BACKUP_LIST_NAME, folder);
    }
    bool is_whole = cause == 0;
    for (int i = 0; is_whole && i < backup->list.count; i++) {
        is_whole = read_file(cabinet, backup, i);
    }
    if (!is_whole || !read_records(cabinet, backup, own_identity)) {
        backup_destroy(backup);
        return NULL;
    }
    return backup;
}

void backup_destroy(struct backup *backup)
{
    if (backup) {
        backup_list_empty(&backup->list);
        ledger_destroy(backup->ledger);
        free(backup);
    }
}

struct inner_search {
    const struct site *site;
    const char *folder;
    name_visitor *visit;
    void *context;
};

static void visit_if_backup(void *context, const char *name)
{
    struct inner_search *search = context;
    struct path path = path_join(search->folder, name);
    if (strncasecmp(name, INNER_FOLDER, strlen(INNER_FOLDER)) == 0 &&
        backup_is_in(search->site, path.text)) {
        search->visit(search->context, path.text);
    }
}

void backup_visit_inner(const struct site *cabinet, const char *folder, name_visitor *visit,
                        void *context)
{
    cabinet->system->list(cabinet->system, folder, visit_if_backup,
                          &(struct inner_search){cabinet, folder, visit, context});
}

bool backup_is_earlier(const struct backup *backup, struct ledger *ledger,
                       const struct records *records)
{
    // With no identity to go by, a score that both have shows that it is the same cabinet.
    const struct scores *scores = &backup->records.scores;
    bool is_same = backup->is_anonymous
                       ? scores->count == 0 ||
                             scores_count(scores, &records->scores) < scores_count(scores, NULL)
                       : backup->records.cabinet == records->cabinet;
    return is_same && ledger_has_shifts_of(ledger, backup->ledger);
}

bool backup_add_file(const struct site *cabinet, struct backup_list *list, const char *name)
{
    struct path path = cabinet_path(cabinet->cabinet, name);
    struct file_status status;
    int cause = cabinet->system->status(cabinet->system, path.text, &status);
    // The cabinet can put a link in its state folder, and root may be doing this.
    if (cause == ENOENT || backup_list_find(list, name) ||
        (cause == 0 && (!status.is_file || (status.is_link && name_inside(name, IN_STATE))))) {
        return true;
    }
    struct error why;
    if (cause == 0 && !backup_list_has_room(list, name, status.size, &why)) {
        fprintf(cabinet->cabinet->out, "%s is left out: %s.\n", strchr(name, '/') + 1, why.text);
        return true;
    }
    struct bytes contents;
    cause =
        cause != 0 ? cause : disk_read(cabinet->system, path.text, MAX_BACKUP_FILE_SIZE, &contents);
    if (cause == 0) {
        backup_list_put(list, name, contents);
    }
    return cause == ENOENT || site_succeeds(cabinet, cause, path.text);
}

bool backup_add_replays(const struct site *cabinet, struct backup_list *list, struct ledger *ledger,
                        const struct backup_list *except)
{
    bool done = true;
    FOR_EACH_ROW (row, ledger, NAMED_REPLAYS) {
        char file[STORE_NAME_SIZE];
        replay_file_name(file, sql_text(row, 0), (uint32_t)sqlite3_column_int64(row, 1));
        struct path name = path_join("state", file);
        done = done && ((except && backup_list_find(except, name.text)) ||
                        backup_add_file(cabinet, list, name.text));
    }
    return done;
}

static void note_other_file(void *has_other_files, const char *name)
{
    *(bool *)has_other_files |= name[0] != '.' && strcmp(name, "lost+found") != 0 &&
                                strcmp(name, "System Volume Information") != 0;
}

static bool claim_folder(const struct site *site)
{
    struct file_system *system = site->system;
    const char *folder = site->backup_folder;
    struct path marker = path_join(folder, UNFINISHED_BACKUP);
    if (backup_is_in(site, folder) ||
        system->status(system, marker.text, &(struct file_status){0}) == 0) {
        return true;
    }
    bool has_other_files = false;
    int cause = disk_make_folder(system, folder);
    cause = cause != 0 ? cause : system->list(system, folder, note_other_file, &has_other_files);
    if (has_other_files) {
        return fail(site->error, "%s holds other files; name a new or empty folder", folder);
    }
    cause = cause != 0 ? cause : disk_write_new(system, marker.text, (struct bytes){0});
    return site_succeeds(site, cause != 0 ? cause : disk_sync(system, folder), folder);
}

static void remove_outdated(const struct site *site, const struct backup_list *earlier,
                            const struct backup_list *list)
{
    for (const struct backup_file *old = earlier->files; old < earlier->files + earlier->count;
         old++) {
        if (!backup_list_has_safe_name(list, old->safe_name)) {
            site->system->remove(site->system,
                                 find_in(site, site->backup_folder, old->safe_name).text);
        }
    }
    site->system->remove(site->system, path_join(site->backup_folder, UNFINISHED_BACKUP).text);
}

static bool write_csv(const struct site *site, struct ledger *ledger, const char *cabinet,
                      bool of_scores)
{
    struct bytes csv;
    FILE *file = open_memstream(&csv.data, &csv.size);
    if (of_scores) {
        struct records *records = allocate(sizeof *records);
        scores_read_rows(ledger, records);
        scores_write_csv(&records->scores, cabinet, file);
        free(records);
    } else {
        takings_write_csv(ledger, site->cabinet->settings->coins_currency, cabinet, file);
    }
    fclose(file);
    struct path path = path_join(site->backup_folder, of_scores ? SCORES_CSV : BOOKS_CSV);
    int cause = disk_write_new(site->system, path.text, csv);
    free(csv.data);
    return site_succeeds(site, cause != 0 ? cause : disk_sync(site->system, site->backup_folder),
                         path.text);
}

bool backup_write(const struct site *cabinet, const char *folder, struct backup_list *list,
                  struct ledger *ledger)
{
    struct site site = site_of(cabinet->cabinet, folder, cabinet->error);
    int64_t identity = ledger_identity(ledger);
    struct cabinet_name name = cabinet_name(identity, cabinet->cabinet->settings);
    snprintf(list->cabinet, sizeof list->cabinet, "%s", name.text);
    backup_list_put(list, LEDGER_IN_BACKUP, ledger_bytes(ledger));
    const struct backup_file *file = backup_list_find(list, SETTINGS_FILE);
    if (file) {
        backup_list_put(list, SETTINGS_FILE,
                        settings_hide_pin((struct span){file->data, (int)file->size}, identity));
    }
    if (!claim_folder(&site)) {
        return false;
    }
    // An earlier backup may have been cut off after its commit. Its staged files are then needed.
    struct path list_path = find_in(&site, folder, BACKUP_LIST_NAME);
    struct backup_list *earlier = allocate(sizeof *earlier);
    int cause = transfer_read_list(&site, list_path.text, earlier);
    bool done = (cause == 0 || cause == ENOENT) && transfer_settle(&site, earlier, "") &&
                transfer_stage(&site, list) && transfer_commit(&site, list, list_path.text) &&
                transfer_settle(&site, list, "");
    if (done) {
        remove_outdated(&site, earlier, list);
    }
    free(earlier);
    return done && write_csv(&site, ledger, name.text, false) &&
           write_csv(&site, ledger, name.text, true);
}
