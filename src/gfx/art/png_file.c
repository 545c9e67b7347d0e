// PNG files are decoded a row at a time into a shrinker, so a large one needs little memory.
#include "png_file.h"

#include "base/memory.h"
#include "bitmap.h"
#include "shrinker.h"

#include <png.h>
#include <stdlib.h>

#define MAX_SIDE 8192
#define MAX_PIXELS (4096 * 2048)

// libpng reports an error by a long jump, so all that must then be freed is kept here.
struct reading {
    png_structp png;
    png_infop info;
    struct error *error;
    const char *fault; // What an error would mean at this point.
    struct size size;
    struct shrinker shrinker;
    uint8_t *rows;
};

static void on_error(png_structp png, const char *message)
{
    struct reading *reading = png_get_error_ptr(png);
    fail(reading->error, "%s (%s)", reading->fault, message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png __attribute__((unused)),
                       const char *message __attribute__((unused)))
{
    // Warnings are about colour profiles and comments, and the picture is still good.
}

// Multiplies the two channels in bits 0 and 16 by alpha / 255, rounding to the nearest.
static uint32_t scale_pair(uint32_t pair, uint32_t alpha)
{
    uint32_t product = (pair & 0xff00ff) * alpha + 0x800080;
    return (product + (product >> 8 & 0xff00ff)) >> 8 & 0xff00ff;
}

// From PNG's order of bytes to pixman's. It has no branch, so that the compiler can vectorise it.
static void premultiply(uint32_t *pixels, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t alpha = pixels[i] >> 24;
        uint32_t blue_red = scale_pair(pixels[i], alpha);
        uint32_t green = scale_pair(pixels[i] >> 8 & 0xff, alpha);
        pixels[i] = alpha << 24 | blue_red << 16 | green << 8 | blue_red >> 16;
    }
}

static void read_rows(struct reading *reading, pixman_image_t *target)
{
    png_structp png = reading->png;
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON); // Each chunk's CRC finds any damage.
#endif
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reading->info);

    // An interlaced picture has no row complete before the last pass, so all its rows are kept.
    struct size size = reading->size;
    size_t pitch = passes > 1 ? (size_t)4 * size.width : 0;
    reading->rows = allocate(pitch * size.height + (size_t)4 * size.width);
    shrinker_init(&reading->shrinker, target, size.width, size.height);
    for (int pass = 1; pass <= passes; pass++) {
        for (int y = 0; y < size.height; y++) {
            uint8_t *row = reading->rows + y * pitch;
            png_read_row(png, row, NULL);
            if (pass == passes) {
                premultiply((uint32_t *)row, size.width);
                shrinker_add_row(&reading->shrinker, row);
            }
        }
    }
}

static bool try_reading(struct reading *reading, pixman_image_t *target)
{
    if (setjmp(png_jmpbuf(reading->png))) {
        return false;
    }
    reading->fault = "not a readable PNG image";
    png_read_info(reading->png, reading->info);
    int width = (int)png_get_image_width(reading->png, reading->info);
    int height = (int)png_get_image_height(reading->png, reading->info);
    if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
        return fail(reading->error,
                    "%dx%d is too large: the limit is %d pixels a side and %d in all", width,
                    height, MAX_SIDE, MAX_PIXELS);
    }
    reading->size = (struct size){width, height};
    if (!target) {
        return true;
    }
    if (width < pixman_image_get_width(target) || height < pixman_image_get_height(target)) {
        return fail(reading->error, "it was changed while flipcade ran; restart to use it");
    }
    reading->fault = "damaged PNG image";
    read_rows(reading, target);
    return true;
}

// Reads the header, and the pixels too if there is a target for them.
static bool read_png(FILE *file, struct size *size, pixman_image_t *target, struct error *error)
{
    struct reading reading = {.error = error};
    reading.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reading, on_error, on_warning);
    reading.info = png_create_info_struct(reading.png);
    png_init_io(reading.png, file);
    bool read = try_reading(&reading, target);
    *size = reading.size;
    shrinker_finish(&reading.shrinker);
    free(reading.rows);
    png_destroy_read_struct(&reading.png, &reading.info, NULL);
    return read;
}

bool png_file_size(FILE *file, struct size *size, struct error *error)
{
    return read_png(file, size, NULL, error);
}

pixman_image_t *png_file_decode(FILE *file, struct size size, struct error *error)
{
    pixman_image_t *image =
        pixman_image_create_bits_no_clear(PIXMAN_a8r8g8b8, size.width, size.height, NULL, 0);
    if (!read_png(file, &size, image, error)) {
        pixman_image_unref(image);
        return NULL;
    }
    return image;
}

static struct bytes encode(png_image png, const uint8_t *pixels, int pitch)
{
    png.version = PNG_IMAGE_VERSION;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *data = allocate(size);
    if (!png_image_write_to_memory(&png, data, &size, false, pixels, pitch, NULL)) {
        abort(); // There is room for the worst case, so only memory can have run out.
    }
    char *trimmed = realloc(data, size);
    return (struct bytes){trimmed ? trimmed : data, size};
}

struct bytes png_file_from_image(pixman_image_t *image)
{
    struct pixels pixels = pixels_of(image);
    uint8_t *end = pixels.first + (size_t)pixels.pitch * pixels.height;
    for (uint8_t *pixel = pixels.first; pixel < end; pixel += 4) {
        int alpha = pixel[3];
        for (int channel = 0; channel < 3 && alpha % 255 != 0; channel++) {
            pixel[channel] = min_int((pixel[channel] * 255 + alpha / 2) / alpha, 255);
        }
    }
    png_image png = {.width = pixels.width, .height = pixels.height, .format = PNG_FORMAT_BGRA};
    return encode(png, pixels.first, pixels.pitch);
}

bool png_file_save(struct surface surface, const char *path, struct error *error)
{
    png_image png = {.width = surface.width, .height = surface.height, .format = PNG_FORMAT_BGR};
    struct bytes file = encode(png, surface.pixels, surface.pitch);
    bool saved = file_write(path, file.data, file.size, error);
    free(file.data);
    return saved;
}
