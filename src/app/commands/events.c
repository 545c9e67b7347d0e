// `flipcade events`: prints what happens at the cabinet. It waits for one that is not running, so a
// script outlasts a restart.
#include "commands.h"

#include "app/stored.h"
#include "base/log.h"
#include "cabinet/cabinet.h"
#include "platform/system/broadcast.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#define RETRY_MS 20

// False once nobody reads what is printed.
static bool print_lines(int cabinet)
{
    char line[MAX_EVENT_SIZE];
    struct pollfd ends[] = {{STDOUT_FILENO}, {cabinet, POLLIN}};
    while (poll(ends, COUNT_OF(ends), cabinet < 0 ? RETRY_MS : -1) > 0 && !ends[0].revents) {
        ssize_t size = read(cabinet, line, sizeof line);
        if (size <= 0) {
            break;
        }
        if (write(STDOUT_FILENO, line, size) != size) {
            return false;
        }
    }
    return !ends[0].revents;
}

int command_events(const struct options *given)
{
    struct options options = *given;
    struct error error;
    if (!find_cabinet(&options, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    for (bool is_read = true, was_waiting = false; is_read;) {
        int cabinet = broadcast_tune_in(options.state_dir);
        if (cabinet >= 0 || !was_waiting) {
            log_info(cabinet >= 0 ? "listening to the cabinet in %s"
                                  : "waiting for a cabinet to run in %s",
                     options.state_dir);
        }
        was_waiting = cabinet < 0;
        is_read = print_lines(cabinet);
        if (cabinet >= 0) {
            close(cabinet);
        }
    }
    return EXIT_SUCCESS;
}
