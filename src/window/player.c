// The player behind platform/audio.h, on the desktop's sound. SDL's thread asks for the samples.
#include "platform/audio/player.h"
#include "base/log.h"
#include "base/memory.h"
#include "platform/audio/tick_queue.h"

#include <SDL.h>

#define FRAMES_AT_ONCE 512

struct player {
    struct audio_source source;
    struct tick_queue queue;
    SDL_AudioDeviceID device; // 0 while there is no sound.
    char status[AUDIO_NAME_SIZE];
};

static void fill(void *context, Uint8 *samples, int size)
{
    struct player *player = context;
    for (struct stamped_tick tick; tick_queue_pop(&player->queue, &tick);) {
        player->source.apply(player->source.context, &tick.sound);
    }
    player->source.render(player->source.context, (int16_t *)samples,
                          size / (int)(2 * sizeof(int16_t)));
}

// The desktop chooses the output, so every name but "off" means the same.
void player_configure(struct player *player, struct audio_options options)
{
    if (strcmp(options.device, "off") == 0) {
        SDL_CloseAudioDevice(player->device);
        player->device = 0;
        snprintf(player->status, sizeof player->status, "off");
        return;
    }
    if (player->device) {
        return;
    }
    SDL_AudioSpec wanted = {.freq = player->source.rate,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = FRAMES_AT_ONCE,
                            .callback = fill,
                            .userdata = player};
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        player->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    snprintf(player->status, sizeof player->status, "%s",
             player->device ? SDL_GetCurrentAudioDriver() : SDL_GetError());
    log_info("sound: %s", player->status);
    SDL_PauseAudioDevice(player->device, 0);
}

struct player *player_create(struct audio_source source, struct audio_options options)
{
    struct player *player = allocate(sizeof *player);
    player->source = source;
    player_configure(player, options);
    return player;
}

void player_destroy(struct player *player)
{
    SDL_CloseAudioDevice(player->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(player);
}

void player_submit(struct player *player, const struct tick_sound *sound)
{
    if (player->device) {
        tick_queue_push(&player->queue, sound, monotonic_now());
    }
}

// A window's sound does not depend on its picture, as HDMI's does.
void player_retry(struct player *player)
{
    (void)player;
}

void player_report(struct player *player, struct audio_report *report)
{
    *report = (struct audio_report){
        .queue_ms = player->device ? 1000.0F * FRAMES_AT_ONCE / (float)player->source.rate : 0};
    memcpy(report->status, player->status, sizeof report->status);
}
