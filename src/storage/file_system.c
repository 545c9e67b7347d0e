// The real file system: each call is Linux's own.
#include "file_system.h"

#include "base/crc.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <linux/fiemap.h>
#include <linux/fs.h>
#include <linux/magic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#define UNUSED_SYSTEM struct file_system *system __attribute__((unused))

static int cause_of(ssize_t result)
{
    return result < 0 ? errno : 0;
}

// What root makes in the cabinet's folder must stay usable by the cabinet.
static void give_to_owner_of_folder(const char *path)
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    struct stat folder;
    if (geteuid() == 0 && stat(dirname(copy), &folder) == 0 && folder.st_uid != 0) {
        // FAT has no owners, and refuses.
        int refused __attribute__((unused)) = lchown(path, folder.st_uid, folder.st_gid);
    }
}

static int linux_open(UNUSED_SYSTEM, const char *path, enum open_mode mode, int *file)
{
    static const int flags[] = {[OPEN_TO_READ] = O_RDONLY,
                                [OPEN_TO_CHANGE] = O_WRONLY,
                                [OPEN_NEW] = O_WRONLY | O_CREAT | O_EXCL};
    // Without O_NONBLOCK, a named pipe in a file's place would hold us for ever.
    *file = open(path, flags[mode] | O_CLOEXEC | O_NONBLOCK, 0644);
    if (*file >= 0 && mode == OPEN_NEW) {
        give_to_owner_of_folder(path);
    }
    return cause_of(*file);
}

static void linux_close(UNUSED_SYSTEM, int file)
{
    close(file);
}

static int linux_read(UNUSED_SYSTEM, int file, size_t offset, struct bytes *bytes)
{
    ssize_t count = pread(file, bytes->data, bytes->size, (off_t)offset);
    bytes->size = count < 0 ? 0 : count;
    return cause_of(count);
}

static int linux_write(UNUSED_SYSTEM, int file, size_t offset, struct bytes *bytes)
{
    ssize_t count = pwrite(file, bytes->data, bytes->size, (off_t)offset);
    bytes->size = count < 0 ? 0 : count;
    return cause_of(count);
}

static int linux_truncate(UNUSED_SYSTEM, int file, size_t size)
{
    return cause_of(ftruncate(file, (off_t)size));
}

static int linux_sync(UNUSED_SYSTEM, int file)
{
    // EINVAL: this file system has nothing to sync, as some say of their folders.
    return fsync(file) == 0 || errno == EINVAL ? 0 : errno;
}

static int linux_lock(UNUSED_SYSTEM, int file)
{
    // A file system that has no locks is used without one.
    return flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK ? EWOULDBLOCK : 0;
}

static int linux_status(UNUSED_SYSTEM, const char *path, struct file_status *status)
{
    struct stat name, found;
    if (lstat(path, &name) != 0 || stat(path, &found) != 0) {
        return errno;
    }
    *status = (struct file_status){.is_link = S_ISLNK(name.st_mode),
                                   .is_file = S_ISREG(found.st_mode),
                                   .size = found.st_size,
                                   .identity = (uint64_t)found.st_dev << 40 ^ found.st_ino};
    const int64_t marks[] = {found.st_ctim.tv_sec, found.st_ctim.tv_nsec, found.st_size};
    status->stamp = hash_bytes(status->identity, marks, sizeof marks);
    return 0;
}

static int linux_check_writable(UNUSED_SYSTEM, const char *path)
{
    return cause_of(access(path, W_OK));
}

static int linux_copy_mode(UNUSED_SYSTEM, const char *from, const char *to)
{
    struct stat model;
    if (stat(from, &model) != 0) {
        return errno;
    }
    // Only root may give a file away, and FAT has neither owners nor modes.
    int refused __attribute__((unused)) = lchown(to, model.st_uid, model.st_gid);
    return chmod(to, model.st_mode & ACCESSPERMS) == 0 || errno == EPERM ? 0 : errno;
}

static int linux_make_folder(UNUSED_SYSTEM, const char *path)
{
    if (mkdir(path, 0755) != 0) {
        return errno;
    }
    give_to_owner_of_folder(path);
    return 0;
}

static int linux_rename(UNUSED_SYSTEM, const char *from, const char *to)
{
    return cause_of(rename(from, to));
}

static int linux_remove(UNUSED_SYSTEM, const char *path)
{
    return cause_of(remove(path));
}

static int linux_list(UNUSED_SYSTEM, const char *folder, name_visitor *visit, void *context)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) {
        return errno;
    }
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
            visit(context, name);
        }
        free(entries[i]);
    }
    free(entries);
    return 0;
}

struct file_system linux_file_system = {
    .open = linux_open,
    .close = linux_close,
    .read = linux_read,
    .write = linux_write,
    .truncate = linux_truncate,
    .sync = linux_sync,
    .lock = linux_lock,
    .status = linux_status,
    .check_writable = linux_check_writable,
    .copy_mode = linux_copy_mode,
    .make_folder = linux_make_folder,
    .rename = linux_rename,
    .remove = linux_remove,
    .list = linux_list,
};

bool folder_is_in_memory(const char *folder)
{
    struct statfs kind = {0};
    statfs(folder, &kind);
    if (kind.f_type != OVERLAYFS_SUPER_MAGIC) {
        return kind.f_type == TMPFS_MAGIC || (uint32_t)kind.f_type == RAMFS_MAGIC;
    }
    // An overlay hides what lies under it. But only a disk can say where a new file's blocks are.
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/.flipcade-probe", folder);
    int file = open(path, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (file < 0) {
        return false;
    }
    bool has_no_blocks =
        ioctl(file, FS_IOC_FIEMAP, &(struct fiemap){.fm_length = 1}) != 0 && errno == EOPNOTSUPP;
    close(file);
    unlink(path);
    return has_no_blocks;
}
