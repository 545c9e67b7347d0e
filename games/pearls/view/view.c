// Puts the parts of the picture together, from back to front.
#include "view.h"

#include "parts.h"

void pool_describe(const struct pool *pool, const struct pool_decor *decor,
                   const struct game_view *view, struct scene *scene)
{
    static const char seabed_owner;
    struct game_view still = *view;
    still.blend = 1;
    struct pool_frame frame = {pool, decor, decor->in_spotlight ? &still : view, scene,
                               pool_layout_for(scene_canvas(scene), view->cocktail)};
    scene_mark_field(scene, frame.layout.field);
    if (scene_begin_backdrop(scene, &seabed_owner, pool->waters)) {
        describe_seabed(scene, &frame.layout, pool->waters);
        scene_end_backdrop(scene);
    }

    pool_layout_use_field(&frame.layout, scene);
    describe_water(&frame);
    describe_octopuses(&frame);
    describe_eel(&frame);
    describe_splashes(&frame);
    frame.view = view;
    describe_spotlight(&frame);

    scene_canvas(scene);
    describe_pool_panels(&frame);
    describe_pool_notices(&frame);
}

void pool_rehearse(struct scene *scene, bool cocktail)
{
    struct pool_layout layout = pool_layout_for(scene_canvas(scene), false);
    for (int waters = 0; waters < WATERS_COUNT; waters++) {
        describe_seabed(scene, &layout, waters);
    }
    theme_rehearse_scores(scene);
    pool_layout_use_field(&layout, scene);
    pool_looks_rehearse(scene, cocktail);
    scene_canvas(scene);
}
