// This is part of the game interface.
#pragma once

#include <flipcade/random.h>
