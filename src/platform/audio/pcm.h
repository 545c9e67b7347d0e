// One open ALSA stream, kept filled a short way ahead of the loudspeaker.
#pragma once

#include "audio.h"

#include <alsa/asoundlib.h>

struct pcm {
    snd_pcm_t *handle; // NULL when closed.
    int buffer_frames, period_frames;
    int lead_frames;   // How much is kept queued.
    int64_t underruns; // Since the last time that the owner zeroed it.
};

// These return 0 or a negative ALSA error. An underrun is counted, and is no error.
int pcm_open(struct pcm *pcm, const char *name, int rate);
// The device may need more, or hold less.
void pcm_set_lead(struct pcm *pcm, int frames);

// Tops up the queue, without waiting. -EAGAIN means that the device has taken nothing since.
int pcm_fill(struct pcm *pcm, const struct audio_source *source);

void pcm_close(struct pcm *pcm);
