// The stored last good settings, whatever they hold.
#include "settings/settings.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span body = {(const char *)data, (int)size};
    free(settings_hide_pin(body, 1).data);

    // With a file that nobody understands, every stored value is taken, and must be stored again.
    static struct settings settings;
    static char stored[2][SETTINGS_EXPORT_SIZE];
    for (int round = 0; round < 2; round++) {
        settings_init(&settings);
        settings_read_text(&settings, "fuzz.ini", "?", 1);
        settings_last_good_import(&settings, body.start, body.length);
        body.start = stored[round];
        body.length =
            (int)settings_last_good_export(&settings, stored[round], sizeof stored[round]);
    }
    if (settings.mistake_count != 1 || strlen(stored[1]) > strlen(stored[0])) {
        abort();
    }
    return 0;
}
