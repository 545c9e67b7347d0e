// The menus for the date, the time and the time zone.
#include "menu.h"
#include "settings/time_zones.h"

#include <string.h>

#define EARLIEST_YEAR 2026
#define YEARS 60

enum clock_part { CLOCK_YEAR, CLOCK_MONTH, CLOCK_DAY, CLOCK_HOUR, CLOCK_MINUTE, CLOCK_PARTS };

static int days_in_month(const struct tm *time)
{
    struct tm last = {.tm_year = time->tm_year, .tm_mon = time->tm_mon + 1, .tm_mday = 0};
    timegm(&last);
    return last.tm_mday;
}

static struct answer step_clock(struct service *service, int part, int direction)
{
    struct tm *time = &service->new_time;
    const struct {
        int *value;
        int lowest, count;
    } parts[CLOCK_PARTS] = {
        {&time->tm_year, EARLIEST_YEAR - 1900, YEARS},
        {&time->tm_mon, 0, 12},
        {&time->tm_mday, 1, days_in_month(time)},
        {&time->tm_hour, 0, 24},
        {&time->tm_min, 0, 60},
    };
    int lowest = parts[part].lowest;
    *parts[part].value =
        lowest + wrap_int(*parts[part].value - lowest + direction, parts[part].count);
    time->tm_mday = min_int(time->tm_mday, days_in_month(time));
    return answer(STAY);
}

static struct answer set_clock(struct service *service, int unused)
{
    (void)unused;
    char request[32];
    struct tm time = service->new_time;
    time.tm_isdst = -1;
    mktime(&time); // For the zone's offset on that day.
    strftime(request, sizeof request, "clock %Y-%m-%d %H:%M %z", &time);
    menu_go_back(service);
    return errand_run(service, TRANSLATABLE("CLOCK"), request, NULL);
}

static void list_clock(const struct service *service, struct rows *rows)
{
    static const char *const labels[CLOCK_PARTS] = {TRANSLATABLE("Year"), TRANSLATABLE("Month"),
                                                    TRANSLATABLE("Day"), TRANSLATABLE("Hour"),
                                                    TRANSLATABLE("Minute")};
    const struct tm *time = &service->new_time;
    const int values[CLOCK_PARTS] = {time->tm_year + 1900, time->tm_mon + 1, time->tm_mday,
                                     time->tm_hour, time->tm_min};
    const char *help = TRANSLATABLE("The clock changes only when you choose Set the clock.");
    for (int part = 0; part < CLOCK_PARTS; part++) {
        struct row row = {.help = help, .argument = part, .step = step_clock};
        row_set_value(rows_add(rows, row, "%s", translate(labels[part])), "%02d", values[part]);
    }
    rows_add(rows, (struct row){.act = set_clock}, TRANSLATABLE("Set the clock"));
}

static struct tm local_now(const struct service *service)
{
    struct tm now;
    gmtime_r(&(time_t){service->machine->clock.local}, &now);
    return now;
}

static struct answer open_clock(struct service *service, int unused)
{
    (void)unused;
    static const struct menu clock_menu = {TRANSLATABLE("CLOCK"), list_clock};
    service->new_time = local_now(service);
    service->new_time.tm_year = max_int(service->new_time.tm_year, EARLIEST_YEAR - 1900);
    return menu_enter(service, &clock_menu);
}

static struct answer choose_zone(struct service *service, int zone)
{
    menu_go_back(service);
    menu_go_back(service);
    return menu_set(service, SETTING_cabinet_time_zone, time_zones()->names[zone]);
}

static bool share_a_region(const char *zone, const char *other)
{
    return strncmp(zone, other, strcspn(zone, "/") + 1) == 0;
}

static void write_city(char *text, size_t capacity, const char *zone)
{
    snprintf(text, capacity, "%s", strchr(zone, '/') ? strchr(zone, '/') + 1 : zone);
    for (char *gap; (gap = strchr(text, '_'));) {
        *gap = ' ';
    }
}

static void list_cities(const struct service *service, struct rows *rows)
{
    const struct time_zones *zones = time_zones();
    for (int zone = service->first_zone;
         zone < zones->count &&
         share_a_region(zones->names[zone], zones->names[service->first_zone]);
         zone++) {
        struct row *row = rows_add(
            rows,
            (struct row){.help = TRANSLATABLE("Choose a city that has the same time as you."),
                         .argument = zone,
                         .act = choose_zone},
            "%s", "");
        write_city(row->label, sizeof row->label, zones->names[zone]);
    }
}

static struct answer open_region(struct service *service, int first_zone)
{
    static const struct menu cities_menu = {TRANSLATABLE("TIME ZONE"), list_cities};
    service->first_zone = first_zone;
    return menu_enter(service, &cities_menu);
}

static struct answer use_machines_zone(struct service *service, int unused)
{
    (void)unused;
    menu_go_back(service);
    return menu_set(service, SETTING_cabinet_time_zone, "auto");
}

static void list_regions(const struct service *service, struct rows *rows)
{
    (void)service;
    const struct time_zones *zones = time_zones();
    for (int zone = 0; zone < zones->count; zone++) {
        const char *name = zones->names[zone];
        if (zone == 0 || !share_a_region(name, zones->names[zone - 1])) {
            rows_add(rows, (struct row){.argument = zone, .act = open_region}, "%.*s",
                     (int)strcspn(name, "/"), name);
        }
    }
    rows_add(rows,
             (struct row){.help = TRANSLATABLE("On a card this is UTC, with no summer time."),
                          .act = use_machines_zone},
             TRANSLATABLE("The machine's own"));
}

static void add_time_zone(struct rows *rows, const struct service *service)
{
    static const struct menu regions_menu = {TRANSLATABLE("TIME ZONE"), list_regions};
    struct row row = {.help = TRANSLATABLE("With the right zone, the clock follows summer time."),
                      .menu = &regions_menu};
    const char *zone = time_zone_name(service->settings->cabinet_time_zone);
    write_city(row.value, sizeof row.value, zone ? zone : translate("The machine's own"));
    rows_add(rows, row, TRANSLATABLE("Time zone"));
}

void rows_add_clock(struct rows *rows, const struct service *service)
{
    add_time_zone(rows, service);
    struct row row = {.help = TRANSLATABLE("The books and the opening hours follow this clock."),
                      .act = open_clock};
    if (!service->machine->errands) {
        row =
            (struct row){.help = TRANSLATABLE(
                             "This menu can set the clock only when flipcade runs as a service.")};
    }
    struct tm now = local_now(service);
    strftime(row.value, sizeof row.value, "%Y-%m-%d %H:%M", &now);
    row.is_alarming = service->archive->calendar.today == NO_DAY;
    rows_add(rows, row, TRANSLATABLE("Clock"));
}
