// Plays one part of a sound: its notes, wave, envelope and filter.
#include "voice.h"

#include "base/box.h"

#include <math.h>

#define SILENT 0.0005F
#define HIGHEST_HERTZ 18000
#define FULL_TURN (2 * (float)M_PI)

// The share that a block takes of a fall which has 5% left after `milliseconds`.
static float fall_per_block(float milliseconds)
{
    return 1 - expf(-3 * BLOCK_MILLISECONDS / milliseconds);
}

static float low_pass_share(float hertz)
{
    return 1 - expf(-FULL_TURN * hertz / MIXER_RATE);
}

void voice_start(struct voice *voice, const struct sound *sound, const struct sound_part *part,
                 uint32_t seed)
{
    const struct timbre *timbre = &part->timbre;
    *voice = (struct voice){
        .sound = sound,
        .part = part,
        .loudness = powf(10, (sound->level + timbre->level) / 20),
        .pan = NAN,
        .decay = fall_per_block(timbre->decay),
        .release = fall_per_block(timbre->release),
        .smoothing = low_pass_share(timbre->tone),
        .noise = seed,
    };
}

// Infinite when there is no next note.
static double next_note_start(const struct voice *voice, bool loops)
{
    const struct sound_part *part = voice->part;
    int repeats = (int)part->timbre.repeat;
    int lap = voice->pass / repeats;
    if (lap > 0 && !loops) {
        return INFINITY;
    }
    double step = (double)lap * voice->sound->steps + voice->pass % repeats * part->steps +
                  part->notes[voice->next_note].start;
    return part->delay + step * voice->sound->step;
}

static void start_due_note(struct voice *voice, const struct performance *performance)
{
    double start = next_note_start(voice, performance->loops);
    if (performance->time >= start) {
        voice->note = &voice->part->notes[voice->next_note];
        voice->note_start = start;
        voice->attacking = true;
        voice->next_note = (voice->next_note + 1) % voice->part->note_count;
        voice->pass += voice->next_note == 0;
    }
}

static void advance_envelope(struct voice *voice, bool key_is_down)
{
    const struct timbre *timbre = &voice->part->timbre;
    if (key_is_down && voice->attacking) {
        voice->envelope = step_towards(voice->envelope, 1, BLOCK_MILLISECONDS / timbre->attack);
        voice->attacking = voice->envelope < 1;
    } else if (key_is_down) {
        voice->envelope = blend_float(voice->envelope, timbre->sustain / 100, voice->decay);
    } else {
        voice->envelope = blend_float(voice->envelope, 0, voice->release);
    }
    if (voice->envelope < SILENT && !(key_is_down && voice->attacking)) {
        voice->envelope = 0;
    }
}

static float hertz_at(const struct voice *voice, float age, float progress, float shift)
{
    const struct timbre *timbre = &voice->part->timbre;
    float pitch = blend_float(voice->note->from, voice->note->to, fminf(progress, 1)) + shift +
                  timbre->transpose;
    if (timbre->bend != 0) {
        pitch += timbre->bend * expf(-3 * age / timbre->bend_time);
    }
    if (timbre->vibrato != 0) {
        pitch += timbre->vibrato * sinf(FULL_TURN * timbre->vibrato_rate * age / 1000);
    }
    return fminf(440 * exp2f((pitch - 69) / 12), HIGHEST_HERTZ);
}

static void make_tone(struct voice *voice, const struct waves *waves, float hertz, int32_t *samples)
{
    const struct timbre *timbre = &voice->part->timbre;
    const int16_t *table = waves_table(waves, timbre->wave, hertz);
    uint32_t advance = (uint32_t)(hertz / MIXER_RATE * 0x1p32F);
    uint32_t width = (uint32_t)(timbre->width / 100 * 0x1p32F);
    int32_t smoothing = gain_of(voice->smoothing);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        int32_t sample = wave_sample(table, voice->phase);
        if (timbre->wave == WAVE_PULSE) {
            sample = (sample - wave_sample(table, voice->phase + width)) / 2;
        }
        voice->phase += advance;
        voice->filter[0] += amplified(sample - voice->filter[0], smoothing);
        samples[i] = voice->filter[0];
    }
}

// Noise keeps what lies below the note, and hiss what lies above it.
static void make_noise(struct voice *voice, float hertz, int32_t *samples)
{
    float share = low_pass_share(hertz);
    int32_t smoothing = gain_of(share);
    // A narrow band holds less power, which is made up so that a sweep stays as loud.
    int32_t boost = gain_of(fminf(1.5F / sqrtf(share), 40));
    bool is_hiss = voice->part->timbre.wave == WAVE_HISS;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        voice->noise = voice->noise * 1664525 + 1013904223;
        int32_t white = (int32_t)(voice->noise >> 17) - WAVE_HEIGHT;
        voice->filter[0] += amplified(white - voice->filter[0], smoothing);
        voice->filter[1] += amplified(voice->filter[0] - voice->filter[1], smoothing);
        samples[i] = is_hiss ? white - voice->filter[0] : amplified(voice->filter[1], boost);
    }
}

// The further a sound is to one side, the less room its voices have to spread.
static void place(struct voice *voice, float pan)
{
    if (pan != voice->pan) {
        float angle = (1 + pan + voice->part->timbre.pan * (1 - fabsf(pan))) * FULL_TURN / 8;
        voice->pan = pan;
        voice->left = cosf(angle);
        voice->right = sinf(angle);
    }
}

static void add_to_mix(struct voice *voice, const int32_t *samples, float loudness,
                       struct block *mix)
{
    int32_t goals[] = {gain_of(loudness * voice->left), gain_of(loudness * voice->right)};
    for (int side = 0; side < 2; side++) {
        int32_t gain = voice->gains[side];
        int32_t slope = (goals[side] - gain) / BLOCK_FRAMES;
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            gain += slope;
            mix->frames[i][side] += amplified(samples[i], gain);
        }
        voice->gains[side] = goals[side];
    }
}

bool voice_render(struct voice *voice, const struct waves *waves,
                  const struct performance *performance, struct block *mix)
{
    start_due_note(voice, performance);
    if (!voice->note) {
        return true;
    }
    const struct timbre *timbre = &voice->part->timbre;
    float age = (float)(performance->time - voice->note_start);
    float progress = age / ((float)voice->note->length * voice->sound->step);
    advance_envelope(voice, progress < timbre->gate / 100);
    if (voice->envelope == 0 && voice->gains[0] == 0 && voice->gains[1] == 0) {
        return isfinite(next_note_start(voice, performance->loops));
    }

    int32_t samples[BLOCK_FRAMES];
    float hertz = hertz_at(voice, age, progress, performance->pitch);
    if (timbre->wave == WAVE_NOISE || timbre->wave == WAVE_HISS) {
        make_noise(voice, hertz, samples);
    } else {
        make_tone(voice, waves, hertz, samples);
    }
    place(voice, performance->pan);
    add_to_mix(voice, samples, voice->loudness * voice->envelope * performance->fade, mix);
    return true;
}
