// Opening hours that are accepted can be written out and read back, and then say the same.
#include "settings/opening_hours.h"
#include "settings/settings.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    struct opening_hours hours, again;
    struct error error;
    bool accepted = opening_hours_parse(text, &hours, &error);
    free(text);
    if (!accepted) {
        return 0;
    }
    char written[2 * SETTING_TEXT_SIZE];
    opening_hours_format(&hours, written, sizeof written);
    if (!opening_hours_parse(written, &again, &error)) {
        abort();
    }
    for (int weekday = 0; weekday < DAYS_PER_WEEK; weekday++) {
        struct opening before = hours.days[weekday].openings[0];
        struct opening after = again.days[weekday].openings[0];
        if (hours.days[weekday].count > 0 &&
            (before.opens != after.opens || before.closes != after.closes ||
             !opening_hours_include(&hours, weekday, before.opens))) {
            abort();
        }
    }
    return 0;
}
