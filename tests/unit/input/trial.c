// Plugs made-up controllers into a panel, works them, and writes down what comes out.
#include "trial.h"
#include <string.h>

#define APPEND(text, ...) snprintf((text) + strlen(text), sizeof(text) - strlen(text), __VA_ARGS__)

struct trial trial;

static void write_down(void *context, const struct control_event *event)
{
    static const char *const raw_kinds[] = {"", "key", "low", "high"};
    (void)context;
    char sign = event->pressed ? '+' : '-';
    if (event->kind == CONTROL_BUTTONS || (event->kind == CONTROL_ACTION && event->pressed)) {
        trial.buttons = event->buttons;
    }
    if (event->kind == CONTROL_ACTION) {
        APPEND(trial.actions, "%cp%d.%s%s ", sign, event->player + 1, action_name(event->action),
               event->action == ACTION_SERVICE_CREDIT && event->refusal ? ".refused" : "");
        trial.coin_switch = event->coin_switch;
    } else if (event->kind == CONTROL_UNPLUGGED) {
        APPEND(trial.actions, "gone.p%d ", event->player + 1);
    } else if (event->kind == CONTROL_TERMINAL) {
        APPEND(trial.actions, "tty%d ", event->terminal);
    } else if (event->kind == CONTROL_RAW) {
        APPEND(trial.raw, "%c%s%d ", sign, raw_kinds[event->raw.kind], event->raw.code);
        trial.latest_raw = *event;
    } else if (event->kind == CONTROL_STICK) {
        trial.stick = (struct point){event->x, event->y};
    }
}

void start_trial(void)
{
    trial = (struct trial){.panel.handler = write_down, .now = SECOND, .rules.keyboard_players = 2};
}

struct controller *plug(struct capabilities node, const char *port)
{
    struct controller *controller = &trial.controllers[trial.controller_count++];
    model_of(&node, controller->identity.model);
    snprintf(controller->identity.port, PORT_SIZE, "%s", port);
    layout_build(&controller->layout, &node, port, &trial.rules);
    panel_plug(&trial.panel, controller, &node);
    return controller;
}

struct controller *plug_alone(struct capabilities node, const char *mappings)
{
    start_trial();
    trial.rules.mappings[0] = (struct bytes){(char *)mappings, strlen(mappings)};
    return plug(node, "usb-1");
}

void unplug(struct controller *controller)
{
    panel_unplug(&trial.panel, controller, trial.now);
}

const char *actions(void)
{
    static char taken[sizeof trial.actions];
    snprintf(taken, sizeof taken, "%.*s", max_int((int)strlen(trial.actions) - 1, 0),
             trial.actions);
    trial.actions[0] = '\0';
    return taken;
}

const char *key(struct controller *controller, int code, bool pressed)
{
    panel_key(&trial.panel, controller, code, pressed, trial.now);
    panel_end_typing(&trial.panel, INT64_MAX);
    return actions();
}

const char *move(struct controller *controller, int code, int value)
{
    panel_axis(&trial.panel, controller, code, value, trial.now);
    panel_end_report(&trial.panel, controller, trial.now);
    return actions();
}

const char *tap(struct controller *controller, int code)
{
    const char *pressed = key(controller, code, true);
    panel_key(&trial.panel, controller, code, false, trial.now);
    trial.now += SECOND;
    trial.actions[0] = '\0';
    return pressed;
}
