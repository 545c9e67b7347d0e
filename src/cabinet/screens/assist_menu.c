// Three switches and a way back. Any direction moves the cursor, so that a spinner can work it.
#include "assist_menu.h"

#include "ui.h"

#define PATIENCE_TICKS SECONDS(30)

static const struct {
    enum assist assist;
    const char *name, *help;
} rows[] = {
    {ASSIST_SLOW, TRANSLATABLE("SLOWER"), TRANSLATABLE("The whole game runs at a gentler speed.")},
    {ASSIST_FIRE, TRANSLATABLE("AUTO-FIRE"),
     TRANSLATABLE("Hold the button to keep firing. Where a game wants it held, tap it twice.")},
    {ASSIST_CALM, TRANSLATABLE("CALM"), TRANSLATABLE("No flashes and no shaking.")},
    {0, TRANSLATABLE("DONE"), TRANSLATABLE("Games with assists have their own high scores.")},
};

#define SWITCH_COUNT (COUNT_OF(rows) - 1)

static struct answer tick_menu(void *state, const struct screen_tick *tick)
{
    struct assist_menu *menu = state;
    struct presses presses = tick->presses;
    int step = pressed_downwards(presses) + pressed_rightwards(presses);
    if (step != 0 && tick->touched) {
        menu->cursor = wrap_int(menu->cursor + step, COUNT_OF(rows));
        cues_play(tick->cues, "cabinet/move");
    }
    menu->cursor = presses.tapped ? presses.item : menu->cursor;
    if (presses.tapped || pressed_to_confirm(presses)) {
        cues_play(tick->cues, "cabinet/select");
        *menu->assists ^= rows[menu->cursor].assist;
        return menu->cursor == SWITCH_COUNT ? menu->when_done : answer(STAY);
    }
    return answer(tick->idle >= PATIENCE_TICKS ? GO_ATTRACT : STAY);
}

static void describe_row(struct scene *scene, struct rect area, int row, unsigned assists, bool lit)
{
    bool on = assists & rows[row].assist;
    char text[96];
    snprintf(text, sizeof text, on ? translate("%s: ON") : translate("%s: OFF"),
             translate(rows[row].name));
    if (on) {
        scene_fill(scene, (struct fill){rect_inset(area, -1.5F), THEME_GREEN,
                                        .radius = area.height / 2 + 1.5F});
    }
    ui_button(scene, area, on ? THEME_GREEN : THEME_CYAN, lit,
              row < SWITCH_COUNT ? text : translate(rows[row].name));
}

static void describe_menu(const void *state, const struct view *view)
{
    const struct assist_menu *menu = state;
    struct scene *scene = view->scene;
    struct page page = ui_page(scene);
    ui_sky(view, 0);
    ui_heading(scene, (struct point){page.centre, page.heading}, THEME_GREEN, translate("ASSISTS"));
    struct rect panel = ui_centred(page.body, 220, 166);
    theme_panel(scene, panel, THEME_VIOLET);
    for (int row = 0; row < COUNT_OF(rows); row++) {
        struct rect area = {panel.x + 20, panel.y + 12 + row * 28, panel.width - 40, 21};
        describe_row(scene, area, row, *menu->assists, row == menu->cursor);
        ui_touch_item(view, rect_inset(area, -3), row);
    }
    scene_paragraph(scene,
                    (struct label){page.centre, panel.y + 131, TEXT_SMALL, THEME_WHITE,
                                   .max_width = panel.width - 16},
                    "%s", translate(rows[menu->cursor].help));
}

static const struct screen menu_screen = {"assists", tick_menu, describe_menu, GROUP_LOBBY};

struct answer assist_menu_open(struct assist_menu *menu, unsigned *assists, struct answer when_done)
{
    *menu = (struct assist_menu){assists, when_done};
    return show(&menu_screen, menu);
}
