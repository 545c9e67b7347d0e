// The list of a backup's files, and its text: a heading, a line for each file, and a CRC.
#pragma once

#include "base/file.h"

#include <stdint.h>

#define BACKUP_LIST_NAME "flipcade-backup.txt"
#define MAX_BACKUP_FILES 4096
#define MAX_BACKUP_FILE_SIZE ((size_t)65 << 20)
#define MAX_BACKUP_SIZE ((size_t)512 << 20)
#define BACKUP_NAME_SIZE 320
#define MAX_BACKUP_LIST_SIZE ((size_t)(MAX_BACKUP_FILES + 2) * (2 * BACKUP_NAME_SIZE + 24))

// Every name in a backup begins with one of these.
#define IN_STATE "state/"
#define IN_SETTINGS "settings/"
// Stands for the settings file, whatever that is called.
#define SETTINGS_FILE IN_SETTINGS "flipcade.ini"

struct backup_file {
    char name[BACKUP_NAME_SIZE];      // Its place in a cabinet, such as "settings/mazes/Wow?.txt".
    char safe_name[BACKUP_NAME_SIZE]; // Its place in the backup, which FAT and any desktop accept.
    uint32_t crc;
    size_t size;
    char *data; // NULL unless it has been read.
};

struct backup_list {
    char cabinet[256]; // Its name.
    int count;
    size_t total_size;
    struct backup_file files[MAX_BACKUP_FILES + 3]; // A restore adds the ledger's files.
};

// Frees the data of its files.
void backup_list_empty(struct backup_list *list);

// Whether a backup may hold a file or folder of that name. A restore writes nowhere else.
bool backup_name_is_allowed(const char *name);
bool is_saved_game(const char *name);
// The rest of the name if it begins with `area`, and otherwise NULL.
const char *name_inside(const char *name, const char *area);

// Room is always kept for the ledger.
bool backup_list_has_room(const struct backup_list *list, const char *name, size_t size,
                          struct error *why_not);
// Takes over the contents, in place of any that the name had.
void backup_list_put(struct backup_list *list, const char *name, struct bytes contents);
void backup_list_drop_last(struct backup_list *list);
// NULL if it has no such file.
const struct backup_file *backup_list_find(const struct backup_list *list, const char *name);
// FAT does not tell capitals from small letters, and nor does this.
bool backup_list_has_safe_name(const struct backup_list *list, const char *safe_name);

// The caller frees the text.
struct bytes backup_list_print(const struct backup_list *list);
// Fills an empty list. Takes any line ends, and a byte-order mark.
bool backup_list_parse(struct backup_list *list, struct bytes text, struct error *error);
