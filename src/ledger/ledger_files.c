// What is done with each file depends on what is found:
//
//   as we left it          what is new is added, in one transaction
//   changed, and sound     it is united with the ledger first
//   missing or damaged     it is written whole; a damaged one is kept under another name
//   unreadable or newer    it is left alone
#include "ledger_files.h"

#include "base/memory.h"
#include "base/warnings.h"
#include "released/import.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define NOTHING_SAVED (-1)

// Another cabinet's ledger was put here, or ours was begun while the true one could not be read.
// No takings and no scores are lost, and for the rest the file is right.
static int adopt(struct ledger_files *files, const char *path)
{
    struct ledger *other = ledger_create(files->store->system->sqlite_vfs);
    int cause = ledger_take_file(other, path);
    if (cause == 0) {
        struct records *own = allocate(2 * sizeof *own), *found = own + 1;
        ledger_read(files->ledger, own);
        ledger_read(other, found);
        // So that the replays of those that the merge displaces are dropped too.
        ledger_write(files->ledger, found, PART_BIT(PART_SCORES));
        records_merge_scores(found, own);
        ledger_take_shifts(files->ledger, other);
        ledger_write(files->ledger, found, ALL_PARTS);
        free(own);
    }
    ledger_destroy(other);
    return cause;
}

static int take(struct ledger_files *files, const struct ledger_file *file)
{
    struct path path = store_path(files->store, file->name);
    int cause = ledger_take_file(files->ledger, path.text);
    return cause == EXDEV ? adopt(files, path.text) : cause;
}

static bool look_at(struct ledger_files *files, struct ledger_file *file)
{
    struct file_status status = {0};
    int cause = store_status(files->store, file->name, &status);
    if (cause == 0 && status.stamp == file->stamp && (file->cause == 0 || file->cause == ENOTSUP)) {
        return false;
    }
    if (cause == 0) {
        // SQLite would follow a link, and root may be doing this.
        cause = status.is_link ? ELOOP : status.is_file ? take(files, file) : EISDIR;
    }
    // One failed read can look like damage.
    cause = cause == EBADMSG ? take(files, file) : cause;
    *file = (struct ledger_file){file->name, cause, status.stamp, NOTHING_SAVED};
    return cause == 0;
}

// False if there is none.
static bool describe_fault(const struct ledger_file *file, struct error *fault)
{
    if (file->cause == EBADMSG) {
        fail(fault, "%s is damaged", file->name);
    } else if (file->cause == ENOTSUP) {
        fail(fault, "%s is from a newer flipcade, and is left as it is", file->name);
    } else {
        fail(fault, "%s cannot be used (%s), and is left as it is", file->name,
             strerror(file->cause));
    }
    return file->cause != 0 && file->cause != ENOENT;
}

static void warn_of(const struct ledger_file *file)
{
    struct error fault;
    bool has_fault = describe_fault(file, &fault);
    if (file->cause == EBADMSG) {
        warnings_add(STORED_FILES, "%s; the cabinet keeps it as %s" KEPT_DAMAGED, fault.text,
                     file->name);
    }
    warnings_set(file->name, has_fault && file->cause != EBADMSG ? fault.text : NULL);
}

static bool look_at_both(struct ledger_files *files)
{
    // The main file is read after any reading of the spare, so that it has the last word.
    bool has_taken = look_at(files, &files->spare);
    files->main.stamp = has_taken ? 0 : files->main.stamp;
    return look_at(files, &files->main) || has_taken;
}

static int read_document(void *store, const char *name, struct bytes *contents)
{
    return store_read(store, name, MAX_DOCUMENT_SIZE + 1, contents);
}

static bool import(struct ledger_files *files, unsigned documents)
{
    struct import import = {read_document, files->store, documents};
    import_released(files->ledger, &import);
    files->imported |= import.taken;
    files->waiting = import.left;
    files->gap = files->gap.text[0] != '\0' ? files->gap : import.gap;
    return import.taken != 0;
}

static bool has_file(struct store *store, const char *name)
{
    return store_status(store, name, &(struct file_status){0}) == 0;
}

// With neither file in use. One that was set aside counts as lost too: the power may have gone
// before another was written.
static void begin_ledger(struct ledger_files *files)
{
    struct records *records = allocate(sizeof *records);
    records->cabinet = files->store->is_read_only ? 0 : ledger_random_id();
    unsigned parts = PART_BIT(PART_CABINET);
    bool has_fault =
        describe_fault(&files->main, &files->gap) || describe_fault(&files->spare, &files->gap);
    if (has_fault || has_file(files->store, LEDGER_FILE KEPT_DAMAGED) ||
        has_file(files->store, SPARE_FILE KEPT_DAMAGED)) {
        parts |= records_lose_pin(records) | records_lose_prices(records);
    } else {
        files->is_new = true;
    }
    files->gap = has_fault ? files->gap : (struct error){0};
    ledger_write(files->ledger, records, parts);
    free(records);
}

void ledger_files_open(struct ledger_files *files, struct store *store)
{
    *files = (struct ledger_files){ledger_create(store->system->sqlite_vfs), store,
                                   .spare = {SPARE_FILE, ENOENT}, .main = {LEDGER_FILE, ENOENT}};
    // A second look keeps one passing fault from locking the cabinet.
    bool has_taken = look_at_both(files);
    if (!look_at_both(files) && !has_taken) {
        begin_ledger(files);
    } else if (files->main.cause == ENOTSUP) {
        describe_fault(&files->main, &files->gap);
    }
    warn_of(&files->main);
    warn_of(&files->spare);
    import(files, ALL_DOCUMENTS);
    files->is_new &= (files->imported | files->waiting) == 0;
}

void ledger_files_close(struct ledger_files *files)
{
    ledger_destroy(files->ledger);
    files->ledger = NULL;
}

bool ledger_files_look(struct ledger_files *files)
{
    bool has_changed = look_at_both(files);
    has_changed |= files->waiting != 0 && import(files, files->waiting);
    if (has_changed) {
        // What came in may have any revision.
        files->main.saved = files->spare.saved = NOTHING_SAVED;
    }
    return has_changed;
}

static int set_aside(struct store *store, const char *name, const char *suffix)
{
    char aside[STORE_NAME_SIZE];
    snprintf(aside, sizeof aside, "%s%s", name, suffix);
    return store_rename(store, name, aside);
}

static int write_whole(struct ledger_files *files, const char *name)
{
    // SQLite would play an old journal back into the new file.
    char journal[STORE_NAME_SIZE];
    snprintf(journal, sizeof journal, "%s-journal", name);
    struct bytes whole = ledger_bytes(files->ledger);
    int cause = store_remove(files->store, journal);
    cause = cause != 0 ? cause : store_replace(files->store, name, whole);
    free(whole.data);
    return cause;
}

static int save(struct ledger_files *files, struct ledger_file *file)
{
    struct store *store = files->store;
    warn_of(file);
    if (file->cause == 0 && file->saved == files->ledger->revision) {
        return 0;
    }
    int cause = file->cause;
    if (cause == 0) {
        cause = ledger_save_file(files->ledger, store_path(store, file->name).text, file->saved);
        // All of it has been read, so one that may not be changed can be replaced.
        cause = cause == EACCES ? write_whole(files, file->name) : cause;
    } else if (cause == ENOENT) {
        cause = write_whole(files, file->name);
    } else if (cause == EBADMSG ||
               (cause == EACCES && files->main.cause == EACCES && file == &files->spare)) {
        // With neither file readable, new takings need a place.
        cause = set_aside(store, file->name, cause == EBADMSG ? KEPT_DAMAGED : ".unreadable");
        cause = cause != 0 ? cause : write_whole(files, file->name);
    }
    struct file_status status = {0};
    if (cause == 0) {
        store_status(store, file->name, &status);
        *file = (struct ledger_file){file->name, 0, status.stamp, files->ledger->revision};
    } else if (file->cause == 0) {
        file->stamp = 0; // So that it is read again.
    }
    return cause;
}

int ledger_files_save(struct ledger_files *files, bool with_spare)
{
    int cause = save(files, &files->main);
    if (cause != 0 || with_spare || files->spare.saved == NOTHING_SAVED) {
        cause = save(files, &files->spare) == 0 ? 0 : cause;
    }
    // The documents are the second copy of what they hold, until both files have it.
    if (files->imported != 0 && files->main.cause == 0 && files->main.saved == files->spare.saved &&
        files->main.saved == files->ledger->revision) {
        files->imported =
            put_away_released(files->store, files->imported) == 0 ? 0 : files->imported;
    }
    return cause;
}
