// What the operator taught, as the last step of a layout.
#pragma once

#include "layout.h"

void layout_apply_bindings(struct layout *layout, const struct capabilities *capabilities,
                           const struct layout_rules *rules);
void layout_apply_calibration(struct layout *layout, const struct capabilities *capabilities,
                              const char *port, const struct layout_rules *rules);
