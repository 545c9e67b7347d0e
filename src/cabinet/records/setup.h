// What the operator has set up in the service menu: settings, and mappings of controllers.
#pragma once

#include "document.h"

#include <flipcade/base/control.h>

struct bindings {
    struct binding items[MAX_BINDINGS]; // The oldest first.
    int count;
};

extern const struct document_type bindings_document;
// Its value is a struct settings.
extern const struct document_type menu_document;

// Displaces what it contradicts, and the oldest binding if there is no room.
void bindings_put(struct bindings *bindings, const struct binding *binding);
