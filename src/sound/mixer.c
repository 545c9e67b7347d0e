// Decides which sounds are playing. A sound never stops dead: it fades, and is then either dropped
// or, for a pause, kept where it is.
#include "base/box.h"
#include "base/memory.h"
#include "limiter.h"
#include "voice.h"

#include <flipcade/random.h>
#include <stdlib.h>
#include <string.h>

#define MAX_CHANNELS 32
#define MAX_COPIES 3
#define FADE_PER_BLOCK (BLOCK_MILLISECONDS / 20)
#define GLIDE_PER_BLOCK (BLOCK_MILLISECONDS / 40)
// Without ticks, as when the display is away, nothing would ever end a held sound.
#define BLOCKS_WITHOUT_TICKS (MIXER_RATE / BLOCK_FRAMES / 4)

enum origin { FROM_GAME, FROM_CABINET };

struct channel {
    const struct sound *sound; // NULL when free.
    enum origin origin;
    bool held, stopping;
    bool resting; // A song that is not held just now.
    int64_t blocks;
    float pitch, pitch_goal, pan, pan_goal, fade;
    struct voice voices[MAX_PARTS_PER_SOUND];
};

struct mixer {
    struct bank bank;
    const struct bank *game_bank; // That of the latest tick.
    struct waves waves;
    struct channel channels[MAX_CHANNELS];
    struct random random;
    bool game_paused;
    int blocks_since_tick;
    float volume, volume_goal;
    struct limiter limiter;
    int16_t ready[2 * BLOCK_FRAMES];
    int ready_frames; // The last so many of them have not been handed out.
};

struct mixer *mixer_create(void)
{
    struct mixer *mixer = allocate(sizeof *mixer);
    waves_init(&mixer->waves);
    limiter_init(&mixer->limiter);
    mixer->random = random_seeded(1);
    return mixer;
}

void mixer_destroy(struct mixer *mixer)
{
    free(mixer);
}

bool mixer_load(struct mixer *mixer, const char *text, size_t size, struct error *error)
{
    return bank_load(&mixer->bank, text, size, error);
}

bool mixer_knows(const struct mixer *mixer, const char *name)
{
    return bank_find(&mixer->bank, name) != NULL;
}

static bool is_live(const struct channel *channel)
{
    return channel->sound && !channel->stopping;
}

static bool is_paused(const struct mixer *mixer, const struct channel *channel)
{
    return channel->resting || (channel->origin == FROM_GAME && mixer->game_paused) ||
           (channel->held && mixer->blocks_since_tick == BLOCKS_WITHOUT_TICKS);
}

// A tune replaces any other tune, and one copy too many of an effect replaces the oldest.
static void make_way_for(struct mixer *mixer, const struct sound *sound)
{
    struct channel *oldest = NULL;
    int copies = 0;
    for (int i = 0; i < MAX_CHANNELS; i++) {
        struct channel *channel = &mixer->channels[i];
        if (!is_live(channel) || channel->held || is_paused(mixer, channel)) {
            continue;
        }
        if (sound->is_tune && channel->sound->is_tune) {
            channel->stopping = true;
        } else if (channel->sound == sound) {
            copies++;
            oldest = !oldest || channel->blocks > oldest->blocks ? channel : oldest;
        }
    }
    if (oldest && copies >= MAX_COPIES) {
        oldest->stopping = true;
    }
}

static float pan_of(const struct cue *cue)
{
    return clamp_float(cue->pan, -1, 1);
}

// The cabinet plays its title tune as a game's sound, so those fall back on its own.
static const struct sound *find_sound(const struct mixer *mixer, const char *name,
                                      enum origin origin)
{
    const struct sound *sound =
        origin == FROM_GAME && mixer->game_bank ? bank_find(mixer->game_bank, name) : NULL;
    return sound ? sound : bank_find(&mixer->bank, name);
}

static void start(struct mixer *mixer, const struct cue *cue, enum origin origin, bool held)
{
    const struct sound *sound = find_sound(mixer, cue->name, origin);
    struct channel *channel = mixer->channels;
    while (channel < mixer->channels + MAX_CHANNELS && channel->sound) {
        channel++;
    }
    if (!sound || channel == mixer->channels + MAX_CHANNELS) {
        return;
    }
    make_way_for(mixer, sound);
    *channel = (struct channel){.sound = sound,
                                .origin = origin,
                                .held = held,
                                .pitch = cue->pitch,
                                .pitch_goal = cue->pitch,
                                .pan = pan_of(cue),
                                .pan_goal = pan_of(cue),
                                .fade = 1};
    for (int i = 0; i < sound->part_count; i++) {
        voice_start(&channel->voices[i], sound, &sound->parts[i], random_next(&mixer->random));
    }
}

static const struct cue *first_named(const struct cue_list *list, const char *name)
{
    for (int i = 0; i < list->count; i++) {
        if (strcasecmp(list->cues[i].name, name) == 0) {
            return &list->cues[i];
        }
    }
    return NULL;
}

static void apply_cues(struct mixer *mixer, const struct cues *cues, enum origin origin)
{
    bool sounding[MAX_CUES] = {false};
    for (int i = 0; i < MAX_CHANNELS; i++) {
        struct channel *channel = &mixer->channels[i];
        if (is_live(channel) && channel->held && channel->origin == origin) {
            const struct cue *cue = first_named(&cues->held, channel->sound->name);
            channel->resting = !cue && channel->sound->is_song;
            channel->stopping = !cue && !channel->resting;
            if (cue) {
                channel->pitch_goal = cue->pitch;
                channel->pan_goal = pan_of(cue);
                sounding[cue - cues->held.cues] = true;
            }
        }
    }
    // Copies that began together would only add up to one loud one.
    for (int i = 0; i < cues->held.count; i++) {
        const struct cue *cue = &cues->held.cues[i];
        if (!sounding[i] && first_named(&cues->held, cue->name) == cue) {
            start(mixer, cue, origin, true);
        }
    }
    for (int i = 0; i < cues->played.count; i++) {
        const struct cue *cue = &cues->played.cues[i];
        if (first_named(&cues->played, cue->name) == cue) {
            start(mixer, cue, origin, false);
        }
    }
}

void mixer_apply(struct mixer *mixer, const struct tick_sound *sound)
{
    bool is_silent = true;
    for (int i = 0; i < MAX_CHANNELS; i++) {
        struct channel *channel = &mixer->channels[i];
        is_silent &= !channel->sound || channel->resting;
        channel->stopping |= channel->origin == FROM_GAME && sound->game_sound == GAME_SOUND_OFF;
    }
    // The square is near enough to how loudness is heard for a slider to feel even.
    float share = (float)clamp_int(sound->volume, 0, 100) / 100;
    mixer->volume_goal = share * share;
    if (is_silent) {
        mixer->volume = mixer->volume_goal;
    }

    mixer->blocks_since_tick = 0;
    mixer->game_bank = sound->game_bank;
    mixer->game_paused = sound->game_sound == GAME_SOUND_PAUSED;
    if (sound->game_sound == GAME_SOUND_ON) {
        apply_cues(mixer, &sound->game, FROM_GAME);
    }
    apply_cues(mixer, &sound->cabinet, FROM_CABINET);
}

static void render_channel(struct mixer *mixer, struct channel *channel, struct block *mix)
{
    bool audible = !channel->stopping && !is_paused(mixer, channel);
    bool alive = !channel->stopping;
    if (audible || channel->fade > 0) {
        channel->fade = step_towards(channel->fade, audible, FADE_PER_BLOCK);
        channel->pitch = step_towards(channel->pitch, channel->pitch_goal, GLIDE_PER_BLOCK);
        channel->pan = step_towards(channel->pan, channel->pan_goal, GLIDE_PER_BLOCK);
        struct performance performance = {
            .time = (double)channel->blocks++ * BLOCK_FRAMES * 1000 / MIXER_RATE,
            .pitch = channel->pitch,
            .pan = channel->pan,
            .fade = channel->fade,
            .loops = channel->held,
        };
        alive = false;
        for (int i = 0; i < channel->sound->part_count; i++) {
            alive |= voice_render(&channel->voices[i], &mixer->waves, &performance, mix);
        }
    }
    if (!alive) {
        channel->sound = NULL;
    }
}

static void render_block(struct mixer *mixer)
{
    struct block mix = {0};
    mixer->blocks_since_tick = min_int(mixer->blocks_since_tick + 1, BLOCKS_WITHOUT_TICKS);
    for (int i = 0; i < MAX_CHANNELS; i++) {
        if (mixer->channels[i].sound) {
            render_channel(mixer, &mixer->channels[i], &mix);
        }
    }
    mixer->volume = step_towards(mixer->volume, mixer->volume_goal, FADE_PER_BLOCK);
    limiter_process(&mixer->limiter, &mix, mixer->volume, mixer->ready);
    mixer->ready_frames = BLOCK_FRAMES;
}

void mixer_render(struct mixer *mixer, int16_t *samples, int frames)
{
    while (frames > 0) {
        if (mixer->ready_frames == 0) {
            render_block(mixer);
        }
        int count = min_int(frames, mixer->ready_frames);
        memcpy(samples, &mixer->ready[2 * (BLOCK_FRAMES - mixer->ready_frames)],
               sizeof *samples * 2 * count);
        mixer->ready_frames -= count;
        samples += 2 * count;
        frames -= count;
    }
}
