// The caller's side of the input: starts the threads, passes on options, and delivers events.
#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"
#include "devices/input_parts.h"
#include "devices/rumble.h"
#include "mapping/mappings.h"

#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/timerfd.h>
#include <unistd.h>

void input_configure(struct input *input, const struct input_options *options)
{
    pthread_mutex_lock(&input->lock);
    struct input_settings *settings = &input->settings;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const char *ports = options->ports[player];
        snprintf(settings->ports[player], PORT_LIST_SIZE, "%s", ports ? ports : "");
    }
    settings->grab = options->grab;
    settings->lamps = (struct lamp_options){options->start_lamps, options->lockout_led};
    layout_rules_take(&settings->rules, options);
    input->settings_changed = true;
    pthread_mutex_unlock(&input->lock);
    eventfd_write(input->keeper_bell, 1);
}

static bool wake_caller_for(const struct input *input, int fd)
{
    return epoll_ctl(input->caller_fd, EPOLL_CTL_ADD, fd, &(struct epoll_event){EPOLLIN}) == 0;
}

static bool make_descriptors(struct input *input)
{
    input->devices = epoll_create1(EPOLL_CLOEXEC);
    input->caller_fd = epoll_create1(EPOLL_CLOEXEC);
    input->news = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    input->keeper_bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    input->stop = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    input->typing_timer = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK);
    return input->keeper_bell >= 0 && input->stop >= 0 &&
           epoll_ctl(input->devices, EPOLL_CTL_ADD, input->typing_timer,
                     &(struct epoll_event){EPOLLIN}) == 0 &&
           wake_caller_for(input, input->devices) && wake_caller_for(input, input->news);
}

static bool start(struct input *input, const struct input_options *options)
{
    // Listen before looking, or a pad plugged in between the two would be missed.
    if (!make_descriptors(input) || !keeper_listen(input)) {
        return false;
    }
    mappings_load(options->mappings_path, input->settings.rules.mappings);
    input_configure(input, options);
    input->motors = rumble_create();
    input->has_reader = input->motors && thread_start(&input->reader, reader_run, input);
    input->has_keeper = input->has_reader && thread_start(&input->keeper, keeper_run, input);
    return input->has_keeper;
}

struct input *input_create(const struct input_options *options, control_handler *handler,
                           void *context, struct error *error)
{
    struct input *input = allocate(sizeof *input);
    input->handler = handler;
    input->context = context;
    input->commentary = options->commentary;
    input->panel = (struct panel){.handler = backlog_add_event, .context = &input->backlog};
    backlog_init(&input->backlog);
    backlog_init(&input->delivering);
    mutex_init_inheriting(&input->lock);
    sem_init(&input->first_scan_done, 0, 0);
    if (!start(input, options)) {
        fail(error, "cannot watch for controllers: %s", strerror(errno));
        input_destroy(input);
        return NULL;
    }
    sem_wait(&input->first_scan_done);
    return input;
}

void input_destroy(struct input *input)
{
    if (!input) {
        return;
    }
    eventfd_write(input->stop, 1);
    if (input->has_reader) {
        pthread_join(input->reader, NULL);
    }
    if (input->has_keeper) {
        pthread_join(input->keeper, NULL);
    }
    rumble_destroy(input->motors);
    udev_monitor_unref(input->monitor);
    udev_unref(input->udev);
    const int descriptors[] = {input->caller_fd,   input->devices, input->news,
                               input->keeper_bell, input->stop,    input->typing_timer};
    for (int i = 0; i < COUNT_OF(descriptors); i++) {
        close(descriptors[i]);
    }
    for (int i = 0; i < MAPPING_SOURCES; i++) {
        free(input->settings.rules.mappings[i].data);
    }
    backlog_finish(&input->backlog);
    backlog_finish(&input->delivering);
    sem_destroy(&input->first_scan_done);
    pthread_mutex_destroy(&input->lock);
    free(input);
}

int input_fd(const struct input *input)
{
    return input->caller_fd;
}

static void deliver(const struct input *input, struct backlog_entry *entry)
{
    if (entry->commentary) {
        fputs(entry->commentary, input->commentary);
        free(entry->commentary);
        return;
    }
    entry->event.model = entry->device.model;
    entry->event.port = entry->device.port;
    if (entry->event.kind == CONTROL_OVERFLOW) {
        log_warning("input overflow: the kernel dropped events of %s, so coins may be lost",
                    entry->device.model);
    }
    input->handler(input->context, &entry->event);
}

void input_dispatch(struct input *input)
{
    eventfd_read(input->news, &(eventfd_t){0});
    pthread_mutex_lock(&input->lock);
    read_devices(input);
    struct backlog taken = input->backlog;
    input->backlog = input->delivering;
    pthread_mutex_unlock(&input->lock);

    for (int i = 0; i < taken.count; i++) {
        deliver(input, &taken.entries[i]);
    }
    taken.count = 0;
    input->delivering = taken;
}

void input_suspend(struct input *input, bool suspended)
{
    pthread_mutex_lock(&input->lock);
    if (suspended != input->panel.suspended) {
        read_devices(input); // What was pressed until now belongs to the time before the change.
        input->panel.suspended = suspended;
        for (struct node *node = input->nodes; node; node = node->next) {
            panel_release_all(&input->panel, &node->controller, monotonic_now());
        }
        update_grabs(input);
    }
    unlock_with_news(input);
    eventfd_write(input->keeper_bell, 1);
}

void input_rumble(struct input *input, int player, int percent, int milliseconds)
{
    pthread_mutex_lock(&input->lock);
    for (const struct node *node = input->nodes; node; node = node->next) {
        if (&node->controller == input->panel.in_use[player] && node->capabilities.rumbles) {
            rumble_play(input->motors, player, node->path, percent, milliseconds);
        }
    }
    pthread_mutex_unlock(&input->lock);
}

void input_set_lamps(struct input *input, unsigned starts, bool refuse_coins)
{
    unsigned wanted = starts | (refuse_coins ? REFUSE_COINS : 0);
    if (atomic_exchange(&input->lamps_wanted, wanted) != wanted) {
        eventfd_write(input->keeper_bell, 1);
    }
}

const char *input_problem(struct input *input)
{
    pthread_mutex_lock(&input->lock);
    const char *problem = explain_problem(input->nodes);
    pthread_mutex_unlock(&input->lock);
    return problem;
}

void input_polling(struct input *input, struct polling *polling)
{
    pthread_mutex_lock(&input->lock);
    explain_polling(input->nodes, polling);
    pthread_mutex_unlock(&input->lock);
}
