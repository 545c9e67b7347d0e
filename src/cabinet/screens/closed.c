// The screen that shows nothing, and when it is due.
#include "closed.h"

#include "settings/opening_hours.h"

// The first day of 1970 was a Thursday.
#define FIRST_WEEKDAY 4

bool is_closing_time(const struct settings *settings, int64_t local_time)
{
    struct opening_hours hours;
    int64_t minutes = local_time / 60;
    return opening_hours_parse(settings->cabinet_opening_hours, &hours, &(struct error){0}) &&
           !opening_hours_include(
               &hours, (int)((minutes / MINUTES_PER_DAY + FIRST_WEEKDAY) % DAYS_PER_WEEK),
               (int)(minutes % MINUTES_PER_DAY));
}

// The press that wakes the cabinet does nothing else.
static struct answer tick_closed(void *state, const struct screen_tick *tick)
{
    (void)state;
    return answer(tick->touched ? GO_ATTRACT : STAY);
}

static void describe_closed(const void *state, const struct view *view)
{
    (void)state, (void)view;
}

const struct screen closed_screen = {"closed", tick_closed, describe_closed, GROUP_CLOSED};
