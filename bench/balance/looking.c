// Measures what a player can see, from the pictures of games as they are played.
#include "balance.h"
#include "base/memory.h"
#include "check/luminance.h"
#include "gfx/render/renderer.h"
#include "gfx/scene/scene_items.h"

#include <flipcade/drawing.h>
#include <stdlib.h>
#include <string.h>

#define ZOOM 4
#define WIDTH (320 * ZOOM)
#define HEIGHT (240 * ZOOM)
#define SHADES 32
#define RAYS 32
#define OUTLINE_SHARE 0.11F // How deep an outline goes, of its sprite's width.
#define MAX_LOOKS 64
#define BODY_SHARE 0.36F // A body's radius, of its sprite's width.

static uint32_t *paint(struct renderer *renderer, const struct scene *scene, int which)
{
    static uint32_t pixels[2][WIDTH * HEIGHT];
    renderer_insist_on_art(renderer);
    renderer_draw(renderer, scene,
                  (struct surface){(void *)pixels[which], WIDTH, HEIGHT, 4 * WIDTH});
    return pixels[which];
}

// Shades are even steps of contrast, from black to white.
static float shade_of(uint32_t pixel)
{
    return logf((luminance(pixel) + 0.05F) / 0.05F) / logf(21);
}

// Notes each shade that covers a thousandth of the field in the backdrops: the walls, floors and
// skies.
static void note_ground(struct renderer *renderer, struct scene *scene, bool shades[SHADES + 1])
{
    scene->foreground.count = 0;
    const uint32_t *pixels = paint(renderer, scene, 0);
    int counts[SHADES + 1] = {0};
    struct rect field = scene->field;
    for (int y = (int)(field.y * ZOOM); y < min_int((int)((field.y + field.height) * ZOOM), HEIGHT);
         y += 2) {
        for (int x = (int)(field.x * ZOOM); x < (int)((field.x + field.width) * ZOOM); x += 2) {
            counts[lrintf(SHADES * shade_of(pixels[y * WIDTH + x]))] += 4;
        }
    }
    for (int shade = 0; shade <= SHADES; shade++) {
        shades[shade] |= (float)counts[shade] > field.width * field.height * ZOOM * ZOOM / 1000;
    }
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

// Paints the sprite on black and on white, to tell where it is solid, and goes in towards it from
// every side. On each ray, the outline's best contrast with the worst ground counts. Returns what
// three quarters of the rays reach.
static float outline_contrast(struct renderer *renderer, const struct scene_item *item,
                              const bool ground[SHADES + 1])
{
    struct scene *scene = scene_create();
    const uint32_t *on[2];
    for (int white = 0; white < 2; white++) {
        struct sprite sprite = item->sprite;
        sprite.x = 160;
        sprite.y = 120;
        scene_begin(scene, 320, 240);
        scene->folder = item->folder;
        scene_fill(scene, (struct fill){scene_canvas(scene), white ? 0xffffffffU : 0xff000000U});
        scene_sprite(scene, sprite);
        scene_end(scene);
        on[white] = paint(renderer, scene, white);
    }
    scene_destroy(scene);
    float steps[RAYS];
    for (int ray = 0; ray < RAYS; ray++) {
        float darkest = 1, lightest = 0;
        for (int distance = 40 * ZOOM, seen = 0;
             distance >= 0 && (float)seen < OUTLINE_SHARE * ZOOM * item->sprite.width; distance--) {
            struct point at = point_along((struct point){WIDTH / 2.0F, HEIGHT / 2.0F},
                                          (float)ray / RAYS, (float)distance);
            int place = (int)at.y * WIDTH + (int)at.x;
            if ((on[1][place] & 0xff) - (on[0][place] & 0xff) < 0x30) {
                darkest = fminf(darkest, shade_of(on[1][place]));
                lightest = fmaxf(lightest, shade_of(on[0][place]));
                seen++;
            }
        }
        steps[ray] = 1;
        for (int shade = 0; shade <= SHADES; shade++) {
            float own = (float)shade / SHADES;
            steps[ray] = ground[shade] ? fminf(steps[ray], fmaxf(lightest - own, own - darkest))
                                       : steps[ray];
        }
    }
    qsort(steps, RAYS, sizeof *steps, compare_floats);
    return powf(21, steps[RAYS / 4]);
}

static bool is_named(const struct scene_item *item, const char *const *names)
{
    while (item->kind == ITEM_SPRITE && *names && strcmp(item->sprite.art->name, *names) != 0) {
        names++;
    }
    return item->kind == ITEM_SPRITE && *names;
}

// One look of each art, tint and size. A later layer of the same figure, such as its face, is not
// one.
static int note_looks(const struct scene *scene, const char *const *cast,
                      struct scene_item looks[MAX_LOOKS], int count)
{
    for (int i = 0; i < scene->foreground.count && count < MAX_LOOKS; i++) {
        const struct scene_item *item = &scene->foreground.items[i];
        bool is_new = is_named(item, cast) && item->sprite.fade == 0;
        for (int known = 0; known < count && is_new; known++) {
            const struct sprite *other = &looks[known].sprite;
            is_new = other->art != item->sprite.art || other->tint != item->sprite.tint ||
                     fabsf(other->width - item->sprite.width) > 3;
        }
        if (is_new) {
            looks[count++] = *item;
        }
    }
    return count;
}

void measure_outlines(const struct trial *trial, const char *name, const char *const *cast)
{
    struct viewport viewport = viewport_make((struct viewport_options){WIDTH, HEIGHT});
    struct renderer *renderer = renderer_create(ASSET_DIR "/art", FONT_PATH, &(struct error){0});
    struct scene_item looks[MAX_LOOKS];
    bool ground[SHADES + 1] = {false};
    int count = 0;
    renderer_set_viewport(renderer, &viewport);
    for (int game = 0; game < min_int(games_to_look_at(), 6); game++) {
        struct bout bout = bout_start(trial, game);
        while (bout_step(&bout)) {
            if (bout.ticks % 30 == 0) {
                struct scene *scene = bout_picture(&bout);
                count = note_looks(scene, cast, looks, count);
                if (bout.ticks % (20 * TICKS_PER_SECOND) == 0) {
                    note_ground(renderer, scene, ground);
                }
            }
        }
        bout_finish(&bout);
    }
    float least = count > 0 ? INFINITY : 0;
    const char *worst = "";
    for (int i = 0; i < count; i++) {
        float contrast = outline_contrast(renderer, &looks[i], ground);
        worst = contrast < least ? looks[i].sprite.art->name : worst;
        least = fminf(least, contrast);
    }
    renderer_destroy(renderer);
    report(least, (struct target){3, INFINITY, ":1"},
           "%s: the faintest of %d outlines (%s) against any ground", name, count, worst);
}

static double percent_of_frames(const struct trial *trial,
                                bool (*is_so)(const struct scene *scene, const char *art),
                                const char *art)
{
    int frames = 0, so = 0;
    for (int game = 0; game < games_to_look_at(); game++) {
        struct bout bout = bout_start(trial, game);
        while (bout_step(&bout)) {
            frames += bout.ticks % 3 == 0;
            so += bout.ticks % 3 == 0 && is_so(bout_picture(&bout), art);
        }
        bout_finish(&bout);
    }
    return 100.0 * so / frames;
}

static bool has_overlapping_labels(const struct scene *scene, const char *art)
{
    (void)art;
    const struct scene_item *end = scene->foreground.items + scene->foreground.count;
    for (const struct scene_item *a = scene->foreground.items; a < end; a++) {
        for (const struct scene_item *b = a + 1; b < end && a->kind == ITEM_TEXT; b++) {
            if (b->kind == ITEM_TEXT &&
                fabsf(a->label.y - b->label.y) < 0.35F * (a->label.size + b->label.size) &&
                2 * fabsf(a->label.x - b->label.x) <
                    a->narrowing * text_width(a->label.size, a->text) +
                        b->narrowing * text_width(b->label.size, b->text)) {
                return true;
            }
        }
    }
    return false;
}

void measure_labels(const struct trial *trial, const char *name)
{
    report(percent_of_frames(trial, has_overlapping_labels, NULL),
           (struct target){-INFINITY, 0, "%"}, "%s: frames in which labels overlap", name);
}

// Tries points of each body against the bodies that are drawn after it.
static bool shows_half_of_each(const struct scene *scene, const char *art)
{
    const char *const names[] = {art, NULL};
    const int points = 40;
    const struct scene_item *end = scene->foreground.items + scene->foreground.count;
    for (const struct scene_item *a = scene->foreground.items; a < end; a++) {
        int hidden = 0;
        for (int i = 0; i < points && is_named(a, names); i++) {
            struct point at = point_along(
                (struct point){a->sprite.x, a->sprite.y}, 0.382F * (float)i,
                BODY_SHARE * a->sprite.width * sqrtf(((float)i + 0.5F) / (float)points));
            bool is_hidden = false;
            for (const struct scene_item *b = a + 1; b < end; b++) {
                is_hidden |= is_named(b, names) &&
                             point_distance(at, (struct point){b->sprite.x, b->sprite.y}) <
                                 BODY_SHARE * b->sprite.width;
            }
            hidden += is_hidden;
        }
        if (2 * hidden > points) {
            return false;
        }
    }
    return true;
}

void measure_hiding(const struct trial *trial, const char *name, const char *art)
{
    report(percent_of_frames(trial, shows_half_of_each, art), (struct target){99, INFINITY, "%"},
           "%s: frames in which no %s is half hidden by the others", name, art);
}
