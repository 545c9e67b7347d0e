// Reads pads, sticks, light guns, keyboards and coin switches, through libevdev.
#include "node.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

bool evdev_open(struct node *node)
{
    int fd = open(node->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) {
        return false;
    }
    // Events are stamped by the wall clock unless we ask for the one that stamps flips. The change
    // marks what was already queued as dropped, which must not be taken for an overflow.
    ioctl(fd, EVIOCSCLOCKID, &(int){CLOCK_MONOTONIC});
    for (struct input_event stale; read(fd, &stale, sizeof stale) > 0;) {
    }
    int status = libevdev_new_from_fd(fd, &node->evdev);
    if (status < 0) {
        close(fd);
        errno = -status;
        return false;
    }
    node->fd = fd;
    node->aim_moved = true;

    for (int code = 0; code < ABS_CNT; code++) {
        const struct input_absinfo *info = libevdev_get_abs_info(node->evdev, code);
        if (info) {
            node->capabilities.axes[code] = *info;
        }
    }
    for (int code = 0; code < KEY_CNT; code++) {
        node->controller.switches[code].closed =
            libevdev_get_event_value(node->evdev, EV_KEY, code);
    }
    return true;
}

void evdev_close(struct node *node)
{
    libevdev_free(node->evdev);
    close(node->fd);
}

// libinput turns away pads that have a spinner, and spinners with one axis or no button.
static void spin(struct node *node, struct panel *panel, const struct input_event *event,
                 nanos time)
{
    struct point motion = {0};
    if (event->code == REL_X || event->code == REL_DIAL) {
        motion.x = (float)event->value;
    } else if (event->code == REL_Y) {
        motion.y = (float)event->value;
    } else if (event->code == REL_WHEEL) {
        motion.x = (float)event->value * -COUNTS_PER_CLICK;
    } else {
        return;
    }
    panel_roll(panel, &node->controller, motion, time);
}

static float share_of_range(const struct node *node, int code)
{
    const struct input_absinfo *info = libevdev_get_abs_info(node->evdev, code);
    float range = (float)info->maximum - (float)info->minimum;
    return range > 0 ? ((float)info->value - (float)info->minimum) / range : 0;
}

// The buttons of a pad's or gun's report are taken last. So a shot goes where that report points,
// and a button that only repeats a direction can be known.
static void take_report(struct node *node, struct panel *panel, nanos time)
{
    struct controller *controller = &node->controller;
    if (node->aim_moved && node->verdict.kind == NODE_GUN) {
        struct point aim = {share_of_range(node, ABS_X), share_of_range(node, ABS_Y)};
        panel_point(panel, controller, affine_apply(controller->layout.calibration, aim), aim,
                    time);
        node->aim_moved = false;
    }
    for (int code = 0; code < KEY_CNT; code++) {
        if (node->capabilities.keys[code]) {
            panel_key(panel, controller, code, libevdev_get_event_value(node->evdev, EV_KEY, code),
                      time);
        }
    }
}

static void take(struct node *node, struct panel *panel, const struct input_event *event)
{
    enum { AUTO_REPEAT = 2 };
    nanos time = event->input_event_sec * SECOND + event->input_event_usec * MICROSECOND;
    bool is_gun = node->verdict.kind == NODE_GUN;
    bool buttons_wait = is_gun || node->verdict.kind == NODE_PAD;
    if (event->type == EV_KEY && event->value != AUTO_REPEAT && !buttons_wait) {
        panel_key(panel, &node->controller, event->code, event->value != 0, time);
    } else if (event->type == EV_ABS && is_gun && event->code <= ABS_Y) {
        node->aim_moved = true;
    } else if (event->type == EV_ABS) {
        panel_axis(panel, &node->controller, event->code, event->value, time);
    } else if (event->type == EV_REL) {
        spin(node, panel, event, time);
    } else if (event->type == EV_SYN && event->code == SYN_DROPPED) {
        panel_overflow(panel, &node->controller, time);
    } else if (event->type == EV_SYN) {
        if (buttons_wait) {
            take_report(node, panel, time);
        }
        panel_end_report(panel, &node->controller, time);
    }
}

bool evdev_read(struct node *node, struct panel *panel)
{
    // After SYN_DROPPED, libevdev compares the device's state with what we last saw, and makes up
    // the events between the two.
    bool resyncing = false;
    for (;;) {
        struct input_event event;
        int status = libevdev_next_event(
            node->evdev, resyncing ? LIBEVDEV_READ_FLAG_SYNC : LIBEVDEV_READ_FLAG_NORMAL, &event);
        if (status >= 0) {
            take(node, panel, &event);
        } else if (status != -EAGAIN || !resyncing) {
            return status == -EAGAIN;
        }
        resyncing = status == LIBEVDEV_READ_STATUS_SYNC;
    }
}
