// Where the classic hero is shown, which is not quite where the rules have it.
#pragma once

#include "../../rules/classic/round.h"
#include "../stage.h"

struct point maze_hero_point(const struct round *round, const struct maze *maze);
