// Pearl Snatch: four octopuses reach into a whirlpool for pearls, and rob each other.
#pragma once

#include <flipcade/game.h>

extern const struct mode_code pearls_classic;
