// A WAV file of 16-bit stereo.
#pragma once

#include <flipcade/error.h>
#include <stdint.h>

struct wav;

// NULL on failure.
struct wav *wav_create(const char *path, int rate, struct error *error);
void wav_write(struct wav *wav, const int16_t *stereo_samples, int frames);
// Frees it. False if anything could not be written.
bool wav_finish(struct wav *wav, struct error *error);
