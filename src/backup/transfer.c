// The three steps of putting a list of files in place.
#include "transfer.h"

#include "base/crc.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct site site_of(const struct backup_setup *setup, const char *backup_folder,
                    struct error *error)
{
    return (struct site){setup->system, setup, backup_folder, error};
}

bool site_succeeds(const struct site *site, int cause, const char *path)
{
    return cause == 0 || fail(site->error, "%s: %s", path, strerror(cause));
}

bool site_has_settings(const struct site *site)
{
    struct file_status status;
    return site->system->status(site->system, site->cabinet->settings_file, &status) != 0 ||
           status.is_file;
}

struct path cabinet_path(const struct backup_setup *cabinet, const char *name)
{
    if (name_inside(name, IN_STATE)) {
        return path_join(cabinet->state_folder, name_inside(name, IN_STATE));
    }
    struct path path;
    snprintf(path.text, sizeof path.text, "%s", cabinet->settings_file);
    return strcmp(name, SETTINGS_FILE) == 0
               ? path
               : path_join(path_parent(path.text).text, name_inside(name, IN_SETTINGS));
}

static struct path place_of(const struct site *site, const struct backup_file *file)
{
    return site->backup_folder ? path_join(site->backup_folder, file->safe_name)
                               : cabinet_path(site->cabinet, file->name);
}

struct path staged_path(const char *place, int index)
{
    char name[32];
    snprintf(name, sizeof name, ".flipcade-new-%d", index);
    return path_join(path_parent(place).text, name);
}

int transfer_read(const struct site *site, const char *path, struct backup_file *file)
{
    struct bytes contents;
    int cause = disk_read(site->system, path, file->size, &contents);
    if (cause == 0 && contents.size == file->size &&
        crc32_bytes(0, contents.data, contents.size) == file->crc) {
        file->data = contents.data;
        return 0;
    }
    free(contents.data);
    return cause == 0 || cause == EFBIG ? EBADMSG : cause;
}

static int compare(const struct site *site, const char *path, struct backup_file file)
{
    file.data = NULL;
    int cause = transfer_read(site, path, &file);
    free(file.data);
    return cause;
}

int transfer_read_list(const struct site *site, const char *path, struct backup_list *list)
{
    struct bytes text;
    int cause = disk_read(site->system, path, MAX_BACKUP_LIST_SIZE, &text);
    if (site_succeeds(site, cause, path) && !backup_list_parse(list, text, site->error)) {
        cause = EBADMSG;
    }
    free(text.data);
    return cause;
}

static bool stage_file(const struct site *site, const struct backup_file *file, int index)
{
    struct path place = place_of(site, file);
    int difference = compare(site, place.text, *file);
    // This spares a stick most of the writing, and lets settings that are the same be read-only.
    if (difference == 0) {
        return true;
    }
    struct path staged = staged_path(place.text, index);
    int cause = difference == EISDIR ? EISDIR
                                     : disk_make_folder(site->system, path_parent(place.text).text);
    if (cause == 0) {
        cause = disk_write_new(site->system, staged.text, (struct bytes){file->data, file->size});
    }
    if (cause == 0 && !site->backup_folder && difference != ENOENT) {
        cause = site->system->copy_mode(site->system, place.text, staged.text);
    }
    cause = cause != 0 ? cause : disk_sync(site->system, path_parent(place.text).text);
    return site_succeeds(site, cause, place.text);
}

static void unstage(const struct site *site, const struct backup_list *list)
{
    for (int i = 0; i < list->count; i++) {
        site->system->remove(site->system,
                             staged_path(place_of(site, &list->files[i]).text, i).text);
    }
}

bool transfer_stage(const struct site *site, const struct backup_list *list)
{
    for (int i = 0; i < list->count; i++) {
        if (!stage_file(site, &list->files[i], i)) {
            unstage(site, list);
            return false;
        }
    }
    return true;
}

bool transfer_commit(const struct site *site, const struct backup_list *list, const char *path)
{
    struct path staged = staged_path(path, list->count);
    struct bytes text = backup_list_print(list);
    int cause = disk_write_new(site->system, staged.text, text);
    free(text.data);
    cause = cause != 0 ? cause : site->system->rename(site->system, staged.text, path);
    if (cause != 0) {
        site->system->remove(site->system, staged.text);
        unstage(site, list);
    }
    return site_succeeds(site, cause != 0 ? cause : disk_sync_name(site->system, path), path);
}

static bool settle_file(const struct site *site, const struct backup_file *file, int index)
{
    struct path place = place_of(site, file);
    struct path staged = staged_path(place.text, index);
    int cause = compare(site, staged.text, *file);
    if (cause == 0) {
        cause = site->system->rename(site->system, staged.text, place.text);
    } else if (cause == EBADMSG) {
        // It is left over from a transfer that was never committed.
        cause = site->system->remove(site->system, staged.text);
    } else if (cause == ENOENT) {
        // It is in its place, though an earlier attempt may not have synced that.
        cause = 0;
    }
    cause = cause != 0 ? cause : disk_sync_name(site->system, place.text);
    return site_succeeds(site, cause == ENOENT ? 0 : cause, place.text);
}

bool transfer_settle(const struct site *site, const struct backup_list *list, const char *area)
{
    for (int i = 0; i < list->count; i++) {
        const struct backup_file *file = &list->files[i];
        if (name_inside(file->name, area) && !settle_file(site, file, i)) {
            return false;
        }
    }
    return true;
}
