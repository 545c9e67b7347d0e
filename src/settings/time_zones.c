// Reads tzdata's list of zones, and hands the chosen one to the C library.
#include "time_zones.h"

#include "base/file.h"

#include <flipcade/maths.h>
#include <flipcade/text.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define ZONE_LIST "/usr/share/zoneinfo/zone.tab"
#define MAX_LIST_SIZE (1 << 20)

static int compare_names(const void *first, const void *second)
{
    return strcmp(first, second);
}

const struct time_zones *time_zones(void)
{
    static struct time_zones zones;
    struct bytes file;
    if (zones.count > 0 || !file_read(ZONE_LIST, MAX_LIST_SIZE, &file, &(struct error){0})) {
        return &zones;
    }
    // A line has a country, a position and the name.
    char *rest = file.data;
    for (char *line; (line = strsep(&rest, "\n")) && zones.count < COUNT_OF(zones.names);) {
        zones.count += *line != '#' && sscanf(line, "%*s %*s %39s", zones.names[zones.count]) == 1;
    }
    free(file.data);
    qsort(zones.names, zones.count, sizeof *zones.names, compare_names);
    return &zones;
}

const char *time_zone_name(const char *setting)
{
    char typed[64];
    snprintf(typed, sizeof typed, "%s", setting);
    for (char *space; (space = strchr(typed, ' '));) {
        *space = '_';
    }
    if (strcasecmp(typed, "auto") == 0) {
        return NULL;
    }
    if (strcasecmp(typed, "UTC") == 0 || strcasecmp(typed, "Etc/UTC") == 0) {
        return "UTC";
    }
    const struct time_zones *zones = time_zones();
    for (int i = 0; i < zones->count; i++) {
        const char *name = zones->names[i];
        if (strcasecmp(typed, name) == 0 || strcasecmp(typed, basename(name)) == 0) {
            return name;
        }
    }
    return NULL;
}

bool time_zone_check(const char *setting, struct error *error)
{
    return strcasecmp(setting, "auto") == 0 || time_zone_name(setting) ||
           fail(error,
                "\"%s\" is not a time zone; write one such as Europe/Berlin or America/New_York, "
                "or choose it in the service menu",
                setting);
}

// TZ is never unset again, since adding a variable is not safe while other threads read them.
void time_zone_use(const char *setting)
{
    static const char *machines_own;
    if (!machines_own) {
        const char *given = getenv("TZ");
        machines_own = given ? given : ":/etc/localtime";
    }
    const char *name = time_zone_name(setting);
    setenv("TZ", name ? name : machines_own, true);
    tzset();
}

struct wall_clock time_zone_convert(struct wall_clock clock, const char *setting)
{
    if (time_zone_name(setting)) {
        time_zone_use(setting);
        struct tm local = {0};
        localtime_r(&(time_t){clock.utc}, &local);
        clock.local = clock.utc + local.tm_gmtoff;
    }
    return clock;
}
