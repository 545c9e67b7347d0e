// Only the game's own players can resume it or leave it.
#include "pause.h"

#include "ui.h"

#define COUNTDOWN_STEPS 3
#define COUNTDOWN_STEP_TICKS (SECONDS(1) / 2)

enum { ITEM_RESUME, ITEM_LEAVE };

static const struct {
    const char *heading, *detail;
} reasons[] = {
    [PAUSE_ASKED] = {TRANSLATABLE("PAUSED"), TRANSLATABLE("DO NOT GO FAR")},
    [PAUSE_SERVICE] = {TRANSLATABLE("PAUSED"), TRANSLATABLE("DO NOT GO FAR")},
    [PAUSE_UNPLUGGED] = {TRANSLATABLE("UNPLUGGED"), TRANSLATABLE("PLUG THE CONTROLLER BACK IN")},
    [PAUSE_UNSEEN] = {TRANSLATABLE("PAUSED"), TRANSLATABLE("THE SCREEN WAS AWAY")},
    [PAUSE_RESTORED] = {TRANSLATABLE("WELCOME BACK"), TRANSLATABLE("YOUR GAME WAS SAVED")},
};

// INT64_MAX if there is no limit.
static int64_t ticks_left(const struct pause *pause)
{
    int limit = pause->play->stage->settings->game_pause_limit_seconds;
    return limit > 0 ? SECONDS(limit) - pause->ticks_taken : INT64_MAX;
}

bool pause_is_allowed(const struct pause *pause)
{
    return ticks_left(pause) > 0;
}

static struct presses players_presses(struct pause *pause, const struct screen_tick *tick)
{
    struct play *play = pause->play;
    seating_note_presses(&play->seating, &play->stage->session, tick->presses);
    // A controller that is plugged in again may get another seat.
    return presses_of(tick->presses,
                      pause->reason == PAUSE_UNPLUGGED ? ALL_SEATS : play_seats(play));
}

static struct answer tick_resuming(void *state, const struct screen_tick *tick)
{
    struct pause *pause = state;
    struct presses presses = players_presses(pause, tick);
    if (pressed(presses, ACTION_PAUSE) && pause_is_allowed(pause)) {
        return answer(PAUSE_GAME);
    }
    if (tick->age == COUNTDOWN_STEPS * COUNTDOWN_STEP_TICKS) {
        cues_play(tick->cues, "cabinet/resume");
        return answer(RESUME_GAME);
    }
    if (tick->age % COUNTDOWN_STEP_TICKS == 1) {
        cues_play(tick->cues, "cabinet/countdown");
    }
    return answer(STAY);
}

static void describe_resuming(const void *state, const struct view *view)
{
    const struct pause *pause = state;
    struct scene *scene = view->scene;
    stage_describe(pause->play->stage, 1, scene);
    struct rect disc = ui_centred(scene_canvas(scene), 44, 44);
    scene_fill(scene, (struct fill){disc, THEME_GOLD, THEME_PINK, 22});
    scene_fill(scene, (struct fill){rect_inset(disc, 2), THEME_DUSK, THEME_NIGHT, 20});
    scene_text(scene, (struct label){scene->width / 2, scene->height / 2, TEXT_HUGE, THEME_WHITE},
               "%d", COUNTDOWN_STEPS - (int)(view->age / COUNTDOWN_STEP_TICKS));
}

static const struct screen resuming_screen = {"resuming", tick_resuming, describe_resuming,
                                              GROUP_GAME};

static struct answer tick_paused(void *state, const struct screen_tick *tick)
{
    struct pause *pause = state;
    struct presses presses = players_presses(pause, tick);
    bool chosen = presses.tapped || pressed_to_confirm(presses);
    pause->leaving = presses.tapped ? presses.item == ITEM_LEAVE : pause->leaving;
    if (chosen && pause->leaving) {
        cues_play(tick->cues, "cabinet/back");
        seat_set quitters =
            presses.tapped ? SEAT(presses.tapping_seat) : seats_pressing(presses, ~0U);
        return (struct answer){END_GAME, .order.seats = quitters};
    }
    if (chosen || pressed(presses, ACTION_PAUSE) ||
        (pause->reason == PAUSE_ASKED && !pause_is_allowed(pause))) {
        return show(&resuming_screen, pause);
    }
    // A spinner has only left and right.
    int step = pressed_downwards(presses) + (presses.rolled ? pressed_rightwards(presses) : 0);
    if (step == (pause->leaving ? -1 : 1) && tick->touched) {
        pause->leaving = !pause->leaving;
        cues_play(tick->cues, "cabinet/move");
    }
    return answer(STAY);
}

static void describe_paused(const void *state, const struct view *view)
{
    const struct pause *pause = state;
    struct scene *scene = view->scene;
    stage_describe(pause->play->stage, 1, scene);
    scene_fade(scene, 0.62F);

    struct rect panel = ui_centred(scene_canvas(scene), 190, 104);
    panel.y += 8 * (1 - ui_ease(view->seconds, 0.2F));
    colour accent = pause->reason == PAUSE_UNPLUGGED ? THEME_ORANGE : THEME_CYAN;
    theme_panel(scene, panel, accent);
    struct label label = {rect_centre(panel).x, panel.y + 18, TEXT_HEADING, accent,
                          .max_width = panel.width - 12};
    scene_text(scene, label, "%s", translate(reasons[pause->reason].heading));
    label = (struct label){label.x, panel.y + 36, TEXT_SMALL, THEME_MUTED,
                           .max_width = label.max_width};
    if (pause->reason == PAUSE_ASKED && ticks_left(pause) != INT64_MAX) {
        int seconds = seconds_rounded_up(ticks_left(pause));
        scene_text(scene, label, translate_plural("%d SECOND LEFT", "%d SECONDS LEFT", seconds),
                   seconds);
    } else {
        scene_text(scene, label, "%s", translate(reasons[pause->reason].detail));
    }
    struct rect button = {label.x - 65, panel.y + 49, 130, 19};
    ui_button(scene, button, THEME_GREEN, !pause->leaving, translate("RESUME"));
    ui_touch_item(view, rect_inset(button, -3), ITEM_RESUME);
    button.y += 25;
    ui_button(scene, button, THEME_ORANGE, pause->leaving, translate("LEAVE GAME"));
    ui_touch_item(view, rect_inset(button, -3), ITEM_LEAVE);
}

const struct screen paused_screen = {"paused", tick_paused, describe_paused, GROUP_GAME};

struct answer pause_open(struct pause *pause, enum pause_reason reason)
{
    pause->reason = reason;
    pause->leaving = false;
    return show(&paused_screen, pause);
}
