// Turns the events of a tick into sound and rumble, and chooses the music.
#include "sounds.h"

#include "../rules/attack/boss_moves.h"
#include "../rules/blasts.h"
#include "../rules/bunkers.h"
#include "../rules/levels.h"
#include <flipcade/drawing.h>

static const struct {
    const char *name;
    bool placed; // Heard from where it happens.
    struct rumble rumble;
    bool felt_by_all; // Otherwise only by the player who caused it.
} effects[EVENT_KINDS] = {
    [EVENT_LEVEL_BEGUN] = {"level"},
    [EVENT_LEVEL_CLEARED] = {"clear"},
    [EVENT_DEFEAT] = {"game-over"},
    [EVENT_JOINED] = {"join", true, {50, 200}},
    [EVENT_LAUNCH] = {"launch", true},
    [EVENT_NO_SHOT] = {"empty", true},
    [EVENT_SHOTS_LOW] = {"low"},
    [EVENT_RELOAD] = {"reload"},
    [EVENT_REFUND] = {"refund", true},
    [EVENT_BLAST] = {"blast", true, {25, 70}},
    [EVENT_HAZARD_BROKEN] = {"crack", true},
    [EVENT_ARMOUR_CRACKED] = {"armour", true, {55, 110}},
    [EVENT_GROUND_HIT] = {"impact", true},
    [EVENT_BUNKER_HIT] = {"impact", true, {65, 220}, true},
    [EVENT_BUNKER_LOST] = {"bunker-lost", true, {100, 600}, true},
    [EVENT_BUNKER_REBUILT] = {"rebuild", true},
    [EVENT_BUNKER_MENDED] = {"mend", true},
    [EVENT_LAST_STAND] = {"last-stand", false, {70, 400}, true},
    [EVENT_CAPSULE_DROPPED] = {"capsule", true},
    [EVENT_CAPSULE_TAKEN] = {"power", true, {45, 160}},
    [EVENT_UPGRADED] = {"upgrade", true, {45, 250}, true},
    [EVENT_BOMB_DROPPED] = {"bomb", true},
    [EVENT_SAUCER_DOWN] = {"saucer-down", true, {45, 150}},
    [EVENT_BOSS_ARRIVES] = {"boss-arrives", false, {40, 700}, true},
    [EVENT_BOSS_WARNS] = {"boss-warning", true},
    [EVENT_BOSS_HIT] = {"boss-hit", true},
    [EVENT_BOSS_SHIELDED] = {"boss-shield", true},
    [EVENT_BOSS_DOWN] = {"boss-down", true, {90, 1200}, true},
    [EVENT_TALLY] = {"tally"},
};

static float across(const struct battle *battle, struct vector at)
{
    return clamp_float(fixed_to_float(at.x) / (float)battle->field.width, 0, 1);
}

static float pitch_of(const struct event *event)
{

    switch (event->kind) {
    case EVENT_HAZARD_BROKEN:
        return rising_pitch(max_int(event->chain - 1, 0));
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
    const char *name = effects[event->kind].name;
    if (event->kind == EVENT_LEVEL_BEGUN && event->detail) {
        name = "start";
    } else if (battle->edition.flowing &&
               (event->kind == EVENT_TALLY || event->kind == EVENT_LEVEL_CLEARED)) {
        name = NULL; // The next level's call says it all, over the song.
    }
    if (name) {
        cues_play_at(&output->cues, name, pitch_of(event),
                     effects[event->kind].placed ? across(battle, event->at) : 0.5F);
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (is_playing(battle, i) && (effects[event->kind].felt_by_all || i == event->player)) {
            output_rumble(output, i, effects[event->kind].rumble);
        }
    }
}

// The song hurries against a boss, and when the last bunker is all that is left. Slow time drags it
// down.
static void add_music(const struct battle *battle, struct cues *cues)
{
    const struct boss *boss = &battle->boss;
    bool last_stand = bunkers_standing(battle) + battle->spare_bunkers <= 1;
    if (battle->stage == STAGE_PLAY && boss->mood != DYING) {
        cues_hold(cues, boss->body.live || last_stand ? "rain-hurry" : "rain",
                  battle->slow_ticks > 0 ? -5 : 0);
    }
}

void battle_add_output(const struct battle *battle, struct game_output *output)
{
    // Once a tick is enough for each sound, as a whole sky can break at once. Every player feels
    // their own blast, though.
    bool heard[EVENT_KINDS] = {false};
    for (int i = battle->events.count - 1; i >= 0; i--) {
        const struct event *event = &battle->events.list[i];
        if (!heard[event->kind] || event->kind == EVENT_BLAST) {
            add_event(battle, event, output);
        }
        heard[event->kind] = true;
    }
    if (battle->saucer.body.live) {
        cue_list_add(
            &output->cues.held,
            (struct cue){.name = "saucer", .pan = cue_pan(across(battle, battle->saucer.body.at))});
    }
    add_music(battle, &output->cues);
}
