// JPEG files as cameras write them.
#include "gfx/art/jpeg_file.h"
#include "unit.h"

#include <flipcade/maths.h>
#include <jpeglib.h>
#include <stdlib.h>

enum { BLACK, BLUE, GREEN, RED = 4 };

// Stored with red and green above, and blue and black below.
static struct bytes photo(struct size size, int orientation, bool is_progressive)
{
    // A TIFF heading, and a directory with the maker and the orientation, in both orders of bytes.
    uint8_t intel[] = "Exif\0\0II*\0\10\0\0\0\2\0\17\1\2\0\1\0\0\0\0\0\0\0\22\1\3\0\1\0\0\0?\0\0";
    uint8_t motorola[] =
        "Exif\0\0MM\0*\0\0\0\10\0\2\1\17\0\2\0\0\0\1\0\0\0\0\1\22\0\3\0\0\0\1\0?\0";
    intel[36] = motorola[37] = (uint8_t)orientation;

    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    struct bytes file;
    FILE *out = open_memstream(&file.data, &file.size);
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, out);
    jpeg.image_width = size.width;
    jpeg.image_height = size.height;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_EXT_BGRX;
    jpeg_set_defaults(&jpeg);
    if (is_progressive) {
        jpeg_simple_progression(&jpeg);
    }
    jpeg_start_compress(&jpeg, true);
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, (const uint8_t *)"http://ns.adobe.com/xap", 23);
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, orientation % 2 ? intel : motorola, sizeof intel);
    static uint32_t row[20000];
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            static const uint32_t corners[2][2] = {{0xff0000, 0x00ff00}, {0x0000ff, 0}};
            row[x] = corners[2 * y / size.height][2 * x / size.width];
        }
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    fclose(out);
    return file;
}

// Takes over the file. Gives its size, and the colours of its upper corners.
static bool read_photo(struct bytes file, struct size *size, int upper[2], struct error *error)
{
    FILE *in = fmemopen(file.data, file.size, "r");
    bool has_size = is_jpeg_file(in) && jpeg_file_size(in, size, error);
    rewind(in);
    pixman_image_t *image = has_size ? jpeg_file_decode(in, (struct size){2, 2}, error) : NULL;
    for (int x = 0; image && x < 2; x++) {
        uint32_t pixel = pixman_image_get_data(image)[x];
        upper[x] = (int)((pixel >> 21 & RED) | (pixel >> 14 & GREEN) | (pixel >> 7 & BLUE));
    }
    fclose(in);
    free(file.data);
    return image && pixman_image_unref(image);
}

TEST(every_orientation_comes_out_upright)
{
    // From EXIF's table of which side of the scene the first row and the first column are.
    const int expected[][2] = {{RED, GREEN},   {RED, GREEN}, {GREEN, RED}, {BLACK, BLUE},
                               {BLUE, BLACK},  {RED, BLUE},  {BLUE, RED},  {BLACK, GREEN},
                               {GREEN, BLACK}, {RED, GREEN}};
    for (int orientation = 0; orientation < COUNT_OF(expected); orientation++) {
        struct size size = {0};
        int upper[2] = {0};
        assert_true(read_photo(photo((struct size){64, 32}, orientation, orientation == 3), &size,
                               upper, &(struct error){0}));
        assert_int_equal(size.width, orientation >= 5 && orientation <= 8 ? 32 : 64);
        assert_memory_equal(upper, expected[orientation], sizeof upper);
    }
}

TEST(a_panorama_is_taken_at_a_size_that_can_be_drawn)
{
    struct size size = {0};
    assert_true(read_photo(photo((struct size){20000, 64}, 1, false), &size, (int[2]){0},
                           &(struct error){0}));
    assert_int_equal(size.width, 5000);
    assert_int_equal(size.height, 16);
}

TEST(a_photo_that_was_cut_short_is_refused)
{
    struct bytes file = photo((struct size){640, 480}, 1, false);
    file.size -= 200;
    struct error error = {0};
    assert_false(read_photo(file, &(struct size){0}, (int[2]){0}, &error));
    assert_contains(error.text, "Premature end");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_orientation_comes_out_upright),
        cmocka_unit_test(a_panorama_is_taken_at_a_size_that_can_be_drawn),
        cmocka_unit_test(a_photo_that_was_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
