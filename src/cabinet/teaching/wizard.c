// "Press the button for...": learns a panel from its raw switches and axes, so it can be worked
// with no mapping at all. Nothing changes until the last step, and to walk away is to cancel.
#include "cabinet/cabinet.h"
#include "teaching.h"

#include <string.h>

// For a control whose release never comes.
#define RELEASE_PATIENCE_TICKS SECONDS(2)
#define NOT_TAUGHT (-1)

static const struct screen wizard_screen;

static struct answer go_to_step(struct wizard *wizard, int step)
{
    wizard->step = step;
    wizard->duplicate = false;
    return show(&wizard_screen, wizard);
}

struct answer wizard_open(struct teaching *teaching, int player, bool from_menu)
{
    teaching->summons = (struct summons){0};
    teaching->wizard = (struct wizard){teaching->archive, .binding.player = player,
                                       .from_menu = from_menu, .settle = SETTLE_TICKS,
                                       .asks_for_second_button = teaching->has_second_button};
    return go_to_step(&teaching->wizard, ACTION_UP);
}

// What this control has been taught as, or NOT_TAUGHT.
static int taught_as(const struct binding *binding, const char *model, struct raw_control control)
{
    for (int taught = 0; taught < TAUGHT_COUNT; taught++) {
        if (is_same_control(binding->controls[taught], control) &&
            strcmp(binding_model(binding, taught), model) == 0) {
            return taught;
        }
    }
    return NOT_TAUGHT;
}

static struct answer confirm(struct wizard *wizard, int pressed_control)
{
    if (pressed_control == ACTION_UP) {
        wizard->asks_for_more = true;
        return go_to_step(wizard, ACTION_PAUSE);
    }
    wizard->binding.has_no_coin_key = wizard->binding.controls[ACTION_COIN].kind == RAW_NONE;
    bindings_put(&wizard->archive->records.bindings, &wizard->binding);
    archive_changed(wizard->archive, PART_CONTROLS);
    struct answer saved = go_to_step(wizard, STEP_SAVED);
    saved.requests = CABINET_BINDINGS_CHANGED;
    return saved;
}

static void teach(struct binding *binding, int taught, const char *model,
                  struct raw_control control)
{
    binding->controls[taught] = control;
    if (taught == ACTION_UP) {
        memcpy(binding->model, model, CONTROLLER_NAME_SIZE);
    } else if (strcmp(model, binding->model) != 0) {
        memcpy(binding->other_models[taught], model, CONTROLLER_NAME_SIZE);
    }
}

// A step takes a new control, or fire to say that the panel has none. To confirm takes fire, or up
// to go on to the further controls.
static struct answer take_press(struct wizard *wizard, const char *model,
                                struct raw_control control, struct cues *cues)
{
    int known = taught_as(&wizard->binding, model, control);
    bool is_confirming = wizard->step == STEP_CONFIRM;
    bool is_answer =
        is_confirming ? known == ACTION_UP && !wizard->asks_for_more : known == NOT_TAUGHT;
    if (!is_answer && known != ACTION_FIRE) {
        wizard->duplicate = !is_confirming;
        cues_play(cues, "cabinet/deny");
        return answer(STAY);
    }
    wizard->taken = control;
    wizard->settle = RELEASE_PATIENCE_TICKS;
    cues_play(cues, "cabinet/select");
    if (is_confirming) {
        return confirm(wizard, known);
    }
    if (known == NOT_TAUGHT) {
        teach(&wizard->binding, wizard->step, model, control);
    }
    return go_to_step(wizard, wizard_next_step(wizard, wizard->step));
}

// A panel may be made of many devices, but a stick with axes is only one. So another device that
// speaks up during such a stick's steps belongs to a bystander.
static bool is_bystander(const struct wizard *wizard, const char *model)
{
    return wizard->step > ACTION_UP && wizard->step <= ACTION_RIGHT &&
           wizard->binding.controls[ACTION_UP].kind != RAW_KEY &&
           strcmp(model, wizard->binding.model) != 0;
}

static struct answer learn(void *state, const struct control_event *event, struct cues *cues)
{
    struct wizard *wizard = state;
    char model[CONTROLLER_NAME_SIZE] = "";
    text_copy_printable(model, sizeof model, event->kind == CONTROL_RAW ? event->model : "");
    if (wizard->step > STEP_CONFIRM || model[0] == '\0' || is_same_control(event->raw, RAW_TOUCH) ||
        is_bystander(wizard, model)) {
        return answer(STAY);
    }
    if (event->pressed && wizard->settle == 0) {
        return take_press(wizard, model, event->raw, cues);
    }
    if (!event->pressed && is_same_control(event->raw, wizard->taken)) {
        wizard->settle = min_int(wizard->settle, SETTLE_TICKS);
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
    // The test button cancels, except where it may be the very button that is being taught.
    bool is_cancelled = pressed(tick->presses, ACTION_SERVICE) && !wizard->asks_for_more;
    if (is_cancelled || tapped_way_back(tick) || tick->age >= STEP_PATIENCE_TICKS) {
        cues_play(tick->cues, "cabinet/back");
        return go_to_step(wizard, STEP_CANCELLED);
    }
    return answer(STAY);
}

static const struct screen wizard_screen = {"wizard", tick_wizard, wizard_describe, GROUP_SERVICE,
                                            .control = learn};
