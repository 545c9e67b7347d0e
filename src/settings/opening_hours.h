// The hours of the week in which a cabinet is open, as the setting cabinet.opening_hours gives
// them.
#pragma once

#include <flipcade/error.h>
#include <stddef.h>

#define DAYS_PER_WEEK 7
#define MINUTES_PER_DAY (24 * 60)
#define MAX_OPENINGS_PER_DAY 4

// In minutes from the midnight at which its day begins. It may close on the day after.
struct opening {
    int opens, closes;
};

// Weekdays count from Sunday, which is 0, as in struct tm.
struct opening_hours {
    struct opening_day {
        struct opening openings[MAX_OPENINGS_PER_DAY];
        int count;
    } days[DAYS_PER_WEEK];
};

// Reads "always", or such as "Mon-Fri 09:00-17:00, Sat 6pm-2am". Allocates nothing.
bool opening_hours_parse(const char *text, struct opening_hours *hours, struct error *error);

// Writes them in a form that opening_hours_parse() reads.
void opening_hours_format(const struct opening_hours *hours, char *text, size_t capacity);

// `minute` counts from local midnight.
bool opening_hours_include(const struct opening_hours *hours, int weekday, int minute);
