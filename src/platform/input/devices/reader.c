// Reads the open devices into the backlog, and the thread that does so while the caller is busy.
#include "input_parts.h"

#include <poll.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/timerfd.h>

#define MAX_READY 64

// Only typing can reach the console, so pads stay free for `flipcade inputs` to watch.
static bool can_type(const struct node *node)
{
    return node_is_controller(node) && memchr(node->capabilities.keys, true, KEY_MUTE);
}

// logind would act on these behind a locked cabinet's back. It may have the computer's own button.
static bool can_stop_machine(const struct node *node)
{
    const bool *keys = node->capabilities.keys;
    return !node->controller.is_built_in &&
           (keys[KEY_POWER] || keys[KEY_POWER2] || keys[KEY_SLEEP] || keys[KEY_SUSPEND] ||
            keys[KEY_RESTART]);
}

static bool has_key_down(const struct node *node)
{
    static const uint8_t all_up[KEY_CNT / 8];
    uint8_t keys[KEY_CNT / 8] = {0};
    ioctl(node->fd, EVIOCGKEY(sizeof keys), keys);
    return memcmp(keys, all_up, sizeof keys) != 0;
}

// A grab is put off until every key is up: the shell that saw Enter go down must see it come up.
void update_grabs(struct input *input)
{
    for (struct node *node = input->nodes; node; node = node->next) {
        bool wanted = input->settings.grab && !input->panel.suspended &&
                      (can_type(node) || can_stop_machine(node));
        if (node->is_read && wanted != node->is_grabbed && !(wanted && has_key_down(node))) {
            node->is_grabbed = wanted;
            // Not libevdev_grab(): a node that libinput reads has no libevdev of ours.
            ioctl(node->fd, EVIOCGRAB, (unsigned long)wanted);
        }
    }
}

void stop_reading(struct input *input, struct node *node)
{
    if (node->is_read) {
        node->is_read = false;
        epoll_ctl(input->devices, EPOLL_CTL_DEL, node->pointer ? pointer_fd(node) : node->fd, NULL);
        panel_unplug(&input->panel, &node->controller, monotonic_now());
    }
}

void read_devices(struct input *input)
{
    nanos now = monotonic_now(); // All that happened before this is about to be read.
    struct epoll_event ready[MAX_READY];
    int count = epoll_wait(input->devices, ready, MAX_READY, 0);
    for (int i = 0; i < count; i++) {
        struct node *node = ready[i].data.ptr;
        if (!node) {
            continue; // The timer.
        }
        if (node->pointer) {
            pointer_read(node, &input->panel);
        } else if (!evdev_read(node, &input->panel)) {
            stop_reading(input, node);
            eventfd_write(input->keeper_bell, 1);
        }
    }
    if (count > 0) {
        nanos due = panel_end_typing(&input->panel, now);
        struct itimerspec alarm = {.it_value = {due / SECOND, due % SECOND}};
        timerfd_settime(input->typing_timer, TFD_TIMER_ABSTIME, &alarm, NULL);
        update_grabs(input);
    }
}

void unlock_with_news(struct input *input)
{
    bool has_news = input->backlog.count > 0;
    pthread_mutex_unlock(&input->lock);
    if (has_news) {
        eventfd_write(input->news, 1);
    }
}

void *reader_run(void *context)
{
    struct input *input = context;
    struct pollfd sources[] = {{input->stop, POLLIN}, {input->devices, POLLIN}};
    while (!sources[0].revents) {
        poll(sources, COUNT_OF(sources), -1);
        pthread_mutex_lock(&input->lock);
        read_devices(input);
        unlock_with_news(input);
    }
    return NULL;
}
