// A frame: the present screen, and what the cabinet lays over every screen.
#include "screens/ui.h"
#include "state.h"

#define FADE_SECONDS 0.2F
#define DIMMED 0.7F
// Keeps the animations' time exact in a float, however long a screen stays up.
#define ANIMATION_PERIOD SECONDS(3600)

static void format_credits(const struct cabinet *cabinet, char *text, size_t capacity)
{
    const struct books *books = &cabinet->archive.books;
    if (cabinet->settings->coins_free_play) {
        snprintf(text, capacity, "FREE PLAY");
    } else if (books->part_coins > 0) {
        snprintf(text, capacity, "CREDITS %d + %d/%d", books->credits, books->part_coins,
                 cabinet->settings->coins_coins_per_credit);
    } else {
        snprintf(text, capacity, "CREDITS %d", books->credits);
    }
}

static void describe_footer(const struct view *view)
{
    const struct cabinet *cabinet = view->cabinet;
    struct scene *scene = view->scene;
    struct label label = {scene->width / 2, scene->height - GAME_FOOTER / 2, TEXT_SMALL};
    if (cabinet->screen->group == GROUP_ATTRACT) {
        label.x += ui_wander(cabinet->attract.turns).x * 3;
    }
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        if (coin_switch_is_jammed(&cabinet->coin_switches[slot])) {
            label.colour = THEME_RED;
            scene_text(scene, label, "COIN SLOT %d IS JAMMED", slot + 1);
            return;
        }
    }
    char text[48];
    format_credits(cabinet, text, sizeof text);
    label.colour = colour_blended(THEME_MUTED, THEME_GOLD, cabinet->coin_glow / 30.0F);
    scene_text(scene, label, "%s", text);
}

static void describe_input_problem(const struct view *view, const char *problem)
{
    struct scene *scene = view->scene;
    float width = fminf(scene->width - 20, 300);
    float height = ui_paragraph_height(width - 12, problem) + 24;
    struct rect panel = {(scene->width - width) / 2,
                         scene->height - GAME_FOOTER - 3 - height +
                             ui_wander(view->cabinet->attract.turns).y * 2,
                         width, height};
    theme_panel(scene, panel, THEME_ORANGE);
    scene_text(scene, (struct label){scene->width / 2, panel.y + 10, TEXT_BODY, THEME_ORANGE},
               "NO CONTROLS");
    ui_paragraph(scene, (struct label){scene->width / 2, panel.y + 24, TEXT_SMALL, THEME_WHITE},
                 width - 12, problem);
}

void cabinet_describe(struct cabinet *cabinet, float blend, struct scene *scene)
{
    const struct screen *screen = cabinet->screen;
    float ticks = fmaxf(cabinet->screen_ticks % ANIMATION_PERIOD - 1 + blend, 0);
    struct view view = {cabinet, scene, blend, ticks / TICKS_PER_SECOND};
    scene_canvas(scene);
    screen->describe(&view);
    cabinet->controls.field = scene->field;

    scene_canvas(scene);
    if (screen->fades_in && cabinet->screen_ticks < SECONDS(1) && view.seconds < FADE_SECONDS) {
        ui_veil(scene, 1 - view.seconds / FADE_SECONDS);
    }
    if (screen->group != GROUP_SERVICE) {
        describe_footer(&view);
    }
    const struct machine_report *machine = cabinet->setup.machine;
    if (machine->input_problem && screen->group != GROUP_SCRIPT) {
        describe_input_problem(&view, machine->input_problem);
    }
    if (cabinet_is_dimmed(cabinet)) {
        ui_veil(scene, DIMMED);
    }
}

void cabinet_rehearse(const struct cabinet *cabinet, struct scene *scene)
{
    if (cabinet->session.type) {
        scene_canvas(scene);
        cabinet->session.mode->rehearse(cabinet->session.state, scene);
        scene_canvas(scene);
        ui_rehearse(scene);
    }
}
