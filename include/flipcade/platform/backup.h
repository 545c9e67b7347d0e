// Backups: a plain folder that holds a cabinet's state, and its owner's settings, mazes and art.
// docs/formats.md describes the folder. On failure each call leaves things as they were.
#pragma once

#include <flipcade/base/file.h>

struct file_system;

struct backup_setup {
    const char *state_folder;
    const char *settings_file; // The owner's other files lie beside it.
    struct bytes books_csv;    // Of the cabinet as it is now, for people to read. May be empty.
    // Unless NULL, is asked about each state file of a backup, and may refuse the backup.
    bool (*check_state_file)(const char *name, struct bytes contents, struct error *error);
    struct file_system *system; // NULL for the real one.
};

// The cabinet may be running. The folder must be new or empty, or hold an earlier backup, which is
// replaced only once the new one is whole.
bool backup_make(const struct backup_setup *setup, const char *folder, struct error *error);

// Reads all of a backup, and changes nothing.
bool backup_check(const struct backup_setup *setup, const char *folder, struct error *error);

// The cabinet must be stopped. What it held is first saved as a backup in the state folder, whose
// number goes to `kept_as`; 0 if it held nothing.
#define KEPT_FOLDER_FORMAT "before-restore-%d"
bool backup_restore(const struct backup_setup *setup, const char *folder, int *kept_as,
                    struct error *error);

// Finishes a restore that a power cut interrupted, if there is one.
bool backup_finish_restore(const struct backup_setup *setup, struct error *error);
