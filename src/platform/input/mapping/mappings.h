// SDL's gamecontrollerdb.txt: lines of "GUID,name,target:source,...".
#pragma once

#include "layout.h"

#include <flipcade/text.h>

// mapping_sources.c: the caller frees each. A source that cannot be used gets a warning.
void mappings_load(const char *path, struct bytes mappings[MAPPING_SOURCES]);

// mappings.c: fails, with the cause, on text that holds no mapping for Linux.
bool mappings_check(struct bytes mappings, struct error *error);
// Finds the node's line and lays it over `layout`. False, with no role changed, if no line fits.
bool layout_apply_mappings(struct layout *layout, const struct capabilities *capabilities,
                           struct bytes mappings);
