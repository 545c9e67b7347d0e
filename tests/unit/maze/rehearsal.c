// A list of the different sprites of a rehearsal.
#include "rehearsal.h"

#include <math.h>

#include "unit.h"

#define MAX_VARIANTS 2048

static struct sprite rehearsed[MAX_VARIANTS];
static int rehearsed_count;

static bool was_rehearsed(const struct sprite *s)
{
    for (const struct sprite *t = rehearsed; t < rehearsed + rehearsed_count; t++) {
        if (s->art == t->art && s->frame == t->frame && s->width == t->width &&
            s->tint == t->tint && s->mirror == t->mirror && fmodf(s->angle - t->angle, 1) == 0) {
            return true;
        }
    }
    return false;
}

static void visit(const struct scene *scene, bool backdrops_too,
                  void (*on_new)(const struct sprite *sprite))
{
    for (int i = backdrops_too ? 0 : SCENE_BACKDROPS; i <= SCENE_BACKDROPS; i++) {
        const struct scene_layer *layer =
            i < SCENE_BACKDROPS ? &scene->backdrops[i] : &scene->foreground;
        for (const struct scene_item *item = layer->items; item < layer->items + layer->count;
             item++) {
            if (item->kind == ITEM_SPRITE && !was_rehearsed(&item->sprite)) {
                on_new(&item->sprite);
            }
        }
    }
}

static void remember(const struct sprite *sprite)
{
    assert_true(rehearsed_count < MAX_VARIANTS);
    rehearsed[rehearsed_count++] = *sprite;
}

static void complain(const struct sprite *sprite)
{
    fail_test("not rehearsed: frame %d of %s, %g wide", sprite->frame, sprite->art->name,
              sprite->width);
}

void rehearsal_note(const struct mode_code *mode, const void *state, float width, float height)
{
    struct scene *scene = scene_create();
    scene_begin(scene, width, height);
    mode->rehearse(state, &(struct game_view){0}, scene);
    scene_end(scene);
    assert_int_equal(scene->dropped, 0);
    rehearsed_count = 0;
    visit(scene, true, remember);
    scene_destroy(scene);
}

void assert_rehearsed(const struct scene *scene, bool backdrops_too)
{
    visit(scene, backdrops_too, complain);
}
