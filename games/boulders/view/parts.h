// The parts of the picture. view.c puts them in order.
#pragma once

#include "frame.h"

// These draw in field units.
void describe_bunkers(const struct frame *frame);
void describe_attackers(const struct frame *frame);
void describe_boss(const struct frame *frame);
void describe_prizes(const struct frame *frame);
void describe_darkened_sky(const struct frame *frame);
void describe_downfall(const struct frame *frame);
void describe_sights(const struct frame *frame);
void describe_effects_behind(const struct frame *frame);
void describe_effects_in_front(const struct frame *frame);

// These draw in canvas units.
void describe_scenery(struct scene *scene, const struct layout *layout, int level);
void describe_panels_behind(const struct frame *frame);
void describe_panels_in_front(const struct frame *frame);
void describe_popups(const struct frame *frame);
void describe_notices(const struct frame *frame);
void describe_choice(const struct frame *frame);
void describe_downfall_headline(const struct frame *frame);
void describe_tally(const struct frame *frame);
