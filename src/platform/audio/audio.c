// Sends the sound either to the thread that plays it, or to a WAV file.
#include "base/log.h"
#include "base/memory.h"
#include "player.h"
#include "wav.h"

#include <stdlib.h>

// Has a player, or else a file and room for one tick's samples.
struct audio {
    struct player *player;
    struct wav *file;
    struct audio_source source;
    int16_t samples[];
};

struct audio *audio_create(struct audio_source source, struct audio_options options)
{
    struct audio *audio = allocate(sizeof *audio);
    audio->player = player_create(source, options);
    return audio;
}

struct audio *audio_create_file(struct audio_source source, const char *path, struct error *error)
{
    struct wav *file = wav_create(path, source.rate, error);
    if (!file) {
        return NULL;
    }
    struct audio *audio =
        allocate(sizeof *audio + sizeof audio->samples[0] * 2 * source.rate / TICKS_PER_SECOND);
    audio->file = file;
    audio->source = source;
    return audio;
}

bool audio_destroy(struct audio *audio)
{
    struct error error;
    bool complete = !audio || !audio->file || wav_finish(audio->file, &error);
    if (!complete) {
        log_error("%s", error.text);
    }
    if (audio && audio->player) {
        player_destroy(audio->player);
    }
    free(audio);
    return complete;
}

void audio_submit(struct audio *audio, const struct tick_sound *sound)
{
    if (audio->player) {
        player_submit(audio->player, sound);
        return;
    }
    int frames = audio->source.rate / TICKS_PER_SECOND;
    audio->source.apply(audio->source.context, sound);
    audio->source.render(audio->source.context, audio->samples, frames);
    wav_write(audio->file, audio->samples, frames);
}

void audio_configure(struct audio *audio, struct audio_options options)
{
    if (audio->player) {
        player_configure(audio->player, options);
    }
}

void audio_retry(struct audio *audio)
{
    if (audio->player) {
        player_retry(audio->player);
    }
}

void audio_report(struct audio *audio, struct audio_report *report)
{
    if (audio->player) {
        player_report(audio->player, report);
    } else {
        *report = (struct audio_report){.status = "a WAV file"};
    }
}
