// Gives birth to the pieces of the decor, once a tick.
#include "decor.h"

#include "../rules/attack/boss.h"
#include "../rules/attack/hazards.h"
#include "../rules/battle.h"

#include <math.h>

#define EXHAUST_TICKS 12
#define EXHAUST_PUFFS_PER_TICK 2
#define SMOKE_TICKS 72
#define FIREBALL_TICKS 24
#define RING_TICKS 13
#define RING_REST_TICKS 40
#define CROWDING_DISTANCE 50
#define REFUND_TICKS 14
#define DRY_TICKS 30
#define POPUP_RISE 28
#define POPUP_MARGIN 32
#define HIGHEST_POPUP 44
#define RUSH_SPEED SPEED(40)

// Puts a new piece into one of the decor's rings.
#define ADD(decor, pieces, next, ...)                                                              \
    ((decor)->pieces[(decor)->next] = (struct particle){.born = (decor)->now, __VA_ARGS__},        \
     (decor)->next = ((decor)->next + 1) % COUNT_OF((decor)->pieces))

static struct point near(struct decor *decor, struct point at, float reach)
{
    at.x += reach * random_between(&decor->random, -1000, 1000) / 1000;
    at.y += reach * random_between(&decor->random, -1000, 1000) / 1000;
    return at;
}

static void add_puff(struct decor *decor, int kind, struct point at, int life)
{
    ADD(decor, puffs, next_puff, .kind = kind, .life = life, .at = at);
}

// Where the air is already full of debris, more would only flicker and hide the boulders.
static void throw_debris(struct decor *decor, enum debris_kind kind, struct point at, int count)
{
    for (int i = 0; i < MAX_DEBRIS; i++) {
        const struct particle *piece = &decor->debris[i];
        count -= particle_is_alive(decor, piece) && piece->born != decor->now &&
                 point_distance(piece->at, at) < CROWDING_DISTANCE;
    }
    for (int i = 0; i < count; i++) {
        struct point velocity = near(decor, (struct point){0, -0.9F}, 1.6F);
        int life = random_between(&decor->random, 22, 38);
        ADD(decor, debris, next_debris, .kind = kind, .life = life, .at = at, .velocity = velocity);
    }
}

static void explode(struct decor *decor, struct point at, int size)
{
    for (int i = 0; i < size; i++) {
        add_puff(decor, PUFF_FIREBALL, near(decor, at, 3.0F * (size - 1)), FIREBALL_TICKS + 8 * i);
    }
    throw_debris(decor, DEBRIS_EMBER, at, 2 * size);
}

// Points won close together pile up in one pop-up, which keeps them readable.
static void add_popup(struct decor *decor, const struct field *field, const struct event *event)
{
    struct point at = vector_to_point(event->at);
    at.x = clamp_float(at.x, POPUP_MARGIN, field->width - POPUP_MARGIN);
    at.y = fmaxf(at.y - POPUP_RISE, HIGHEST_POPUP);
    for (int i = 0; i < MAX_POPUPS; i++) {
        struct popup *popup = &decor->popups[i];
        if (popup->points > 0 && decor->now - popup->born < POPUP_TICKS &&
            fabsf(popup->at.x - at.x) < 52 && fabsf(popup->at.y - at.y) < 28) {
            // It shows what each of its players got, so other players' points start it afresh.
            popup->points = event->points + (popup->paid == event->paid ? popup->points : 0);
            popup->chain = max_int(popup->chain, event->chain);
            popup->paid = event->paid;
            popup->born = decor->now;
            return;
        }
    }
    decor->popups[decor->next_popup] =
        (struct popup){decor->now, at, event->paid, event->points, event->chain};
    decor->next_popup = (decor->next_popup + 1) % MAX_POPUPS;
}

// Rings that follow each other closely in one place would flicker, so the later ones are left out.
static void add_ring(struct decor *decor, int seat, struct point at)
{
    for (int i = 0; i < MAX_RINGS; i++) {
        const struct particle *ring = &decor->rings[i];
        if (ring->life > 0 && decor->now - ring->born < RING_REST_TICKS &&
            point_distance(ring->at, at) < CROWDING_DISTANCE) {
            return;
        }
    }
    ADD(decor, rings, next_ring, .kind = seat, .life = RING_TICKS, .at = at);
}

static enum debris_kind debris_of(enum hazard_kind kind)
{
    if (kind == ARMOURED_BOULDER) {
        return DEBRIS_GLASS;
    }
    return hazard_traits[kind].is_boulder ? DEBRIS_STONE : DEBRIS_SLIME;
}

static void begin_level(struct decor *decor)
{
    for (int i = 0; i < MAX_CRATERS; i++) {
        decor->craters[i].life = 0;
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        decor->beacon_ticks[seat] = BEACON_TICKS;
    }
}

static struct particle moment(const struct decor *decor, int kind, int life, struct point at)
{
    return (struct particle){kind, decor->now, life, at};
}

static void follow_event(struct decor *decor, const struct battle *battle,
                         const struct event *event)
{
    struct point at = vector_to_point(event->at);
    switch (event->kind) {
    case EVENT_LEVEL_BEGUN:
        begin_level(decor);
        break;
    case EVENT_JOINED:
        decor->beacon_ticks[event->player] = BEACON_TICKS;
        break;
    case EVENT_LAUNCH:
        decor->has_fired = true;
        decor->recoil_ticks[event->detail] = RECOIL_TICKS;
        decor->gunner[event->detail] = event->player;
        break;
    case EVENT_NO_SHOT:
        decor->dry_ticks[event->player] = DRY_TICKS;
        break;
    case EVENT_REFUND:
        ADD(decor, refunds, next_refund, .kind = event->player, .life = REFUND_TICKS, .at = at);
        break;
    case EVENT_BLAST:
        if (!sky_is_crowded(battle)) {
            add_ring(decor, event->player, at);
        }
        break;
    case EVENT_STRUCK:
        decor->striker = moment(decor, event->detail, TICKS_PER_SECOND / 2, at);
        break;
    case EVENT_CAPSULE_TAKEN:
        decor->prize = moment(decor, event->detail, 70, at);
        break;
    case EVENT_UPGRADED:
        decor->upgrade = moment(decor, event->detail, 45, at);
        break;
    case EVENT_LAST_STAND:
        decor->last_stand = moment(decor, 0, 100, at);
        break;
    case EVENT_BUNKER_MENDED:
        throw_debris(decor, DEBRIS_SLIME, at, 8);
        break;
    case EVENT_HAZARD_BROKEN:
        decor->victims++;
        throw_debris(decor, debris_of(event->detail), at,
                     hazard_traits[event->detail].radius / 2 + 2);
        break;
    case EVENT_GROUND_HIT:
        ADD(decor, craters, next_crater, .kind = event->detail, .life = INT32_MAX, .at = at);
        explode(decor, (struct point){at.x, at.y - 9}, 1);
        throw_debris(decor, DEBRIS_STONE, at, 4);
        break;
    case EVENT_BUNKER_HIT:
    case EVENT_BUNKER_LOST:
        decor->shake_ticks[event->detail] = SHAKE_TICKS;
        explode(decor, (struct point){at.x, at.y - 1}, event->kind == EVENT_BUNKER_LOST ? 6 : 2);
        throw_debris(decor, DEBRIS_GLASS, at, 8);
        break;
    case EVENT_BUNKER_REBUILT:
        throw_debris(decor, DEBRIS_GLASS, at, 24);
        break;
    case EVENT_SAUCER_DOWN:
        throw_debris(decor, DEBRIS_SLIME, at, 12);
        break;
    case EVENT_BOSS_HIT:
        throw_debris(decor, DEBRIS_EMBER, at, 2);
        break;
    case EVENT_BOSS_DOWN:
        explode(decor, at, 7);
        break;
    case EVENT_ARMOUR_CRACKED:
    case EVENT_BOSS_SHIELDED:
        throw_debris(decor, DEBRIS_GLASS, at, 4);
        break;
    default:
        break;
    }
    // A pop-up would hide a boss's face. Its health bar and its downfall show the hits.
    if (event->points > 0 && (!sky_is_crowded(battle) || event->kind == EVENT_SAUCER_DOWN) &&
        event->kind != EVENT_BOSS_HIT && event->kind != EVENT_BOSS_DOWN) {
        add_popup(decor, &battle->field, event);
    }
}

static void trail_missile(struct decor *decor, const struct missile *missile)
{
    for (int i = 0; i < EXHAUST_PUFFS_PER_TICK; i++) {
        int32_t share = -i * FIXED_ONE / EXHAUST_PUFFS_PER_TICK;
        add_puff(decor, PUFF_EXHAUST + missile->player,
                 vector_to_point(body_during_step(&missile->body, share)), EXHAUST_TICKS);
    }
}

// Smoke rises from bunkers that are nearly lost, and a dying boss blows up piece by piece.
static void smoulder(struct decor *decor, const struct battle *battle)
{
    for (int i = 0; i < BUNKER_COUNT; i++) {
        const struct bunker *bunker = &battle->bunkers[i];
        if (bunker->armour <= 1 && random_one_in(&decor->random, 20)) {
            struct point at = vector_to_point(bunker->body.at);
            at.y -= 12 + 6 * bunker->armour;
            add_puff(decor, PUFF_SMOKE, near(decor, at, 7), SMOKE_TICKS);
        }
    }
    const struct boss *boss = &battle->boss;
    if (boss->body.live && boss->mood == DYING && boss->mood_ticks % 10 == 0 &&
        boss->mood_ticks < BOSS_BURST_TICKS) {
        struct point at =
            near(decor, vector_to_point(boss->body.at), fixed_to_float(boss->body.radius));
        explode(decor, at, 1);
        throw_debris(decor, DEBRIS_STONE, at, 4);
    }
}

static void smother_blasts(struct decor *decor, const struct battle *battle)
{
    for (int i = 0; i < MAX_BLASTS; i++) {
        const struct blast *blast = &battle->blasts[i];
        if (blast->body.live && blast->age <= 1) {
            int near = 0;
            for (const struct blast *other = battle->blasts; other < battle->blasts + MAX_BLASTS;
                 other++) {
                near += other->body.live && other->serial < blast->serial &&
                        vector_distance(other->body.at, blast->body.at) < UNITS(CROWDING_DISTANCE);
            }
            decor->smothered[i] = near >= (battle->plan.team > 1 ? 2 : 4);
        }
    }
}

static void count_down(int *timers, int count)
{
    for (int i = 0; i < count; i++) {
        timers[i] = max_int(timers[i] - 1, 0);
    }
}

static void follow_sights(struct decor *decor, const struct battle *battle)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct body *sight = &battle->players[seat].sight;
        bool is_fast = vector_distance(sight->was, sight->at) > RUSH_SPEED;
        decor->rush_ticks[seat] =
            clamp_int(decor->rush_ticks[seat] + (is_fast ? 4 : -1), 0, FULL_RUSH_TICKS);
    }
}

static void follow_rewards(struct decor *decor, const struct battle *battle)
{
    int64_t score = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        score += battle->players[seat].score;
    }
    int gain = (int)(score - decor->team_score);
    decor->team_score = score;
    for (int i = 0; i < battle->events.count; i++) {
        gain -= battle->events.list[i].points * seat_count(battle->events.list[i].paid);
    }
    for (int i = 0; i < battle->events.count; i++) {
        const struct event *event = &battle->events.list[i];
        if (event->kind == EVENT_LEVEL_CLEARED && battle->edition.flowing) {
            decor->bonus = moment(decor, gain, INTRO_TICKS, (struct point){0});
        } else if (event->kind == EVENT_BOSS_DOWN) {
            decor->fallen_boss =
                moment(decor, battle->boss.kind, BOSS_DYING_TICKS + 60, vector_to_point(event->at));
        }
    }
}

void decor_tick(struct decor *decor, const struct battle *battle)
{
    decor->now++;
    count_down(decor->shake_ticks, BUNKER_COUNT);
    count_down(decor->recoil_ticks, BUNKER_COUNT);
    count_down(decor->beacon_ticks, MAX_PLAYERS);
    count_down(decor->dry_ticks, MAX_PLAYERS);
    for (int i = 0; i < battle->events.count; i++) {
        follow_event(decor, battle, &battle->events.list[i]);
    }
    follow_rewards(decor, battle);
    for (int i = 0; i < MAX_MISSILES; i++) {
        if (battle->missiles[i].body.live && !sky_is_crowded(battle)) {
            trail_missile(decor, &battle->missiles[i]);
        }
    }
    follow_sights(decor, battle);
    smoulder(decor, battle);
    smother_blasts(decor, battle);
}
