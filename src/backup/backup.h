// Backups: a plain folder that holds a cabinet's records, and its owner's files. docs/formats.md
// describes the folder. On failure each call leaves things as they were.
#pragma once

#include "settings/settings.h"
#include "storage/file_system.h"

struct backup_setup {
    struct file_system *system;
    const char *state_folder;
    const char *settings_file;       // The owner's other files lie beside it.
    const struct settings *settings; // For the cabinet's name and currency.
    FILE *out;                       // Is told in sentences what happens.
    // A restore then prefers another cabinet's backup, and takes its settings and files alone.
    bool only_settings;
};

// The cabinet may be running. The folder must be new or empty, or hold backups. One of those is
// replaced only if it is this cabinet's and has no takings that the cabinet lacks, and only once
// the new one is whole. Otherwise the new one gets a folder inside.
bool backup_make(const struct backup_setup *setup, const char *folder, struct error *error);

// Of several backups in a folder, these take the cabinet's own, or else the first or the one that
// continues it. `folder` may also be the list of one backup, which is then the one.
//
// Reads all of a backup, and says what a restore would change.
bool backup_check(const struct backup_setup *setup, const char *folder, struct error *error);
// The cabinet must be stopped. What this replaces is first saved in the state folder, as a backup
// that is the way back. To restore that one undoes the restore.
bool backup_restore(const struct backup_setup *setup, const char *folder, struct error *error);

// These two are for a start. The first finishes a restore that a power cut interrupted, and does
// not look at the settings. The second takes any PIN in clear out of earlier releases' ways back.
bool backup_finish_restore(const struct backup_setup *setup, struct error *error);
void backup_renew_ways_back(const struct backup_setup *setup);
