// Each frame: place the scene on the pixel grid, compare with the last frame, and repaint the
// boxes that differ. The backdrop is kept as pixels. The foreground is blended over a copy of it in
// a band small enough to stay in the processor's cache, which is then written to the screen.
#include "damage.h"
#include "painter.h"
#include "surface_write.h"

#include <flipcade/base/file.h>
#include <flipcade/base/memory.h>
#include <flipcade/gfx/renderer.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#define BAND_WIDTH 512
#define BAND_HEIGHT 64
#define BLACK 0xff000000U

struct layer_marks {
    struct mark_list now, before;
    uint32_t edition;
};

struct renderer {
    struct stamp_cache cache;
    struct painter painter;
    pixman_image_t *backdrop_pixels, *band;
    struct layer_marks backdrops[SCENE_BACKDROPS], foreground;
    bool backdrop_painted;
    // What changed in the last frame, for a buffer that missed it.
    struct damage last_change;
    int frames_known; // How old a buffer can be and still be patched.
};

static void layer_marks_init(struct layer_marks *layer, int items)
{
    mark_list_init(&layer->now, items + SCENE_TEXT_BYTES);
    mark_list_init(&layer->before, items + SCENE_TEXT_BYTES);
}

static void layer_marks_finish(struct layer_marks *layer)
{
    mark_list_finish(&layer->now);
    mark_list_finish(&layer->before);
}

struct renderer *renderer_create(const char *art_folder, const char *font_path, struct error *error)
{
    struct renderer *renderer = allocate(sizeof *renderer);
    for (int i = 0; i < SCENE_BACKDROPS; i++) {
        layer_marks_init(&renderer->backdrops[i], SCENE_BACKDROP_ITEMS);
    }
    layer_marks_init(&renderer->foreground, SCENE_FOREGROUND_ITEMS);
    renderer->band = pixman_image_create_bits(PIXMAN_a8r8g8b8, BAND_WIDTH, BAND_HEIGHT, NULL, 0);
    if (!stamp_cache_init(&renderer->cache, art_folder, font_path, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

static void release_screen(struct renderer *renderer)
{
    if (renderer->backdrop_pixels) {
        pixman_image_unref(renderer->backdrop_pixels);
    }
    painter_finish(&renderer->painter);
}

void renderer_destroy(struct renderer *renderer)
{
    if (renderer) {
        release_screen(renderer);
        stamp_cache_finish(&renderer->cache);
        pixman_image_unref(renderer->band);
        for (int i = 0; i < SCENE_BACKDROPS; i++) {
            layer_marks_finish(&renderer->backdrops[i]);
        }
        layer_marks_finish(&renderer->foreground);
        free(renderer);
    }
}

bool renderer_override_art(struct renderer *renderer, const char *path, struct error *error)
{
    return art_library_override(renderer->cache.art, path, error);
}

void renderer_set_viewport(struct renderer *renderer, const struct viewport *viewport)
{
    if (viewport_equals(viewport, &renderer->cache.viewport)) {
        return;
    }
    release_screen(renderer);
    stamp_cache_set_viewport(&renderer->cache, viewport);
    painter_init(&renderer->painter, viewport);
    renderer->backdrop_pixels =
        pixman_image_create_bits(PIXMAN_a8r8g8b8, viewport->width, viewport->height, NULL, 0);
    // The old marks may lie outside the new screen.
    for (int i = 0; i < SCENE_BACKDROPS; i++) {
        renderer->backdrops[i].now.count = 0;
    }
    renderer->foreground.now.count = 0;
    renderer->backdrop_painted = false;
    renderer->frames_known = 0;
}

static int compare_art(const void *first, const void *second)
{
    const struct scene_item *a = first;
    const struct scene_item *b = second;
    return strcmp(a->kind == ITEM_SPRITE ? a->sprite.art->name : "",
                  b->kind == ITEM_SPRITE ? b->sprite.art->name : "");
}

static void gather(struct scene_layer *all, const struct scene_layer *layer)
{
    memcpy(all->items + all->count, layer->items, layer->count * sizeof *all->items);
    all->count += layer->count;
}

void renderer_rehearse(struct renderer *renderer, const struct scene *scene)
{
    const size_t size = sizeof(struct scene_item);
    struct scene_layer all = {
        .items =
            allocate((SCENE_BACKDROPS * SCENE_BACKDROP_ITEMS + SCENE_FOREGROUND_ITEMS) * size)};
    for (int i = 0; i < SCENE_BACKDROPS; i++) {
        gather(&all, &scene->backdrops[i]);
    }
    gather(&all, &scene->foreground);
    // Sorted, so that each picture is unpacked once.
    qsort(all.items, all.count, size, compare_art);

    renderer->cache.rehearsing = true;
    marks_place(&(struct mark_list){0}, &all, &renderer->cache);
    stamp_cache_end(&renderer->cache);
    free(all.items);
}

static struct box whole_screen(const struct renderer *renderer)
{
    return (struct box){0, 0, renderer->cache.viewport.width, renderer->cache.viewport.height};
}

static void place_layer(struct renderer *renderer, struct layer_marks *marks,
                        const struct scene_layer *layer, struct damage *change)
{
    *marks =
        (struct layer_marks){.now = marks->before, .before = marks->now, .edition = layer->edition};
    marks->now.count = 0;
    marks_place(&marks->now, layer, &renderer->cache);
    damage_add_difference(change, &marks->before, &marks->now);
}

static void update_backdrop(struct renderer *renderer, const struct scene *scene,
                            struct damage *change)
{
    if (!renderer->backdrop_painted) {
        damage_add(change, whole_screen(renderer));
    }
    for (int i = 0; i < SCENE_BACKDROPS; i++) {
        if (!renderer->backdrop_painted ||
            scene->backdrops[i].edition != renderer->backdrops[i].edition) {
            place_layer(renderer, &renderer->backdrops[i], &scene->backdrops[i], change);
        }
    }
    renderer->backdrop_painted = true;

    pixman_image_t *pixels = renderer->backdrop_pixels;
    for (int i = 0; i < change->count; i++) {
        struct box box = change->boxes[i];
        pixman_fill(pixman_image_get_data(pixels), pixman_image_get_width(pixels), 32, box.left,
                    box.top, box_width(box), box_height(box), BLACK);
        for (int layer = 0; layer < SCENE_BACKDROPS; layer++) {
            painter_paint(&renderer->painter, (struct sheet){pixels},
                          &renderer->backdrops[layer].now, box);
        }
    }
}

static void repaint_band(struct renderer *renderer, struct surface surface, struct box area)
{
    const uint32_t *backdrop = pixman_image_get_data(renderer->backdrop_pixels);
    uint32_t *band = pixman_image_get_data(renderer->band);
    for (int y = area.top; y < area.bottom; y++) {
        memcpy(band + (y - area.top) * BAND_WIDTH, backdrop + (size_t)y * surface.width + area.left,
               box_width(area) * sizeof *band);
    }
    painter_paint(&renderer->painter, (struct sheet){renderer->band, area.left, area.top},
                  &renderer->foreground.now, area);
    surface_write(surface, area, band, BAND_WIDTH);
}

static void repaint(struct renderer *renderer, struct surface surface, struct box box)
{
    for (int top = box.top; top < box.bottom; top += BAND_HEIGHT) {
        for (int left = box.left; left < box.right; left += BAND_WIDTH) {
            struct box band = {left, top, left + BAND_WIDTH, top + BAND_HEIGHT};
            repaint_band(renderer, surface, box_intersection(band, box));
        }
    }
}

int64_t renderer_draw(struct renderer *renderer, const struct scene *scene, struct surface surface)
{
    struct damage change;
    change.count = 0;
    update_backdrop(renderer, scene, &change);
    place_layer(renderer, &renderer->foreground, &scene->foreground, &change);

    struct damage stale = change;
    if (surface.age == 0 || surface.age > renderer->frames_known) {
        damage_add(&stale, whole_screen(renderer));
    } else if (surface.age == 2) {
        damage_add_all(&stale, &renderer->last_change);
    }
    renderer->last_change = change;
    renderer->frames_known = min_int(renderer->frames_known + 1, 2);

    int64_t written = 0;
    for (int i = 0; i < stale.count; i++) {
        repaint(renderer, surface, stale.boxes[i]);
        written += box_area(stale.boxes[i]);
    }
    stamp_cache_end(&renderer->cache);
    return written;
}

bool renderer_save_png(struct renderer *renderer, const struct scene *scene, const char *path,
                       struct error *error)
{
    struct box screen = whole_screen(renderer);
    struct surface surface = {allocate(box_area(screen) * 3), screen.right, screen.bottom,
                              screen.right * 3, PIXEL_RGB888};
    renderer_draw(renderer, scene, surface);
    renderer->frames_known = 0; // The display's buffers did not count that frame.

    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = surface.width,
                     .height = surface.height,
                     .format = PNG_FORMAT_BGR};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *file = allocate(size);
    bool saved = png_image_write_to_memory(&png, file, &size, false, surface.pixels, 0, NULL)
                     ? file_write(path, file, size, error)
                     : fail(error, "%s: %s", path, png.message);
    free(file);
    free(surface.pixels);
    return saved;
}
