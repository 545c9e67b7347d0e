// Running a mixer tick by tick, and measuring what comes out.
#pragma once

#include "sound/mixer.h"

#include <assert.h>
#include <flipcade/maths.h>
#include <math.h>
#include <stdlib.h>

#define TICK_FRAMES (MIXER_RATE / TICKS_PER_SECOND)
#define LONGEST_TAPE (72 * TICKS_PER_SECOND)

struct tape {
    int16_t frames[LONGEST_TAPE * TICK_FRAMES][2];
    int ticks;
};

static inline struct tick_sound quiet_tick(void)
{
    return (struct tick_sound){.game_sound = GAME_SOUND_ON, .volume = 100};
}

// What is played is played on the first of the ticks only.
static inline void record(struct tape *tape, struct mixer *mixer, struct tick_sound tick, int ticks)
{
    assert(tape->ticks + ticks <= LONGEST_TAPE);
    for (int i = 0; i < ticks; i++) {
        mixer_apply(mixer, &tick);
        mixer_render(mixer, tape->frames[tape->ticks++ * TICK_FRAMES], TICK_FRAMES);
        tick.game.played.count = tick.cabinet.played.count = 0;
    }
}

static inline int side_peak(const struct tape *tape, int side, int from_tick, int to_tick)
{
    int highest = 0;
    for (int i = from_tick * TICK_FRAMES; i < to_tick * TICK_FRAMES; i++) {
        highest = max_int(highest, abs(tape->frames[i][side]));
    }
    return highest;
}

static inline int peak(const struct tape *tape, int from_tick, int to_tick)
{
    return max_int(side_peak(tape, 0, from_tick, to_tick), side_peak(tape, 1, from_tick, to_tick));
}

// The height of one frequency on the left, through a Hann window.
static inline double strength(const struct tape *tape, double hertz, int from_tick, int to_tick)
{
    int count = (to_tick - from_tick) * TICK_FRAMES;
    int first = from_tick * TICK_FRAMES;
    double real = 0, imaginary = 0;
    for (int i = 0; i < count; i++) {
        double sample = tape->frames[first + i][0] * (1 - cos(2 * M_PI * i / count));
        real += sample * cos(2 * M_PI * hertz * i / MIXER_RATE);
        imaginary += sample * sin(2 * M_PI * hertz * i / MIXER_RATE);
    }
    return 2 * hypot(real, imaginary) / count;
}
