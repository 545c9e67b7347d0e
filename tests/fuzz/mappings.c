// Whatever an SDL mapping file holds, a d-pad that is also a hat keeps its meaning, and a file that
// is said to be of no use changes nothing.
#include "platform/input/mapping/mappings.h"
#include "base/memory.h"
#include "platform/input/mapping/layout_build.h"

#include <stdlib.h>
#include <string.h>

#define GUID "030000005e0400008e02000010010000,"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void try_file(struct bytes file)
{
    struct capabilities pad = {.name = "Pad", .id = {BUS_USB, 0x045e, 0x028e, 0x0110}};
    memset(&pad.keys[BTN_SOUTH], true, 10);
    memset(&pad.keys[BTN_DPAD_UP], true, 4);
    memset(&pad.absolute[ABS_X], true, 4);
    memset(&pad.absolute[ABS_HAT0X], true, 2);
    static struct layout_rules rules = {.keyboard_players = 2};
    rules.mappings[0] = file;
    struct layout layout;
    layout_build(&layout, &pad, "", &rules);
    for (enum action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        if (layout.roles[BTN_DPAD_UP + action].action != action) {
            abort();
        }
    }
    if (!mappings_check(file, &(struct error){0}) && strstr(layout.source, "SDL")) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    // Tried with the pad's GUID before it too, which would otherwise take long to guess.
    size_t prefix = strlen(GUID);
    char *text = allocate(prefix + size);
    memcpy(text, GUID, sizeof GUID - 1);
    memcpy(text + prefix, data, size);
    try_file((struct bytes){text, prefix + size});
    try_file((struct bytes){text + prefix, size});
    free(text);
    return 0;
}
