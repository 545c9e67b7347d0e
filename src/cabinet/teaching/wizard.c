// "Press the button for...": learns a controller from its raw switches and axes, so it needs no
// mapping to be worked. Nothing changes until the last step, and to walk away is to cancel.
#include "../screens/service_page.h"
#include "teaching.h"

#include <flipcade/base/hash.h>
#include <flipcade/cabinet/cabinet.h>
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

static struct answer go_to_step(struct wizard *wizard, int step)
{
    wizard->step = step;
    wizard->duplicate = false;
    return show(&wizard_screen, wizard);
}

struct answer wizard_open(struct teaching *teaching, int player, bool from_menu)
{
    memset(teaching->held, 0, sizeof teaching->held);
    teaching->wizard = (struct wizard){teaching->archive, .binding.player = player,
                                       .from_menu = from_menu, .settle = SETTLE_TICKS};
    return go_to_step(&teaching->wizard, ACTION_UP);
}

static bool is_same(struct raw_control a, struct raw_control b)
{
    return a.kind == b.kind && a.code == b.code;
}

static struct answer take_press(struct wizard *wizard, struct raw_control control,
                                struct cues *cues)
{
    struct raw_control *controls = wizard->binding.controls;
    bool is_fire = wizard->step > ACTION_FIRE && is_same(control, controls[ACTION_FIRE]);
    bool refused = wizard->step == STEP_CONFIRM;
    for (int action = 0; action < min_int(wizard->step, PLAYER_ACTION_COUNT); action++) {
        refused |= is_same(control, controls[action]);
    }
    if (refused && !is_fire) {
        wizard->duplicate = wizard->step != STEP_CONFIRM;
        cues_play(cues, "cabinet/deny");
        return answer(STAY);
    }
    if (wizard->step == STEP_CONFIRM) {
        bindings_put(&wizard->archive->bindings, &wizard->binding);
        archive_changed(wizard->archive, DOCUMENT_BINDINGS);
    } else if (!is_fire) {
        controls[wizard->step] = control;
    }
    wizard->taken = control;
    wizard->settle = RELEASE_PATIENCE_TICKS;
    cues_play(cues, "cabinet/select");
    struct answer next = go_to_step(wizard, wizard->step + 1);
    next.requests = wizard->step == STEP_SAVED ? CABINET_BINDINGS_CHANGED : 0;
    return next;
}

static struct answer learn(void *state, const struct control_event *event, struct cues *cues)
{
    struct wizard *wizard = state;
    char model[CONTROLLER_NAME_SIZE];
    text_copy_printable(model, sizeof model, event->kind == CONTROL_RAW ? event->model : "");
    if (wizard->step > STEP_CONFIRM || model[0] == '\0' ||
        (wizard->step > 0 && strcmp(model, wizard->binding.model) != 0)) {
        return answer(STAY);
    }
    if (event->pressed && wizard->settle == 0) {
        memcpy(wizard->binding.model, model, sizeof model);
        return take_press(wizard, event->raw, cues);
    }
    if (!event->pressed && is_same(event->raw, wizard->taken)) {
        wizard->settle = min_int(wizard->settle, SETTLE_TICKS);
    }
    return answer(STAY);
}

static void track_button(struct teaching *teaching, const struct control_event *event)
{
    uint64_t model = hash_bytes(HASH_START, event->model, strlen(event->model));
    struct held_button *vacant = NULL;
    for (struct held_button *held = teaching->held; held < teaching->held + MAX_HELD_BUTTONS;
         held++) {
        if (held->model == model && held->code == event->raw.code) {
            *held = (struct held_button){0};
        }
        vacant = held->ticks == 0 ? held : vacant;
    }
    if (event->pressed && vacant) {
        *vacant = (struct held_button){model, event->raw.code, 1};
    }
}

void teaching_control(struct teaching *teaching, const struct control_event *event)
{
    if (event->kind == CONTROL_UNPLUGGED) {
        memset(teaching->held, 0, sizeof teaching->held);
    }
    if (event->kind == CONTROL_RAW && event->raw.kind == RAW_KEY) {
        track_button(teaching, event);
    }
    if (event->kind == CONTROL_RAW && event->pressed) {
        text_copy_printable(teaching->raw_model, sizeof teaching->raw_model, event->model);
        teaching->raw_control = event->raw;
    }
}

struct answer teaching_watch(struct teaching *teaching, bool nobody_plays, struct cues *cues)
{
    struct held_button *held = teaching->held;
    bool allowed = teaching->settings->cabinet_service_chord && nobody_plays;
    for (int i = 0; i < MAX_HELD_BUTTONS; i++) {
        if (held[i].ticks > 0) {
            held[i].ticks = allowed ? min_int(held[i].ticks + 1, SUMMON_TICKS) : 1;
        }
        for (int other = 0; other < i && held[i].ticks == SUMMON_TICKS; other++) {
            if (held[other].ticks == SUMMON_TICKS && held[other].model == held[i].model) {
                cues_play(cues, "cabinet/select");
                return wizard_open(teaching, -1, false);
            }
        }
    }
    return answer(STAY);
}

static struct answer tick_wizard(void *state, const struct screen_tick *tick)
{
    struct wizard *wizard = state;
    wizard->settle -= wizard->settle > 0;
    if (wizard->step > STEP_CONFIRM) {
        return answer(tick->age < FAREWELL_TICKS ? STAY
                      : wizard->from_menu        ? GO_SERVICE
                                                 : GO_ATTRACT);
    }
    if (pressed(tick->presses, ACTION_SERVICE) || tick->age >= PATIENCE_TICKS) {
        cues_play(tick->cues, "cabinet/back");
        return go_to_step(wizard, STEP_CANCELLED);
    }
    return answer(STAY);
}

// A lamp for each action: done, skipped, due or still to come.
static void describe_progress(const void *state, const struct view *view, struct point at)
{
    const struct wizard *wizard = state;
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

static void describe_wizard(const void *state, const struct view *view)
{
    const struct wizard *wizard = state;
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
    scene_paragraph(scene,
                    (struct label){centre.x, area.y + 12, TEXT_SMALL, THEME_MUTED,
                                   .max_width = area.width - 12},
                    "%s", wizard->binding.model);

    scene_text(scene, (struct label){centre.x, centre.y - 42, TEXT_BODY, THEME_WHITE}, "%s",
               steps[wizard->step].verb);
    scene_text(scene, (struct label){centre.x, centre.y - 15, TEXT_HUGE, accent}, "%s",
               steps[wizard->step].name);
    scene_text(scene,
               (struct label){centre.x, centre.y + 12, TEXT_SMALL,
                              wizard->duplicate ? THEME_RED : THEME_WHITE},
               "%s", wizard->duplicate ? "That one is taken." : steps[wizard->step].note);
    if (asking) {
        describe_progress(state, view, (struct point){centre.x, centre.y + 48});
        theme_progress_bar(scene, (struct rect){centre.x - 95, area.y + area.height - 14, 190, 3},
                           1 - (float)view->age / PATIENCE_TICKS, THEME_CYAN, 1);
    }
}

static const struct screen wizard_screen = {"wizard", tick_wizard, describe_wizard, GROUP_SERVICE,
                                            .control = learn};
