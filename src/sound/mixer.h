// The synthesiser and mixer: cues in, samples out. One thread at a time.
#pragma once

#include "tick_sound.h"

#include <flipcade/error.h>
#include <stddef.h>

#define MIXER_RATE 48000

struct mixer;

struct mixer *mixer_create(void);
void mixer_destroy(struct mixer *mixer);

// Learns the sounds in the text of one file of assets/sounds.
bool mixer_load(struct mixer *mixer, const char *text, size_t size, struct error *error);
bool mixer_knows(const struct mixer *mixer, const char *name);

// Neither of these allocates. Samples are left, right, left, right.
void mixer_apply(struct mixer *mixer, const struct tick_sound *sound);
void mixer_render(struct mixer *mixer, int16_t *samples, int frames);
