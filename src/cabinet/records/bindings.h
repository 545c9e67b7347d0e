// The controllers that were taught or calibrated in the service menu.
#pragma once

#include "document.h"

#include <flipcade/base/control.h>

struct bindings {
    struct binding items[MAX_BINDINGS]; // The oldest first.
    int count;
    struct coin_switches coin_switches;
};

extern const struct document_type bindings_document;

// Displaces what it contradicts, and the oldest binding if there is no room.
void bindings_put(struct bindings *bindings, const struct binding *binding);

bool calibration_can_be_stored(struct affine map);
