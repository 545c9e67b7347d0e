// Weeks and dates, from the number of a day.
#include "takings.h"

#include <time.h>

int first_day_of_week(int day)
{
    // Day 0 was a Thursday.
    return day - (day + 3) % 7;
}

void day_format(int day, char text[DAY_TEXT_SIZE])
{
    struct tm date;
    text[0] = '\0';
    if (day != NO_DAY && gmtime_r(&(time_t){(time_t)day * SECONDS_PER_DAY}, &date)) {
        strftime(text, DAY_TEXT_SIZE, "%Y-%m-%d", &date);
    }
}
