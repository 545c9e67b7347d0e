// Tells people which devices were found, what each is taken for, and how to cure a failure.
#include "base/log.h"
#include "devices/node.h"
#include <flipcade/text.h>

#include <errno.h>
#include <libevdev/libevdev.h>
#include <string.h>

#define PERMISSION_CURE "run `sudo usermod -aG input $USER` and log in again"

static bool is_taught(const struct node *node)
{
    return node->verdict.kind == NODE_UNMAPPED && node->controller.layout.source[0] != '\0';
}

bool node_is_controller(const struct node *node)
{
    enum node_kind kind = node->verdict.kind;
    return (kind != NODE_IGNORED && kind != NODE_UNMAPPED && kind != NODE_POWER_BUTTON) ||
           is_taught(node);
}

static const char *kind_of(const struct node *node)
{
    static const char *const names[] = {
        [NODE_IGNORED] = "ignored",   [NODE_PAD] = "pad",
        [NODE_KEYBOARD] = "keyboard", [NODE_SWITCHES] = "switches",
        [NODE_REMOTE] = "remote",     [NODE_GUN] = "light gun",
        [NODE_POINTER] = "pointer",   [NODE_SPINNER] = "spinner",
        [NODE_UNMAPPED] = "unmapped", [NODE_POWER_BUTTON] = "power button",
    };
    return names[is_taught(node) ? NODE_PAD : node->verdict.kind];
}

static bool is_forbidden(const struct node *node)
{
    return node->failure == EACCES || node->failure == EPERM;
}

static const char *failure_of(const struct node *node)
{
    if (is_forbidden(node)) {
        return "permission denied; " PERMISSION_CURE;
    }
    if (node->failure == EAGAIN) {
        return "udev has not set it up yet";
    }
    return node->failure == ENOTSUP ? "libinput refuses it" : strerror(node->failure);
}

static void print_control(int control, FILE *out)
{
    struct raw_control raw = raw_of_control(control);
    const char *name =
        libevdev_event_code_get_name(raw.kind == RAW_KEY ? EV_KEY : EV_ABS, raw.code);
    if (name) {
        fputs(name, out);
    } else {
        fprintf(out, "%s %d", raw.kind == RAW_KEY ? "key" : "axis", raw.code);
    }
}

static void print_door_switches(const struct controller *controller, FILE *out)
{
    for (int place = 0; place < DOOR_SWITCHES; place++) {
        if (controller->door_controls[place] == NO_CONTROL) {
            continue;
        }
        if (place == DOOR_SERVICE_CREDIT) {
            fputs("    service credit: ", out);
        } else {
            fprintf(out, "    coin slot %d: ", place + 1);
        }
        print_control(controller->door_controls[place], out);
        fputc('\n', out);
    }
}

static void print_buttons_for(const struct node *node, enum action action, FILE *out)
{
    fprintf(out, "; %s", action_name(action));
    int count = 0;
    for (int code = 0; code < KEY_CNT; code++) {
        struct role role = controller_role(&node->controller, code);
        if (node->capabilities.keys[code] && role.given && role.action == action &&
            role.refusal == NOT_REFUSED) {
            fputs(count++ > 0 ? " or " : " is ", out);
            print_control(code, out);
        }
    }
    if (count == 0) {
        fputs(" has no button", out);
    }
}

static void print_node(const struct node *node, FILE *out)
{
    const struct controller *controller = &node->controller;
    fprintf(out, "%s: %s\n", node->path, controller->identity.model);
    fprintf(out, "    %s: %s\n", kind_of(node),
            is_taught(node) ? "it has been given a mapping" : node->verdict.reason);
    if (node->failure != 0) {
        fprintf(out, "    cannot be read: %s\n", failure_of(node));
        return;
    }
    if (controller->layout.source[0] != '\0') {
        fprintf(out, "    layout: %s", controller->layout.source);
        print_buttons_for(node, ACTION_START, out);
        print_buttons_for(node, ACTION_COIN, out);
        fputs(node->capabilities.rumbles ? "; rumbles\n" : "\n", out);
    }
    if (controller->layout.cannot_steer) {
        fputs("    nothing on it steers; press a button, and the cabinet offers the wizard\n", out);
    }
    if (node_is_controller(node) && node->capabilities.poll_interval > 0) {
        fprintf(out, "    polled every %g ms\n",
                (double)node->capabilities.poll_interval / MILLISECOND);
    }
    if (node->fd >= 0) {
        print_door_switches(controller, out);
    }
    if (controller->layout.remark[0] != '\0') {
        fprintf(out, "    %s\n", controller->layout.remark);
    }
    if (controller->layout.is_calibrated) {
        fputs("    calibrated in the service menu\n", out);
    }
    if (node_is_controller(node) && controller->identity.port[0] != '\0') {
        fprintf(out, "    port: %s", controller->identity.port);
        if (controller->seat_is_fixed) {
            fprintf(out, " (fixed to player %d)", controller->seat + 1);
        }
        fputc('\n', out);
    }
}

void explain_arrival(const struct node *node, FILE *commentary)
{
    const char *model = node->controller.identity.model;
    if (commentary) {
        print_node(node, commentary);
    } else if (node_is_controller(node) && node->failure != 0) {
        log_warning("cannot read %s (%s): %s", node->path, model, failure_of(node));
    } else if (node_is_controller(node)) {
        log_info("%s at %s: %s", kind_of(node), node->path, model);
    }
}

void explain_departure(const struct node *node, FILE *commentary)
{
    const char *model = node->controller.identity.model;
    if (commentary) {
        fprintf(commentary, "%s: unplugged (%s)\n", node->path, model);
    } else if (node_is_controller(node)) {
        log_info("unplugged %s: %s", node->path, model);
    }
}

const char *explain_problem(const struct node *nodes)
{
    const char *problem = "No controller found. Plug in a pad or a keyboard.";
    for (const struct node *node = nodes; node; node = node->next) {
        // An HDMI port or infrared receiver is there whether or not anybody has its remote control.
        bool is_only_a_receiver =
            node->verdict.kind == NODE_REMOTE && !node->controller.has_been_pressed;
        if (node_is_controller(node) && node->is_read && !is_only_a_receiver) {
            return NULL;
        }
        if (is_forbidden(node)) {
            problem = "No permission to read the controls. Add this user to the group \"input\".";
        }
    }
    return problem;
}

void explain_polling(const struct node *nodes, struct polling *polling)
{
    bool any_is_used = false;
    for (const struct node *node = nodes; node; node = node->next) {
        any_is_used |= node->controller.has_been_pressed;
    }
    polling->count = 0;
    for (const struct node *node = nodes; node; node = node->next) {
        struct polled_controller polled = {.interval = node->capabilities.poll_interval};
        if (!node_is_controller(node) || polled.interval == 0 ||
            node->controller.has_been_pressed != any_is_used) {
            continue;
        }
        text_copy_printable(polled.name, sizeof polled.name, node->capabilities.name);
        for (int i = 0; i < polling->count; i++) {
            struct polled_controller quicker = polling->of[i];
            if (quicker.interval < polled.interval) {
                polling->of[i] = polled;
                polled = quicker;
            }
        }
        if (polling->count < COUNT_OF(polling->of)) {
            polling->of[polling->count++] = polled;
        }
    }
}
