// Whatever the file holds, every value in effect is one that would be accepted again.
#include "settings/settings.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct settings settings;
    settings_init(&settings);
    settings_read_text(&settings, "fuzz.ini", (const char *)data, size);
    // The owner's list of refused initials has a reader of its own.
    settings_read_initials_text(&settings, (const char *)data, size, &(struct error){0});
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        char value[SETTING_TEXT_SIZE];
        struct error error;
        settings_format(&settings, id, value);
        // A file that may have had a PIN leaves one that nobody can write.
        bool is_in_doubt = id == SETTING_cabinet_pin && strcmp(value, UNKNOWN_PIN) == 0;
        if (strchr(value, '\n') ||
            !(is_in_doubt || settings_menu_choose(&settings, id, value, &error))) {
            abort();
        }
    }
    return 0;
}
