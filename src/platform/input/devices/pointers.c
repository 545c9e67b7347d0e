// Reads trackballs, spinners, mice, tablets and touch screens, through libinput. Each has a
// libinput context to itself, so that one thread can open a device while another reads the rest.
#include "node.h"

#include <errno.h>
#include <fcntl.h>
#include <libinput.h>
#include <string.h>
#include <unistd.h>

static int open_for_libinput(const char *path, int flags, void *context)
{
    struct node *node = context;
    node->fd = open(path, (flags & ~O_ACCMODE) | O_RDONLY | O_CLOEXEC);
    node->failure = node->fd < 0 ? errno : 0;
    return node->fd < 0 ? -node->failure : node->fd;
}

static void close_for_libinput(int fd, void *context)
{
    struct node *node = context;
    close(fd);
    node->fd = -1;
}

// libinput tells of an overflow only in its log. The rest of that log is of no use to an operator.
static void watch_log(struct libinput *libinput, enum libinput_log_priority priority,
                      const char *format, va_list arguments)
{
    (void)priority, (void)arguments;
    struct node *node = libinput_get_user_data(libinput);
    node->overflowed |= strstr(format, "SYN_DROPPED") != NULL;
}

bool pointer_open(struct node *node)
{
    static const struct libinput_interface interface = {open_for_libinput, close_for_libinput};
    // libinput would sleep until udev is done. We get another chance when udev says that it is.
    if (!udev_device_get_is_initialized(node->device)) {
        errno = EAGAIN;
        return false;
    }
    node->libinput = libinput_path_create_context(&interface, node);
    if (!node->libinput) {
        return false;
    }
    libinput_log_set_handler(node->libinput, watch_log);
    libinput_log_set_priority(node->libinput, LIBINPUT_LOG_PRIORITY_INFO);
    node->pointer = libinput_path_add_device(node->libinput, node->path);
    if (!node->pointer) {
        libinput_unref(node->libinput);
        node->libinput = NULL;
        errno = node->failure ? node->failure : ENOTSUP;
        return false;
    }
    libinput_device_ref(node->pointer);
    // By default a trackball's middle button scrolls, and a press waits to see if it is a chord.
    libinput_device_config_scroll_set_method(node->pointer, LIBINPUT_CONFIG_SCROLL_NO_SCROLL);
    libinput_device_config_middle_emulation_set_enabled(node->pointer,
                                                        LIBINPUT_CONFIG_MIDDLE_EMULATION_DISABLED);
    return true;
}

void pointer_close(struct node *node)
{
    libinput_device_unref(node->pointer);
    libinput_unref(node->libinput);
}

int pointer_fd(const struct node *node)
{
    return libinput_get_fd(node->libinput);
}

void pointer_calibrate(struct node *node)
{
    const struct layout *layout = &node->controller.layout;
    struct affine map = layout->calibration;
    float matrix[] = {map.xx, map.xy, map.x0, map.yx, map.yy, map.y0};
    if (!layout->is_calibrated) {
        // Keeps a LIBINPUT_CALIBRATION_MATRIX from udev.
        libinput_device_config_calibration_get_default_matrix(node->pointer, matrix);
    }
    libinput_device_config_calibration_set_matrix(node->pointer, matrix);
}

static nanos from_microseconds(uint64_t microseconds)
{
    return (nanos)microseconds * MICROSECOND;
}

// libinput has applied the calibration, unless it has no matrix for this kind of device.
static void point_at(struct panel *panel, struct node *node, double x, double y, nanos time)
{
    struct point share = {(float)x, (float)y}, uncalibrated = share;
    if (libinput_device_config_calibration_has_matrix(node->pointer)) {
        float m[6];
        libinput_device_config_calibration_get_matrix(node->pointer, m);
        struct affine applied = {m[0], m[1], m[2], m[3], m[4], m[5]};
        uncalibrated = affine_apply(affine_inverse(applied), share);
    } else {
        share = affine_apply(node->controller.layout.calibration, uncalibrated);
    }
    panel_point(panel, &node->controller, share, uncalibrated, time);
}

static float wheel_counts(struct libinput_event_pointer *event, enum libinput_pointer_axis axis)
{
    if (!libinput_event_pointer_has_axis(event, axis)) {
        return 0;
    }
    return (float)libinput_event_pointer_get_scroll_value_v120(event, axis) / 120 *
           COUNTS_PER_CLICK;
}

static void take_pointer(struct panel *panel, struct node *node, enum libinput_event_type type,
                         struct libinput_event_pointer *event)
{
    nanos time = from_microseconds(libinput_event_pointer_get_time_usec(event));
    if (type == LIBINPUT_EVENT_POINTER_MOTION) {
        struct point motion = {(float)libinput_event_pointer_get_dx_unaccelerated(event),
                               (float)libinput_event_pointer_get_dy_unaccelerated(event)};
        panel_roll(panel, &node->controller, motion, time);
    } else if (type == LIBINPUT_EVENT_POINTER_SCROLL_WHEEL) {
        // Some spinners call themselves wheels, and a spinner goes sideways.
        struct point motion = {wheel_counts(event, LIBINPUT_POINTER_AXIS_SCROLL_VERTICAL) +
                               wheel_counts(event, LIBINPUT_POINTER_AXIS_SCROLL_HORIZONTAL)};
        panel_roll(panel, &node->controller, motion, time);
    } else if (type == LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE) {
        point_at(panel, node, libinput_event_pointer_get_absolute_x_transformed(event, 1),
                 libinput_event_pointer_get_absolute_y_transformed(event, 1), time);
    } else {
        panel_key(panel, &node->controller, (int)libinput_event_pointer_get_button(event),
                  libinput_event_pointer_get_button_state(event) == LIBINPUT_BUTTON_STATE_PRESSED,
                  time);
    }
}

static void take_touch(struct panel *panel, struct node *node, enum libinput_event_type type,
                       struct libinput_event_touch *event)
{
    nanos time = from_microseconds(libinput_event_touch_get_time_usec(event));
    if (type == LIBINPUT_EVENT_TOUCH_DOWN || type == LIBINPUT_EVENT_TOUCH_MOTION) {
        point_at(panel, node, libinput_event_touch_get_x_transformed(event, 1),
                 libinput_event_touch_get_y_transformed(event, 1), time);
    }
    // Letting go first lets a second finger fire while the first is still down.
    if (type != LIBINPUT_EVENT_TOUCH_MOTION) {
        panel_key(panel, &node->controller, BTN_TOUCH, false, time);
        panel_key(panel, &node->controller, BTN_TOUCH, type == LIBINPUT_EVENT_TOUCH_DOWN, time);
    }
}

static void take_pen(struct panel *panel, struct node *node,
                     struct libinput_event_tablet_tool *event)
{
    nanos time = from_microseconds(libinput_event_tablet_tool_get_time_usec(event));
    point_at(panel, node, libinput_event_tablet_tool_get_x_transformed(event, 1),
             libinput_event_tablet_tool_get_y_transformed(event, 1), time);
    panel_key(panel, &node->controller, BTN_TOUCH,
              libinput_event_tablet_tool_get_tip_state(event) == LIBINPUT_TABLET_TOOL_TIP_DOWN,
              time);
}

static void take_key(struct panel *panel, struct node *node, struct libinput_event_keyboard *event)
{
    panel_key(panel, &node->controller, (int)libinput_event_keyboard_get_key(event),
              libinput_event_keyboard_get_key_state(event) == LIBINPUT_KEY_STATE_PRESSED,
              from_microseconds(libinput_event_keyboard_get_time_usec(event)));
}

static void take(struct panel *panel, struct node *node, struct libinput_event *event)
{
    enum libinput_event_type type = libinput_event_get_type(event);
    switch (type) {
    case LIBINPUT_EVENT_POINTER_MOTION:
    case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
    case LIBINPUT_EVENT_POINTER_SCROLL_WHEEL:
    case LIBINPUT_EVENT_POINTER_BUTTON:
        take_pointer(panel, node, type, libinput_event_get_pointer_event(event));
        break;
    case LIBINPUT_EVENT_TOUCH_DOWN:
    case LIBINPUT_EVENT_TOUCH_MOTION:
    case LIBINPUT_EVENT_TOUCH_UP:
    case LIBINPUT_EVENT_TOUCH_CANCEL:
        take_touch(panel, node, type, libinput_event_get_touch_event(event));
        break;
    case LIBINPUT_EVENT_TABLET_TOOL_AXIS:
    case LIBINPUT_EVENT_TABLET_TOOL_TIP:
        take_pen(panel, node, libinput_event_get_tablet_tool_event(event));
        break;
    case LIBINPUT_EVENT_KEYBOARD_KEY:
        take_key(panel, node, libinput_event_get_keyboard_event(event));
        break;
    default:
        break;
    }
}

void pointer_read(struct node *node, struct panel *panel)
{
    libinput_dispatch(node->libinput);
    if (node->overflowed) {
        node->overflowed = false;
        panel_overflow(panel, &node->controller, monotonic_now());
    }
    for (struct libinput_event *event; (event = libinput_get_event(node->libinput));) {
        take(panel, node, event);
        libinput_event_destroy(event);
    }
}
