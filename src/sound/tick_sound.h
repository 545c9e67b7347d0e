// What a tick of the cabinet wants heard.
#pragma once

#include "base/nanos.h"

#include <flipcade/cue.h>
#include <stdbool.h>

// One tick of the whole cabinet. The game's sounds can be stopped apart from the menus'.
struct tick_sound {
    struct cues game, cabinet;
    enum game_sound { GAME_SOUND_OFF, GAME_SOUND_ON, GAME_SOUND_PAUSED } game_sound;
    int volume;                   // Percent.
    const struct bank *game_bank; // The game's own sounds, or NULL.
};
