// Watches consecutive frames for flashing that can cause seizures, by the rule of WCAG 2.3.1: more
// than three flashes in a second, over more than a quarter of any 10-degree field of view. That
// field is a third of the screen each way, so the rule for televisions (ITU-R BT.1702), which
// allows a quarter of the whole screen, is met as well.
#pragma once

#include "base/surface.h"

#define FLASHING_SHARE_ALLOWED 0.25F

struct flash_watch;

struct flash_watch *flash_watch_create(int width, int height);
void flash_watch_destroy(struct flash_watch *watch);

// Takes the next frame of sixty a second, as XRGB8888. Returns the largest share of any field that
// is flashing too fast.
float flash_watch_add(struct flash_watch *watch, struct surface frame);
