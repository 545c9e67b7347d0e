// Finds pictures by name, and keeps the shrunk copies of the owner's.
#include "art_library.h"

#include "base/memory.h"
#include "base/warnings.h"
#include "jpeg_file.h"

#include <errno.h>
#include <flipcade/maths.h>
#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SUFFIX ".png"
#define LARGER "@2x"
// The theme draws these on behalf of games.
#define THEME_PREFIX "theme-"
#define MAX_PNG_SIZE (8 << 20)
#define MAX_JPEG_SIZE (64 << 20)
// Our pictures are sharp up to this short side. An owner's keeps twice their size on a larger
// screen, and where ours has a larger copy.
#define SHARP_UP_TO 1080
// Two pictures have the same shape if their proportions differ by less than this share.
#define SAME_SHAPE 0.02

struct file_on_disk {
    char *path; // NULL if there is none.
    struct size size;
};

struct sheet {
    struct sheet *next;
    const struct art_folder *folder;
    char name[64];
    pthread_mutex_t lock; // Held while it is open.
    pixman_image_t *decoded;
    struct sheet *larger;
    struct file_on_disk ours, theirs; // A page of the attract cycle has only theirs.
    struct bytes copy;                // Of theirs, shrunk.
    struct size copy_size;
    bool is_checked; // Of a page: it has been read to its end.
};

struct art_library {
    struct sheet *sheets;
    int pages;
    pthread_mutex_t listing; // Sheets are only ever added, at the front, and under this lock.
    const struct art_folder *being_listed;
};

static FILE *open_picture(const char *path, struct error *error)
{
    struct stat status;
    FILE *file = NULL;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        fail(error, "not a file");
    } else if (!(file = fopen(path, "rbe"))) {
        fail(error, "%s", strerror(errno));
    }
    return file;
}

static bool read_size(const char *path, struct size *size, struct error *error)
{
    FILE *file = open_picture(path, error);
    bool is_jpeg = file && is_jpeg_file(file);
    bool read = file && (is_jpeg ? jpeg_file_size : png_file_size)(file, size, error);
    int limit = is_jpeg ? MAX_JPEG_SIZE : MAX_PNG_SIZE;
    if (read && fseek(file, 0, SEEK_END) == 0 && ftell(file) > limit) {
        read = fail(error, "larger than the limit of %d bytes", limit);
    }
    if (file) {
        fclose(file);
    }
    return read || fail(error, "%s: %s", path, error->text);
}

static pixman_image_t *decode_path(const char *path, struct size size)
{
    struct error error;
    FILE *file = open_picture(path, &error);
    pixman_image_t *image = NULL;
    if (file) {
        image = (is_jpeg_file(file) ? jpeg_file_decode : png_file_decode)(file, size, &error);
        fclose(file);
    }
    if (!image) {
        warnings_add("art", "%s: %s", path, error.text);
    }
    return image;
}

static struct sheet *add_sheet(struct art_library *library)
{
    struct sheet *sheet = allocate(sizeof *sheet);
    pthread_mutex_init(&sheet->lock, NULL);
    sheet->folder = library->being_listed;
    sheet->next = library->sheets;
    library->sheets = sheet;
    return sheet;
}

static void name_from_path(char *name, size_t capacity, const char *path)
{
    const char *file = basename(path);
    snprintf(name, capacity, "%.*s", (int)(strrchr(file, '.') - file), file);
}

// A NULL name stands for any.
static struct sheet *find(const struct art_library *library, const struct art_folder *folder,
                          const char *name)
{
    struct sheet *sheet = library->sheets;
    while (sheet && (sheet->folder != folder || (name && strcasecmp(sheet->name, name) != 0))) {
        sheet = sheet->next;
    }
    return sheet;
}

static void add_ours(void *context, const char *path)
{
    struct sheet *sheet = add_sheet(context);
    name_from_path(sheet->name, sizeof sheet->name, path);
    sheet->ours.path = strdup(path);
}

static void list_folder(struct art_library *library, const struct art_folder *folder,
                        const char *path)
{
    const struct sheet *earlier = library->sheets;
    library->being_listed = folder;
    folder_visit(path, SUFFIX, add_ours, library);
    library->being_listed = NULL;
    for (struct sheet *sheet = library->sheets; sheet != earlier; sheet = sheet->next) {
        char name[sizeof sheet->name + sizeof LARGER];
        snprintf(name, sizeof name, "%s" LARGER, sheet->name);
        sheet->larger = find(library, folder, name);
    }
}

static struct sheet *look_up(struct art_library *library, const struct art_folder *folder,
                             const char *name)
{
    pthread_mutex_lock(&library->listing);
    if (folder && !find(library, folder, NULL)) {
        list_folder(library, folder, folder->path);
    }
    struct sheet *sheet = find(library, folder, name);
    pthread_mutex_unlock(&library->listing);
    return sheet;
}

struct art_library *art_library_create(const char *folder, struct error *error)
{
    struct art_library *library = allocate(sizeof *library);
    list_folder(library, NULL, folder);
    if (!library->sheets) {
        fail(error, "no art in %s; build or install flipcade again", folder);
        free(library);
        return NULL;
    }
    pthread_mutex_init(&library->listing, NULL);
    return library;
}

void art_library_destroy(struct art_library *library)
{
    if (!library) {
        return;
    }
    while (library->sheets) {
        struct sheet *sheet = library->sheets;
        library->sheets = sheet->next;
        pthread_mutex_destroy(&sheet->lock);
        free(sheet->ours.path);
        free(sheet->theirs.path);
        free(sheet->copy.data);
        free(sheet);
    }
    pthread_mutex_destroy(&library->listing);
    free(library);
}

bool art_library_override(struct art_library *library, const struct art_folder *folder,
                          const char *path, struct error *error)
{
    char name[NAME_MAX + 1];
    name_from_path(name, sizeof name, path);
    struct sheet *sheet = look_up(library, folder, folder ? name + strlen(folder->game) + 1 : name);
    struct size size;
    if (!sheet || strstr(name, LARGER)) {
        return fail(error, "%s: flipcade has no picture of that name", path);
    }
    if (!read_size(path, &size, error)) {
        return false;
    }
    free(sheet->theirs.path);
    sheet->theirs = (struct file_on_disk){strdup(path), size};
    return true;
}

const char *art_library_add_page(struct art_library *library, const char *path, struct size *size,
                                 struct error *error)
{
    if (!read_size(path, size, error)) {
        return NULL;
    }
    struct sheet *sheet = add_sheet(library);
    // No file's name has a slash, so this is nobody else's.
    snprintf(sheet->name, sizeof sheet->name, "page/%d", ++library->pages);
    sheet->theirs = (struct file_on_disk){strdup(path), *size};
    return sheet->name;
}

static void learn_our_size(struct sheet *sheet)
{
    struct error error;
    if (sheet->ours.path && sheet->ours.size.width == 0 &&
        !read_size(sheet->ours.path, &sheet->ours.size, &error)) {
        warnings_add("art", "%s", error.text);
    }
}

// Makes the shrunk copy of the owner's picture, if that is due. A page has none: it is as large as
// the screen, and there may be many.
static bool prepare(struct sheet *sheet, struct size screen)
{
    if (!sheet->theirs.path || sheet_is_page(sheet)) {
        return false;
    }
    learn_our_size(sheet);
    int times = sheet->larger || min_int(screen.width, screen.height) > SHARP_UP_TO ? 2 : 1;
    struct size size = {clamp_int(times * sheet->ours.size.width, 1, sheet->theirs.size.width),
                        clamp_int(times * sheet->ours.size.height, 1, sheet->theirs.size.height)};
    if (size.width <= sheet->copy_size.width && size.height <= sheet->copy_size.height) {
        return false;
    }
    pixman_image_t *image = decode_path(sheet->theirs.path, size);
    if (image) {
        free(sheet->copy.data);
        sheet->copy = png_file_from_image(image);
        sheet->copy_size = size;
        pixman_image_unref(image);
    } else {
        free(sheet->theirs.path);
        sheet->theirs.path = NULL;
    }
    return true;
}

// So that damage is named at once, and not only when the page comes round.
static bool check_page(struct sheet *sheet)
{
    if (!sheet_is_page(sheet) || sheet->is_checked) {
        return false;
    }
    sheet->is_checked = true;
    pixman_image_t *image = decode_path(sheet->theirs.path, (struct size){1, 1});
    if (image) {
        pixman_image_unref(image);
    }
    return true;
}

bool art_library_prepare_one(struct art_library *library, struct size screen)
{
    bool worked = false;
    pthread_mutex_lock(&library->listing);
    struct sheet *first = library->sheets;
    pthread_mutex_unlock(&library->listing);
    for (struct sheet *sheet = first; sheet && !worked; sheet = sheet->next) {
        pthread_mutex_lock(&sheet->lock);
        worked = prepare(sheet, screen) || check_page(sheet);
        pthread_mutex_unlock(&sheet->lock);
    }
    return worked;
}

struct sheet *art_library_open(struct art_library *library, const struct art_folder *folder,
                               const char *name, struct size screen)
{
    folder = strncmp(name, THEME_PREFIX, strlen(THEME_PREFIX)) == 0 ? NULL : folder;
    struct sheet *sheet = look_up(library, folder, name);
    if (!sheet) {
        warnings_add("art", "the picture %s%s%s" SUFFIX " is missing", folder ? folder->path : "",
                     folder ? "/" : "", name);
        return NULL;
    }
    pthread_mutex_lock(&sheet->lock);
    learn_our_size(sheet);
    prepare(sheet, screen);
    if (sheet_size(sheet).width == 0) {
        sheet_close(sheet);
        return NULL;
    }
    return sheet;
}

void sheet_close(struct sheet *sheet)
{
    sheet_forget_decoded(sheet);
    if (sheet->larger) {
        sheet_forget_decoded(sheet->larger);
    }
    pthread_mutex_unlock(&sheet->lock);
}

struct sheet *sheet_larger(struct sheet *sheet)
{
    if (!sheet->larger || sheet->theirs.path) {
        return sheet;
    }
    learn_our_size(sheet->larger);
    return sheet->larger->ours.size.width > 0 ? sheet->larger : sheet;
}

struct size sheet_size(const struct sheet *sheet)
{
    return sheet->copy.data       ? sheet->copy_size
           : sheet_is_page(sheet) ? sheet->theirs.size
                                  : sheet->ours.size;
}

bool sheet_is_page(const struct sheet *sheet)
{
    return !sheet->ours.path;
}

// How many of the owner's picture, side by side, would have the shape of ours.
static double times_narrower(const struct sheet *sheet)
{
    return (double)sheet->ours.size.width * sheet->theirs.size.height /
           ((double)sheet->ours.size.height * sheet->theirs.size.width);
}

int sheet_frames(const struct sheet *sheet, int ours)
{
    if (ours <= 1 || !sheet->copy.data) {
        return max_int(ours, 1);
    }
    // Whichever of the two its shape is nearer to.
    return times_narrower(sheet) > sqrt(ours) ? 1 : ours;
}

struct point sheet_fit(const struct sheet *sheet, int ours)
{
    double narrower =
        sheet->copy.data ? times_narrower(sheet) * sheet_frames(sheet, ours) / max_int(ours, 1) : 1;
    return fabs(narrower - 1) < SAME_SHAPE ? (struct point){1, 1}
           : narrower > 1                  ? (struct point){(float)(1 / narrower), 1}
                                           : (struct point){1, (float)narrower};
}

pixman_image_t *sheet_decode(struct sheet *sheet, struct size size)
{
    if (sheet->decoded && pixman_image_get_width(sheet->decoded) == size.width &&
        pixman_image_get_height(sheet->decoded) == size.height) {
        return sheet->decoded;
    }
    sheet_forget_decoded(sheet);
    if (sheet->copy.data) {
        FILE *copy = fmemopen(sheet->copy.data, sheet->copy.size, "r");
        sheet->decoded = png_file_decode(copy, size, &(struct error){0});
        fclose(copy);
    } else {
        sheet->decoded =
            decode_path(sheet_is_page(sheet) ? sheet->theirs.path : sheet->ours.path, size);
    }
    return sheet->decoded;
}

void sheet_forget_decoded(struct sheet *sheet)
{
    if (sheet->decoded) {
        pixman_image_unref(sheet->decoded);
    }
    sheet->decoded = NULL;
}
