// Opens an ALSA stream with short periods, and tops it up without ever waiting.
#include "pcm.h"
#include "queue_length.h"

#include <flipcade/maths.h>

#define PERIODS_PER_SECOND 500
#define FRAMES_PER_WRITE 512

static int set_hardware(struct pcm *pcm, int rate)
{
    snd_pcm_t *handle = pcm->handle;
    snd_pcm_uframes_t period = rate / PERIODS_PER_SECOND, buffer = rate * LONGEST_QUEUE_MS / 1000;
    snd_pcm_hw_params_t *hardware;
    snd_pcm_hw_params_alloca(&hardware);

    // A step that fails leaves the choices as they were, so the first failure is the cause.
    int result = snd_pcm_hw_params_any(handle, hardware);
    if (result >= 0) {
        result = snd_pcm_hw_params_set_access(handle, hardware, SND_PCM_ACCESS_RW_INTERLEAVED);
    }
    if (result >= 0) {
        result = snd_pcm_hw_params_set_format(handle, hardware, SND_PCM_FORMAT_S16);
    }
    if (result >= 0) {
        result = snd_pcm_hw_params_set_channels(handle, hardware, 2);
    }
    if (result >= 0) {
        result = snd_pcm_hw_params_set_rate(handle, hardware, rate, 0);
    }
    if (result >= 0) {
        snd_pcm_hw_params_set_period_size_near(handle, hardware, &period, NULL);
        snd_pcm_hw_params_set_buffer_size_near(handle, hardware, &buffer);
        result = snd_pcm_hw_params(handle, hardware);
    }
    if (result >= 0) {
        result = snd_pcm_get_params(handle, &buffer, &period);
    }
    pcm->buffer_frames = (int)buffer;
    pcm->period_frames = (int)period;
    return min_int(result, 0);
}

void pcm_set_lead(struct pcm *pcm, int frames)
{
    // Some devices take a whole period at a time, and starve on less than two.
    frames = min_int(max_int(frames, 2 * pcm->period_frames), pcm->buffer_frames);
    if (frames == pcm->lead_frames) {
        return;
    }
    pcm->lead_frames = frames;
    snd_pcm_sw_params_t *software;
    snd_pcm_sw_params_alloca(&software);
    snd_pcm_sw_params_current(pcm->handle, software);
    snd_pcm_sw_params_set_start_threshold(pcm->handle, software, pcm->lead_frames);
    snd_pcm_sw_params(pcm->handle, software);
}

int pcm_open(struct pcm *pcm, const char *name, int rate)
{
    *pcm = (struct pcm){0};
    int result = snd_pcm_open(&pcm->handle, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (result < 0) {
        pcm->handle = NULL;
        return result;
    }
    result = set_hardware(pcm, rate);
    if (result < 0) {
        pcm_close(pcm);
    }
    return result;
}

void pcm_close(struct pcm *pcm)
{
    if (pcm->handle) {
        snd_pcm_close(pcm->handle);
    }
    *pcm = (struct pcm){0};
}

static int top_up(struct pcm *pcm, const struct audio_source *source)
{
    snd_pcm_sframes_t room = snd_pcm_avail(pcm->handle);
    if (room < 0) {
        return (int)room;
    }
    int queued = max_int(pcm->buffer_frames - (int)room, 0);
    if (queued >= pcm->lead_frames) {
        return -EAGAIN;
    }
    while (queued < pcm->lead_frames) {
        int16_t samples[2 * FRAMES_PER_WRITE];
        int frames = min_int(pcm->lead_frames - queued, FRAMES_PER_WRITE);
        source->render(source->context, samples, frames);
        snd_pcm_sframes_t written = snd_pcm_writei(pcm->handle, samples, frames);
        if (written < 0) {
            return (int)written;
        }
        queued += frames;
    }
    return 0;
}

int pcm_fill(struct pcm *pcm, const struct audio_source *source)
{
    int result = top_up(pcm, source);
    if (result == -EPIPE || result == -ESTRPIPE) {
        pcm->underruns += result == -EPIPE;
        result = snd_pcm_prepare(pcm->handle);
        return result < 0 ? result : -EAGAIN;
    }
    return result;
}
