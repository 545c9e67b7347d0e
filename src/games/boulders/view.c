#include "view.h"

#include <flipcade/gfx/theme.h>
#include <math.h>

#define NARROWEST_SIDE_PANEL 50
#define LEAST_ROOM_FOR_PANELS 100
#define ANIMATION_WRAP_TICKS (3600 * TICKS_PER_SECOND)

static struct layout lay_out(struct scene *scene)
{
    struct layout layout = {.shape = LAYOUT_COMPACT, .canvas = scene_canvas(scene)};
    layout.scale = fminf(scene->width / FIELD_WIDTH, scene->height / FIELD_HEIGHT);
    float spare_width = scene->width - FIELD_WIDTH * layout.scale;
    float spare_height = scene->height - FIELD_HEIGHT * layout.scale;
    layout.field =
        (struct rect){spare_width / 2, 0, FIELD_WIDTH * layout.scale, FIELD_HEIGHT * layout.scale};
    if (spare_width >= 2 * NARROWEST_SIDE_PANEL) {
        layout.shape = LAYOUT_WIDE;
    } else if (spare_height >= LEAST_ROOM_FOR_PANELS) {
        layout.shape = LAYOUT_TALL;
        layout.field.y = spare_height * 0.6F;
    }
    return layout;
}

void boulders_describe(const struct battle *battle, const struct decor *decor,
                       const struct game_view *view, struct scene *scene)
{
    float seconds = (decor->now % ANIMATION_WRAP_TICKS + view->blend) / TICKS_PER_SECOND;
    struct shot shot = {battle, decor, view, scene, lay_out(scene), seconds};
    scene_mark_field(scene, shot.layout.field);
    if (scene_begin_backdrop(scene, boss_billings, battle->level)) {
        view_scenery(scene, &shot.layout, battle->level);
        view_panels(scene, &shot.layout, battle->level);
        scene_end_backdrop(scene);
    }
    scene_fit_into(scene, shot.layout.field, FIELD_WIDTH, FIELD_HEIGHT);
    view_field(&shot);
    scene_canvas(scene);
    view_readings(&shot);
    view_notices(&shot);
}

void boulders_rehearse(struct scene *scene)
{
    static const float sizes[] = {TEXT_SMALL, TEXT_MEDIUM, TEXT_LARGE};
    struct layout layout = lay_out(scene);
    view_scenery(scene, &layout, 1);
    for (int boss = 0; boss < BOSS_KINDS; boss++) {
        view_panels(scene, &layout, (boss + 1) * BOSS_EVERY);
    }
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        scene_text(scene, (struct label){0, 0, sizes[i], THEME_WHITE}, "0");
    }
    scene_fit_into(scene, layout.field, FIELD_WIDTH, FIELD_HEIGHT);
    looks_rehearse(scene);
    scene_canvas(scene);
}
