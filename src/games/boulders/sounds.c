#include "sounds.h"

#define WIDEST_PAN 0.8F

static const struct {
    const char *name;
    bool placed; // Heard from where it happens.
    struct rumble rumble;
    bool felt_by_all; // Otherwise only by the player who caused it.
} effects[EVENT_KINDS] = {
    [EVENT_LEVEL_BEGUN] = {"boulders/level"},
    [EVENT_LEVEL_CLEARED] = {"boulders/clear"},
    [EVENT_DEFEAT] = {"boulders/game-over"},
    [EVENT_LAUNCH] = {"boulders/launch", true},
    [EVENT_NO_SHOT] = {"boulders/empty", true},
    [EVENT_SHOTS_LOW] = {"boulders/low"},
    [EVENT_RELOAD] = {"boulders/reload"},
    [EVENT_BLAST] = {"boulders/blast", true, {25, 70}},
    [EVENT_HAZARD_BROKEN] = {"boulders/crack", true},
    [EVENT_GROUND_HIT] = {"boulders/impact", true},
    [EVENT_BUNKER_HIT] = {"boulders/impact", true, {65, 220}, true},
    [EVENT_BUNKER_LOST] = {"boulders/bunker-lost", true, {100, 600}, true},
    [EVENT_BUNKER_REBUILT] = {"boulders/rebuild", true},
    [EVENT_BOMB_DROPPED] = {"boulders/bomb", true},
    [EVENT_SAUCER_DOWN] = {"boulders/saucer-down", true, {45, 150}},
    [EVENT_BOSS_ARRIVES] = {"boulders/boss-arrives", false, {40, 700}, true},
    [EVENT_BOSS_WARNS] = {"boulders/boss-warning", true},
    [EVENT_BOSS_HIT] = {"boulders/boss-hit", true},
    [EVENT_BOSS_SHIELDED] = {"boulders/boss-shield", true},
    [EVENT_BOSS_DOWN] = {"boulders/boss-down", true, {90, 1200}, true},
    [EVENT_TALLY] = {"boulders/tally"},
};

static float pan_at(struct vector at)
{
    return WIDEST_PAN * clamp_float(2.0F * at.x / UNITS(FIELD_WIDTH) - 1, -1, 1);
}

static float pitch_of(const struct event *event)
{
    static const float pentatonic[MAX_CHAIN + 1] = {0, 0, 2, 4, 7, 9, 12, 14, 16};
    switch (event->kind) {
    case EVENT_HAZARD_BROKEN:
        return pentatonic[event->chain];
    case EVENT_TALLY:
        return min_int(event->detail, 24) / 2.0F;
    case EVENT_GROUND_HIT:
        return 5; // Lighter than a hit on a bunker.
    default:
        return 0;
    }
}

static void add_event(const struct battle *battle, const struct event *event,
                      struct game_output *output)
{
    struct cues *cues = &output->cues;
    bool first_level = event->kind == EVENT_LEVEL_BEGUN && event->detail;
    cue_list_add(&cues->played,
                 (struct cue){.name = first_level ? "boulders/start" : effects[event->kind].name,
                              .pitch = pitch_of(event),
                              .pan = effects[event->kind].placed ? pan_at(event->at) : 0});
    for (int i = 0; i < battle->options.players; i++) {
        if ((effects[event->kind].felt_by_all || i == event->player) &&
            effects[event->kind].rumble.percent > output->rumble[i].percent) {
            output->rumble[i] = effects[event->kind].rumble;
        }
    }
}

void battle_add_cues(const struct battle *battle, struct game_output *output)
{
    struct cues *cues = &output->cues;
    // Once a tick is enough for each sound: a whole sky can break at once.
    bool heard[EVENT_KINDS] = {false};
    for (int i = battle->event_count - 1; i >= 0; i--) {
        const struct event *event = &battle->events[i];
        if (!heard[event->kind] || event->kind == EVENT_BLAST) {
            add_event(battle, event, output);
        }
        heard[event->kind] = true;
    }
    if (battle->saucer.body.live) {
        cue_list_add(&cues->held, (struct cue){.name = "boulders/saucer",
                                               .pan = pan_at(battle->saucer.body.at)});
    }
    const struct boss *boss = &battle->boss;
    if (battle->stage == STAGE_PLAY && boss->body.live && boss->mood != ARRIVING &&
        boss->mood != DYING) {
        cues_hold(cues, "boulders/boss", boss_phase(boss));
    }
}
