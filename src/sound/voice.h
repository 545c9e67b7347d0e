// Plays one part: an oscillator, a filter and an envelope. A new note takes up the phase and the
// loudness where the last one left them, so nothing ever jumps.
#pragma once

#include "block.h"
#include "waves.h"

struct voice {
    const struct sound *sound;
    const struct sound_part *part;
    float loudness;
    float pan, left, right;
    float decay, release, smoothing; // The share of the way that each goes in one block or sample.

    int pass, next_note;
    const struct note *note; // NULL before the first.
    double note_start;
    bool attacking;
    float envelope;

    uint32_t phase, noise;
    int32_t filter[2], gains[2];
};

// What the voices of one sound share during one block.
struct performance {
    double time; // Milliseconds since the sound began.
    float pitch, pan, fade;
    bool loops;
};

void voice_start(struct voice *voice, const struct sound *sound, const struct sound_part *part,
                 uint32_t seed);

// Adds one block to `mix`. False once the voice has nothing more to play.
bool voice_render(struct voice *voice, const struct waves *waves,
                  const struct performance *performance, struct block *mix);
