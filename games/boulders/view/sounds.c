// Turns the events of a tick into sound and rumble, and chooses the music.
#include "sounds.h"

#include "../rules/attack/boss_moves.h"
#include "../rules/blasts.h"
#include "../rules/bunkers.h"
#include "../rules/levels.h"

#define WIDEST_PAN 0.8F
// The music waits this long for the jingle that opens a level.
#define LEVEL_JINGLE_TICKS 45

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
    [EVENT_BOMB_DROPPED] = {"bomb", true},
    [EVENT_SAUCER_DOWN] = {"saucer-down", true, {45, 150}},
    [EVENT_BOSS_ARRIVES] = {"boss-arrives", false, {40, 700}, true},
    [EVENT_BOSS_WARNS] = {"boss-warning", true},
    [EVENT_BOSS_HIT] = {"boss-hit", true},
    [EVENT_BOSS_SHIELDED] = {"boss-shield", true},
    [EVENT_BOSS_DOWN] = {"boss-down", true, {90, 1200}, true},
    [EVENT_TALLY] = {"tally"},
};

static float pan_at(const struct battle *battle, struct vector at)
{
    return WIDEST_PAN * clamp_float(2.0F * at.x / UNITS(battle->field.width) - 1, -1, 1);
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
    bool first_level = event->kind == EVENT_LEVEL_BEGUN && event->detail;
    cue_list_add(&output->cues.played,
                 (struct cue){.name = first_level ? "start" : effects[event->kind].name,
                              .pitch = pitch_of(event),
                              .pan = effects[event->kind].placed ? pan_at(battle, event->at) : 0});
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (is_playing(battle, i) && (effects[event->kind].felt_by_all || i == event->player) &&
            effects[event->kind].rumble.percent > output->rumble[i].percent) {
            output->rumble[i] = effects[event->kind].rumble;
        }
    }
}

// With each bunker that falls, the march gets faster and fuller, and a boss's tune gets higher.
static void add_music(const struct battle *battle, struct cues *cues)
{
    static const char *const marches[BUNKER_COUNT] = {"march", "march-worried", "march-last-stand"};
    int fallen = min_int(BUNKER_COUNT - bunkers_standing(battle), BUNKER_COUNT - 1);
    bool jingle_over =
        battle->level != battle->first_level && battle->stage_ticks > LEVEL_JINGLE_TICKS;
    if (battle->stage != STAGE_PLAY && !(battle->stage == STAGE_INTRO && jingle_over)) {
        return;
    }
    const struct boss *boss = &battle->boss;
    if (!level_has_boss(battle->level) || battle->stage == STAGE_INTRO) {
        cues_hold(cues, marches[fallen], 0);
    } else if (boss->body.live && boss->mood != ARRIVING && boss->mood != DYING) {
        cues_hold(cues, "boss", boss_phase(boss) + fallen);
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
        cue_list_add(&output->cues.held,
                     (struct cue){.name = "saucer", .pan = pan_at(battle, battle->saucer.body.at)});
    }
    add_music(battle, &output->cues);
}
