// Stone Rain: blast the boulders before they reach the bunkers.
#pragma once

#include <flipcade/game.h>

extern const struct mode_code boulders_classic;
