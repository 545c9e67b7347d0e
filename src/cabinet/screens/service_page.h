// What the service menu's pages have in common, those that teach controls included.
#pragma once

#include "ui.h"

// Draws the background, the title and the hint, which are translated already. Returns the area
// between them. A tap on the arrow beside the title, or on the hint, is a press of Start.
struct rect service_frame(const struct view *view, const char *title, const char *hint);

// Leaves the service menu if the operator has walked away, and otherwise stays.
struct answer service_mind_idle(const struct screen_tick *tick);
