// SDL's gamecontrollerdb.txt: lines of "GUID,name,target:source,...".
//
// Only buttons are taken from it. Lines are often written for another kernel's numbering, whereas
// a direction read by its evdev code is right on all of them.
#pragma once

#include "layout.h"
#include <flipcade/base/file.h>

// Finds the node's line and lays it over `layout`. False, with nothing changed, if no line fits.
bool layout_apply_mappings(struct layout *layout, const struct capabilities *capabilities,
                           struct bytes mappings);
