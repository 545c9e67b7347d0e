// The thread that shakes pads, and the pipe that carries requests to it.
#include "rumble.h"

#include "base/memory.h"
#include "base/thread.h"
#include "node.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define FORGET (-1)
#define NEW_EFFECT (-1)

// Small enough to pass through a pipe in one piece.
struct request {
    int player; // Or FORGET.
    char path[NODE_PATH_SIZE];
    int percent, milliseconds;
};

struct motor {
    char path[NODE_PATH_SIZE]; // Empty while closed.
    int fd;
    int16_t effect;
};

struct motors {
    int requests[2];
    pthread_t thread;
    struct motor of[MAX_PLAYERS];
};

static void close_motor(struct motor *motor)
{
    if (motor->path[0] != '\0' && motor->fd >= 0) {
        close(motor->fd);
    }
    motor->path[0] = '\0';
}

static void play(struct motor *motor, const struct request *request)
{
    if (strcmp(motor->path, request->path) != 0) {
        close_motor(motor);
        *motor =
            (struct motor){.fd = open(request->path, O_WRONLY | O_CLOEXEC), .effect = NEW_EFFECT};
        memcpy(motor->path, request->path, sizeof motor->path);
    }
    uint16_t strength = UINT16_MAX * clamp_int(request->percent, 0, 100) / 100;
    struct ff_effect effect = {
        .type = FF_RUMBLE,
        .id = motor->effect,
        // The kernel takes a length of 0 to mean for ever.
        .replay.length = clamp_int(request->milliseconds, 1, INT16_MAX),
        .u.rumble = {strength, strength},
    };
    bool uploaded = ioctl(motor->fd, EVIOCSFF, &effect) == 0;
    motor->effect = effect.id;
    struct input_event start = {.type = EV_FF, .code = effect.id, .value = 1};
    if (!uploaded || write(motor->fd, &start, sizeof start) < 0) {
        close_motor(motor);
    }
}

static void *work(void *context)
{
    struct motors *motors = context;
    struct request request;
    while (read(motors->requests[0], &request, sizeof request) == sizeof request) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            struct motor *motor = &motors->of[player];
            if (request.player == player) {
                play(motor, &request);
            } else if (request.player == FORGET && strcmp(motor->path, request.path) == 0) {
                close_motor(motor);
            }
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        close_motor(&motors->of[player]);
    }
    return NULL;
}

struct motors *rumble_create(void)
{
    struct motors *motors = allocate(sizeof *motors);
    if (pipe2(motors->requests, O_CLOEXEC) == 0) {
        fcntl(motors->requests[1], F_SETFL, O_NONBLOCK);
        if (thread_start(&motors->thread, work, motors)) {
            return motors;
        }
        close(motors->requests[0]);
        close(motors->requests[1]);
    }
    free(motors);
    return NULL;
}

void rumble_destroy(struct motors *motors)
{
    if (motors) {
        close(motors->requests[1]);
        pthread_join(motors->thread, NULL);
        close(motors->requests[0]);
        free(motors);
    }
}

void rumble_play(struct motors *motors, int player, const char *path, int percent, int milliseconds)
{
    struct request request = {.player = player, .percent = percent, .milliseconds = milliseconds};
    snprintf(request.path, sizeof request.path, "%s", path);
    ssize_t written = write(motors->requests[1], &request, sizeof request);
    (void)written;
}

void rumble_forget(struct motors *motors, const char *path)
{
    rumble_play(motors, FORGET, path, 0, 0);
}
