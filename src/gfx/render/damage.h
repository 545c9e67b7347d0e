// The parts of the screen that need painting. pixman's regions would be exact, but they allocate;
// these boxes may overlap and cover a little too much, which costs time and never a wrong pixel.
#pragma once

#include "marks.h"

#define MAX_DAMAGE_BOXES 128

struct damage {
    struct box boxes[MAX_DAMAGE_BOXES];
    int count;
};

void damage_copy(struct damage *to, const struct damage *from);
void damage_add(struct damage *damage, struct box box);
void damage_add_all(struct damage *damage, const struct damage *more);

// Adds wherever the two lists could paint different pixels.
void damage_add_difference(struct damage *damage, const struct mark_list *before,
                           const struct mark_list *after);
