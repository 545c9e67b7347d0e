// What a tick wants heard. Names are those in the game's sounds/ folder, as string literals.
#pragma once

#define MAX_CUES 12

struct cue {
    const char *name;
    float pitch; // In semitones above the sound as written.
    float pan;   // From -1, left, to 1, right.
};

struct cue_list {
    struct cue cues[MAX_CUES];
    int count;
};

struct cues {
    struct cue_list played; // Start now, and play to the end.
    struct cue_list held;   // Loop for as long as every tick names them.
};

static inline void cue_list_add(struct cue_list *list, struct cue cue)
{
    if (list->count < MAX_CUES) {
        list->cues[list->count++] = cue;
    }
}

static inline void cues_play(struct cues *cues, const char *name)
{
    cue_list_add(&cues->played, (struct cue){.name = name});
}

static inline void cues_hold(struct cues *cues, const char *name, float pitch)
{
    cue_list_add(&cues->held, (struct cue){.name = name, .pitch = pitch});
}

// For something that happens at a place: `across` is 0 at the field's left edge and 1 at its right.
// Neither speaker is ever silent, since a player may stand beside either.
static inline float cue_pan(float across)
{
    return 1.6F * (across - 0.5F);
}

static inline void cues_play_at(struct cues *cues, const char *name, float pitch, float across)
{
    cue_list_add(&cues->played, (struct cue){name, pitch, cue_pan(across)});
}

// The pitch of the nth note of a run that rises by a five-note scale, which suits most tunes.
static inline float rising_pitch(int note)
{
    static const int scale[] = {0, 2, 4, 7, 9};
    int semitones = 12 * (note / 5) + scale[note % 5];
    return (float)semitones;
}
