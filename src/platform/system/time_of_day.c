// Reads the time of day, and finds out where it came from.
#include "time_of_day.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/timex.h>
#include <time.h>
#include <unistd.h>

// A hardware clock may be kept in local time, of any zone.
#define ZONE_STEP (15 * 60)
#define WIDEST_ZONE (14 * 60 * 60)
#define DRIFT 300
// The two clocks of the kernel move together, but for a leap second.
#define SMALLEST_STEP 3

static void compare_hardware_clock(void *context, const char *device)
{
    struct wall_clock *clock = context;
    char path[64];
    snprintf(path, sizeof path, "%s/since_epoch", device);
    struct bytes text;
    if (file_read(path, 32, &text, &(struct error){0})) {
        long long apart = llabs(strtoll(text.data, NULL, 10) - clock->utc) + DRIFT;
        if (apart <= WIDEST_ZONE + 2 * DRIFT && apart % ZONE_STEP <= 2 * DRIFT) {
            clock->source = CLOCK_ON_BATTERY;
        }
        free(text.data);
    }
}

// The service's sandbox refuses the last of these questions, so systemd's file is asked first.
static bool was_set_before(void)
{
    return access("/run/flipcade-helper/clock-was-set", F_OK) == 0 ||
           access("/run/systemd/timesync/synchronized", F_OK) == 0 ||
           (unsigned)ntp_adjtime(&(struct timex){0}) < TIME_ERROR;
}

void wall_clock_read(struct wall_clock *clock)
{
    struct timespec now, up;
    clock_gettime(CLOCK_REALTIME, &now);
    clock_gettime(CLOCK_BOOTTIME, &up);
    struct tm local = {0};
    localtime_r(&now.tv_sec, &local);
    struct wall_clock before = *clock;
    *clock = (struct wall_clock){now.tv_sec, now.tv_sec + local.tm_gmtoff, now.tv_sec - up.tv_sec,
                                 before.source};
    bool is_first = before.utc == 0;
    if (is_first) {
        folder_visit("/sys/class/rtc", "", compare_hardware_clock, clock);
    }
    bool has_stepped = !is_first && llabs(clock->booted_at - before.booted_at) >= SMALLEST_STEP;
    if (has_stepped || (clock->source != CLOCK_WAS_SET && was_set_before())) {
        clock->source = CLOCK_WAS_SET;
    }
}
