// Each voice is a sound one bar long, and all are started together on the first tick of a bar. So a
// voice can join or leave at any bar and stay in time. Moving their pitch gives the four chords.
#include "music.h"

#include <flipcade/maths.h>

void maze_music_play(struct cues *cues, int tick, int voices)
{
    static const float roots[] = {0, -4, 3, -2}; // D, B flat, F and C.
    static const char *const tunes[] = {"tune-1", "tune-2", "tune-3", "tune-4"};
    if (tick % BAR_TICKS != 0) {
        return;
    }
    int bar = tick / BAR_TICKS % COUNT_OF(roots);
    const struct cue parts[MUSIC_VOICES] = {
        {"bass", roots[bar]},   {"drums"},    {"chords", roots[bar]},
        {"ripple", roots[bar]}, {tunes[bar]},
    };
    for (int i = 0; i < voices; i++) {
        cue_list_add(&cues->played, parts[i]);
    }
}

void maze_music_hold_fright(struct cues *cues, bool ending)
{
    cues_hold(cues, "fright", ending ? 7 : 0);
}
