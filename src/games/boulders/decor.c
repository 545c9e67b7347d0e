#include "decor.h"

#include <math.h>

#define PUFFS_IN_TRAIL 10
#define EXHAUST_TICKS 16
#define EXHAUST_PUFFS_PER_TICK 3
#define SMOKE_TICKS 72
#define FIREBALL_TICKS 15
#define SHAKE_TICKS 18

static float spread(struct decor *decor, float reach)
{
    return reach * random_between(&decor->random, -1000, 1000) / 1000;
}

static struct point near(struct decor *decor, struct point at, float reach)
{
    at.x += spread(decor, reach);
    at.y += spread(decor, reach);
    return at;
}

static void add_puff(struct decor *decor, int kind, struct point at, int life)
{
    decor->puffs[decor->next_puff] = (struct particle){kind, decor->now, life, at};
    decor->next_puff = (decor->next_puff + 1) % MAX_PUFFS;
}

static void throw_debris(struct decor *decor, enum debris_kind kind, struct point at, int count)
{
    for (int i = 0; i < count; i++) {
        struct point velocity = near(decor, (struct point){0, -0.7F}, 1.3F);
        int life = random_between(&decor->random, 20, 36);
        decor->debris[decor->next_debris] = (struct particle){kind, decor->now, life, at, velocity};
        decor->next_debris = (decor->next_debris + 1) % MAX_DEBRIS;
    }
}

static void explode(struct decor *decor, struct point at, int size)
{
    for (int i = 0; i < size; i++) {
        add_puff(decor, PUFF_FIREBALL, near(decor, at, 3.0F * (size - 1)), FIREBALL_TICKS + 4 * i);
    }
    throw_debris(decor, DEBRIS_EMBER, at, 3 * size);
}

// Points won close together pile up in one pop-up, which keeps them readable.
static void add_popup(struct decor *decor, const struct event *event)
{
    struct point at = point_of(event->at);
    for (int i = 0; i < MAX_POPUPS; i++) {
        struct popup *popup = &decor->popups[i];
        if (popup->points > 0 && popup->player == event->player &&
            decor->now - popup->born < POPUP_TICKS && fabsf(popup->at.x - at.x) < 40 &&
            fabsf(popup->at.y - at.y) < 28) {
            popup->points += event->points;
            popup->chain = max_int(popup->chain, event->chain);
            popup->born = decor->now;
            return;
        }
    }
    decor->popups[decor->next_popup] =
        (struct popup){decor->now, at, event->player, event->points, event->chain};
    decor->next_popup = (decor->next_popup + 1) % MAX_POPUPS;
}

static void follow_event(struct decor *decor, const struct event *event)
{
    struct point at = point_of(event->at);
    switch (event->kind) {
    case EVENT_LAUNCH:
        decor->has_fired = true;
        break;
    case EVENT_HAZARD_BROKEN:
        throw_debris(decor, event->detail <= LARGE_BOULDER ? DEBRIS_STONE : DEBRIS_SLIME, at,
                     hazard_radius(event->detail) / 2 + 2);
        break;
    case EVENT_GROUND_HIT:
        explode(decor, at, 1);
        break;
    case EVENT_BUNKER_HIT:
    case EVENT_BUNKER_LOST:
        decor->shake_ticks[event->detail] = SHAKE_TICKS;
        explode(decor, (struct point){at.x, at.y + 4}, event->kind == EVENT_BUNKER_LOST ? 6 : 2);
        throw_debris(decor, DEBRIS_GLASS, at, 8);
        break;
    case EVENT_BUNKER_REBUILT:
        throw_debris(decor, DEBRIS_GLASS, at, 24);
        break;
    case EVENT_SAUCER_DOWN:
        throw_debris(decor, DEBRIS_SLIME, at, 12);
        break;
    case EVENT_BOSS_HIT:
        throw_debris(decor, DEBRIS_EMBER, at, 5);
        break;
    case EVENT_BOSS_DOWN:
        explode(decor, at, 7);
        break;
    case EVENT_BOSS_SHIELDED:
        throw_debris(decor, DEBRIS_GLASS, at, 4);
        break;
    default:
        break;
    }
    // The health bar shows a hit on a boss, whose face a pop-up would hide.
    if (event->points > 0 && event->kind != EVENT_BOSS_HIT) {
        add_popup(decor, event);
    }
}

// Puffs are evenly spaced, so a trail has the same length at any speed.
static void trail_hazard(struct decor *decor, const struct hazard *hazard, float *gap)
{
    float spacing = 0.55F * hazard_radius(hazard->kind);
    float step = units_of(hazard->speed);
    *gap += step;
    if (*gap >= spacing) {
        *gap = fmodf(*gap, spacing);
        add_puff(decor, hazard->kind, near(decor, point_of(hazard->body.was), spacing / 5),
                 (int)(PUFFS_IN_TRAIL * spacing / step));
    }
}

static void trail_missile(struct decor *decor, const struct missile *missile)
{
    for (int i = 0; i < EXHAUST_PUFFS_PER_TICK; i++) {
        int32_t share = -i * FIXED_ONE / EXHAUST_PUFFS_PER_TICK;
        add_puff(decor, PUFF_EXHAUST + missile->player,
                 point_of(body_during_step(&missile->body, share)), EXHAUST_TICKS);
    }
}

static void smoulder(struct decor *decor, const struct battle *battle)
{
    for (int i = 0; i < BUNKER_COUNT; i++) {
        const struct bunker *bunker = &battle->bunkers[i];
        decor->shake_ticks[i] = max_int(decor->shake_ticks[i] - 1, 0);
        if (bunker->armour <= 1 && random_one_in(&decor->random, 20)) {
            struct point at = point_of(bunker->body.at);
            at.y -= 12 + 6 * bunker->armour;
            add_puff(decor, PUFF_SMOKE, near(decor, at, 7), SMOKE_TICKS);
        }
    }
    const struct boss *boss = &battle->boss;
    if (boss->body.live && boss->mood == DYING && boss->mood_ticks % 7 == 0) {
        struct point at = near(decor, point_of(boss->body.at), units_of(boss->body.radius));
        explode(decor, at, 2);
        throw_debris(decor, DEBRIS_STONE, at, 4);
    }
}

void decor_tick(struct decor *decor, const struct battle *battle)
{
    decor->now++;
    for (int i = 0; i < battle->event_count; i++) {
        follow_event(decor, &battle->events[i]);
    }
    for (int i = 0; i < MAX_HAZARDS; i++) {
        if (battle->hazards[i].body.live) {
            trail_hazard(decor, &battle->hazards[i], &decor->trail_gaps[i]);
        }
    }
    for (int i = 0; i < MAX_MISSILES; i++) {
        if (battle->missiles[i].body.live) {
            trail_missile(decor, &battle->missiles[i]);
        }
    }
    smoulder(decor, battle);
}
