// The parts of the picture, each in the file of its name. view.c puts them in order.
#pragma once

#include "frame.h"

// These draw in field units.
void describe_bunkers(const struct frame *frame);
void describe_attackers(const struct frame *frame);
void describe_boss(const struct frame *frame);
void describe_sights(const struct frame *frame);
void describe_effects_behind(const struct frame *frame);
void describe_effects_in_front(const struct frame *frame);

// These draw in canvas units.
void describe_scenery(struct scene *scene, const struct layout *layout, int level);
void describe_panels_behind(const struct frame *frame);
void describe_panels_in_front(const struct frame *frame);
void describe_popups(const struct frame *frame);
void describe_notices(const struct frame *frame);
void describe_tally(const struct frame *frame);
