// A gunner plays as a person would. It notices a target after its reaction time, picks the most
// pressing one, aims ahead of it and a little off, fires, and takes a moment before the next.
// Gunners leave each other's targets alone, except armoured boulders and bosses.
#include "gunners.h"

#include "../rules/ammunition.h"
#include "../rules/attack/boss.h"
#include "../rules/attack/missiles.h"
#include "../rules/blasts.h"
#include "../rules/bunkers.h"
#include "../rules/levels.h"
#include "../rules/prizes/upgrades.h"

#include <stdlib.h>

#define READING_TICKS 150 // Before an upgrade is chosen.
#define CLOSE_ENOUGH UNITS(4)
// Higher than this, a target has not been seen yet.
#define SEEN_LEVEL UNITS(36)
// The sight's usual speed, with starting and stopping.
#define SIGHT_PACE SPEED(180)

static const struct marksmanship {
    int32_t error;    // The most by which the aim is off, on each axis.
    int lead_percent; // How much of the right distance it aims ahead.
    int rest_ticks;   // After a shot.
} marksmanship[] = {
    [SKILL_NOVICE] = {UNITS(16), 50, 44},
    [SKILL_REGULAR] = {UNITS(11), 80, 26},
    [SKILL_EXPERT] = {UNITS(6), 100, 12},
    [SKILL_DEMO] = {UNITS(5), 100, 10},
};

static const struct body *body_of(const struct battle *battle, int target)
{
    if (target == TARGET_BOSS) {
        return &battle->boss.body;
    }
    if (target == TARGET_CAPSULE) {
        return &battle->capsule.body;
    }
    return target == TARGET_SAUCER ? &battle->saucer.body : &battle->hazards[target].body;
}

static bool is_armoured(const struct battle *battle, int target)
{
    return target < MAX_HAZARDS && battle->hazards[target].kind == ARMOURED_BOULDER;
}

static bool can_be_hit(const struct battle *battle, int target)
{
    const struct body *body = body_of(battle, target);
    return body->live && body->at.y > field_stretch(&battle->field, SEEN_LEVEL) &&
           body->at.y < UNITS(battle->field.sight_floor + 8) &&
           !(target == TARGET_BOSS && boss_is_shielded(&battle->boss));
}

static bool threatens_bunker(const struct battle *battle, const struct hazard *hazard)
{
    for (int i = 0; i < BUNKER_COUNT; i++) {
        const struct body *bunker = &battle->bunkers[i].body;
        if (bunker->live && abs(hazard->goal.x - bunker->at.x) < UNITS(BUNKER_RADIUS + 12)) {
            return true;
        }
    }
    return false;
}

// Roughly how many ticks may pass before the target must be dealt with.
static int time_to_spare(const struct battle *battle, int target)
{
    if (target == TARGET_BOSS) {
        bool dangerous = battle->boss.kind != BOSS_GOLEM && battle->boss.mood != ROAMING;
        return dangerous ? 50 : 170;
    }
    if (target == TARGET_SAUCER || target == TARGET_CAPSULE) {
        return target == TARGET_SAUCER ? 200 : 120;
    }
    const struct hazard *hazard = &battle->hazards[target];
    if (hazard->crack.ticks > 0) {
        return 0;
    }
    int ticks = vector_distance(hazard->body.at, hazard->goal) / hazard->speed;
    return threatens_bunker(battle, hazard) ? ticks : ticks + 600;
}

static int other_hunters(const struct gunners *gunners, int seat, int target)
{
    int count = 0;
    for (int other = 0; other < MAX_PLAYERS; other++) {
        const struct gunner *gunner = &gunners->seats[other];
        count += other != seat && gunner->hunting && gunner->target == target;
    }
    return count;
}

static bool needs_this_gunner(const struct gunners *gunners, const struct battle *battle, int seat,
                              int target)
{
    const struct sighting *sighting = &gunners->targets[target];
    if (target == TARGET_BOSS) {
        return true;
    }
    if (!is_armoured(battle, target)) {
        return sighting->shot_ticks == 0 && other_hunters(gunners, seat, target) == 0;
    }
    const struct crack *crack = &battle->hazards[target].crack;
    bool has_done_its_part = (sighting->shot_ticks > 0 && sighting->shot_by == seat) ||
                             (crack->ticks > 0 && crack->player == seat);
    return min_int(battle->plan.team, team_at_work(battle)) == 1 ||
           (!has_done_its_part && other_hunters(gunners, seat, target) < 2);
}

static void choose_target(struct gunners *gunners, const struct battle *battle, int seat,
                          enum skill skill)
{
    struct gunner *gunner = &gunners->seats[seat];
    int least = INT32_MAX;
    gunner->hunting = false;
    for (int i = 0; i < TARGET_COUNT; i++) {
        if (gunners->targets[i].ticks_seen <= skill_reaction_ticks(skill) ||
            !needs_this_gunner(gunners, battle, seat, i)) {
            continue;
        }
        int travel =
            vector_distance(battle->players[seat].sight.at, body_of(battle, i)->at) / SIGHT_PACE;
        int cost = time_to_spare(battle, i) + 2 * travel;
        if (cost < least) {
            least = cost;
            gunner->target = i;
            gunner->hunting = true;
        }
    }
    int32_t error = marksmanship[skill].error;
    gunner->error.x = random_between(&gunners->random, -error, error);
    gunner->error.y = random_between(&gunners->random, -error, error);
}

static int flight_ticks(const struct battle *battle, struct vector goal)
{
    const struct bunker *bunker = &battle->bunkers[max_int(ammunition_bunker(battle, goal), 0)];
    return vector_distance(bunker_muzzle(bunker), goal) / missile_speed(&battle->field);
}

static struct vector aim_point(const struct battle *battle, const struct gunner *gunner,
                               enum skill skill)
{
    const struct body *body = body_of(battle, gunner->target);
    int lead = (flight_ticks(battle, body->at) + BLAST_GROWTH_TICKS / 2) *
               marksmanship[skill].lead_percent / (battle->slow_ticks > 0 ? 200 : 100);
    struct vector aim = vector_sum(body->at, gunner->error);
    return (struct vector){
        clamp_int(aim.x + body->velocity.x * lead, 0, UNITS(battle->field.width)),
        clamp_int(aim.y + body->velocity.y * lead, 0, UNITS(battle->field.sight_floor))};
}

static int push(int32_t distance, int less, int more)
{
    if (abs(distance) <= CLOSE_ENOUGH) {
        return 0;
    }
    return distance < 0 ? less : more;
}

// Returns the buttons to hold.
static int play_seat(struct gunners *gunners, const struct battle *battle, int seat,
                     enum skill skill)
{
    struct gunner *gunner = &gunners->seats[seat];
    if (gunner->rest_ticks > 0) {
        gunner->rest_ticks--;
        return 0;
    }
    if (!gunner->hunting || !can_be_hit(battle, gunner->target)) {
        choose_target(gunners, battle, seat, skill);
        return 0;
    }
    struct vector aim = aim_point(battle, gunner, skill);
    struct vector way = vector_between(battle->players[seat].sight.at, aim);
    int held = push(way.x, HELD_LEFT, HELD_RIGHT) | push(way.y, HELD_UP, HELD_DOWN);
    if (abs(way.x) > 2 * CLOSE_ENOUGH || abs(way.y) > 2 * CLOSE_ENOUGH ||
        ammunition_left(battle, seat) == 0) {
        return held;
    }
    struct sighting *sighting = &gunners->targets[gunner->target];
    sighting->shot_ticks =
        flight_ticks(battle, aim) + BLAST_GROWTH_TICKS + skill_reaction_ticks(skill);
    sighting->shot_by = seat;
    gunner->hunting = false;
    gunner->rest_ticks = marksmanship[skill].rest_ticks;
    return held | HELD_FIRE;
}

int gunner_choose_upgrade(const struct battle *battle, int seat, enum upgrade upgrade)
{
    struct vector way =
        vector_between(battle->players[seat].sight.at, upgrade_place(&battle->field, upgrade));
    bool fires = vector_length(way) < 2 * CLOSE_ENOUGH && battle->stage_ticks > READING_TICKS &&
                 battle->stage_ticks % 20 == 0;
    return push(way.x, HELD_LEFT, HELD_RIGHT) | push(way.y, HELD_UP, HELD_DOWN) |
           (fires ? HELD_FIRE : 0);
}

void gunners_play(struct gunners *gunners, const struct battle *battle,
                  const enum skill skills[MAX_PLAYERS], struct game_input *input)
{
    for (int i = 0; i < TARGET_COUNT; i++) {
        struct sighting *sighting = &gunners->targets[i];
        sighting->ticks_seen = can_be_hit(battle, i) ? sighting->ticks_seen + 1 : 0;
        sighting->shot_ticks = max_int(sighting->shot_ticks - 1, 0);
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (skills[seat] != SKILL_NONE) {
            bool plays = is_playing(battle, seat) && battle->stage == STAGE_PLAY;
            input->players[seat] = (struct player_input){
                .held = plays ? play_seat(gunners, battle, seat, skills[seat]) : 0};
            if (battle->stage == STAGE_CHOICE) {
                input->players[seat].held = gunner_choose_upgrade(
                    battle, seat, (battle->seed + battle->level / BOSS_EVERY) % UPGRADE_KINDS);
            }
        }
    }
}
