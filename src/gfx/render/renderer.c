// Each frame: place the scene on the pixel grid, compare with the last frame, and repaint the boxes
// that differ. The foreground is blended over a copy of the backdrop in a band small enough to stay
// in the processor's cache, which is then written to the screen.
#include "renderer.h"

#include "backdrop.h"
#include "base/memory.h"
#include "base/warnings.h"
#include "damage.h"
#include "surface_write.h"
#include "text/font.h"

#include <stdlib.h>

#define BAND_WIDTH 192
#define BAND_HEIGHT 32
#define FOREGROUND SCENE_BACKDROPS
#define LAYERS (SCENE_BACKDROPS + 1)
// In a scene that is fading in from this darkness, art can hardly be seen yet.
#define TOO_DARK_TO_SEE 0.8F
#define LIVE_PATIENCE (8 * SECOND) // Within the watchdog's.
#define MOST_INCOMPLETE_FRAMES 6

struct layer_marks {
    struct mark_list now, before;
    uint32_t edition; // Of the scene's layer, when it was placed.
    bool is_stale;    // Its marks' bitmaps are gone.
};

struct renderer {
    struct art_library *library;
    struct bitmaps bitmaps;
    uint32_t worker_changes; // When the layers were last placed.
    bool is_live, has_drawn, has_overflowed;
    bool may_hurry, has_waited;
    bool has_given_up;     // A wait has run out, so the disk hangs.
    int incomplete_frames; // In a row, that have left a sprite out.

    struct layer_marks layers[LAYERS];
    struct painter painter;
    struct backdrop backdrop;
    struct target band;
    const struct mark **in_box; // Room for all the foreground's marks.

    struct damage change; // From the frame before to the last one.
    bool has_draft;       // The last frame was a draft, which the next one replaces.
    int frames_known;     // How old a buffer can be and still be patched.
};

struct renderer *renderer_create(const char *art_folder, const char *font_path, struct error *error)
{
    struct renderer *renderer = allocate(sizeof *renderer);
    renderer->library = art_library_create(art_folder, error);
    if (!renderer->library || (font_path && !font_open(font_path, error)) ||
        !sprite_worker_start(&renderer->bitmaps.sprites.worker, renderer->library, error)) {
        art_library_destroy(renderer->library);
        free(renderer);
        return NULL;
    }
    for (int i = 0; i < LAYERS; i++) {
        int items = i == FOREGROUND ? SCENE_FOREGROUND_ITEMS : SCENE_BACKDROP_ITEMS;
        mark_list_init(&renderer->layers[i].now, items);
        mark_list_init(&renderer->layers[i].before, items);
    }
    for (int i = 0; i < SCENE_BACKDROPS; i++) {
        renderer->backdrop.layers[i] = &renderer->layers[i].now;
    }
    renderer->backdrop.painter = &renderer->painter;
    renderer->in_box =
        allocate(renderer->layers[FOREGROUND].now.capacity * sizeof(const struct mark *));
    renderer->band = target_create(BAND_WIDTH, BAND_HEIGHT);
    return renderer;
}

void renderer_destroy(struct renderer *renderer)
{
    if (!renderer) {
        return;
    }
    sprite_worker_stop(&renderer->bitmaps.sprites.worker);
    art_library_destroy(renderer->library);
    glyph_atlas_finish(&renderer->bitmaps.glyphs);
    backdrop_finish(&renderer->backdrop);
    painter_finish(&renderer->painter);
    target_finish(&renderer->band);
    free(renderer->in_box);
    for (int i = 0; i < LAYERS; i++) {
        mark_list_finish(&renderer->layers[i].now);
        mark_list_finish(&renderer->layers[i].before);
    }
    free(renderer);
}

bool renderer_override_art(struct renderer *renderer, const struct art_folder *folder,
                           const char *path, struct error *error)
{
    return art_library_override(renderer->library, folder, path, error);
}

bool renderer_add_picture(struct renderer *renderer, const char *path, struct picture *picture,
                          struct error *error)
{
    struct size size = {1, 1};
    const char *name = art_library_add_page(renderer->library, path, &size, error);
    *picture = (struct picture){{name, 1}, (float)size.width / size.height};
    return name != NULL;
}

void renderer_go_live(struct renderer *renderer)
{
    renderer->is_live = true;
}

static struct box whole_screen(const struct renderer *renderer)
{
    return (struct box){0, 0, renderer->bitmaps.viewport.width, renderer->bitmaps.viewport.height};
}

void renderer_set_viewport(struct renderer *renderer, const struct viewport *viewport)
{
    struct bitmaps *bitmaps = &renderer->bitmaps;
    if (viewport_equals(viewport, &bitmaps->viewport)) {
        return;
    }
    // A cocktail table turns its picture in mid-game, and that must not allocate.
    bool is_resized =
        viewport->width != bitmaps->viewport.width || viewport->height != bitmaps->viewport.height;
    bitmaps->viewport = *viewport;
    if (is_resized) {
        painter_finish(&renderer->painter);
        painter_init(&renderer->painter, viewport);
        backdrop_set_screen(&renderer->backdrop, whole_screen(renderer));
    }
    renderer->painter.rotation = viewport->rotation;
    sprite_cache_set_viewport(&bitmaps->sprites, viewport);
    glyph_atlas_set_viewport(&bitmaps->glyphs, viewport);
    for (int i = 0; i < LAYERS; i++) {
        renderer->layers[i].now.count = 0;
        renderer->layers[i].is_stale = true;
    }
    backdrop_repaint(&renderer->backdrop, whole_screen(renderer));
    renderer->frames_known = 0;
}

static const struct scene_layer *layer_of(const struct scene *scene, int index)
{
    return index == FOREGROUND ? &scene->foreground : &scene->backdrops[index];
}

// Something found no room, in a scene or among the glyphs. That is a fault of ours.
static void report_overflow(struct renderer *renderer, bool overflowed)
{
    if (overflowed && !renderer->has_overflowed) {
        renderer->has_overflowed = true;
        warnings_add("drawing",
                     "a screen had more on it than there is room for; some was left out");
    }
}

void renderer_rehearse(struct renderer *renderer, const struct scene *scene)
{
    report_overflow(renderer, scene->dropped > 0);
    sprite_cache_begin_rehearsal(&renderer->bitmaps.sprites);
    for (int i = 0; i < LAYERS; i++) {
        marks_expect(layer_of(scene, i), &renderer->bitmaps);
    }
}

// A backdrop's marks last for many frames, and must not outlive their bitmaps. So sprites are
// evicted only here, after all that any layer can still paint have been touched.
static void settle_sprites(struct renderer *renderer)
{
    for (int i = 0; renderer->bitmaps.sprites.has_grown && i < LAYERS; i++) {
        marks_touch(&renderer->layers[i].now, &renderer->bitmaps);
    }
    sprite_cache_settle(&renderer->bitmaps.sprites);
}

void renderer_finish_work(struct renderer *renderer)
{
    struct sprite_cache *sprites = &renderer->bitmaps.sprites;
    if (sprites->has_news) {
        settle_sprites(renderer);
    }
    sprite_worker_finish_work(&sprites->worker);
}

// Places the layers that may have changed, and adds what differs to the renderer's change and, for
// the backdrops, to `backdrop_change`. Returns the number of sprites that are still being made.
static int place_layers(struct renderer *renderer, const struct scene *scene, bool is_new_scene,
                        struct damage *backdrop_change)
{
    uint32_t changes = renderer->bitmaps.sprites.worker.changes;
    int missing = 0;
    for (int i = 0; i < LAYERS; i++) {
        struct layer_marks *marks = &renderer->layers[i];
        const struct scene_layer *layer = layer_of(scene, i);
        bool is_changed = i == FOREGROUND ? is_new_scene : layer->edition != marks->edition;
        bool may_have_more = marks->now.missing > 0 && changes != renderer->worker_changes;
        if (is_changed || marks->is_stale || may_have_more) {
            *marks = (struct layer_marks){marks->before, marks->now, layer->edition};
            marks->now.count = marks->now.missing = marks->now.left_out = 0;
            marks_place(&marks->now, layer, &renderer->bitmaps);
            damage_add_difference(i == FOREGROUND ? &renderer->change : backdrop_change,
                                  &marks->before, &marks->now);
        }
        missing += marks->now.missing;
    }
    renderer->worker_changes = changes;
    return missing;
}

static void clear_glyphs(struct renderer *renderer)
{
    glyph_atlas_clear(&renderer->bitmaps.glyphs);
    for (int i = 0; i < LAYERS; i++) {
        renderer->layers[i].is_stale = true;
    }
}

// Brings the marks and the backdrop up to date, and works out the change.
static void take_scene(struct renderer *renderer, const struct scene *scene, nanos patience)
{
    struct damage backdrop_change;
    backdrop_change.count = renderer->change.count = 0;
    int missing = place_layers(renderer, scene, true, &backdrop_change);
    if (renderer->bitmaps.glyphs.overflowed) {
        clear_glyphs(renderer);
        missing = place_layers(renderer, scene, false, &backdrop_change);
    }
    report_overflow(renderer, renderer->bitmaps.glyphs.overflowed);
    renderer->bitmaps.glyphs.overflowed = false;
    settle_sprites(renderer);

    struct sprite_worker *worker = &renderer->bitmaps.sprites.worker;
    nanos deadline = missing > 0 && patience > 0 ? monotonic_now() + patience : 0;
    while (!renderer->has_drawn && monotonic_now() < deadline && sprite_worker_help(worker)) {
    }
    while (missing > 0 && deadline > 0 &&
           (worker->changes != renderer->worker_changes || sprite_worker_wait(worker, deadline))) {
        missing = place_layers(renderer, scene, false, &backdrop_change);
        settle_sprites(renderer);
    }

    renderer->has_waited = deadline > 0;
    int left_out = 0;
    for (int i = 0; i < LAYERS; i++) {
        left_out += renderer->layers[i].now.left_out;
    }
    renderer->incomplete_frames = left_out > 0 ? renderer->incomplete_frames + 1 : 0;

    for (int i = 0; i < backdrop_change.count; i++) {
        backdrop_repaint(&renderer->backdrop, backdrop_change.boxes[i]);
    }
    damage_add_all(&renderer->change, &backdrop_change);
    if (renderer->frames_known == 0) {
        damage_add(&renderer->change, whole_screen(renderer));
    }
}

// Memory is read and written a cache line at a time, so part of a line costs no less than all.
static struct box in_whole_lines(struct box box, int screen_width)
{
    box.left -= box.left % LINE_PIXELS;
    box.right = min_int(round_up(box.right, LINE_PIXELS), screen_width);
    return box;
}

static void repaint(struct renderer *renderer, struct surface surface, struct box box)
{
    struct target *band = &renderer->band;
    struct mark_choice foreground = {renderer->in_box};
    marks_choose(&foreground, &renderer->layers[FOREGROUND].now, box);
    for (int top = box.top; top < box.bottom; top += BAND_HEIGHT) {
        for (int left = box.left; left < box.right; left += BAND_WIDTH) {
            struct box area = box_intersection(
                (struct box){left, top, left + BAND_WIDTH, top + BAND_HEIGHT}, box);
            band->left = left;
            band->top = top;
            backdrop_copy(&renderer->backdrop, band, area);
            painter_paint(&renderer->painter, band, foreground, area);
            surface_write(surface, left, top,
                          pixels_within(band->pixels, box_moved(area, -left, -top)));
        }
    }
}

static int64_t update(struct renderer *renderer, const struct scene *scene, struct surface surface,
                      nanos patience)
{
    struct damage stale, drafted;
    stale.count = drafted.count = 0;
    if (renderer->has_draft) {
        damage_copy(&drafted, &renderer->change);
    }
    if (surface.age == 0 || surface.age > renderer->frames_known) {
        damage_add(&stale, whole_screen(renderer));
    } else if (surface.age == 2 && !renderer->has_draft) {
        damage_copy(&stale, &renderer->change); // It missed the last change too.
    }
    report_overflow(renderer, scene->dropped > 0);
    take_scene(renderer, scene, patience);
    damage_add_all(&stale, &renderer->change);
    damage_add_all(&renderer->change, &drafted);

    int64_t written = 0;
    for (int i = 0; i < stale.count; i++) {
        struct box box = in_whole_lines(stale.boxes[i], surface.width);
        repaint(renderer, surface, box);
        written += box_area(box);
    }
    return written;
}

static int64_t draw(struct renderer *renderer, const struct scene *scene, struct surface surface,
                    nanos patience)
{
    int64_t written = update(renderer, scene, surface, patience);
    backdrop_end_frame(&renderer->backdrop);
    renderer->frames_known = min_int(renderer->frames_known + 1, 2);
    renderer->has_drawn = true;
    renderer->has_draft = false;
    return written;
}

int64_t renderer_draft(struct renderer *renderer, const struct scene *scene, struct surface surface)
{
    int64_t written = update(renderer, scene, surface, 0);
    renderer->has_draft = true;
    return written;
}

int64_t renderer_draw(struct renderer *renderer, const struct scene *scene, struct surface surface)
{
    if (!renderer->is_live) {
        return draw(renderer, scene, surface, UTMOST_PATIENCE);
    }
    bool is_seen = scene->darkness <= TOO_DARK_TO_SEE;
    bool waits = is_seen && !renderer->has_given_up &&
                 (!renderer->may_hurry || renderer->incomplete_frames >= MOST_INCOMPLETE_FRAMES);
    int64_t written = draw(renderer, scene, surface, waits ? LIVE_PATIENCE : 0);
    renderer->may_hurry |= is_seen;
    renderer->has_given_up = renderer->incomplete_frames > 0 && (waits || renderer->has_given_up);
    return written;
}

void renderer_insist_on_art(struct renderer *renderer)
{
    renderer->may_hurry = false;
}

bool renderer_has_waited(const struct renderer *renderer)
{
    return renderer->has_waited;
}

struct box_list renderer_changes(const struct renderer *renderer)
{
    return (struct box_list){renderer->change.boxes, renderer->change.count};
}

bool renderer_save_png(struct renderer *renderer, const struct scene *scene, const char *path,
                       struct error *error)
{
    struct box screen = whole_screen(renderer);
    struct surface surface = {allocate(box_area(screen) * 3), screen.right, screen.bottom,
                              screen.right * 3, PIXEL_RGB888};
    draw(renderer, scene, surface, UTMOST_PATIENCE);
    renderer->frames_known = 0; // The display's buffers did not count that frame.
    bool saved = png_file_save(surface, path, error);
    free(surface.pixels);
    return saved;
}
