// The menu for cabinet.opening_hours: when the cabinet opens and closes on each day.
//
// It changes a day's first opening. Further openings can be written only in the settings file.
#include "menu.h"
#include "settings/opening_hours.h"

#include <string.h>

#define MONDAY 1
#define STEP_MINUTES 30
#define USUAL_HOURS "09:00-23:00"

static const struct {
    const char *opens, *closes;
} labels[DAYS_PER_WEEK] = {
    {TRANSLATABLE("Sunday from"), TRANSLATABLE("Sunday until")},
    {TRANSLATABLE("Monday from"), TRANSLATABLE("Monday until")},
    {TRANSLATABLE("Tuesday from"), TRANSLATABLE("Tuesday until")},
    {TRANSLATABLE("Wednesday from"), TRANSLATABLE("Wednesday until")},
    {TRANSLATABLE("Thursday from"), TRANSLATABLE("Thursday until")},
    {TRANSLATABLE("Friday from"), TRANSLATABLE("Friday until")},
    {TRANSLATABLE("Saturday from"), TRANSLATABLE("Saturday until")},
};

static bool is_always_open(const struct service *service)
{
    const char *text = service->settings->cabinet_opening_hours;
    return strcmp(text, "always") == 0 || strcmp(text, "off") == 0;
}

static struct opening_hours present_hours(const struct service *service)
{
    struct opening_hours hours;
    opening_hours_parse(service->settings->cabinet_opening_hours, &hours, &(struct error){0});
    return hours;
}

static struct answer set_hours(struct service *service, const struct opening_hours *hours)
{
    char text[2 * SETTING_TEXT_SIZE]; // What is too long for a setting is refused, and not cut.
    opening_hours_format(hours, text, sizeof text);
    return menu_set(service, SETTING_cabinet_opening_hours, text);
}

static struct answer toggle_always(struct service *service, int unused, int direction)
{
    (void)unused, (void)direction;
    return menu_set(service, SETTING_cabinet_opening_hours,
                    is_always_open(service) ? USUAL_HOURS : "always");
}

// To the next half hour. The result may lie outside the day.
static int stepped_time(int minute, int direction)
{
    return (minute + (direction > 0 ? STEP_MINUTES : STEP_MINUTES - 1)) / STEP_MINUTES *
               STEP_MINUTES -
           (direction > 0 ? 0 : STEP_MINUTES);
}

// "Closed" lies between the last half hour of the day and the first.
static struct answer step_opens(struct service *service, int weekday, int direction)
{
    struct opening_hours hours = present_hours(service);
    struct opening_day *day = &hours.days[weekday];
    int *opens = &day->openings[0].opens;
    if (day->count == 0) {
        *day = (struct opening_day){
            {{direction > 0 ? 0 : MINUTES_PER_DAY - STEP_MINUTES, MINUTES_PER_DAY}}, 1};
    } else {
        *opens = stepped_time(*opens, direction);
        day->count = *opens < 0 || *opens >= MINUTES_PER_DAY ? 0 : day->count;
    }
    return set_hours(service, &hours);
}

static struct answer step_closes(struct service *service, int weekday, int direction)
{
    struct opening_hours hours = present_hours(service);
    int *closes = &hours.days[weekday].openings[0].closes;
    *closes = wrap_int(stepped_time(*closes, direction), MINUTES_PER_DAY);
    return set_hours(service, &hours);
}

static struct answer copy_monday(struct service *service, int unused)
{
    (void)unused;
    struct opening_hours hours = present_hours(service);
    for (int weekday = 0; weekday < DAYS_PER_WEEK; weekday++) {
        hours.days[weekday] = hours.days[MONDAY];
    }
    return set_hours(service, &hours);
}

static void show_time(struct row *row, int minute)
{
    row_set_value(row, "%02d:%02d", minute / 60 % 24, minute % 60);
}

static void add_day(struct rows *rows, const struct opening_day *day, int weekday)
{
    struct row row = {.help = TRANSLATABLE("To close for the whole day, go back past 00:00."),
                      .argument = weekday,
                      .step = step_opens};
    struct row *opens = rows_add(rows, row, "%s", translate(labels[weekday].opens));
    if (day->count == 0) {
        row_set_value(opens, "%s", translate("closed"));
        return;
    }
    show_time(opens, day->openings[0].opens);
    row.help = TRANSLATABLE("This may be after midnight.");
    row.step = step_closes;
    show_time(rows_add(rows, row, "%s", translate(labels[weekday].closes)),
              day->openings[0].closes);
}

static void list_hours(const struct service *service, struct rows *rows)
{
    bool always = is_always_open(service);
    struct row row = {
        .help =
            TRANSLATABLE("While you are closed the screen is off. A coin or a button wakes it."),
        .step = toggle_always,
        .question = always ? NULL : TRANSLATABLE("Forget the opening hours of every day?")};
    row_set_switch(rows_add(rows, row, TRANSLATABLE("Always open")), always);
    if (always) {
        return;
    }
    struct opening_hours hours = present_hours(service);
    for (int day = MONDAY; day < MONDAY + DAYS_PER_WEEK; day++) {
        add_day(rows, &hours.days[day % DAYS_PER_WEEK], day % DAYS_PER_WEEK);
    }
    rows_add(rows,
             (struct row){.act = copy_monday,
                          .question = TRANSLATABLE("Give every day the same hours as Monday?")},
             TRANSLATABLE("Copy Monday to every day"));
}

const struct menu hours_menu = {TRANSLATABLE("OPENING HOURS"), list_hours};
