// "Press the button for...": learns a controller from its raw switches and axes, so it needs no
// mapping to be worked. Nothing changes until the last step, and to walk away is to cancel.
#include "service.h"

#include <flipcade/base/hash.h>
#include <string.h>

#define SUMMON_TICKS SECONDS(5)
#define PATIENCE_TICKS SECONDS(15)
#define FAREWELL_TICKS SECONDS(2)
// A stick springs back past its centre, and one press may arrive as a button and as an axis.
#define SETTLE_TICKS (TICKS_PER_SECOND / 5)
// For a control whose release never comes.
#define RELEASE_PATIENCE_TICKS SECONDS(2)

enum { STEP_CONFIRM = PLAYER_ACTION_COUNT, STEP_SAVED, STEP_CANCELLED };

static const struct {
    const char *verb, *name, *note;
} steps[] = {
    [ACTION_UP] = {"PUSH", "UP", "on the controller that you want to map"},
    [ACTION_DOWN] = {"PUSH", "DOWN", ""},
    [ACTION_LEFT] = {"PUSH", "LEFT", ""},
    [ACTION_RIGHT] = {"PUSH", "RIGHT", ""},
    [ACTION_FIRE] = {"PRESS THE BUTTON FOR", "FIRE", ""},
    [ACTION_START] = {"PRESS THE BUTTON FOR", "START", "or fire, if there is none"},
    [ACTION_COIN] = {"PRESS THE BUTTON FOR", "COIN", "or fire, if there is none"},
    [STEP_CONFIRM] = {"TO KEEP THIS MAPPING, PRESS", "FIRE", ""},
    [STEP_SAVED] = {"", "SAVED", "The controller is ready."},
    [STEP_CANCELLED] = {"", "CANCELLED", "Nothing has changed."},
};

static const struct screen wizard_screen;

static void go_to_step(struct cabinet *cabinet, int step)
{
    cabinet->wizard.step = step;
    cabinet->wizard.duplicate = false;
    cabinet_show(cabinet, &wizard_screen);
}

void wizard_open(struct cabinet *cabinet, int player, bool from_menu)
{
    cabinet->wizard =
        (struct wizard){.binding.player = player, .from_menu = from_menu, .settle = SETTLE_TICKS};
    go_to_step(cabinet, ACTION_UP);
}

static bool is_same(struct raw_control a, struct raw_control b)
{
    return a.kind == b.kind && a.code == b.code;
}

static void save(struct cabinet *cabinet)
{
    bindings_put(&cabinet->archive.bindings, &cabinet->wizard.binding);
    archive_changed(&cabinet->archive, DOCUMENT_BINDINGS);
    cabinet->requests |= CABINET_BINDINGS_CHANGED;
}

static void take_press(struct cabinet *cabinet, struct raw_control control)
{
    struct wizard *wizard = &cabinet->wizard;
    struct raw_control *controls = wizard->binding.controls;
    bool is_fire = wizard->step > ACTION_FIRE && is_same(control, controls[ACTION_FIRE]);
    bool refused = wizard->step == STEP_CONFIRM;
    for (int action = 0; action < min_int(wizard->step, PLAYER_ACTION_COUNT); action++) {
        refused |= is_same(control, controls[action]);
    }
    if (refused && !is_fire) {
        wizard->duplicate = wizard->step != STEP_CONFIRM;
        cabinet_play_sound(cabinet, "cabinet/deny");
        return;
    }
    if (wizard->step == STEP_CONFIRM) {
        save(cabinet);
    } else if (!is_fire) {
        controls[wizard->step] = control;
    }
    wizard->taken = control;
    wizard->settle = RELEASE_PATIENCE_TICKS;
    cabinet_play_sound(cabinet, "cabinet/select");
    go_to_step(cabinet, wizard->step + 1);
}

static void learn(struct cabinet *cabinet, const struct control_event *event)
{
    struct wizard *wizard = &cabinet->wizard;
    char model[CONTROLLER_NAME_SIZE];
    text_copy_printable(model, sizeof model, event->model);
    if (wizard->step > STEP_CONFIRM || model[0] == '\0' ||
        (wizard->step > 0 && strcmp(model, wizard->binding.model) != 0)) {
        return;
    }
    if (event->pressed && wizard->settle == 0) {
        memcpy(wizard->binding.model, model, sizeof model);
        take_press(cabinet, event->raw);
    } else if (!event->pressed && is_same(event->raw, wizard->taken)) {
        wizard->settle = min_int(wizard->settle, SETTLE_TICKS);
    }
}

static void track_button(struct wizard *wizard, const struct control_event *event)
{
    uint64_t model = hash_bytes(HASH_START, event->model, strlen(event->model));
    struct held_button *vacant = NULL;
    for (struct held_button *held = wizard->held; held < wizard->held + MAX_HELD_BUTTONS; held++) {
        if (held->model == model && held->code == event->raw.code) {
            *held = (struct held_button){0};
        }
        vacant = held->ticks == 0 ? held : vacant;
    }
    if (event->pressed && vacant) {
        *vacant = (struct held_button){model, event->raw.code, 1};
    }
}

void wizard_control(struct cabinet *cabinet, const struct control_event *event)
{
    if (event->kind == CONTROL_UNPLUGGED) {
        memset(cabinet->wizard.held, 0, sizeof cabinet->wizard.held);
    } else if (cabinet->screen == &wizard_screen) {
        learn(cabinet, event);
    } else if (event->raw.kind == RAW_KEY) {
        track_button(&cabinet->wizard, event);
    }
}

void wizard_watch(struct cabinet *cabinet)
{
    struct held_button *held = cabinet->wizard.held;
    bool allowed = cabinet->settings->cabinet_service_chord &&
                   (cabinet->screen->group == GROUP_ATTRACT || cabinet->screen == &choice_screen);
    for (int i = 0; i < MAX_HELD_BUTTONS; i++) {
        if (held[i].ticks > 0) {
            held[i].ticks = allowed ? min_int(held[i].ticks + 1, SUMMON_TICKS) : 1;
        }
        for (int other = 0; other < i && held[i].ticks == SUMMON_TICKS; other++) {
            if (held[other].ticks == SUMMON_TICKS && held[other].model == held[i].model) {
                cabinet_play_sound(cabinet, "cabinet/select");
                wizard_open(cabinet, -1, false);
                return;
            }
        }
    }
}

static void tick_wizard(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    (void)sound;
    struct wizard *wizard = &cabinet->wizard;
    wizard->settle -= wizard->settle > 0;
    if (wizard->step <= STEP_CONFIRM) {
        if (pressed(presses, ACTION_SERVICE) || cabinet->screen_ticks >= PATIENCE_TICKS) {
            cabinet_play_sound(cabinet, "cabinet/back");
            go_to_step(cabinet, STEP_CANCELLED);
        }
    } else if (cabinet->screen_ticks >= FAREWELL_TICKS && wizard->from_menu) {
        service_return(cabinet);
    } else if (cabinet->screen_ticks >= FAREWELL_TICKS) {
        attract_begin(cabinet);
    }
}

// A lamp for each action: done, skipped, due or still to come.
static void describe_progress(const struct view *view, struct point at)
{
    const struct wizard *wizard = &view->cabinet->wizard;
    for (int action = 0; action < PLAYER_ACTION_COUNT; action++) {
        colour tint = wizard->binding.controls[action].kind != RAW_NONE ? THEME_GREEN
                      : action == wizard->step                          ? THEME_GOLD
                                                                        : 0xff5a5599U;
        if (action <= ACTION_RIGHT) {
            ui_arrow(view->scene, (struct point){at.x - 90 + action * 18, at.y}, action, tint);
        } else {
            float x = at.x - 4 + (action - ACTION_FIRE) * 41;
            scene_text(view->scene, (struct label){x, at.y, TEXT_BODY, tint}, "%s",
                       steps[action].name);
        }
    }
}

static void describe_wizard(const struct view *view)
{
    const struct wizard *wizard = &view->cabinet->wizard;
    struct scene *scene = view->scene;
    bool asking = wizard->step <= STEP_CONFIRM;
    char title[24] = "MAP A CONTROLLER";
    if (wizard->binding.player >= 0) {
        snprintf(title, sizeof title, "MAP PLAYER %d'S SIDE", wizard->binding.player + 1);
    }
    struct rect area = service_frame(view, title, asking ? "TO CANCEL, JUST WAIT" : "");
    struct point centre = rect_centre(area);
    colour accent = wizard->step == STEP_SAVED ? THEME_GREEN : asking ? THEME_GOLD : THEME_ORANGE;
    theme_panel(scene, area, THEME_CYAN);
    ui_paragraph(scene, (struct label){centre.x, area.y + 12, TEXT_SMALL, THEME_MUTED},
                 area.width - 12, wizard->binding.model);

    scene_text(scene, (struct label){centre.x, centre.y - 42, TEXT_BODY, THEME_WHITE}, "%s",
               steps[wizard->step].verb);
    scene_text(scene, (struct label){centre.x, centre.y - 15, TEXT_HUGE, accent}, "%s",
               steps[wizard->step].name);
    scene_text(scene,
               (struct label){centre.x, centre.y + 12, TEXT_SMALL,
                              wizard->duplicate ? THEME_RED : THEME_WHITE},
               "%s", wizard->duplicate ? "That one is taken." : steps[wizard->step].note);
    if (asking) {
        describe_progress(view, (struct point){centre.x, centre.y + 48});
        ui_time_bar(scene, (struct rect){centre.x - 95, area.y + area.height - 14, 190, 3},
                    1 - (float)view->cabinet->screen_ticks / PATIENCE_TICKS, THEME_CYAN);
    }
}

static const struct screen wizard_screen = {"wizard", tick_wizard, describe_wizard, GROUP_SERVICE};
