// A layout is built in three steps, each of which overrules the one before: rules about
// capabilities, an SDL mapping, and what the operator taught the wizard.
#pragma once

#include "layout.h"

void layout_build(struct layout *layout, const struct capabilities *capabilities, const char *port,
                  const struct layout_rules *rules);
