// Test signals for the screen and the speakers.
#include "menu.h"

#define BLACK 0xff000000U
#define WHITE 0xffffffffU
#define GREY_STEPS 16
#define HATCH_SPACING 20.0F
#define TONE_TICKS SECONDS(1)

static const struct art ring_art = {"cabinet-ring", 1};
static const struct art speaker_art = {"cabinet-speaker", 2};

static void describe_caption(struct scene *scene, float y, const char *text)
{
    scene_fill(scene, (struct fill){{scene->width / 2 - 114, y - 8, 228, 16}, BLACK, .radius = 3});
    scene_text(scene, (struct label){scene->width / 2, y, TEXT_SMALL, WHITE, .max_width = 220},
               "%s", text);
}

static void describe_bars(const void *state, const struct view *view)
{
    (void)state;
    static const colour bars[] = {WHITE,       0xffffff00U, 0xff00ffffU, 0xff00ff00U,
                                  0xffff00ffU, 0xffff0000U, 0xff0000ffU, BLACK};
    struct scene *scene = view->scene;
    float split = scene->height * 0.65F;
    // Each bar runs to the right edge and is covered by the next, so no seam shows.
    for (int i = 0; i < COUNT_OF(bars); i++) {
        float x = scene->width * i / COUNT_OF(bars);
        scene_fill(scene, (struct fill){{x, 0, scene->width - x, split}, bars[i]});
    }
    for (int i = 0; i < GREY_STEPS; i++) {
        float x = scene->width * i / GREY_STEPS;
        scene_fill(scene, (struct fill){{x, split, scene->width - x, scene->height - split},
                                        colour_blended(BLACK, WHITE, i / (GREY_STEPS - 1.0F))});
    }
    describe_caption(scene, split, translate("ALL 16 GREYS SHOULD DIFFER"));
}

static void describe_crosshatch(const void *state, const struct view *view)
{
    (void)state;
    struct scene *scene = view->scene;
    struct rect canvas = scene_canvas(scene);
    struct point centre = rect_centre(canvas);
    for (int i = 0; fmodf(centre.x, HATCH_SPACING) + i * HATCH_SPACING < canvas.width; i++) {
        float x = fmodf(centre.x, HATCH_SPACING) + i * HATCH_SPACING;
        scene_fill(scene, (struct fill){{x - 0.5F, 0, 1, canvas.height}, WHITE});
    }
    for (int i = 0; fmodf(centre.y, HATCH_SPACING) + i * HATCH_SPACING < canvas.height; i++) {
        float y = fmodf(centre.y, HATCH_SPACING) + i * HATCH_SPACING;
        scene_fill(scene, (struct fill){{0, y - 0.5F, canvas.width, 1}, WHITE});
    }
    scene_sprite(scene, (struct sprite){&ring_art, 0, centre.x, centre.y, 162, 162});
    ui_outline(scene, canvas, 1.5F, THEME_GREEN);
    describe_caption(scene, centre.y, translate("THE GREEN BORDER SHOULD BE IN VIEW"));
}

// -1 for the left, 1 for the right.
static int sounding_side(int64_t age)
{
    return age / TONE_TICKS % 2 == 0 ? -1 : 1;
}

static struct answer tick_speakers(void *state, const struct screen_tick *tick)
{
    if (tick->age % TONE_TICKS == TONE_TICKS / 4) {
        cue_list_add(&tick->cues->played,
                     (struct cue){"cabinet/test-tone", .pan = sounding_side(tick->age)});
    }
    return menu_tick_report(state, tick);
}

static void describe_speakers(const void *state, const struct view *view)
{
    struct scene *scene = view->scene;
    struct rect area = service_frame(view, translate("SPEAKER TEST"), translate("FIRE: BACK"));
    struct point centre = rect_centre(area);
    for (int side = -1; side <= 1; side += 2) {
        bool sounding = side == sounding_side(view->age);
        colour tint = sounding ? THEME_GOLD : THEME_MUTED;
        float x = centre.x + side * 56;
        theme_panel(scene, (struct rect){x - 50, centre.y - 68, 100, 104}, tint);
        scene_sprite(scene, (struct sprite){&speaker_art, sounding, x, centre.y - 28, 56, 56,
                                            .mirror = side < 0, .tint = tint});
        scene_text(scene, (struct label){x, centre.y + 18, TEXT_LARGE, tint, .max_width = 92}, "%s",
                   side < 0 ? translate("LEFT") : translate("RIGHT"));
    }
    scene_paragraph(
        scene,
        (struct label){centre.x, centre.y + 52, TEXT_SMALL, THEME_WHITE, .max_width = area.width},
        "%s", ((const struct service *)state)->machine->sound_status);
}

const struct screen bars_screen = {"colour-bars", menu_tick_report, describe_bars, GROUP_SERVICE};
const struct screen crosshatch_screen = {"crosshatch", menu_tick_report, describe_crosshatch,
                                         GROUP_SERVICE};
const struct screen speaker_test_screen = {"speaker-test", tick_speakers, describe_speakers,
                                           GROUP_SERVICE};
