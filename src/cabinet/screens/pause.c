// A person's game standing still, and the countdown that sets it going again.
#include "../state.h"
#include "ui.h"

// After these the picture goes dark and moves about, and then the game is given up.
#define DOZE_TICKS SECONDS(30)
#define ABANDON_TICKS SECONDS(10 * 60)
#define COUNTDOWN_STEPS 3
#define COUNTDOWN_STEP_TICKS (TICKS_PER_SECOND / 2)

static const struct {
    const char *heading, *detail;
} reasons[] = {
    [PAUSE_ASKED] = {"PAUSED", "TAKE YOUR TIME"},
    [PAUSE_UNPLUGGED] = {"UNPLUGGED", "PLUG THE CONTROLLER BACK IN"},
    [PAUSE_UNSEEN] = {"PAUSED", "THE SCREEN WAS AWAY"},
    [PAUSE_RESTORED] = {"WELCOME BACK", "YOUR GAME WAS SAVED"},
};

static void tick_resuming(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    (void)sound;
    if (pressed(presses, ACTION_START) || pressed(presses, ACTION_PAUSE)) {
        pause_game(cabinet, PAUSE_ASKED);
    } else if (cabinet->screen_ticks == COUNTDOWN_STEPS * COUNTDOWN_STEP_TICKS) {
        cabinet_play_sound(cabinet, "cabinet/resume");
        controls_mask_fire(&cabinet->controls);
        cabinet_show(cabinet, &playing_screen);
    } else if (cabinet->screen_ticks % COUNTDOWN_STEP_TICKS == 1) {
        cabinet_play_sound(cabinet, "cabinet/countdown");
    }
}

static void describe_resuming(const struct view *view)
{
    struct scene *scene = view->scene;
    describe_game(view, false);
    struct rect disc = ui_centred(scene_canvas(scene), 44, 44);
    scene_fill(scene, (struct fill){disc, THEME_GOLD, THEME_PINK, 22});
    scene_fill(scene, (struct fill){rect_inset(disc, 2), THEME_DUSK, THEME_NIGHT, 20});
    scene_text(scene, (struct label){scene->width / 2, scene->height / 2, TEXT_HUGE, THEME_WHITE},
               "%d", COUNTDOWN_STEPS - (int)view->cabinet->screen_ticks / COUNTDOWN_STEP_TICKS);
}

static const struct screen resuming_screen = {"resuming", tick_resuming, describe_resuming,
                                              GROUP_GAME};

static void tick_paused(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    struct pause *pause = &cabinet->pause;
    (void)sound;
    if (pause->leaving && pressed_to_confirm(presses)) {
        cabinet_play_sound(cabinet, "cabinet/back");
        game_conclude(cabinet);
        results_open(cabinet);
    } else if (pressed_to_confirm(presses) || pressed(presses, ACTION_PAUSE)) {
        cabinet_show(cabinet, &resuming_screen);
    } else if (cabinet_neglect(cabinet) >= ABANDON_TICKS) {
        game_conclude(cabinet);
        attract_begin(cabinet);
    } else if (pressed_downwards(presses) == (pause->leaving ? -1 : 1) && cabinet->touched) {
        pause->leaving = !pause->leaving;
        cabinet_play_sound(cabinet, "cabinet/move");
    }
}

static void describe_paused(const struct view *view)
{
    const struct pause *pause = &view->cabinet->pause;
    struct scene *scene = view->scene;
    int64_t neglect = cabinet_neglect(view->cabinet);
    bool dozing = neglect >= DOZE_TICKS;
    describe_game(view, false);
    ui_veil(scene, dozing ? 0.92F : 0.62F);

    struct rect panel = ui_centred(scene_canvas(scene), 180, 104);
    panel.y += 8 * (1 - ui_ease(view->seconds, 0.2F));
    if (dozing) {
        struct point wander = ui_wander((int)(neglect / SECONDS(10)));
        panel.x += wander.x * (panel.x - 4);
        panel.y += wander.y * (panel.y - GAME_FOOTER);
    }
    float centre = rect_centre(panel).x;
    colour accent = pause->reason == PAUSE_UNPLUGGED ? THEME_ORANGE : THEME_CYAN;
    theme_panel(scene, panel, accent);
    ui_heading(scene, (struct point){centre, panel.y + 18}, accent, reasons[pause->reason].heading);
    scene_text(scene, (struct label){centre, panel.y + 36, TEXT_SMALL, THEME_MUTED}, "%s",
               reasons[pause->reason].detail);
    ui_button(scene, (struct rect){centre - 60, panel.y + 49, 120, 19}, THEME_GREEN,
              !pause->leaving, "RESUME");
    ui_button(scene, (struct rect){centre - 60, panel.y + 74, 120, 19}, THEME_ORANGE,
              pause->leaving, "LEAVE GAME");
}

static const struct screen paused_screen = {"paused", tick_paused, describe_paused, GROUP_GAME};

void pause_game(struct cabinet *cabinet, enum pause_reason reason)
{
    if (!cabinet->game_is_live) {
        return;
    }
    if (cabinet->screen == &paused_screen) {
        // The wait starts again, but a screen that comes and goes is no news.
        cabinet->idle_ticks = 0;
        cabinet->pause.reason = reason == PAUSE_UNSEEN ? cabinet->pause.reason : reason;
        return;
    }
    recorder_checkpoint(&cabinet->recorder, &cabinet->session);
    cabinet->pause = (struct pause){.reason = reason};
    cabinet_play_sound(cabinet, "cabinet/pause");
    cabinet_show(cabinet, &paused_screen);
}
