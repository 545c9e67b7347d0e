// Keeps a node for each event device that udev knows of, and one epoll set over all their readers.
#include "mappings.h"
#include "node.h"
#include "rumble.h"
#include <errno.h>
#include <flipcade/base/log.h>
#include <flipcade/base/memory.h>
#include <flipcade/base/text.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define MAPPINGS_LIMIT ((size_t)8 * 1024 * 1024)
#define MAX_READY 64

struct input {
    struct panel panel;
    struct node *nodes;
    int epoll;
    struct udev *udev;
    struct udev_monitor *monitor;
    struct pointers *pointers;
    struct motors *motors;

    struct bytes mappings[2]; // The environment's, which wins, and the settings folder's.
    struct binding bindings[MAX_BINDINGS];
    int binding_count;
    bool grab;
    FILE *commentary;
};

static bool watch(struct input *input, int fd, void *source)
{
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = source};
    return epoll_ctl(input->epoll, EPOLL_CTL_ADD, fd, &event) == 0;
}

static void lay_out(const struct input *input, struct node *node)
{
    struct layout *layout = &node->controller.layout;
    layout_from_rules(layout, &node->capabilities, node->verdict.kind);
    for (int i = 0; i < COUNT_OF(input->mappings); i++) {
        if (layout_apply_mappings(layout, &node->capabilities, input->mappings[i])) {
            break;
        }
    }
    layout_apply_bindings(layout, &node->capabilities, node->verdict.kind, input->bindings,
                          input->binding_count);
}

// Only typing can reach the console, so pads stay free for `flipcade inputs` to watch.
static bool can_type(const struct node *node)
{
    return node_is_controller(node) && memchr(node->capabilities.keys, true, KEY_MUTE);
}

static bool has_key_down(const struct node *node)
{
    static const uint8_t all_up[KEY_CNT / 8];
    uint8_t keys[KEY_CNT / 8] = {0};
    ioctl(node->fd, EVIOCGKEY(sizeof keys), keys);
    return memcmp(keys, all_up, sizeof keys) != 0;
}

// Waits until every key is up: whoever saw the Enter that started us go down must see it come up.
static void update_grabs(struct input *input)
{
    for (struct node *node = input->nodes; node; node = node->next) {
        bool wanted = input->grab && !input->panel.suspended && node->fd >= 0 && can_type(node);
        if (wanted != node->grab_tried && !(wanted && has_key_down(node))) {
            node->grab_tried = wanted;
            ioctl(node->fd, EVIOCGRAB, (unsigned long)wanted);
        }
    }
}

static bool start_reading(struct input *input, struct node *node)
{
    if (node->verdict.kind == NODE_POINTER) {
        return pointers_open(input->pointers, node);
    }
    return node->verdict.kind == NODE_IGNORED || (evdev_open(node) && watch(input, node->fd, node));
}

// Returns the link that holds the node, or the empty one at the end of the list.
static struct node **link_to(struct input *input, struct udev_device *device)
{
    struct node **link = &input->nodes;
    while (*link &&
           strcmp(udev_device_get_syspath((*link)->device), udev_device_get_syspath(device)) != 0) {
        link = &(*link)->next;
    }
    return link;
}

static void discard(struct node **link)
{
    struct node *node = *link;
    *link = node->next;
    if (node->pointer) {
        pointers_close(node);
    } else if (node->evdev) {
        evdev_close(node);
    }
    udev_device_unref(node->device);
    free(node);
}

static void remove_node(struct input *input, struct node **link)
{
    struct node *node = *link;
    if (node->fd >= 0) {
        panel_unplug(&input->panel, &node->controller, monotonic_now());
        rumble_forget(input->motors, node->path);
    }
    if (node->evdev) {
        epoll_ctl(input->epoll, EPOLL_CTL_DEL, node->fd, NULL);
    }
    explain_departure(node, input->commentary);
    discard(link);
}

static void remove_device(struct input *input, struct udev_device *device)
{
    struct node **link = link_to(input, device);
    if (*link) {
        remove_node(input, link);
    }
}

// A node that could not be read gets another try: udev may just have set its permissions.
static void add_device(struct input *input, struct udev_device *device)
{
    struct node **link = link_to(input, device);
    if (strncmp(udev_device_get_sysname(device), "event", 5) != 0 || (*link && !(*link)->failure)) {
        return;
    }
    int earlier_failure = -1;
    if (*link) {
        earlier_failure = (*link)->failure;
        discard(link);
    }
    struct node *node = allocate(sizeof *node);
    node->next = *link;
    node->device = udev_device_ref(device);
    node->fd = -1;
    *link = node;
    if (!sysfs_describe(node)) {
        discard(link);
        return;
    }
    node->verdict = classify(&node->capabilities);
    node->failure = start_reading(input, node) ? 0 : errno;
    lay_out(input, node);
    if (node->fd >= 0) {
        panel_plug(&input->panel, &node->controller, &node->capabilities);
    }
    if (node->failure != earlier_failure) {
        explain_arrival(node, input->commentary);
    }
}

static void scan(struct input *input)
{
    for (struct node **link = &input->nodes; *link;) {
        if (access(udev_device_get_syspath((*link)->device), F_OK) != 0) {
            remove_node(input, link);
        } else {
            link = &(*link)->next;
        }
    }
    struct udev_enumerate *search = udev_enumerate_new(input->udev);
    udev_enumerate_add_match_subsystem(search, "input");
    udev_enumerate_add_match_sysname(search, "event*");
    udev_enumerate_scan_devices(search);
    for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(search); entry;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *device =
            udev_device_new_from_syspath(input->udev, udev_list_entry_get_name(entry));
        if (device) {
            add_device(input, device);
            udev_device_unref(device);
        }
    }
    udev_enumerate_unref(search);
}

static void read_hotplug(struct input *input)
{
    for (struct udev_device *device; (device = udev_monitor_receive_device(input->monitor));) {
        if (strcmp(udev_device_get_action(device), "remove") == 0) {
            remove_device(input, device);
        } else {
            add_device(input, device);
        }
        udev_device_unref(device);
    }
    if (errno == ENOBUFS) {
        scan(input); // The socket overflowed, so there is news that we missed.
    }
}

void input_dispatch(struct input *input)
{
    struct epoll_event ready[MAX_READY];
    int count = epoll_wait(input->epoll, ready, MAX_READY, 0);
    bool has_hotplug = false;
    for (int i = 0; i < count; i++) {
        void *source = ready[i].data.ptr;
        if (source == input->monitor) {
            has_hotplug = true;
        } else if (source == input->pointers) {
            pointers_read(input->pointers, &input->panel);
        } else if (!evdev_read(source, &input->panel)) {
            remove_device(input, ((struct node *)source)->device);
        }
    }
    // Last, since it can free nodes that `ready` points to.
    if (has_hotplug) {
        read_hotplug(input);
    }
    if (count > 0) {
        update_grabs(input);
    }
}

static struct bytes read_mappings(const char *path, bool required)
{
    struct bytes text = {0};
    struct error error;
    if (!path || path[0] == '\0') {
        return text;
    }
    if (!file_read(path, MAPPINGS_LIMIT, &text, &error)) {
        if (required || errno != ENOENT) {
            log_warning("no SDL mappings from %s", error.text);
        }
    } else if (!line_reader_init(&(struct line_reader){0}, text.data, text.size, &error)) {
        log_warning("no SDL mappings from %s: %s", path, error.text);
    }
    return text;
}

// Returns whether they changed.
static bool fix_ports(struct seats *seats, const struct input_options *options)
{
    bool changed = false;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const char *ports = options->ports[player] ? options->ports[player] : "";
        changed |= strcmp(seats->of[player].fixed_ports, ports) != 0;
        snprintf(seats->of[player].fixed_ports, PORT_LIST_SIZE, "%s", ports);
    }
    return changed;
}

void input_configure(struct input *input, const struct input_options *options)
{
    input->grab = options->grab;
    input->commentary = options->commentary;
    input->binding_count = min_int(options->binding_count, MAX_BINDINGS);
    for (int i = 0; i < input->binding_count; i++) {
        input->bindings[i] = options->bindings[i];
    }
    bool ports_changed = fix_ports(&input->panel.seats, options);
    for (struct node *node = input->nodes; node; node = node->next) {
        bool took_seat = node->controller.layout.takes_seat;
        lay_out(input, node);
        if (node->fd >= 0 && (ports_changed || took_seat != node->controller.layout.takes_seat)) {
            panel_release_all(&input->panel, &node->controller, monotonic_now());
            panel_reseat(&input->panel, &node->controller);
        }
    }
    update_grabs(input);
}

static bool start_listening(struct input *input)
{
    input->epoll = epoll_create1(EPOLL_CLOEXEC);
    input->udev = udev_new();
    input->monitor = udev_monitor_new_from_netlink(input->udev, "udev");
    input->pointers = pointers_create();
    input->motors = rumble_create();
    return input->epoll >= 0 && input->monitor && input->pointers && input->motors &&
           udev_monitor_filter_add_match_subsystem_devtype(input->monitor, "input", NULL) >= 0 &&
           udev_monitor_enable_receiving(input->monitor) >= 0 &&
           watch(input, udev_monitor_get_fd(input->monitor), input->monitor) &&
           watch(input, pointers_fd(input->pointers), input->pointers);
}

struct input *input_create(const struct input_options *options, control_handler *handler,
                           void *context, struct error *error)
{
    struct input *input = allocate(sizeof *input);
    input->panel = (struct panel){.handler = handler, .context = context};
    // Listen before looking, or a pad plugged in between the two would be missed.
    if (!start_listening(input)) {
        fail(error, "cannot watch for controllers: %s", strerror(errno));
        input_destroy(input);
        return NULL;
    }
    input->mappings[0] = read_mappings(getenv("SDL_GAMECONTROLLERCONFIG_FILE"), true);
    input->mappings[1] = read_mappings(options->mappings_path, false);
    input_configure(input, options);
    scan(input);
    update_grabs(input);
    return input;
}

void input_destroy(struct input *input)
{
    if (!input) {
        return;
    }
    while (input->nodes) {
        discard(&input->nodes);
    }
    rumble_destroy(input->motors);
    pointers_destroy(input->pointers);
    udev_monitor_unref(input->monitor);
    udev_unref(input->udev);
    close(input->epoll);
    free(input->mappings[0].data);
    free(input->mappings[1].data);
    free(input);
}

int input_fd(const struct input *input)
{
    return input->epoll;
}

void input_suspend(struct input *input, bool suspended)
{
    if (suspended == input->panel.suspended) {
        return;
    }
    input_dispatch(input); // What was pressed until now belongs to the other side of the change.
    input->panel.suspended = suspended;
    for (struct node *node = input->nodes; node; node = node->next) {
        panel_release_all(&input->panel, &node->controller, monotonic_now());
    }
    update_grabs(input);
}

void input_rumble(struct input *input, int player, int percent, int milliseconds)
{
    for (const struct node *node = input->nodes; node; node = node->next) {
        if (&node->controller == input->panel.in_use[player] && node->capabilities.rumbles) {
            rumble_play(input->motors, player, node->path, percent, milliseconds);
        }
    }
}

const char *input_problem(const struct input *input)
{
    return explain_problem(input->nodes);
}
