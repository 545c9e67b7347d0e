// What Shoal adds to the rules of Rush: bubbles, rescues and beams.
#pragma once

#include "arena.h"

#define TEAM_LIVES 3
#define BUBBLE_TICKS SECONDS(10)

// Once a tick: frees each bubbled fish that a partner touches, and stuns hunters in beams.
void shoal_help_each_other(struct arena *arena);
// Whether two fish have joined their lanterns.
bool shoal_has_beam(const struct arena *arena, int first, int second);
