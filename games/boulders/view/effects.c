// Blasts, smoke, sparks, debris and craters.
//
// Whatever changes must be painted again. So the large things lie still and change in a few steps,
// and only small things move on every frame.
#include "looks.h"
#include "parts.h"

#include "../rules/blasts.h"

#define GRAVITY 0.09F
#define RING_SPARKS 8
#define RING_REACH 30.0F
#define BRIGHT_TICKS 20
#define SMOKY_AGE 45

static void add(const struct frame *frame, struct sprite sprite)
{
    scene_sprite(frame->scene, look_within(&frame->battle->field, sprite));
}

// In calm mode a blast fades in, where otherwise it begins with a flash.
static void add_fire(const struct frame *frame, int radius, struct point at, int age)
{
    float fade = frame->view->calm && age <= BRIGHT_TICKS ? 0.55F : 0;
    scene_sprite(frame->scene, sprite_faded(look_blast(radius, at, age), fade));
}

static void add_puffs(const struct frame *frame, bool fireballs)
{
    const struct decor *decor = frame->decor;
    for (int i = MAX_PUFFS - 1; i >= 0; i--) { // The newest first, as with blasts.
        const struct particle *puff = &decor->puffs[(decor->next_puff + i) % MAX_PUFFS];
        if (!particle_is_alive(decor, puff) || (puff->kind == PUFF_FIREBALL) != fireballs) {
            continue;
        }
        int age = decor->now - puff->born;
        if (fireballs) {
            add_fire(frame, BURST_RADIUS, puff->at, age * BLAST_TICKS / puff->life);
            continue;
        }
        int step = age * PUFF_STEPS / puff->life;
        float rise = puff->kind == PUFF_SMOKE ? 4.0F * step : 0;
        add(frame, look_puff(puff->kind, step, (struct point){puff->at.x, puff->at.y - rise}));
    }
}

// A new blast goes behind older ones. However fast players fire at one place, it then stays under
// slowly cooling fire, and does not flash.
static void add_blasts(const struct frame *frame)
{
    const struct blast *newest_first[MAX_BLASTS];
    int count = 0;
    for (int i = 0; i < MAX_BLASTS; i++) {
        const struct blast *blast = &frame->battle->blasts[i];
        if (blast->body.live) {
            int place = count++;
            for (; place > 0 && newest_first[place - 1]->serial < blast->serial; place--) {
                newest_first[place] = newest_first[place - 1];
            }
            newest_first[place] = blast;
        }
    }
    for (int i = 0; i < count; i++) {
        const struct blast *blast = newest_first[i];
        add_fire(frame, blast->full_radius / FIXED_ONE, vector_to_point(blast->body.at),
                 frame->decor->smothered[blast - frame->battle->blasts]
                     ? max_int(blast->age, SMOKY_AGE)
                     : blast->age);
    }
}

static void add_debris(const struct frame *frame, const struct particle *piece)
{
    float age = frame_age(frame, piece->born);
    struct point at = {piece->at.x + piece->velocity.x * age,
                       piece->at.y + (piece->velocity.y + GRAVITY / 2 * age) * age};
    if (at.y <= frame->battle->field.ground) {
        add(frame, sprite_faded(look_debris(piece->kind, at), 4 * age / piece->life - 3));
    }
}

// Sparks in the player's colour fly out from a missile's blast, fast at first.
static void add_ring(const struct frame *frame, const struct particle *ring)
{
    float left = 1 - frame_age(frame, ring->born) / ring->life;
    for (int i = 0; i < RING_SPARKS; i++) {
        struct point at =
            point_along(ring->at, (i + 0.5F) / RING_SPARKS, RING_REACH * (1 - left * left));
        add(frame, look_spark(ring->kind, at));
    }
}

void describe_effects_behind(const struct frame *frame)
{
    const struct decor *decor = frame->decor;
    for (int i = 0; i < MAX_CRATERS; i++) {
        if (particle_is_alive(decor, &decor->craters[i])) {
            scene_sprite(frame->scene, look_crater(decor->craters[i].kind, decor->craters[i].at));
        }
    }
    add_puffs(frame, false);
    for (int i = 0; i < MAX_DEBRIS; i++) {
        if (particle_is_alive(decor, &decor->debris[i])) {
            add_debris(frame, &decor->debris[i]);
        }
    }
    for (int i = 0; i < MAX_RINGS; i++) {
        if (particle_is_alive(decor, &decor->rings[i])) {
            add_ring(frame, &decor->rings[i]);
        }
    }
    add_blasts(frame);
}

void describe_effects_in_front(const struct frame *frame)
{
    add_puffs(frame, true);
    // What struck a bunker stays where it struck, over the fire, so that the players see what it
    // was.
    const struct particle *striker = &frame->decor->striker;
    if (particle_is_alive(frame->decor, striker)) {
        scene_sprite(frame->scene, look_hazard(striker->kind, striker->at, 0));
        scene_sprite(frame->scene, look_warning((struct point){striker->at.x, striker->at.y - 22}));
    }
}
