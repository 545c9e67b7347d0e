// Reads opening hours as people write them on a door: some days, then their times, and so on.
//
// Times with no days before them are for every day. A day that is never named is closed.
#include "opening_hours.h"

#include <ctype.h>
#include <flipcade/maths.h>
#include <flipcade/text.h>
#include <stdio.h>
#include <string.h>

#define EVERY_DAY ((1U << DAYS_PER_WEEK) - 1)
#define WEEKEND (1U << 0 | 1U << 6)
#define NOON (12 * 60)

static const char *const day_names[DAYS_PER_WEEK] = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                                     "Thursday", "Friday", "Saturday"};

// Each take_ function moves `*at` past what it recognises, and past any spaces before it.
static const char *after_spaces(const char *text)
{
    // Web pages put no-break spaces into times.
    for (;;) {
        int length = *text == ' ' || *text == '\t'                                        ? 1
                     : strncmp(text, "\u00a0", 2) == 0                                    ? 2
                     : strncmp(text, "\u202f", 3) == 0 || strncmp(text, "\u2009", 3) == 0 ? 3
                                                                                          : 0;
        if (length == 0) {
            return text;
        }
        text += length;
    }
}

// Takes the first that fits of some words, which have bars between them.
static bool take(const char **at, const char *words)
{
    const char *start = after_spaces(*at);
    for (struct span rest = span_of(words); rest.length > 0;) {
        struct span word = span_take(&rest, '|');
        if (strncasecmp(start, word.start, word.length) == 0) {
            *at = start + word.length;
            return true;
        }
    }
    return false;
}

static bool take_dash(const char **at)
{
    return take(at, "-|–|—|to |through |thru |until |till |til |'til ");
}

// Any start of a day's name will do, from two letters on.
static bool take_day(const char **at, int *day)
{
    const char *start = after_spaces(*at);
    size_t length = 0;
    while (isalpha((unsigned char)start[length])) {
        length++;
    }
    for (*day = 0; length >= 2 && *day < DAYS_PER_WEEK; ++*day) {
        bool is_plural = length > 3 && tolower((unsigned char)start[length - 1]) == 's';
        if (strncasecmp(start, day_names[*day], length - is_plural) == 0) {
            *at = start + length + (start[length] == '.');
            return true;
        }
    }
    return false;
}

// One day or a range such as Fri-Mon, as a bit for each day.
static bool take_days(const char **at, unsigned *days)
{
    *days = take(at, "daily|every day|everyday") ? EVERY_DAY
            : take(at, "weekdays")               ? EVERY_DAY & ~WEEKEND
            : take(at, "weekends|weekend")       ? WEEKEND
                                                 : 0;
    if (*days != 0) {
        return true;
    }
    int day;
    if (!take_day(at, &day)) {
        return false;
    }
    int last = day;
    if (take_dash(at) && !take_day(at, &last)) {
        return false;
    }
    for (*days = 1U << last; day != last; day = (day + 1) % DAYS_PER_WEEK) {
        *days |= 1U << day;
    }
    return true;
}

struct time_of_day {
    int minute;
    bool says_pm;
    bool is_24_hour; // As "18:00" is.
    bool may_be_pm;  // As "5" or "5:00" may be, while "05:00" and "5am" may not.
};

static bool take_digits(const char **at, int least, long long highest, long long *number)
{
    struct span digits = {*at, (int)strspn(*at, "0123456789")};
    *at += digits.length;
    return digits.length >= least && digits.length <= 2 &&
           span_to_number(digits, 0, highest, number);
}

static bool take_time(const char **at, struct time_of_day *time)
{
    bool is_noon = take(at, "noon|12 noon|midday");
    if (is_noon || take(at, "midnight|12 midnight")) {
        *time = (struct time_of_day){is_noon ? NOON : 0};
        return true;
    }
    *at = after_spaces(*at);
    bool leading_zero = **at == '0';
    long long hour, minute = 0;
    if (!take_digits(at, 1, 24, &hour) || (take(at, ":|.") && !take_digits(at, 2, 59, &minute))) {
        return false;
    }
    bool pm = take(at, "p.m.|p.m|pm.|pm");
    if (pm || take(at, "a.m.|a.m|am.|am")) {
        *time = (struct time_of_day){(int)(hour % 12 * 60 + minute) + (pm ? NOON : 0), pm};
        return hour >= 1 && hour <= 12;
    }
    *time = (struct time_of_day){(int)(hour * 60 + minute), .is_24_hour = hour > 12,
                                 .may_be_pm = !leading_zero && hour < 12};
    return time->minute <= MINUTES_PER_DAY;
}

static bool take_opening(const char **at, struct opening *opening, struct error *error)
{
    const char *start = *at;
    struct time_of_day opens, closes;
    if (!take_time(at, &opens) || !take_dash(at) || !take_time(at, &closes)) {
        return fail(error, "\"%.40s\" is not understood; write such as Mon-Fri 09:00-17:00", start);
    }
    bool closes_next_day = closes.minute <= opens.minute;
    if (closes_next_day && closes.may_be_pm && !opens.is_24_hour &&
        opens.minute < closes.minute + NOON) {
        return fail(error, "\"%.*s\" may end in the morning or the evening; write 05:00 or 17:00",
                    (int)(*at - start), start);
    }
    if (opens.may_be_pm && closes.says_pm && opens.minute + NOON < closes.minute) {
        return fail(error, "\"%.*s\" may start in the morning or the evening; add am or pm",
                    (int)(*at - start), start);
    }
    *opening = (struct opening){opens.minute % MINUTES_PER_DAY, closes.minute};
    opening->closes += opening->closes <= opening->opens ? MINUTES_PER_DAY : 0;
    return true;
}

static bool add_opening(struct opening_hours *hours, unsigned days, struct opening opening,
                        struct error *error)
{
    for (int weekday = 0; weekday < DAYS_PER_WEEK; weekday++) {
        struct opening_day *day = &hours->days[weekday];
        if (!(days & 1U << weekday)) {
            continue;
        }
        if (day->count == MAX_OPENINGS_PER_DAY) {
            return fail(error, "%s opens more than %d times", day_names[weekday],
                        MAX_OPENINGS_PER_DAY);
        }
        day->openings[day->count++] = opening;
    }
    return true;
}

static void close_days(struct opening_hours *hours, unsigned days)
{
    for (int weekday = 0; weekday < DAYS_PER_WEEK; weekday++) {
        if (days & 1U << weekday) {
            hours->days[weekday].count = 0;
        }
    }
}

static bool skip_separators(const char **at)
{
    do {
        *at = after_spaces(*at);
    } while (take(at, ",|;|:|&|and |from |open "));
    return **at != '\0';
}

bool opening_hours_parse(const char *text, struct opening_hours *hours, struct error *error)
{
    *hours = (struct opening_hours){0};
    if (span_is(span_of(text), "always") || span_is(span_of(text), "off")) {
        return add_opening(hours, EVERY_DAY, (struct opening){0, MINUTES_PER_DAY}, error);
    }
    unsigned days = EVERY_DAY;
    bool days_need_times = false, has_times = false;
    for (const char *at = text; skip_separators(&at);) {
        const char *start = at;
        unsigned more_days;
        if (take_days(&at, &more_days)) {
            days = days_need_times ? days | more_days : more_days;
            days_need_times = true;
            continue;
        }
        at = start;
        struct opening opening = {0};
        if (days_need_times && take(&at, "closed")) {
            close_days(hours, days);
        } else if (!take_opening(&at, &opening, error) ||
                   !add_opening(hours, days, opening, error)) {
            return false;
        }
        days_need_times = false;
        has_times = true;
    }
    return (has_times && !days_need_times) ||
           fail(error, "times must follow the days, as in Mon-Fri 09:00-17:00");
}

void opening_hours_format(const struct opening_hours *hours, char *text, size_t capacity)
{
    text[0] = '\0';
    for (int i = 1; i <= DAYS_PER_WEEK; i++) {
        const struct opening_day *day = &hours->days[i % DAYS_PER_WEEK];
        size_t used = strlen(text);
        snprintf(text + used, capacity - used, "%s%.3s%s", i > 1 ? ", " : "",
                 day_names[i % DAYS_PER_WEEK], day->count == 0 ? " closed" : "");
        for (const struct opening *at = day->openings; at < day->openings + day->count; at++) {
            used = strlen(text);
            // "11:00-10:00" could mean the same evening, and would be refused.
            bool needs_am =
                at->opens / 60 <= 12 && at->closes / 60 >= 24 + 10 && at->closes / 60 < 24 + 12;
            snprintf(text + used, capacity - used, " %02d:%02d-%02d:%02d%s", at->opens / 60,
                     at->opens % 60, at->closes / 60 % 24, at->closes % 60, needs_am ? "am" : "");
        }
    }
}

static bool day_includes(const struct opening_day *day, int minute)
{
    for (int i = 0; i < day->count; i++) {
        if (minute >= day->openings[i].opens && minute < day->openings[i].closes) {
            return true;
        }
    }
    return false;
}

bool opening_hours_include(const struct opening_hours *hours, int weekday, int minute)
{
    return day_includes(&hours->days[weekday], minute) ||
           day_includes(&hours->days[wrap_int(weekday - 1, DAYS_PER_WEEK)],
                        minute + MINUTES_PER_DAY);
}
