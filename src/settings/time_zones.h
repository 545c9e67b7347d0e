// The time zones that cabinet.time_zone can name, from the machine's own list.
#pragma once

#include "base/wall_clock.h"

#include <flipcade/error.h>

struct time_zones {
    int count;
    char names[1024][40]; // Such as "America/New_York", in order.
};

// The first call reads the list.
const struct time_zones *time_zones(void);

// Takes "auto", "UTC", a zone, or its city alone, in any letter case and with spaces for "_".
bool time_zone_check(const char *setting, struct error *error);
// The zone's name as the list has it. NULL for "auto".
const char *time_zone_name(const char *setting);
// Makes it the program's local time. The first call must come before any thread starts.
void time_zone_use(const char *setting);
// For a clock that was read before the setting was known. With "auto" it is left as it is.
struct wall_clock time_zone_convert(struct wall_clock clock, const char *setting);
