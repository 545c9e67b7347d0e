// A clock is trusted if somebody has set it, or if a battery has kept it. One with a flat battery
// may still show a likely date, and is known by this: it goes back, to the same moment at each boot
// or by days. All of that is judged in UTC, where no time zone can move it.
#include "calendar.h"

#include <stdlib.h>

#define MINUTE INT64_C(60)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
// The end of 2099.
#define LAST_TIME (47482 * DAY)

static bool has_lost_its_time(const struct clock_record *record, const struct wall_clock *clock)
{
    int64_t gone_back = record->latest - clock->utc;
    return gone_back > 2 * DAY ||
           (gone_back > MINUTE && llabs(clock->booted_at - record->booted_at) < 2 * MINUTE);
}

void calendar_advance(struct calendar *calendar, struct clock_record *record,
                      const struct wall_clock *clock, int first_hour)
{
    if (!calendar->has_started) {
        calendar->has_started = true;
        calendar->battery_is_flat = has_lost_its_time(record, clock);
        calendar->was_set =
            llabs(clock->booted_at - record->set_boot) <= 2 && clock->utc >= record->latest;
        if (!calendar->was_set && clock->source != CLOCK_WAS_SET) {
            record->booted_at = clock->booted_at;
        }
    }
    if (clock->source == CLOCK_WAS_SET) {
        calendar->was_set = true;
        record->set_boot = clock->booted_at;
    }
    bool is_kept = clock->source == CLOCK_ON_BATTERY && !calendar->battery_is_flat;
    if (!(is_kept || calendar->was_set) || clock->local < EARLIEST_REAL_TIME ||
        clock->local >= LAST_TIME) {
        calendar->today = NO_DAY;
        return;
    }
    record->latest = clock->utc;
    if (clock->local > calendar->latest_local || clock->local < calendar->latest_local - HOUR) {
        calendar->latest_local = clock->local;
    }
    calendar->today = (int)((calendar->latest_local - first_hour * HOUR) / DAY);
}
