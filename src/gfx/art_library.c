#include "art_library.h"

#include <flipcade/base/file.h>
#include <flipcade/base/log.h>
#include <flipcade/base/memory.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#define SUFFIX ".png"
#define MAX_FILE_SIZE (8 << 20)
#define MAX_SIDE 8192
#define MAX_PIXELS (4096 * 2048)

struct picture {
    struct picture *next;
    char name[64];
    struct bytes png;
};

struct art_library {
    struct picture *pictures;
    const struct picture *unpacked_from;
    pixman_image_t *unpacked;
};

static void name_from_path(struct picture *picture, const char *path)
{
    const char *file = basename(path);
    snprintf(picture->name, sizeof picture->name, "%.*s", (int)(strlen(file) - strlen(SUFFIX)),
             file);
}

static struct picture *find(const struct art_library *library, const char *name)
{
    struct picture *picture = library->pictures;
    while (picture && strcasecmp(picture->name, name) != 0) {
        picture = picture->next;
    }
    return picture;
}

// Its colours, taken as opaque, through its own alpha as a mask.
static void premultiply(pixman_image_t *image)
{
    int width = pixman_image_get_width(image);
    int height = pixman_image_get_height(image);
    uint32_t *pixels = pixman_image_get_data(image);
    pixman_image_t *opaque =
        pixman_image_create_bits(PIXMAN_x8r8g8b8, width, height, pixels, 4 * width);
    pixman_image_composite32(PIXMAN_OP_SRC, opaque, image, image, 0, 0, 0, 0, 0, 0, width, height);
    pixman_image_unref(opaque);
}

static pixman_image_t *decode(struct bytes file, struct error *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, file.data, file.size)) {
        fail(error, "not a readable PNG image (%s)", png.message);
        return NULL;
    }
    if (png.width > MAX_SIDE || png.height > MAX_SIDE || png.width * png.height > MAX_PIXELS) {
        fail(error, "%ux%u is too large: the limit is %d pixels a side and %d in all", png.width,
             png.height, MAX_SIDE, MAX_PIXELS);
        png_image_free(&png);
        return NULL;
    }
    png.format = PNG_FORMAT_BGRA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    pixman_image_t *image =
        pixman_image_create_bits(PIXMAN_a8r8g8b8, (int)png.width, (int)png.height, NULL, 0);
    if (!png_image_finish_read(&png, NULL, pixman_image_get_data(image), 0, NULL)) {
        fail(error, "damaged PNG image (%s)", png.message);
        pixman_image_unref(image);
        return NULL;
    }
    premultiply(image);
    return image;
}

static void add_picture(void *context, const char *path)
{
    struct art_library *library = context;
    struct bytes png;
    struct error error;
    if (!file_read(path, MAX_FILE_SIZE, &png, &error)) {
        log_error("%s", error.text);
        return;
    }
    struct picture *picture = allocate(sizeof *picture);
    *picture = (struct picture){.next = library->pictures, .png = png};
    name_from_path(picture, path);
    library->pictures = picture;
}

struct art_library *art_library_create(const char *folder, struct error *error)
{
    struct art_library *library = allocate(sizeof *library);
    folder_visit(folder, SUFFIX, add_picture, library);
    if (!library->pictures) {
        fail(error, "no art in %s; build or install flipcade again", folder);
        free(library);
        return NULL;
    }
    return library;
}

void art_library_destroy(struct art_library *library)
{
    if (!library) {
        return;
    }
    art_library_rest(library);
    while (library->pictures) {
        struct picture *picture = library->pictures;
        library->pictures = picture->next;
        free(picture->png.data);
        free(picture);
    }
    free(library);
}

bool art_library_override(struct art_library *library, const char *path, struct error *error)
{
    struct picture theirs;
    name_from_path(&theirs, path);
    struct picture *ours = find(library, theirs.name);
    if (!ours) {
        return fail(error, "%s: flipcade has no picture of that name", path);
    }
    if (!file_read(path, MAX_FILE_SIZE, &theirs.png, error)) {
        return false;
    }
    pixman_image_t *trial = decode(theirs.png, error);
    if (!trial) {
        free(theirs.png.data);
        return fail(error, "%s: %s", path, error->text);
    }
    pixman_image_unref(trial);
    free(ours->png.data);
    ours->png = theirs.png;
    return true;
}

pixman_image_t *art_library_unpack(struct art_library *library, const char *name)
{
    const struct picture *picture = find(library, name);
    if (!picture) {
        log_error("the picture %s" SUFFIX " is missing", name);
        return NULL;
    }
    if (picture != library->unpacked_from) {
        art_library_rest(library);
        struct error error;
        library->unpacked = decode(picture->png, &error);
        library->unpacked_from = picture;
        if (!library->unpacked) {
            log_error("%s" SUFFIX ": %s", name, error.text);
        }
    }
    return library->unpacked;
}

void art_library_rest(struct art_library *library)
{
    if (library->unpacked) {
        pixman_image_unref(library->unpacked);
    }
    library->unpacked = NULL;
    library->unpacked_from = NULL;
}
