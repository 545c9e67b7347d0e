// Groups the changed parts of a frame into a few boxes, for a display that must be sent each one.
#pragma once

#include "base/box.h"

#define MAX_UPLOADS 16

// Writes boxes that together cover all of `changes`, and returns how many.
int plan_uploads(const struct box *changes, int count, struct box uploads[MAX_UPLOADS]);
