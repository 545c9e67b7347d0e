// Sound output, on threads of its own. Nothing here waits for a card, or fails for want of one.
#pragma once

#include "base/hardware.h"
#include "sound/tick_sound.h"

#include <flipcade/error.h>

#define AUDIO_MAX_DEVICES 12
#define AUDIO_NAME_SIZE 128

// What makes the samples. Once the audio has started, only its threads call these, one at a time.
struct audio_source {
    void *context;
    int rate;
    void (*apply)(void *context, const struct tick_sound *sound);
    void (*render)(void *context, int16_t *stereo_samples, int frames);
};

struct audio_options {
    const char *device; // "auto", "off" or an ALSA name.
    int least_queue_ms;
    struct sound_need remembered;
};

struct audio_report {
    char status[AUDIO_NAME_SIZE]; // The device in use, or why there is none.
    int64_t underruns;
    float queue_ms;                                   // That is kept queued; 0 with no device.
    struct sound_need need;                           // To be remembered.
    char devices[AUDIO_MAX_DEVICES][AUDIO_NAME_SIZE]; // Names for the options.
    int device_count;
};

struct audio;

struct audio *audio_create(struct audio_source source, struct audio_options options);
// Writes one tick's worth of samples to a WAV file for each audio_submit() instead. NULL on
// failure.
struct audio *audio_create_file(struct audio_source source, const char *path, struct error *error);
// False if the file could not be completed; the cause has been logged.
bool audio_destroy(struct audio *audio);

void audio_submit(struct audio *audio, const struct tick_sound *sound);
// What was remembered counts only at the start.
void audio_configure(struct audio *audio, struct audio_options options);
// Something has changed (a modeset, a resume): if there is no sound, try again now.
void audio_retry(struct audio *audio);
void audio_report(struct audio *audio, struct audio_report *report);
