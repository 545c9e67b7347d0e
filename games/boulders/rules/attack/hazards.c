// How boulders and bombs start, fall, split and land.
#include "hazards.h"

#include "../bunkers.h"
#include "../chance.h"

#define AIMED_PERCENT 70
// A seeker keeps this far from the edge of a full-grown blast.
#define SEEKER_CLEARANCE 8

const struct hazard_traits hazard_traits[HAZARD_KINDS] = {
    [SMALL_BOULDER] =
        {.radius = 4, .points = 50, .damage = 1, .speed_percent = 115, .is_boulder = true},
    [MEDIUM_BOULDER] =
        {.radius = 6, .points = 30, .damage = 1, .speed_percent = 100, .is_boulder = true},
    [LARGE_BOULDER] =
        {.radius = 10, .points = 20, .damage = 2, .speed_percent = 80, .is_boulder = true},
    [BOMB] = {.radius = 4, .points = 80, .damage = 1, .speed_percent = 125},
    [SEEKER] = {.radius = 4, .points = 150, .damage = 1, .speed_percent = 100},
    [ARMOURED_BOULDER] =
        {.radius = 8, .points = 120, .damage = 1, .speed_percent = 70, .is_boulder = true},
};

int32_t hazard_keep_inside(const struct field *field, int32_t x)
{
    return clamp_int(x, UNITS(EDGE_MARGIN), UNITS(field->width - EDGE_MARGIN));
}

struct hazard *hazard_drop(struct battle *battle, enum hazard_kind kind, struct vector from,
                           int32_t goal_x)
{
    for (int i = 0; i < battle->edition.hazards; i++) {
        struct hazard *hazard = &battle->hazards[i];
        if (!hazard->body.live) {
            *hazard = (struct hazard){
                .body = body_placed(from, UNITS(hazard_traits[kind].radius)),
                .kind = kind,
                .goal = {hazard_keep_inside(&battle->field, goal_x), UNITS(battle->field.ground)},
                .speed = battle->plan.fall_speed * hazard_traits[kind].speed_percent / 100,
                // What starts within the field must not die before it has been seen.
                .spared_serial = from.y > 0 ? battle->blast_serial : 0,
            };
            body_aim(&hazard->body, hazard->goal, hazard->speed);
            return hazard;
        }
    }
    return NULL;
}

void hazard_drop_bomb(struct battle *battle, struct vector from)
{
    enum hazard_kind kind = chance(battle, battle->plan.seeker_percent) ? SEEKER : BOMB;
    if (hazard_drop(battle, kind, from, battle->bunkers[bunker_at_random(battle)].body.at.x)) {
        battle_report(battle, (struct event){.kind = EVENT_BOMB_DROPPED, .at = from});
    }
}

int32_t hazard_choose_goal(struct battle *battle)
{
    if (!chance(battle, AIMED_PERCENT)) {
        return random_units(battle, 0, battle->field.width);
    }
    int32_t centre = battle->bunkers[bunker_at_random(battle)].body.at.x;
    return centre + random_units(battle, -BUNKER_RADIUS / 2, BUNKER_RADIUS / 2);
}

// The halves part to either side of where the whole would have landed.
void hazard_split(struct battle *battle, struct hazard *hazard)
{
    struct hazard whole = *hazard;
    hazard->body.live = false;
    for (int side = -1; side <= 1; side += 2) {
        struct vector from = {whole.body.at.x + side * whole.body.radius / 2, whole.body.at.y};
        int32_t goal_x = whole.goal.x + side * random_units(battle, 12, 50);
        hazard_drop(battle, MEDIUM_BOULDER, from, goal_x);
    }
}

static void break_up(struct battle *battle, struct hazard *hazard)
{
    hazard->body.live = false;
    battle_report(
        battle,
        (struct event){.kind = EVENT_HAZARD_BROKEN, .at = hazard->body.at, .detail = hazard->kind});
}

static void crumble(struct battle *battle, struct hazard *hazard)
{
    struct vector from = hazard->body.at;
    break_up(battle, hazard);
    for (int i = 0; i < BUNKER_COUNT; i++) {
        hazard_drop(battle, SMALL_BOULDER, from, battle->bunkers[i].body.at.x);
    }
}

static const struct blast *blast_to_avoid(const struct battle *battle, const struct body *seeker)
{
    const struct blast *nearest = NULL;
    int32_t least = seeker->radius + UNITS(SEEKER_CLEARANCE);
    for (int i = 0; i < battle->edition.blasts; i++) {
        const struct blast *blast = &battle->blasts[i];
        if (blast->body.live) {
            int32_t gap = vector_distance(seeker->at, blast->body.at) - blast->full_radius;
            if (gap < least) {
                nearest = blast;
                least = gap;
            }
        }
    }
    return nearest;
}

// A seeker goes round the nearest blast, on the side that takes it least out of its way. It cannot
// escape a blast that starts close by.
static void steer(const struct battle *battle, struct hazard *seeker)
{
    struct body *body = &seeker->body;
    body_aim(body, seeker->goal, seeker->speed);
    const struct blast *blast = blast_to_avoid(battle, body);
    if (!blast) {
        return;
    }
    struct vector away = vector_between(blast->body.at, body->at);
    struct vector way = body->velocity;
    if ((int64_t)away.x * way.x + (int64_t)away.y * way.y < 0) {
        int side = (int64_t)away.x * way.y - (int64_t)away.y * way.x > 0 ? 1 : -1;
        struct vector around = {-side * away.y, side * away.x};
        body->velocity = vector_resized(around, seeker->speed);
    }
}

void hazards_move(struct battle *battle)
{
    for (int i = 0; i < battle->edition.hazards; i++) {
        struct hazard *hazard = &battle->hazards[i];
        if (!hazard->body.live) {
            continue;
        }
        if (hazard->kind == SEEKER) {
            steer(battle, hazard);
        } else if (hazard->crack.ticks > 0) {
            // Cracked armour slows a boulder, which gives the second shot time to arrive.
            hazard->crack.ticks--;
            body_aim(&hazard->body, hazard->goal,
                     hazard->crack.ticks > 0 ? hazard->speed / 3 : hazard->speed);
        }
        body_step(&hazard->body);
        if (battle->slow_ticks > 0) {
            hazard->body.at = body_during_step(&hazard->body, FIXED_ONE / 2);
        }
    }
}

static void land(struct battle *battle, struct hazard *hazard)
{
    struct body *body = &hazard->body;
    for (int i = 0; i < BUNKER_COUNT; i++) {
        if (bodies_touch(body, &battle->bunkers[i].body)) {
            body->live = false;
            battle_report(battle, (struct event){EVENT_STRUCK, hazard->body.at, hazard->kind});
            bunker_damage(battle, i, hazard_traits[hazard->kind].damage);
            return;
        }
    }
    if (body->at.y + body->radius >= UNITS(battle->field.ground)) {
        body->live = false;
        battle_report(battle, (struct event){.kind = EVENT_GROUND_HIT,
                                             .at = {body->at.x, UNITS(battle->field.ground)},
                                             .detail = hazard->kind});
    } else if (body->at.x < -body->radius ||
               body->at.x > UNITS(battle->field.width) + body->radius ||
               body->at.y < -2 * body->radius) {
        body->live = false;
    } else if (hazard->crumble_level != 0 && body->at.y >= hazard->crumble_level) {
        crumble(battle, hazard);
    }
}

void hazards_land(struct battle *battle)
{
    for (int i = 0; i < battle->edition.hazards; i++) {
        if (battle->hazards[i].body.live) {
            land(battle, &battle->hazards[i]);
        }
    }
}

void hazards_disarm(struct battle *battle)
{
    for (int i = 0; i < battle->edition.hazards; i++) {
        if (battle->hazards[i].body.live) {
            break_up(battle, &battle->hazards[i]);
        }
    }
}

int hazards_boulder_count(const struct battle *battle)
{
    int count = 0;
    for (int i = 0; i < battle->edition.hazards; i++) {
        count += battle->hazards[i].body.live && hazard_traits[battle->hazards[i].kind].is_boulder;
    }
    return count;
}
