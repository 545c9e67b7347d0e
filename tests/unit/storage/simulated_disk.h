// A file system in memory that fails as real ones do. The product's own storage code runs on it.
//
// It keeps two pictures: what programs see, and what has been synced. A power cut keeps the second,
// and by chance some of the rest: the first few changes to names, any of the sectors that were
// written over, and a first part of what was added to a file. SQLite reaches it through a VFS.
// Paths are absolute and plain, though they may end in "/.".
#pragma once

#include "storage/file_system.h"

#include <flipcade/random.h>

#define UNLIMITED (-1)

struct simulated_disk {
    struct file_system system;
    struct disk_contents *contents;

    long calls;         // So far, of every kind but close.
    long failing_call;  // The number of the call that fails with EIO, from 1; 0 for none.
    bool keeps_failing; // So does every call after that one.
    long file_syncs;    // So far: what wears an SD card.
    long bytes_written; // So far.
    int last_cause;     // Of a failure that SQLite met.
    bool is_fat;        // A file that is renamed, and whose folder alone is synced, ends up empty.
    bool is_full;       // Writes fail, but names can be changed.
    size_t size_limit;  // Unless 0, writes stop at this size of file.
    bool is_read_only;
};

// Empty but for its root. Finishing gives its memory back.
void simulated_disk_init(struct simulated_disk *disk);
void simulated_disk_finish(struct simulated_disk *disk);

// The bytes of memory that the disk itself takes up.
size_t simulated_disk_resident(const struct simulated_disk *disk);

// With NULL, all that was not synced is lost. Ends `failing_call`, and every lock.
void simulated_disk_cut_power(struct simulated_disk *disk, struct random *random);

// These are a person's work: they never fail, are not counted, and are synced at once.
// Putting makes the folders above. The data that is got may be changed; NULL means no such file.
void simulated_disk_put(struct simulated_disk *disk, const char *path, struct bytes contents);
struct bytes simulated_disk_get(struct simulated_disk *disk, const char *path);
// Takes a file, or a folder and all that it holds.
void simulated_disk_delete(struct simulated_disk *disk, const char *path);
// As if root owned it.
void simulated_disk_protect(struct simulated_disk *disk, const char *path, bool may_read,
                            bool may_write);

// Counts the files whose paths hold `part`.
int simulated_disk_count(const struct simulated_disk *disk, const char *part);
// A hash of the names and contents of the files under a folder. Leaves out hidden files, and paths
// that hold `except`.
uint64_t simulated_disk_hash(const struct simulated_disk *disk, const char *folder,
                             const char *except);
