// Most sound cards start muted, and a bare system has nothing else that would turn them up.
#pragma once

#include <alsa/asoundlib.h>

// Opens the mixer controls between this stream and its loudspeaker, where they are shut. A level
// that somebody has set is left alone.
void unmute_path_of(snd_pcm_t *pcm);
