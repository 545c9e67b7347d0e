// The shapes of wave that a voice can play.
#include "waves.h"

#include <math.h>

#define HIGHEST_HARMONIC_HERTZ 22000

void waves_init(struct waves *waves)
{
    int32_t sine[WAVE_SIZE];
    for (int i = 0; i < WAVE_SIZE; i++) {
        sine[i] = (int32_t)lrint(WAVE_HEIGHT * sin(2 * M_PI * i / WAVE_SIZE));
    }
    for (int i = 0; i <= WAVE_SIZE; i++) {
        int32_t saw = 0, triangle = 0;
        int harmonic = 1;
        for (int table = 0; table < WAVE_TABLES; table++) {
            for (; harmonic <= 1 << table; harmonic++) {
                int32_t height = sine[i * harmonic % WAVE_SIZE];
                saw += height / harmonic;
                if (harmonic % 2 == 1) {
                    triangle += (harmonic % 4 == 1 ? height : -height) / (harmonic * harmonic);
                }
            }
            waves->saw[table][i] = (int16_t)saw;
            waves->triangle[table][i] = (int16_t)triangle;
        }
    }
}

const int16_t *waves_table(const struct waves *waves, enum wave wave, float hertz)
{
    int table = 0;
    while (wave != WAVE_SINE && table + 1 < WAVE_TABLES &&
           hertz * (float)(2 << table) < HIGHEST_HARMONIC_HERTZ) {
        table++;
    }
    return wave == WAVE_TRIANGLE ? waves->triangle[table] : waves->saw[table];
}
