// The frame of a service page, and how long one waits.
#include "service_page.h"

#define PATIENCE_TICKS MINUTES(5)
#define BACK_WIDTH 18.0F

struct rect service_frame(const struct view *view, const char *title, const char *hint)
{
    static const char backdrop;
    struct scene *scene = view->scene;
    if (scene_begin_backdrop(scene, &backdrop, 0)) {
        scene_fill(scene, (struct fill){scene_canvas(scene), THEME_NIGHT, THEME_DUSK});
        scene_end_backdrop(scene);
    }
    struct rect area =
        ui_centred(scene_canvas(scene), fminf(scene->width - 16, 300), fminf(scene->height, 310));
    float centre = scene->width / 2;
    scene_text(scene,
               (struct label){centre, area.y + 14, TEXT_LARGE, THEME_CYAN,
                              .max_width = area.width - 2 * BACK_WIDTH},
               "%s", title);
    // For a finger, which has no Start button.
    ui_arrow(scene, (struct point){area.x + 8, area.y + 14}, ACTION_LEFT, THEME_MUTED);
    ui_touch_action(view, (struct rect){0, 0, area.x + 2 * BACK_WIDTH, area.y + 26}, ACTION_START);
    ui_touch_action(view, (struct rect){0, area.y + area.height - 18, scene->width, 18},
                    ACTION_START);
    scene_text(scene,
               (struct label){centre, area.y + area.height - 9, TEXT_SMALL, THEME_MUTED,
                              .max_width = area.width},
               "%s", hint);
    return (struct rect){area.x, area.y + 26, area.width, area.height - 44};
}

struct answer service_mind_idle(const struct screen_tick *tick)
{
    return answer(tick->idle >= PATIENCE_TICKS ? LEAVE_SERVICE : STAY);
}
