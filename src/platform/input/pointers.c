// Trackballs, spinners, mice, tablets and touch screens, through libinput. Its path backend reads
// only the nodes that we hand it, so each node has exactly one reader.
#include "node.h"
#include <errno.h>
#include <fcntl.h>
#include <flipcade/base/memory.h>
#include <libinput.h>
#include <stdlib.h>
#include <unistd.h>

struct pointers {
    struct libinput *libinput;
    int opened; // The latest descriptor, or minus the errno.
};

static int open_for_libinput(const char *path, int flags, void *context)
{
    struct pointers *pointers = context;
    int fd = open(path, (flags & ~O_ACCMODE) | O_RDONLY | O_CLOEXEC);
    pointers->opened = fd < 0 ? -errno : fd;
    return pointers->opened;
}

static void close_for_libinput(int fd, void *context)
{
    (void)context;
    close(fd);
}

struct pointers *pointers_create(void)
{
    static const struct libinput_interface interface = {open_for_libinput, close_for_libinput};
    struct pointers *pointers = allocate(sizeof *pointers);
    pointers->libinput = libinput_path_create_context(&interface, pointers);
    if (!pointers->libinput) {
        free(pointers);
        return NULL;
    }
    // It would complain that events wait for the frame, which they do on purpose.
    libinput_log_set_handler(pointers->libinput, NULL);
    return pointers;
}

void pointers_destroy(struct pointers *pointers)
{
    if (pointers) {
        libinput_unref(pointers->libinput);
        free(pointers);
    }
}

int pointers_fd(const struct pointers *pointers)
{
    return libinput_get_fd(pointers->libinput);
}

bool pointers_open(struct pointers *pointers, struct node *node)
{
    // libinput would sleep until udev is done. We get another chance when udev says that it is.
    if (!udev_device_get_is_initialized(node->device)) {
        errno = EAGAIN;
        return false;
    }
    pointers->opened = 0;
    node->pointer = libinput_path_add_device(pointers->libinput, node->path);
    if (!node->pointer) {
        errno = pointers->opened < 0 ? -pointers->opened : ENOTSUP;
        return false;
    }
    node->fd = pointers->opened;
    libinput_device_ref(node->pointer);
    libinput_device_set_user_data(node->pointer, node);
    // By default a trackball's middle button scrolls, and a press waits to see if it is a chord.
    libinput_device_config_scroll_set_method(node->pointer, LIBINPUT_CONFIG_SCROLL_NO_SCROLL);
    libinput_device_config_middle_emulation_set_enabled(node->pointer,
                                                        LIBINPUT_CONFIG_MIDDLE_EMULATION_DISABLED);
    return true;
}

void pointers_close(struct node *node)
{
    libinput_device_set_user_data(node->pointer, NULL);
    libinput_path_remove_device(node->pointer);
    libinput_device_unref(node->pointer);
}

static nanos from_microseconds(uint64_t microseconds)
{
    return (nanos)microseconds * MICROSECOND;
}

static void point_at(struct panel *panel, struct controller *controller, double x, double y,
                     nanos time)
{
    struct point share = {clamp_float((float)x, 0, 1), clamp_float((float)y, 0, 1)};
    panel_aim(panel, controller, CONTROL_POINT, share, time);
}

static float wheel_counts(struct libinput_event_pointer *event, enum libinput_pointer_axis axis)
{
    if (!libinput_event_pointer_has_axis(event, axis)) {
        return 0;
    }
    return (float)libinput_event_pointer_get_scroll_value_v120(event, axis) / 120 *
           COUNTS_PER_CLICK;
}

static void take_pointer(struct panel *panel, struct controller *controller,
                         enum libinput_event_type type, struct libinput_event_pointer *event)
{
    nanos time = from_microseconds(libinput_event_pointer_get_time_usec(event));
    if (type == LIBINPUT_EVENT_POINTER_MOTION) {
        struct point motion = {(float)libinput_event_pointer_get_dx_unaccelerated(event),
                               (float)libinput_event_pointer_get_dy_unaccelerated(event)};
        panel_aim(panel, controller, CONTROL_MOTION, motion, time);
    } else if (type == LIBINPUT_EVENT_POINTER_SCROLL_WHEEL) {
        // Some spinners call themselves wheels, and a spinner goes sideways.
        struct point motion = {wheel_counts(event, LIBINPUT_POINTER_AXIS_SCROLL_VERTICAL) +
                               wheel_counts(event, LIBINPUT_POINTER_AXIS_SCROLL_HORIZONTAL)};
        panel_aim(panel, controller, CONTROL_MOTION, motion, time);
    } else if (type == LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE) {
        point_at(panel, controller, libinput_event_pointer_get_absolute_x_transformed(event, 1),
                 libinput_event_pointer_get_absolute_y_transformed(event, 1), time);
    } else {
        panel_key(panel, controller, (int)libinput_event_pointer_get_button(event),
                  libinput_event_pointer_get_button_state(event) == LIBINPUT_BUTTON_STATE_PRESSED,
                  time);
    }
}

static void take_touch(struct panel *panel, struct controller *controller,
                       enum libinput_event_type type, struct libinput_event_touch *event)
{
    nanos time = from_microseconds(libinput_event_touch_get_time_usec(event));
    if (type == LIBINPUT_EVENT_TOUCH_DOWN || type == LIBINPUT_EVENT_TOUCH_MOTION) {
        point_at(panel, controller, libinput_event_touch_get_x_transformed(event, 1),
                 libinput_event_touch_get_y_transformed(event, 1), time);
    }
    // Letting go first lets a second finger fire while the first is still down.
    if (type != LIBINPUT_EVENT_TOUCH_MOTION) {
        panel_key(panel, controller, BTN_TOUCH, false, time);
        panel_key(panel, controller, BTN_TOUCH, type == LIBINPUT_EVENT_TOUCH_DOWN, time);
    }
}

static void take_pen(struct panel *panel, struct controller *controller,
                     struct libinput_event_tablet_tool *event)
{
    nanos time = from_microseconds(libinput_event_tablet_tool_get_time_usec(event));
    point_at(panel, controller, libinput_event_tablet_tool_get_x_transformed(event, 1),
             libinput_event_tablet_tool_get_y_transformed(event, 1), time);
    panel_key(panel, controller, BTN_TOUCH,
              libinput_event_tablet_tool_get_tip_state(event) == LIBINPUT_TABLET_TOOL_TIP_DOWN,
              time);
}

static void take_key(struct panel *panel, struct controller *controller,
                     struct libinput_event_keyboard *event)
{
    panel_key(panel, controller, (int)libinput_event_keyboard_get_key(event),
              libinput_event_keyboard_get_key_state(event) == LIBINPUT_KEY_STATE_PRESSED,
              from_microseconds(libinput_event_keyboard_get_time_usec(event)));
}

static void take(struct panel *panel, struct controller *controller, struct libinput_event *event)
{
    enum libinput_event_type type = libinput_event_get_type(event);
    switch (type) {
    case LIBINPUT_EVENT_POINTER_MOTION:
    case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
    case LIBINPUT_EVENT_POINTER_SCROLL_WHEEL:
    case LIBINPUT_EVENT_POINTER_BUTTON:
        take_pointer(panel, controller, type, libinput_event_get_pointer_event(event));
        break;
    case LIBINPUT_EVENT_TOUCH_DOWN:
    case LIBINPUT_EVENT_TOUCH_MOTION:
    case LIBINPUT_EVENT_TOUCH_UP:
    case LIBINPUT_EVENT_TOUCH_CANCEL:
        take_touch(panel, controller, type, libinput_event_get_touch_event(event));
        break;
    case LIBINPUT_EVENT_TABLET_TOOL_AXIS:
    case LIBINPUT_EVENT_TABLET_TOOL_TIP:
        take_pen(panel, controller, libinput_event_get_tablet_tool_event(event));
        break;
    case LIBINPUT_EVENT_KEYBOARD_KEY:
        take_key(panel, controller, libinput_event_get_keyboard_event(event));
        break;
    default:
        break;
    }
}

void pointers_read(struct pointers *pointers, struct panel *panel)
{
    libinput_dispatch(pointers->libinput);
    for (struct libinput_event *event; (event = libinput_get_event(pointers->libinput));) {
        struct node *node = libinput_device_get_user_data(libinput_event_get_device(event));
        if (node) {
            take(panel, &node->controller, event);
        }
        libinput_event_destroy(event);
    }
}
