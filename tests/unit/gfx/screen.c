// Writes the test art, and keeps a renderer, a scene and two buffers together.
#include "screen.h"

#include "base/memory.h"
#include "unit.h"

#include <flipcade/random.h>
#include <png.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

const struct art test_art = {"test", 2};
static char folder[] = "/tmp/flipcade-art-XXXXXX";

const char *in_folder(const char *name)
{
    static char path[64];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

void write_png(const char *name, int width, int height, const uint32_t *pixels)
{
    png_image png = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_BGRA};
    assert_true(png_image_write_to_file(&png, in_folder(name), false, pixels, 0, NULL));
}

int make_art(void **fixture __attribute__((unused)))
{
    uint32_t pixels[32][64];
    struct random random = random_seeded(1);
    for (int y = 0; y < 32; y++) {
        for (int x = 0; x < 32; x++) {
            pixels[y][x] = x < 16 && y < 16 ? 0xffffffffU : 0xff808080U;
            pixels[y][x + 32] = random_next(&random);
        }
    }
    assert_non_null(mkdtemp(folder));
    write_png("test.png", 64, 32, pixels[0]);
    return mkdir(in_folder("theirs"), 0700);
}

int remove_art(void **fixture __attribute__((unused)))
{
    return unlink(in_folder("test.png")) || rmdir(in_folder("theirs")) || rmdir(folder);
}

struct screen screen_open(struct viewport_options options, enum pixel_format format)
{
    struct error error;
    struct screen screen = {.viewport = viewport_make(options),
                            .renderer = renderer_create(folder, FONT_PATH, &error),
                            .scene = scene_create()};
    assert_non_null(screen.renderer);
    renderer_set_viewport(screen.renderer, &screen.viewport);
    for (int i = 0; i < 2; i++) {
        int pitch = options.width * pixel_size(format) + 40;
        screen.buffers[i] = (struct surface){allocate(pitch * options.height), options.width,
                                             options.height, pitch, format};
        memset(screen.buffers[i].pixels, PADDING, pitch * options.height);
    }
    scene_begin(screen.scene, screen.viewport.canvas_width, screen.viewport.canvas_height);
    return screen;
}

void screen_close(struct screen *screen)
{
    renderer_destroy(screen->renderer);
    scene_destroy(screen->scene);
    free(screen->buffers[0].pixels);
    free(screen->buffers[1].pixels);
}

void screen_draft(struct screen *screen, int buffer, int age)
{
    scene_end(screen->scene);
    screen->buffers[buffer].age = age;
    renderer_draft(screen->renderer, screen->scene, screen->buffers[buffer]);
    scene_begin(screen->scene, screen->viewport.canvas_width, screen->viewport.canvas_height);
}

int64_t screen_draw(struct screen *screen, int buffer, int age)
{
    scene_end(screen->scene);
    screen->buffers[buffer].age = age;
    int64_t written = renderer_draw(screen->renderer, screen->scene, screen->buffers[buffer]);
    scene_begin(screen->scene, screen->viewport.canvas_width, screen->viewport.canvas_height);
    return written;
}

uint32_t pixel_at(const struct screen *screen, int x, int y)
{
    struct surface surface = screen->buffers[0];
    uint32_t pixel = 0;
    memcpy(&pixel, surface.pixels + y * surface.pitch + x * pixel_size(surface.format),
           pixel_size(surface.format));
    return pixel & 0xffffff;
}
