// Boulders and bombs.
#include "battle.h"

#define EDGE_MARGIN 12
#define VOLLEY_SPACING 26
#define AIMED_PERCENT 70
// A seeker keeps this far from the edge of a full-grown blast.
#define SEEKER_CLEARANCE 8

static const struct {
    int radius, points, damage, speed_percent;
} kinds[HAZARD_KINDS] = {
    [SMALL_BOULDER] = {4, 50, 1, 115}, [MEDIUM_BOULDER] = {6, 30, 1, 100},
    [LARGE_BOULDER] = {10, 20, 2, 80}, [BOMB] = {4, 80, 1, 125},
    [SEEKER] = {4, 150, 1, 100},
};

int hazard_radius(enum hazard_kind kind)
{
    return kinds[kind].radius;
}

int hazard_points(enum hazard_kind kind)
{
    return kinds[kind].points;
}

static bool chance(struct battle *battle, int percent)
{
    return random_between(&battle->random, 1, 100) <= percent;
}

static int32_t random_units(struct battle *battle, int low, int high)
{
    return random_between(&battle->random, UNITS(low), UNITS(high));
}

static int32_t within_field(int32_t x)
{
    return clamp_int(x, UNITS(EDGE_MARGIN), UNITS(FIELD_WIDTH - EDGE_MARGIN));
}

struct hazard *hazard_drop(struct battle *battle, enum hazard_kind kind, struct vector from,
                           int32_t goal_x)
{
    for (int i = 0; i < MAX_HAZARDS; i++) {
        struct hazard *hazard = &battle->hazards[i];
        if (!hazard->body.live) {
            *hazard = (struct hazard){
                .body = body_placed(from, UNITS(kinds[kind].radius)),
                .kind = kind,
                .goal = {within_field(goal_x), UNITS(GROUND_LEVEL)},
                .speed = battle->plan.fall_speed * kinds[kind].speed_percent / 100,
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
        return random_units(battle, 0, FIELD_WIDTH);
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

static bool send_boulder(struct battle *battle, int32_t x)
{
    enum hazard_kind kind = LARGE_BOULDER;
    if (!chance(battle, battle->plan.large_percent)) {
        kind = chance(battle, 60) ? MEDIUM_BOULDER : SMALL_BOULDER;
    }
    struct vector from = {within_field(x), -UNITS(kinds[kind].radius)};
    struct hazard *boulder = hazard_drop(battle, kind, from, hazard_choose_goal(battle));
    if (boulder && kind == LARGE_BOULDER && chance(battle, battle->plan.crumbling_percent)) {
        boulder->crumble_level = random_units(battle, 80, 110);
    }
    return boulder != NULL;
}

// A volley starts close together, which rewards an early shot with a chain.
void hazards_send_volley(struct battle *battle)
{
    if (battle->boulders_to_come == 0) {
        return;
    }
    // Nobody should wait under an empty sky.
    battle->volley_wait -= hazards_boulder_count(battle) == 0 ? 3 : 1;
    if (battle->volley_wait > 0) {
        return;
    }
    battle->volley_wait = battle->plan.volley_ticks;
    int size = random_between(&battle->random, 1, battle->plan.volley_size);
    size = min_int(size, battle->boulders_to_come);
    int32_t left =
        random_units(battle, EDGE_MARGIN, FIELD_WIDTH - EDGE_MARGIN - (size - 1) * VOLLEY_SPACING);
    for (int i = 0; i < size; i++) {
        battle->boulders_to_come -= send_boulder(battle, left + i * UNITS(VOLLEY_SPACING));
    }
}

static const struct blast *blast_to_avoid(const struct battle *battle, const struct body *seeker)
{
    const struct blast *nearest = NULL;
    int32_t least = seeker->radius + UNITS(SEEKER_CLEARANCE);
    for (int i = 0; i < MAX_BLASTS; i++) {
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

// Skirts the nearest blast on the side that is nearer its way. A close shot grows too fast for it.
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
    for (int i = 0; i < MAX_HAZARDS; i++) {
        struct hazard *hazard = &battle->hazards[i];
        if (!hazard->body.live) {
            continue;
        }
        if (hazard->kind == SEEKER) {
            steer(battle, hazard);
        }
        body_step(&hazard->body);
    }
}

static void land(struct battle *battle, struct hazard *hazard)
{
    struct body *body = &hazard->body;
    for (int i = 0; i < BUNKER_COUNT; i++) {
        if (bodies_touch(body, &battle->bunkers[i].body)) {
            body->live = false;
            bunker_damage(battle, i, kinds[hazard->kind].damage);
            return;
        }
    }
    if (body->at.y + body->radius >= UNITS(GROUND_LEVEL)) {
        body->live = false;
        battle_report(battle, (struct event){.kind = EVENT_GROUND_HIT,
                                             .at = {body->at.x, UNITS(GROUND_LEVEL)}});
    } else if (body->at.x < -body->radius || body->at.x > UNITS(FIELD_WIDTH) + body->radius ||
               body->at.y < -2 * body->radius) {
        body->live = false;
    } else if (hazard->crumble_level != 0 && body->at.y >= hazard->crumble_level) {
        crumble(battle, hazard);
    }
}

void hazards_land(struct battle *battle)
{
    for (int i = 0; i < MAX_HAZARDS; i++) {
        if (battle->hazards[i].body.live) {
            land(battle, &battle->hazards[i]);
        }
    }
}

void hazards_disarm(struct battle *battle)
{
    for (int i = 0; i < MAX_HAZARDS; i++) {
        if (battle->hazards[i].body.live) {
            break_up(battle, &battle->hazards[i]);
        }
    }
}

int hazards_boulder_count(const struct battle *battle)
{
    int count = 0;
    for (int i = 0; i < MAX_HAZARDS; i++) {
        count += battle->hazards[i].body.live && battle->hazards[i].kind <= LARGE_BOULDER;
    }
    return count;
}
