// Turns the events of a tick into sound and rumble, and chooses the music. A computer's own small
// sounds are left out, so that people can hear theirs.
#include "sounds.h"

#include "../rules/match.h"

#include <flipcade/drawing.h>

#define HURRY_TICKS (30 * TICKS_PER_SECOND)
#define BIG_HAUL 5

static const struct {
    const char *name;
    bool only_for_people;
    struct rumble rumble;
} effects[EVENT_KINDS] = {
    [EVENT_TIDE_CALLED] = {"ready"},
    [EVENT_COUNTDOWN] = {"count"},
    [EVENT_VERDICT] = {"win"},
    [EVENT_JOINED] = {"join", false, {50, 200}},
    [EVENT_SURFACED] = {"surface"},
    [EVENT_REACHED] = {"reach", true},
    [EVENT_PICKED] = {"pick", true, {15, 35}},
    [EVENT_BANKED] = {"bank", true, {35, 90}},
    [EVENT_STOLE] = {"steal", false, {50, 120}},
    [EVENT_CLASHED] = {"clash", false, {40, 100}},
    [EVENT_STUNG] = {"sting", false, {90, 350}},
    [EVENT_RUMBLED] = {"rumble"},
    [EVENT_ERUPTED] = {"erupt"},
};

static void play_event(const struct pool *pool, const struct event *event, struct cues *cues)
{
    const char *name = effects[event->kind].name;
    float pitch = 0;
    if (event->kind == EVENT_BANKED && event->count >= BIG_HAUL) {
        name = "big-bank";
    } else if (event->kind == EVENT_PICKED || event->kind == EVENT_BANKED) {
        pitch = rising_pitch(event->count - 1);
    } else if (event->kind == EVENT_STOLE && pool->spotlight > 0) {
        name = "grand-snatch";
    } else if (event->kind == EVENT_COUNTDOWN && event->count == 0) {
        name = "time";
    } else if (event->kind == EVENT_VERDICT && !(pool_leaders(pool) & pool->people)) {
        name = "lose";
    }
    cues_play_at(cues, name, pitch, 0.5F + vector_to_point(event->at).x / (2 * POOL_RADIUS));
}

void pool_add_output(const struct pool *pool, struct game_output *output)
{
    for (int i = 0; i < pool->event_count; i++) {
        const struct event *event = &pool->events[i];
        bool by_person = pool->people & SEAT(event->seat);
        if (by_person || !effects[event->kind].only_for_people) {
            play_event(pool, event, &output->cues);
        }
        if (by_person) {
            output_rumble(output, event->seat, effects[event->kind].rumble);
        }
        if (event->kind == EVENT_STOLE && pool->people & SEAT(event->victim)) {
            output_rumble(output, event->victim, (struct rumble){100, 300});
        }
    }
    if (pool->stage == STAGE_TIDE && pool->stage_ticks < TIDE_TICKS && pool->spotlight == 0) {
        bool hurry = pool->tide == TIDE_COUNT - 1 && pool->stage_ticks >= TIDE_TICKS - HURRY_TICKS;
        cues_hold(&output->cues, hurry ? "snatch-hurry" : "snatch", 0);
    }
}
