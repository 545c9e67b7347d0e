// Draws the marquee, with a renderer of its own. Nothing here runs while a game is on.
#include "app.h"

#include "base/log.h"

static struct viewport marquee_viewport(const struct app *app, const struct display_mode *mode)
{
    int rotation = app->configuration.settings.display_marquee_rotation; // The first is "auto".
    return viewport_make((struct viewport_options){
        mode->width, mode->height,
        rotation == 0 ? mode->orientation : (enum rotation)(rotation - 1), mode->pixel_aspect});
}

void marquee_update(struct app *app)
{
    bool is_busy = cabinet_has_game_on(app->cabinet) &&
                   app->measured.frames > app->measured.frames_before_mode;
    display_set_busy(app->display, is_busy);
    const struct display_mode *mode = display_marquee_mode(app->display);
    if (!is_busy && app->report.has_marquee != (mode != NULL)) {
        app->report.has_marquee = mode != NULL;
        log_info("marquee: %s", mode ? mode->name : "gone");
    }
    if (is_busy || !mode) {
        return;
    }
    if (!app->second_screen.scene) {
        app->second_screen.scene = scene_create();
        app->second_screen.renderer = resources_second_renderer(app->options);
    }
    struct renderer *renderer = app->second_screen.renderer;
    struct scene *scene = app->second_screen.scene;
    if (!renderer) {
        return;
    }

    struct viewport viewport = marquee_viewport(app, mode);
    renderer_set_viewport(renderer, &viewport);
    scene_begin(scene, viewport.canvas_width, viewport.canvas_height);
    cabinet_describe_marquee(app->cabinet, scene);
    scene_end(scene);
    struct surface buffer = display_marquee_buffer(app->display);
    if (renderer_draw(renderer, scene, buffer) > 0) {
        struct box whole = {0, 0, buffer.width, buffer.height};
        struct box_list changes =
            buffer.age == 0 ? (struct box_list){&whole, 1} : renderer_changes(renderer);
        display_marquee_present(app->display, changes.boxes, changes.count);
        pacer_excuse_frame(&app->frame.pacer);
    }
}

void marquee_finish(struct app *app)
{
    renderer_destroy(app->second_screen.renderer);
    if (app->second_screen.scene) {
        scene_destroy(app->second_screen.scene);
    }
}
