// One line of an SDL mapping file.
#pragma once

#include "layout.h"

#include <flipcade/text.h>

// The value of one "target:source" among a line's fields; empty if it has none.
struct span mapping_field(struct span fields, const char *name);
// Fails, with nothing changed, if the line was written for other hardware with the same ids.
bool mapping_apply(struct layout *layout, const struct capabilities *capabilities,
                   struct span fields, struct error *error);
