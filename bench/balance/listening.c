// Measures a mode's song from its notes, and its whole sound as the mixer plays it.
#include "balance.h"
#include "base/log.h"
#include "sound/bank.h"
#include "sound/mixer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The first voice of a song is its melody, with eight of that voice's steps to a bar.
#define STEPS_IN_BAR 8
#define TICK_FRAMES (MIXER_RATE / TICKS_PER_SECOND)
#define LISTENING_SECONDS 180

static int bar_steps(const struct sound *song)
{
    return STEPS_IN_BAR * (int)song->parts[0].timbre.stretch;
}

// Of the notes that begin in eight bars of the looping song, in the voices that have an echo:
// those carry the tune.
static uint64_t hash_eight_bars(const struct sound *song, int first_bar)
{
    uint64_t hash = 0;
    for (const struct sound_part *part = song->parts; part < song->parts + song->part_count;
         part++) {
        for (int i = 0; i < part->note_count && part->timbre.echo > 0; i++) {
            int step = wrap_int(part->notes[i].start - first_bar * bar_steps(song), song->steps);
            hash += step < 8 * bar_steps(song)
                        ? HASH_FIELDS(HASH_START, step, (int)part->notes[i].from)
                        : 0;
        }
    }
    return hash;
}

static double seconds_to_a_repeat(const struct sound *song)
{
    int bars = song->steps / bar_steps(song);
    int nearest = bars;
    for (int bar = 0; bar < bars; bar++) {
        for (int later = 1; later < nearest; later++) {
            nearest =
                hash_eight_bars(song, bar) == hash_eight_bars(song, bar + later) ? later : nearest;
        }
    }
    return nearest * bar_steps(song) * (double)song->step / 1000;
}

// The K-weighting of ITU-R BS.1770 at 48 kHz: a shelf and then a high pass.
static double weighted(double sample, double memory[2][2])
{
    static const double stages[2][5] = {{1.53512485958697, -2.69169618940638, 1.19839281085285,
                                         -1.69065929318241, 0.73248077421585},
                                        {1, -2, 1, -1.99004745483398, 0.99007225036621}};
    for (int i = 0; i < 2; i++) {
        double out = stages[i][0] * sample + memory[i][0];
        memory[i][0] = stages[i][1] * sample - stages[i][3] * out + memory[i][1];
        memory[i][1] = stages[i][2] * sample - stages[i][4] * out;
        sample = out;
    }
    return sample;
}

struct hearing {
    double loudness;
    int effects, placed_effects, song_ticks, ticks;
};

// The loudness is not gated, which matters little where a song plays nearly all the time.
static struct hearing listen(struct trial trial, const struct bank *bank)
{
    trial.most_seconds = LISTENING_SECONDS;
    struct bout bout = bout_start(&trial, 0);
    struct mixer *mixer = mixer_create();
    struct hearing heard = {0};
    double memory[2][2][2] = {0};
    double energy = 0;
    while (bout_step(&bout)) {
        const struct cues *cues = &bout.output.cues;
        int16_t samples[2 * TICK_FRAMES];
        mixer_apply(mixer, &(struct tick_sound){*cues, .game_sound = GAME_SOUND_ON, .volume = 100,
                                                .game_bank = bank});
        mixer_render(mixer, samples, TICK_FRAMES);
        for (int i = 0; i < COUNT_OF(samples); i++) {
            energy += pow(weighted(samples[i] / 32768.0, memory[i % 2]), 2);
        }
        for (int i = 0; i < cues->played.count; i++) {
            heard.effects++;
            heard.placed_effects += cues->played.cues[i].pan != 0;
        }
        for (int i = 0; i < cues->held.count; i++) {
            heard.song_ticks += bank_find(bank, cues->held.cues[i].name)->is_song;
        }
    }
    heard.ticks = bout.ticks;
    heard.loudness = -0.691 + 10 * log10(energy / bout.ticks / (int)TICK_FRAMES);
    mixer_destroy(mixer);
    bout_finish(&bout);
    return heard;
}

void measure_sound(const struct trial *trial, const char *name, const char *song_name)
{
    char hurry_name[SOUND_NAME_SIZE];
    snprintf(hurry_name, sizeof hurry_name, "%s-hurry", song_name);
    const struct bank *bank = game_of(trial->mode)->sounds;
    const struct sound *song = bank_find(bank, song_name);
    const struct sound *hurry = bank_find(bank, hurry_name);
    if (!song || !hurry) {
        log_error("there is no song %s, or no %s", song_name, hurry_name);
        exit(2);
    }
    struct hearing heard = listen(*trial, bank);
    report((double)song->steps / bar_steps(song), (struct target){32, INFINITY},
           "%s: bars in the song", name);
    report(song->parts[0].notes[0].start * (double)song->step / 1000,
           (struct target){-INFINITY, 0.5, " s"}, "%s: wait for its melody", name);
    report(seconds_to_a_repeat(song), (struct target){45, INFINITY, " s"},
           "%s: time until eight bars come again", name);
    report(bar_steps(song) * (double)song->step / (bar_steps(hurry) * (double)hurry->step),
           (struct target){1.15, INFINITY, "x"}, "%s: tempo of the ending", name);
    report(100.0 * heard.song_ticks / heard.ticks, (struct target){70, INFINITY, "%"},
           "%s: share of a game with the song", name);
    // One band for all modes keeps any two within 3 LU.
    report(heard.loudness, (struct target){-20.5, -17.5, " LUFS"}, "%s: loudness", name);
    report(100.0 * heard.placed_effects / heard.effects, (struct target){80, INFINITY, "%"},
           "%s: effects that are panned to their place", name);
}
