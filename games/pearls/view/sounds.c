// Turns the events of a tick into sound and rumble, and chooses the music. A computer's own small
// sounds are left out, so that people can hear theirs.
#include "sounds.h"

#include "../rules/match.h"

#include <flipcade/drawing.h>

#define WIDEST_PAN 0.8F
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
};

static struct cue cue_for(const struct pool *pool, const struct event *event)
{
    static const float scale[MAX_HAUL + 1] = {0, 0, 2, 4, 7, 9, 12};
    struct cue cue = {effects[event->kind].name,
                      .pan = WIDEST_PAN * vector_to_point(event->at).x / POOL_RADIUS};
    if (event->kind == EVENT_BANKED && event->count >= BIG_HAUL) {
        cue.name = "big-bank";
    } else if (event->kind == EVENT_PICKED || event->kind == EVENT_BANKED) {
        cue.pitch = scale[event->count];
    } else if (event->kind == EVENT_COUNTDOWN && event->count == 0) {
        cue.name = "time";
    } else if (event->kind == EVENT_VERDICT && !(pool_leaders(pool) & pool->people)) {
        cue.name = "lose";
    }
    return cue;
}

static void add_rumble(struct game_output *output, int seat, struct rumble rumble)
{
    if (rumble.percent > output->rumble[seat].percent) {
        output->rumble[seat] = rumble;
    }
}

void pool_add_output(const struct pool *pool, struct game_output *output)
{
    static const char *const tunes[TIDE_COUNT] = {"tide-1", "tide-2", "tide-3"};
    for (int i = 0; i < pool->event_count; i++) {
        const struct event *event = &pool->events[i];
        bool by_person = pool->people & SEAT(event->seat);
        if (by_person || !effects[event->kind].only_for_people) {
            cue_list_add(&output->cues.played, cue_for(pool, event));
        }
        if (by_person) {
            add_rumble(output, event->seat, effects[event->kind].rumble);
        }
        if (event->kind == EVENT_STOLE && pool->people & SEAT(event->victim)) {
            add_rumble(output, event->victim, (struct rumble){100, 300});
        }
    }
    if (pool->stage == STAGE_TIDE && pool->stage_ticks < TIDE_TICKS) {
        cues_hold(&output->cues, tunes[pool->tide], 0);
    }
}
