// The layout of a pad, from the codes that it has.
#pragma once

#include "layout.h"

void layout_pad(struct layout *layout, const struct capabilities *capabilities);
// The hat, the d-pad, Start and Select, where the driver names them so.
void layout_named_buttons(struct layout *layout);
