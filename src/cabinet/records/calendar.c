// The clock is trusted while it shows a possible date and has not gone back. A machine without a
// clock battery begins every boot at the same time, which is how it is known from the second on.
#include "calendar.h"

#include <flipcade/base/maths.h>
#include <time.h>

#define HOUR INT64_C(3600)
#define DAY (24 * HOUR)
// 1 January 2026, before this was written. A clock that has lost its time mostly shows less.
#define FIRST_DAY 20454
// The end of summer time, and a little more.
#define ALLOWED_STEP_BACK (HOUR + 600)
// More than this from one tick to the next means that the clock has been set.
#define JUMP 30
// A leap ahead of more than this, that is later taken back, was a mistake.
#define LONG_LEAP_DAYS 30

int first_day_of_week(int day)
{
    // Day 0 was a Thursday.
    return day - (day + 3) % 7;
}

void day_format(int day, char text[DAY_TEXT_SIZE])
{
    struct tm date;
    text[0] = '\0';
    if (day != NO_DAY && gmtime_r(&(time_t){(time_t)(day * DAY)}, &date)) {
        strftime(text, DAY_TEXT_SIZE, "%Y-%m-%d", &date);
    }
}

// If the clock has come back into the gap of a long leap, takes the dates from all that followed.
static bool take_back_leap(struct takings *takings, int day)
{
    int landing = NO_DAY, index = takings->reading_count - 1;
    for (; index >= 0; index--) {
        int dated = takings->readings[index].day;
        if (dated != NO_DAY && dated <= day) {
            break;
        }
        landing = dated != NO_DAY ? dated : landing;
    }
    if (index < 0) {
        return false;
    }
    // The clock may have leapt and come back with no coin in between.
    landing = landing != NO_DAY ? landing : (int)(takings->games.latest_time / DAY);
    if (landing - day <= LONG_LEAP_DAYS || day - takings->readings[index].day > LONG_LEAP_DAYS) {
        return false;
    }
    while (++index < takings->reading_count) {
        takings->readings[index].day = NO_DAY;
    }
    return true;
}

bool calendar_advance(struct calendar *calendar, struct takings *takings, int64_t time,
                      int first_hour)
{
    bool is_possible = time >= FIRST_DAY * DAY && time < (LAST_DAY + 1) * DAY;
    bool has_jumped =
        calendar->has_started && (time > calendar->time + JUMP || time < calendar->time - JUMP);
    int day = is_possible ? (int)((time - first_hour * HOUR) / DAY) : NO_DAY;
    int64_t *latest = &takings->games.latest_time;

    bool was_leap = is_possible && (has_jumped || !calendar->has_started) &&
                    time < *latest - ALLOWED_STEP_BACK && take_back_leap(takings, day);
    if (was_leap || (calendar->is_confirmed && is_possible)) {
        *latest = time;
        calendar->started_wrong = false;
    }
    bool has_gone_back = time < *latest - ALLOWED_STEP_BACK;
    if (!calendar->has_started || has_jumped) {
        calendar->started_wrong =
            has_gone_back && (!calendar->has_started || calendar->started_wrong);
    }
    calendar->has_started = true;
    calendar->is_confirmed = false;
    calendar->time = time;

    if (!is_possible || has_gone_back || calendar->started_wrong) {
        takings->today = NO_DAY;
    } else {
        *latest = time > *latest ? time : *latest;
        // A small step back does not bring yesterday again.
        takings->today = (int)((*latest - first_hour * HOUR) / DAY);
    }
    return was_leap;
}
