// Listens at the far end of the kernel's loopback card, and prints the microsecond at which each
// sound that follows a silence reached the card. flipcade has no say in it.
#include <alsa/asoundlib.h>
#include <inttypes.h>
#include <time.h>

#define RATE 48000
#define FRAMES_PER_READ 96
#define SILENCE_FRAMES (RATE / 50)

int main(void)
{
    snd_pcm_t *pcm;
    snd_pcm_hw_params_t *hardware;
    snd_pcm_hw_params_alloca(&hardware);
    if (snd_pcm_open(&pcm, "hw:Loopback,1", SND_PCM_STREAM_CAPTURE, 0) < 0 ||
        snd_pcm_hw_params_any(pcm, hardware) < 0 ||
        snd_pcm_hw_params_set_access(pcm, hardware, SND_PCM_ACCESS_RW_INTERLEAVED) < 0 ||
        snd_pcm_hw_params_set_format(pcm, hardware, SND_PCM_FORMAT_S16) < 0 ||
        snd_pcm_hw_params_set_channels(pcm, hardware, 2) < 0 ||
        snd_pcm_hw_params_set_rate(pcm, hardware, RATE, 0) < 0 ||
        snd_pcm_hw_params_set_period_size(pcm, hardware, 2 * FRAMES_PER_READ, 0) < 0 ||
        snd_pcm_hw_params_set_buffer_size(pcm, hardware, 256 * FRAMES_PER_READ) < 0 ||
        snd_pcm_hw_params(pcm, hardware) < 0) {
        fputs("cannot record from the loopback card\n", stderr);
        return EXIT_FAILURE;
    }
    puts("listening");
    fflush(stdout);

    int silent = 0;
    for (int16_t frames[FRAMES_PER_READ][2];
         snd_pcm_readi(pcm, frames, FRAMES_PER_READ) == FRAMES_PER_READ;) {
        for (int i = 0; i < FRAMES_PER_READ; i++) {
            if (frames[i][0] != 0 && silent >= SILENCE_FRAMES) {
                int64_t frames_since = snd_pcm_avail(pcm) + FRAMES_PER_READ - i;
                struct timespec now;
                clock_gettime(CLOCK_MONOTONIC, &now);
                printf("%" PRId64 "\n",
                       now.tv_sec * 1000000 + now.tv_nsec / 1000 - frames_since * 1000000 / RATE);
                fflush(stdout);
            }
            silent = frames[i][0] == 0 ? silent + 1 : 0;
        }
    }
    fputs("the recording was overrun\n", stderr);
    return EXIT_FAILURE;
}
