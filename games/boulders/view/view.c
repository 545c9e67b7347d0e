// Puts the parts of the picture together, from back to front. The sights come last of all, so that
// nothing ever hides one.
#include "view.h"

#include "looks.h"
#include "parts.h"

#define ANIMATION_WRAP_TICKS (3600 * TICKS_PER_SECOND)

static void use_field_units(struct scene *scene, const struct layout *layout,
                            const struct field *field)
{
    scene_fit_into(scene, layout->field, field->width, field->height);
}

void battle_describe(const struct battle *battle, const struct decor *decor,
                     const struct game_view *view, struct scene *scene)
{
    float seconds = (decor->now % ANIMATION_WRAP_TICKS + view->blend) / TICKS_PER_SECOND;
    struct layout layout = layout_for(scene_canvas(scene), battle, view->cocktail);
    struct frame frame = {battle, decor, view, scene, layout, seconds};
    scene_mark_field(scene, layout.field);
    if (scene_begin_backdrop(scene, boss_billings,
                             2 * (uint64_t)battle->level +
                                 (battle->field.height > battle->field.width))) {
        describe_scenery(scene, &layout, battle->level);
        scene_end_backdrop(scene);
    }
    describe_darkened_sky(&frame);
    describe_panels_behind(&frame);

    use_field_units(scene, &layout, &battle->field);
    describe_effects_behind(&frame);
    describe_bunkers(&frame);
    describe_boss(&frame);
    describe_attackers(&frame);
    describe_effects_in_front(&frame);
    describe_downfall(&frame);
    describe_prizes(&frame);

    scene_canvas(scene);
    describe_popups(&frame);
    describe_panels_in_front(&frame);
    describe_notices(&frame);

    use_field_units(scene, &layout, &battle->field);
    describe_sights(&frame);
    scene_canvas(scene);
}

void battle_rehearse(const struct battle *battle, struct scene *scene)
{
    struct layout layout = layout_for(scene_canvas(scene), battle, false);
    describe_scenery(scene, &layout, battle->level);
    theme_rehearse_scores(scene);
    use_field_units(scene, &layout, &battle->field);
    looks_rehearse(scene);
    scene_canvas(scene);
}
