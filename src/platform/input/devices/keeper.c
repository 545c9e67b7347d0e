// The thread that keeps a node for each event device that udev knows of. Opening a USB device
// sleeps 50 ms in the kernel, and closing one sleeps too, so neither is done with the lock held.
#include "base/memory.h"
#include "base/warnings.h"
#include "coldplug.h"
#include "input_parts.h"
#include "platform/input/seats/door.h"
#include "rumble.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

// Logs what `explain` has to say, or queues it as commentary.
static void tell(struct input *input, const struct node *node,
                 void (*explain)(const struct node *node, FILE *commentary))
{
    char *text;
    size_t size;
    FILE *commentary = input->commentary ? open_memstream(&text, &size) : NULL;
    explain(node, commentary);
    if (commentary && fclose(commentary) == 0) {
        pthread_mutex_lock(&input->lock);
        backlog_add_commentary(&input->backlog, text);
        unlock_with_news(input);
    }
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

static void free_node(struct node *node)
{
    lamps_close(&node->lamps);
    if (node->pointer) {
        pointer_close(node);
    } else if (node->evdev) {
        evdev_close(node);
    }
    udev_device_unref(node->device);
    free(node);
}

static struct node *unlink_node(struct input *input, struct node **link)
{
    struct node *node = *link;
    pthread_mutex_lock(&input->lock);
    stop_reading(input, node);
    *link = node->next;
    unlock_with_news(input);
    return node;
}

static void remove_node(struct input *input, struct node **link)
{
    struct node *node = unlink_node(input, link);
    rumble_forget(input->motors, node->path);
    tell(input, node, explain_departure);
    free_node(node);
}

// NULL if the device has gone already. A node that cannot be opened has its `failure`.
static struct node *open_node(const struct input *input, struct udev_device *device)
{
    struct node *node = allocate(sizeof *node);
    node->device = udev_device_ref(device);
    node->fd = -1;
    if (!sysfs_describe(node)) {
        free_node(node);
        return NULL;
    }
    node->verdict = classify(&node->capabilities);
    bool is_open = node->verdict.kind == NODE_IGNORED ||
                   (node->verdict.kind == NODE_POINTER ? pointer_open(node) : evdev_open(node));
    node->failure = is_open ? 0 : errno;
    if (node->failure == EACCES && udev_has_yet_to_see(device)) {
        node->failure = EAGAIN;
    }
    layout_build(&node->controller.layout, &node->capabilities, node->controller.identity.port,
                 &input->in_force.rules);
    if (node->pointer) {
        pointer_calibrate(node);
    }
    return node;
}

// A node that could not be opened gets another try: udev may just have set its permissions.
static void add_device(struct input *input, struct udev_device *device)
{
    struct node **link = link_to(input, device);
    if (strncmp(udev_device_get_sysname(device), "event", 5) != 0 || (*link && !(*link)->failure)) {
        return;
    }
    int earlier_failure = -1;
    if (*link) {
        earlier_failure = (*link)->failure;
        free_node(unlink_node(input, link));
    }
    struct node *node = open_node(input, device);
    if (!node) {
        return;
    }
    if (node->fd >= 0) {
        pthread_mutex_lock(&input->lock);
        panel_plug(&input->panel, &node->controller, &node->capabilities);
        pthread_mutex_unlock(&input->lock);
    }
    if (node->failure != earlier_failure) {
        tell(input, node, explain_arrival);
    }

    pthread_mutex_lock(&input->lock);
    node->next = *link;
    *link = node;
    if (node->fd >= 0) {
        node->is_read = true;
        epoll_ctl(input->devices, EPOLL_CTL_ADD, node->pointer ? pointer_fd(node) : node->fd,
                  &(struct epoll_event){.events = EPOLLIN, .data.ptr = node});
        update_grabs(input);
    }
    pthread_mutex_unlock(&input->lock);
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
        struct node **link = link_to(input, device);
        if (strcmp(udev_device_get_action(device), "remove") != 0) {
            add_device(input, device);
        } else if (*link) {
            remove_node(input, link);
        }
        udev_device_unref(device);
    }
    if (errno == ENOBUFS) {
        scan(input); // The socket overflowed, so there is news that we missed.
    }
}

// Removes the nodes that a read found gone, before udev has said so.
static void remove_dead_nodes(struct input *input)
{
    for (struct node **link = &input->nodes; *link;) {
        pthread_mutex_lock(&input->lock);
        bool is_dead = (*link)->evdev && !(*link)->is_read;
        pthread_mutex_unlock(&input->lock);
        if (is_dead) {
            remove_node(input, link);
        } else {
            link = &(*link)->next;
        }
    }
}

static void lay_out_again(struct input *input, struct node *node, bool ports_changed)
{
    struct controller *controller = &node->controller;
    struct layout layout;
    layout_build(&layout, &node->capabilities, controller->identity.port, &input->in_force.rules);

    pthread_mutex_lock(&input->lock);
    bool needs_seat = ports_changed || layout.seating != controller->layout.seating;
    controller->layout = layout;
    if (node->is_read && needs_seat) {
        panel_release_all(&input->panel, controller, monotonic_now());
        panel_reseat(&input->panel, controller);
    }
    if (node->pointer) {
        pointer_calibrate(node);
    }
    update_grabs(input);
    unlock_with_news(input);
}

static void take_settings(struct input *input)
{
    pthread_mutex_lock(&input->lock);
    bool changed = input->settings_changed, ports_changed = false;
    input->settings_changed = false;
    if (changed) {
        input->in_force = input->settings;
        panel_teach_door(&input->panel, &input->in_force.rules.coin_switches);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        char *fixed = input->panel.seats[SEATING_PADS].of[player].fixed_ports;
        ports_changed |= strcmp(fixed, input->in_force.ports[player]) != 0;
        memcpy(fixed, input->in_force.ports[player], PORT_LIST_SIZE);
    }
    pthread_mutex_unlock(&input->lock);

    for (struct node *node = input->nodes; node && changed; node = node->next) {
        lay_out_again(input, node, ports_changed);
    }
}

// Returns the milliseconds until the lamps next blink, or -1 if none does.
static int show_lamps(struct input *input)
{
    pthread_mutex_lock(&input->lock);
    bool are_ours = input->in_force.grab && !input->panel.suspended;
    pthread_mutex_unlock(&input->lock);

    unsigned wanted = atomic_load(&input->lamps_wanted), starts = wanted & ~REFUSE_COINS;
    struct lamp_options options = are_ours ? input->in_force.lamps : (struct lamp_options){0};
    nanos now = monotonic_now();
    struct led_pattern pattern = lamp_pattern(options, starts, wanted & REFUSE_COINS, now);
    bool blinks = false;
    for (struct node *node = input->nodes; node; node = node->next) {
        if (node_is_controller(node) && memchr(node->capabilities.leds, true, MAX_PLAYERS)) {
            lamps_show(&node->lamps, node->path, pattern);
            blinks = options.start_lamps && starts != 0;
        }
    }
    return blinks ? (int)((LAMP_BLINK_TIME - now % LAMP_BLINK_TIME) / MILLISECOND) + 1 : -1;
}

static void warn_of_door(struct input *input)
{
    pthread_mutex_lock(&input->lock);
    const char *problem = door_problem(&input->panel.door, input->panel.controllers);
    pthread_mutex_unlock(&input->lock);
    warnings_set("coin door", problem);
}

bool keeper_listen(struct input *input)
{
    input->udev = udev_new();
    input->monitor = udev_monitor_new_from_netlink(input->udev, "udev");
    return input->monitor &&
           udev_monitor_filter_add_match_subsystem_devtype(input->monitor, "input", NULL) >= 0 &&
           udev_monitor_enable_receiving(input->monitor) >= 0;
}

void *keeper_run(void *context)
{
    struct input *input = context;
    take_settings(input);
    coldplug_wait(input->udev);
    scan(input);
    sem_post(&input->first_scan_done);

    enum { STOP, BELL, HOTPLUG };
    struct pollfd sources[] = {
        [STOP] = {input->stop, POLLIN},
        [BELL] = {input->keeper_bell, POLLIN},
        [HOTPLUG] = {udev_monitor_get_fd(input->monitor), POLLIN},
    };
    while (!sources[STOP].revents) {
        warn_of_door(input);
        poll(sources, COUNT_OF(sources), show_lamps(input));
        eventfd_read(input->keeper_bell, &(eventfd_t){0});
        take_settings(input);
        remove_dead_nodes(input);
        if (sources[HOTPLUG].revents) {
            read_hotplug(input);
        }
    }
    while (input->nodes) {
        free_node(unlink_node(input, &input->nodes));
    }
    return NULL;
}
