// What the keys of keyboards, key encoders and remote controls do.
#pragma once

#include "role.h"

// On a keyboard that carries this many players.
struct role key_map_role(int code, int players);

// Only the power and volume keys, which work on devices that are not for playing.
struct role key_map_machine_role(int code);
