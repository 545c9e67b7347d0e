// `flipcade inputs`: lists the input devices, then prints what their controls do.
#include "app/configuration.h"
#include "base/log.h"
#include "cabinet/coins.h"
#include "commands.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <termios.h>
#include <unistd.h>

// Only actions start with "p1" to "p4", so that scripts can pick them out.
static void print_event(void *context, const struct control_event *event)
{
    (void)context;
    int player = event->player + 1;
    const char *edge = event->pressed ? "pressed" : "released";
    switch (event->kind) {
    case CONTROL_ACTION:
        if (event->action != ACTION_SERVICE_CREDIT || event->refusal == NOT_REFUSED) {
            printf("p%d %s %s\n", player, action_name(event->action), edge);
        }
        break;
    case CONTROL_STICK:
        printf("stick of player %d at %.2f %.2f\n", player, event->x, event->y);
        break;
    case CONTROL_MOTION:
        printf("sight of player %d by %g %g\n", player, event->x, event->y);
        break;
    case CONTROL_POINT:
        printf("sight of player %d at %.3f %.3f\n", player, event->x, event->y);
        break;
    case CONTROL_RAW:
        if (event->refusal != NOT_REFUSED && event->pressed) {
            printf("key %d of %s: %s\n", event->raw.code, event->model,
                   refusal_message(event->refusal));
        } else if (event->is_dead && event->pressed && event->raw.kind == RAW_KEY) {
            printf("unmapped key %d of %s\n", event->raw.code, event->model);
        }
        break;
    case CONTROL_UNPLUGGED:
        printf("controller of player %d is gone\n", player);
        break;
    case CONTROL_BUTTONS:
    case CONTROL_TERMINAL:
    case CONTROL_OVERFLOW: // It has been logged.
        break;
    }
}

static void watch_until_stopped(struct input *input, int signals, nanos duration)
{
    nanos end = duration > 0 ? monotonic_now() + duration : INT64_MAX;
    struct pollfd sources[] = {{signals, POLLIN}, {input_fd(input), POLLIN}};
    for (nanos left;
         !sources[0].revents && !ferror(stdout) && (left = end - monotonic_now()) > 0;) {
        poll(sources, COUNT_OF(sources), (int)min_nanos(left / MILLISECOND + 1, INT_MAX));
        input_dispatch(input);
    }
}

int command_inputs(const struct options *options)
{
    sigset_t stopping;
    sigemptyset(&stopping);
    sigaddset(&stopping, SIGINT);
    sigaddset(&stopping, SIGTERM);
    sigprocmask(SIG_BLOCK, &stopping, NULL);
    setvbuf(stdout, NULL, _IOLBF, 0);

    struct configuration configuration;
    configuration_load(&configuration, options);
    struct input_options input_options = configured_input(&configuration);
    input_options.grab = false; // Ctrl+C must get through.
    input_options.commentary = stdout;
    struct error error;
    struct input *input = input_create(&input_options, print_event, NULL, &error);
    if (!input) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    input_dispatch(input); // Prints the devices that were found.
    if (input_problem(input)) {
        puts(input_problem(input));
    }
    puts("Watching the controls; Ctrl+C ends.");

    int signals = signalfd(-1, &stopping, SFD_CLOEXEC);
    watch_until_stopped(input, signals, options->duration);
    close(signals);
    input_destroy(input);
    // Keys that were tried out must not be left for the shell.
    if (tcgetpgrp(STDIN_FILENO) == getpgrp()) {
        tcflush(STDIN_FILENO, TCIFLUSH);
    }
    return EXIT_SUCCESS;
}
