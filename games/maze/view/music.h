// The music of play, and the sound of a fright. Both are the same in every mode.
#pragma once

#include <flipcade/cue.h>
#include <stdbool.h>

#define MUSIC_VOICES 5
#define BAR_TICKS 96

// Call it in each tick of play, with the ticks since that began and from 1 to MUSIC_VOICES voices.
void maze_music_play(struct cues *cues, int tick, int voices);
// The sound rises while the chasers flash, so that the warning is heard as well as seen.
void maze_music_hold_fright(struct cues *cues, bool ending);
