// Tells systemd how the cabinet is doing, feeds its watchdog, and asks for a power-off.
#include "unit.h"

#include "base/log.h"
#include "base/thread.h"

#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

// flipcade.service powers the machine off when it sees this status, so we need no privilege.
enum { EXIT_POWER_OFF = 80 };

enum { FEEDS_PER_TIMEOUT = 4 };

bool unit_logs_to_journal(void)
{
    // The variable is inherited, so it counts only if it names the stream that we really have.
    const char *journal = getenv("JOURNAL_STREAM");
    struct stat stream;
    if (journal == NULL || fstat(STDERR_FILENO, &stream) != 0) {
        return false;
    }
    char ours[48];
    snprintf(ours, sizeof ours, "%ju:%ju", (uintmax_t)stream.st_dev, (uintmax_t)stream.st_ino);
    return strcmp(journal, ours) == 0;
}

void unit_ready(void)
{
    sd_notify(0, "READY=1");
}

void unit_reloading(void)
{
    sd_notify(0, "RELOADING=1");
}

void unit_stopping(void)
{
    sd_notify(0, "STOPPING=1");
}

void unit_status(const char *status)
{
    // A second line would be read as another command.
    sd_notifyf(0, "STATUS=%.*s", (int)strcspn(status, "\n"), status);
}

void unit_feed_watchdog(nanos now)
{
    static nanos next_feed = INT64_MIN;
    if (now < next_feed) {
        return;
    }
    uint64_t timeout_us;
    if (sd_watchdog_enabled(0, &timeout_us) <= 0) {
        next_feed = INT64_MAX;
        return;
    }
    sd_notify(0, "WATCHDOG=1");
    next_feed = now + (nanos)timeout_us * MICROSECOND / FEEDS_PER_TIMEOUT;
}

void unit_lock_code(void)
{
    bool comes_first = getenv("FLIPCADE_SERVICE") || thread_is_real_time();
    if (comes_first && mlockall(MCL_CURRENT | MCL_ONFAULT) != 0) {
        log_info("memory is not locked: %s", strerror(errno));
    }
}

void unit_give_up_priority(void)
{
    if (thread_is_real_time() &&
        sched_setscheduler(0, SCHED_OTHER, &(struct sched_param){0}) == 0) {
        log_info("frames take all of a processor: giving up real-time priority");
    }
}

int unit_power_off(void)
{
    if (getenv("FLIPCADE_SERVICE") != NULL) {
        return EXIT_POWER_OFF;
    }
    // The loop reads its signals from a descriptor, and a blocked signal stays so across exec.
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execlp("systemctl", "systemctl", "--no-ask-password", "poweroff", (char *)NULL);
    log_error("cannot power off: systemctl: %s", strerror(errno));
    return EXIT_FAILURE;
}
