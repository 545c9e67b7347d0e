// Puts a list of files in place, all or none, in a backup's folder or in a cabinet:
//
//   1. stage    each file is written beside its place, under a hidden name
//   2. commit   the list is renamed into place. This one step decides the matter
//   3. settle   the staged files are renamed into their places
//
// Whoever finds a committed list can settle it, as often as need be.
#pragma once

#include "backup.h"
#include "backup_list.h"
#include "storage/disk.h"

// A restore's list, in the state folder.
#define COMMITTED_LIST "restore.unfinished"
#define RESTORE_IS_UNFINISHED "a restore is unfinished; run `flipcade restore` to finish it"

struct site {
    struct file_system *system;
    const struct backup_setup *cabinet;
    const char *backup_folder; // NULL if the site is the cabinet.
    struct error *error;
};

struct site site_of(const struct backup_setup *setup, const char *backup_folder,
                    struct error *error);
// True if `cause` is 0. Otherwise fills in the site's error, with the path.
bool site_succeeds(const struct site *site, int cause, const char *path);
// False if the cabinet's settings file is something like /dev/null, so that it has no settings.
bool site_has_settings(const struct site *site);
// Where a file of that name lies in the cabinet.
struct path cabinet_path(const struct backup_setup *cabinet, const char *name);
struct path staged_path(const char *place, int index);

// Reads the file at `path` if it is that one of the list. EBADMSG if it is some other.
int transfer_read(const struct site *site, const char *path, struct backup_file *file);
int transfer_read_list(const struct site *site, const char *path, struct backup_list *list);

// After a failure the staged files are removed.
bool transfer_stage(const struct site *site, const struct backup_list *list);
bool transfer_commit(const struct site *site, const struct backup_list *list, const char *path);
// Takes the files whose names begin with `area`.
bool transfer_settle(const struct site *site, const struct backup_list *list, const char *area);
