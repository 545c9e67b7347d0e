// What a simulated disk holds: a table of nodes (files and folders), and two tables of names for
// them.
#pragma once

#include "simulated_disk.h"

#include <sqlite3.h>

#define SECTOR_SIZE 512
#define MAX_NODES 1280
#define MAX_CHANGES 2048
#define PATH_SIZE 128
#define FILE_CAPACITY ((size_t)8 << 20)
#define NO_NODE (-1)

struct node {
    bool is_used, is_folder, is_locked, refuses_reads, refuses_writes;
    bool is_renamed, is_hollow; // Since it was last synced: see `is_fat`.
    long changed_at;            // By the disk's count of changes.
    int open_count;
    struct bytes seen, synced;
    size_t first_unsynced; // The two agree up to here.
};

struct name {
    char path[PATH_SIZE];
    int node;
};

struct names {
    struct name items[MAX_NODES]; // In order of path.
    int count;
};

// Takes one name away and gives another, in one step. Either may be empty.
struct change {
    char from[PATH_SIZE];
    struct name to;
};

struct disk_contents {
    struct node nodes[MAX_NODES];
    struct names seen, synced;
    struct change changes[MAX_CHANGES]; // Lead from the synced names to those seen.
    int change_count;
    long file_changes;
    sqlite3_vfs vfs;
    char vfs_name[32];
    struct {
        bool is_open, holds_lock;
        int node;
        char path[PATH_SIZE];
    } files[16];
};

extern const struct file_system simulated_calls;

void register_vfs(struct simulated_disk *disk);
void *map_memory(size_t size);
struct name name_of_path(const char *path, int node);
struct name parent_of_path(const char *path);
bool path_is_in(const char *path, const char *folder);
bool path_is_under(const char *path, const char *folder);
void copy_names(struct names *to, const struct names *from);
int find_node(const struct names *names, const char *path);
struct node *node_at(const struct simulated_disk *disk, const char *path);
void change_names(struct disk_contents *contents, const char *from, const char *to, int node);
void commit_changes(struct disk_contents *contents, int count);
int add_node(struct disk_contents *contents, const char *path, bool is_folder);
void resize_node(struct node *node, size_t size);
void sync_node(struct node *node);
