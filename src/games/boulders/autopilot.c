// Plays as a practised person would on a digital stick: picks the most pressing target, leads it,
// aims a little off, and takes a moment after each shot.
#include "autopilot.h"

#include <stdlib.h>

#define REACTION_TICKS 16
#define AIM_ERROR UNITS(7)
#define CLOSE_ENOUGH UNITS(4)
// Lower than this, a target has been on the screen for long enough to be noticed.
#define NOTICE_LEVEL UNITS(44)
#define SIGHT_PACE SPEED(180)

static const struct body *body_of(const struct battle *battle, int quarry)
{
    if (quarry == QUARRY_BOSS) {
        return &battle->boss.body;
    }
    return quarry == QUARRY_SAUCER ? &battle->saucer.body : &battle->hazards[quarry].body;
}

static bool worth_a_shot(const struct battle *battle, int quarry)
{
    const struct body *body = body_of(battle, quarry);
    return body->live && body->at.y > NOTICE_LEVEL && body->at.y < UNITS(SIGHT_FLOOR + 8) &&
           !(quarry == QUARRY_BOSS && boss_is_shielded(&battle->boss));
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

// Roughly the ticks that can pass before it must be dealt with.
static int leeway(const struct battle *battle, int quarry)
{
    if (quarry == QUARRY_BOSS) {
        bool dangerous = battle->boss.kind != BOSS_GOLEM && battle->boss.mood != ROAMING;
        return dangerous ? 50 : 170;
    }
    if (quarry == QUARRY_SAUCER) {
        return 200;
    }
    const struct hazard *hazard = &battle->hazards[quarry];
    int ticks = vector_distance(hazard->body.at, hazard->goal) / hazard->speed;
    return threatens_bunker(battle, hazard) ? ticks : ticks + 600;
}

static void choose_quarry(struct gunners *gunners, const struct battle *battle, int seat)
{
    struct gunner *gunner = &gunners->seats[seat];
    const struct gunner *partner = &gunners->seats[BATTLE_PLAYERS - 1 - seat];
    int least = INT32_MAX;
    gunner->hunting = false;
    for (int i = 0; i < QUARRY_COUNT; i++) {
        if (!worth_a_shot(battle, i) || gunners->ignore_ticks[i] > 0 ||
            (partner->hunting && partner->quarry == i)) {
            continue;
        }
        int travel =
            vector_distance(battle->players[seat].sight.at, body_of(battle, i)->at) / SIGHT_PACE;
        int cost = leeway(battle, i) + travel;
        if (cost < least) {
            least = cost;
            gunner->quarry = i;
            gunner->hunting = true;
        }
    }
    gunner->error.x = random_between(&gunners->random, -AIM_ERROR, AIM_ERROR);
    gunner->error.y = random_between(&gunners->random, -AIM_ERROR, AIM_ERROR);
}

static int flight_ticks(const struct battle *battle, struct vector goal)
{
    const struct bunker *bunker = &battle->bunkers[max_int(bunker_to_fire(battle, goal), 0)];
    return vector_distance(bunker_muzzle(bunker), goal) / MISSILE_SPEED;
}

static struct vector aim_point(const struct battle *battle, const struct gunner *gunner)
{
    const struct body *body = body_of(battle, gunner->quarry);
    int lead = flight_ticks(battle, body->at) + BLAST_GROWTH_TICKS / 2;
    struct vector aim = vector_sum(body->at, gunner->error);
    return (struct vector){clamp_int(aim.x + body->velocity.x * lead, 0, UNITS(FIELD_WIDTH)),
                           clamp_int(aim.y + body->velocity.y * lead, 0, UNITS(SIGHT_FLOOR))};
}

static int push(int32_t distance, int less, int more)
{
    if (abs(distance) <= CLOSE_ENOUGH) {
        return 0;
    }
    return distance < 0 ? less : more;
}

static int play_seat(struct gunners *gunners, const struct battle *battle, int seat)
{
    struct gunner *gunner = &gunners->seats[seat];
    if (gunner->rest_ticks > 0) {
        gunner->rest_ticks--;
        return 0;
    }
    if (!gunner->hunting || !worth_a_shot(battle, gunner->quarry)) {
        choose_quarry(gunners, battle, seat);
        return 0;
    }
    struct vector aim = aim_point(battle, gunner);
    struct vector way = vector_between(battle->players[seat].sight.at, aim);
    int held = push(way.x, HELD_LEFT, HELD_RIGHT) | push(way.y, HELD_UP, HELD_DOWN);
    if (abs(way.x) > 2 * CLOSE_ENOUGH || abs(way.y) > 2 * CLOSE_ENOUGH ||
        bunkers_shots(battle) == 0) {
        return held;
    }
    if (gunner->quarry != QUARRY_BOSS) {
        gunners->ignore_ticks[gunner->quarry] = flight_ticks(battle, aim) + 2 * BLAST_GROWTH_TICKS;
    }
    gunner->hunting = false;
    gunner->rest_ticks = REACTION_TICKS;
    return held | HELD_FIRE;
}

struct game_input gunners_play(struct gunners *gunners, const struct battle *battle)
{
    for (int i = 0; i < QUARRY_COUNT; i++) {
        gunners->ignore_ticks[i] = max_int(gunners->ignore_ticks[i] - 1, 0);
    }
    struct game_input input = {0};
    for (int seat = 0; seat < battle->options.players && battle->stage == STAGE_PLAY; seat++) {
        input.players[seat].held = play_seat(gunners, battle, seat);
    }
    return input;
}
