// The sounds as they were written. docs/sound.md describes the text.
#pragma once

#include <flipcade/text.h>

#define MAX_SOUND_FILE_SIZE (256 << 10)
#define SOUND_NAME_SIZE 32
#define MAX_SOUNDS 192
#define MAX_PARTS 768
#define MAX_NOTES 16384
#define MAX_PARTS_PER_SOUND 10

enum wave { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_PULSE, WAVE_NOISE, WAVE_HISS };

// Times are in milliseconds, pitches in semitones, levels in decibels and shares in percent.
struct timbre {
    enum wave wave;
    float width, tone;
    float attack, decay, sustain, release, gate;
    float transpose, vibrato, vibrato_rate, bend, bend_time;
    float level, pan, echo, repeat, stretch;
};

// Pitches are MIDI's: 69 is A4, 440 Hz. Times are in steps.
struct note {
    float from, to;
    int start, length;
};

// What one voice plays.
struct sound_part {
    struct timbre timbre;
    const struct note *notes;
    int note_count;
    int steps;   // Of one pass through the notes.
    float delay; // Milliseconds; an echo is a late and quiet copy of a part.
};

struct sound {
    char name[SOUND_NAME_SIZE];
    float step, level;
    bool is_tune;
    bool is_song; // When it is held again, it goes on from where it was let go.
    int steps;    // Of the longest part, repeats included.
    const struct sound_part *parts;
    int part_count;
};

struct bank {
    struct sound sounds[MAX_SOUNDS];
    struct sound_part parts[MAX_PARTS];
    struct note notes[MAX_NOTES];
    int sound_count, part_count, note_count;
};

// Adds the sounds of one file; on failure, none of them.
bool bank_load(struct bank *bank, const char *text, size_t size, struct error *error);
// NULL if there is no such sound.
const struct sound *bank_find(const struct bank *bank, const char *name);
