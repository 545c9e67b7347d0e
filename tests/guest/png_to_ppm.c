// Turns a PNG picture on standard input into PPM, which the harness can read.
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_stdio(&image, stdin)) {
        fprintf(stderr, "png_to_ppm: %s\n", image.message);
        return EXIT_FAILURE;
    }
    image.format = PNG_FORMAT_RGB;
    size_t size = (size_t)image.width * image.height * 3;
    void *pixels = calloc(1, size);
    int copied = png_image_finish_read(&image, NULL, pixels, 0, NULL) &&
                 printf("P6 %u %u 255\n", image.width, image.height) > 0 &&
                 fwrite(pixels, size, 1, stdout) == 1;
    free(pixels);
    return copied ? EXIT_SUCCESS : EXIT_FAILURE;
}
