// Whatever the file holds, a direction that is known by its code stays what it was.
#include "platform/input/mappings.h"
#include <flipcade/base/memory.h>
#include <stdlib.h>
#include <string.h>

#define GUID "030000005e0400008e02000010010000,"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void try_file(struct bytes file)
{
    struct capabilities pad = {.name = "Pad", .id = {BUS_USB, 0x045e, 0x028e, 0x0110}};
    memset(&pad.keys[BTN_SOUTH], true, 10);
    memset(&pad.keys[BTN_DPAD_UP], true, 4);
    struct layout before, after;
    layout_from_rules(&before, &pad, NODE_PAD);
    after = before;
    layout_apply_mappings(&after, &pad, file);
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (role_is_direction(before.roles[control]) &&
            after.roles[control].action != before.roles[control].action) {
            abort();
        }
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
