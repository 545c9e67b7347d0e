// libjpeg does most of the shrinking as it decodes, so a photo needs little time and memory.
#include "jpeg_file.h"

#include "bitmap.h"
#include "shrinker.h"

#include <jerror.h>
#include <jpeglib.h>
#include <setjmp.h>
#include <string.h>

#define MAX_PIXELS 256000000
#define LONGEST_KEPT_SIDE 8192
// A progressive file is held whole while it is decoded, at three to six bytes a pixel.
#define MAX_MEMORY (160L << 20)
#define EXIF_MARKER (JPEG_APP0 + 1)
#define EXIF_HEADING "Exif\0"
#define ORIENTATION_TAG 0x112

// What makes the stored picture upright: first the mirror, from left to right, and then the turn.
struct orientation {
    bool mirror;
    enum rotation turn;
};

// libjpeg reports an error by a long jump, so all that must then be freed is kept here.
struct reading {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    jmp_buf escape;
    struct error *error;
    struct orientation orientation;
    struct size size;
    struct shrinker shrinker;
    pixman_image_t *stored;
};

static void on_error(j_common_ptr jpeg)
{
    struct reading *reading = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    fail(reading->error, "not a readable JPEG photo (%s)",
         jpeg->err->msg_code == JERR_NO_BACKING_STORE ? "too large for a progressive one"
                                                      : message);
    longjmp(reading->escape, 1);
}

// Cameras write many harmless oddities, but a file that ends early would be shown half grey.
static void on_warning(j_common_ptr jpeg, int level __attribute__((unused)))
{
    if (jpeg->err->msg_code == JWRN_JPEG_EOF) {
        on_error(jpeg);
    }
}

// EXIF is a TIFF file, whose first letter gives the order of its bytes. Past its end lie zeros.
static size_t tiff_number(struct bytes tiff, size_t offset, int length)
{
    size_t number = 0;
    for (int i = 0; i < length && offset + length <= tiff.size; i++) {
        number =
            number << 8 | (uint8_t)tiff.data[offset + (*tiff.data == 'M' ? i : length - 1 - i)];
    }
    return number;
}

// libexif would do this too, but it would make the package a tenth larger.
static struct orientation read_orientation(jpeg_saved_marker_ptr marker)
{
    static const struct orientation by_value[] = {
        [2] = {true, ROTATION_0},   [3] = {false, ROTATION_180}, [4] = {true, ROTATION_180},
        [5] = {true, ROTATION_270}, [6] = {false, ROTATION_90},  [7] = {true, ROTATION_90},
        [8] = {false, ROTATION_270}};
    enum { ENTRY_SIZE = 12, VALUE_OFFSET = 8 };
    while (marker && (marker->data_length < sizeof EXIF_HEADING ||
                      memcmp(marker->data, EXIF_HEADING, sizeof EXIF_HEADING) != 0)) {
        marker = marker->next;
    }
    if (!marker) {
        return by_value[0];
    }
    struct bytes tiff = {(char *)marker->data + sizeof EXIF_HEADING,
                         marker->data_length - sizeof EXIF_HEADING};
    size_t directory = tiff_number(tiff, 4, 4), value = 0;
    for (size_t i = 0; i < tiff_number(tiff, directory, 2); i++) {
        size_t entry = directory + 2 + i * ENTRY_SIZE;
        if (tiff_number(tiff, entry, 2) == ORIENTATION_TAG) {
            value = tiff_number(tiff, entry + VALUE_OFFSET, 2);
        }
    }
    return by_value[value < COUNT_OF(by_value) ? value : 0];
}

static struct size turned(struct size size, enum rotation turn)
{
    return turn == ROTATION_90 || turn == ROTATION_270 ? (struct size){size.height, size.width}
                                                       : size;
}

static struct size size_at_scale(struct jpeg_decompress_struct *jpeg, unsigned divisor)
{
    jpeg->scale_num = 1;
    jpeg->scale_denom = divisor;
    jpeg_calc_output_dimensions(jpeg);
    return (struct size){(int)jpeg->output_width, (int)jpeg->output_height};
}

static bool read_rows(struct reading *reading, struct size wanted)
{
    struct jpeg_decompress_struct *jpeg = &reading->jpeg;
    struct size size = {0};
    for (unsigned divisor = 8; size.width < wanted.width || size.height < wanted.height;
         divisor /= 2) {
        if (divisor == 0) {
            return fail(reading->error, "it was changed while flipcade ran; restart to use it");
        }
        size = size_at_scale(jpeg, divisor);
    }
    jpeg_start_decompress(jpeg);
    JSAMPARRAY row = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, 4 * size.width, 1);
    reading->stored =
        pixman_image_create_bits_no_clear(PIXMAN_a8r8g8b8, wanted.width, wanted.height, NULL, 0);
    shrinker_init(&reading->shrinker, reading->stored, size.width, size.height);
    for (int y = 0; y < size.height; y++) {
        jpeg_read_scanlines(jpeg, row, 1);
        uint32_t *left = (uint32_t *)*row, *right = left + size.width - 1;
        for (; reading->orientation.mirror && left < right; left++, right--) {
            uint32_t pixel = *left;
            *left = *right;
            *right = pixel;
        }
        shrinker_add_row(&reading->shrinker, *row);
    }
    return true;
}

static bool try_reading(struct reading *reading, FILE *file, const struct size *wanted)
{
    struct jpeg_decompress_struct *jpeg = &reading->jpeg;
    if (setjmp(reading->escape)) {
        return false;
    }
    jpeg_create_decompress(jpeg);
    jpeg->mem->max_memory_to_use = MAX_MEMORY;
    jpeg_stdio_src(jpeg, file);
    jpeg_save_markers(jpeg, EXIF_MARKER, UINT16_MAX);
    jpeg_read_header(jpeg, true);
    if ((int64_t)jpeg->image_width * jpeg->image_height > MAX_PIXELS) {
        return fail(reading->error, "%ux%u is too large: the limit is %d pixels", jpeg->image_width,
                    jpeg->image_height, MAX_PIXELS);
    }
    if (jpeg->num_components > 3) {
        return fail(reading->error, "it has a printer's colours (CMYK); save it as RGB");
    }
    jpeg->out_color_space = JCS_EXT_BGRA;
    reading->orientation = read_orientation(jpeg->marker_list);
    unsigned divisor = 1;
    while (jpeg->image_width / divisor >= LONGEST_KEPT_SIDE ||
           jpeg->image_height / divisor >= LONGEST_KEPT_SIDE) {
        divisor *= 2;
    }
    reading->size = turned(size_at_scale(jpeg, divisor), reading->orientation.turn);
    return !wanted || read_rows(reading, turned(*wanted, reading->orientation.turn));
}

// Reads the header, and the pixels too if there is a target for them.
static bool read_jpeg(FILE *file, struct size *size, pixman_image_t *target, struct error *error)
{
    struct reading reading = {.error = error};
    reading.jpeg.err = jpeg_std_error(&reading.errors);
    reading.jpeg.client_data = &reading;
    reading.errors.error_exit = on_error;
    reading.errors.emit_message = on_warning;
    bool read = try_reading(&reading, file, target ? size : NULL);
    *size = reading.size;
    if (read && target) {
        pixels_copy_turned(pixels_of(target), pixels_of(reading.stored), reading.orientation.turn);
    }
    shrinker_finish(&reading.shrinker);
    if (reading.stored) {
        pixman_image_unref(reading.stored);
    }
    jpeg_destroy_decompress(&reading.jpeg);
    return read;
}

bool is_jpeg_file(FILE *file)
{
    return ungetc(getc(file), file) == 0xff;
}

bool jpeg_file_size(FILE *file, struct size *size, struct error *error)
{
    return read_jpeg(file, size, NULL, error);
}

pixman_image_t *jpeg_file_decode(FILE *file, struct size size, struct error *error)
{
    pixman_image_t *image =
        pixman_image_create_bits_no_clear(PIXMAN_a8r8g8b8, size.width, size.height, NULL, 0);
    if (!read_jpeg(file, &size, image, error)) {
        pixman_image_unref(image);
        return NULL;
    }
    return image;
}
