// The question that lies over a game which has been left alone.
#pragma once

#include "screen.h"

// `asked` are some of the game's `players`.
void describe_still_there(struct scene *scene, seat_set asked, seat_set players, int seconds);
