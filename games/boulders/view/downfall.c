// The great moment: a boss goes down. The sky darkens, it burns and spits sparks, and then it
// bursts into rubble and fireworks that fill the field.
#include "../rules/attack/boss.h"
#include "../rules/blasts.h"
#include "looks.h"
#include "parts.h"
#include <stdio.h>

#define DARKNESS 0.6F
#define SHARDS 22
#define SHARD_TICKS 70.0F
#define ROCKETS 7
#define PETALS 7

static float downfall_age(const struct frame *frame)
{
    return particle_is_alive(frame->decor, &frame->decor->fallen_boss)
               ? frame_age(frame, frame->decor->fallen_boss.born)
               : -1;
}

void describe_darkened_sky(const struct frame *frame)
{
    if (downfall_age(frame) >= 0 || frame->battle->stage == STAGE_CHOICE) {
        scene_fade(frame->scene, DARKNESS);
    }
}

static void add_shards(const struct frame *frame, struct point from, float age)
{
    for (int i = 0; i < SHARDS && age > 0 && age < SHARD_TICKS; i++) {
        struct point at =
            point_along(from, (float)i / SHARDS, age * (1.2F + 0.55F * (float)(i * 7 % 4)));
        at.y += 0.028F * age * age;
        if (at.y < (float)frame->battle->field.ground) {
            float behind = clamp_float(angle_towards(at, from), -(float)FLAME_LEAN / SPRITE_ANGLES,
                                       (float)FLAME_LEAN / SPRITE_ANGLES);
            scene_sprite(
                frame->scene,
                look_within(&frame->battle->field,
                            sprite_faded(look_flame(i % 3 == 0 ? MEDIUM_BOULDER : SMALL_BOULDER, at,
                                                    behind, 0),
                                         3 * age / SHARD_TICKS - 2)));
            struct sprite shard = look_hazard(i % 3 == 0 ? MEDIUM_BOULDER : SMALL_BOULDER, at,
                                              age / 50 + (float)i / 7);
            scene_sprite(frame->scene, look_within(&frame->battle->field,
                                                   sprite_faded(shard, 3 * age / SHARD_TICKS - 2)));
        }
    }
}

void describe_downfall(const struct frame *frame)
{
    static const colour sparks[] = {THEME_GOLD, THEME_CYAN, THEME_PINK, THEME_GREEN};
    const struct particle *boss = &frame->decor->fallen_boss;
    float age = downfall_age(frame);
    if (age < 0) {
        return;
    }
    for (int i = 0; i < 3; i++) {
        theme_fireworks(frame->scene, boss->at, 50, (age - 26.0F * (float)i) / 30, THEME_ORANGE);
    }
    age -= BOSS_BURST_TICKS;
    add_shards(frame, boss->at, age);
    // One great fire, which grows from the middle and cools slowly: a single flash.
    for (int i = PETALS; i >= 0; i--) {
        int burning = (int)age - (i > 0 ? 5 : 0);
        if (burning >= 0 && burning < BLAST_TICKS) {
            struct sprite fire = look_blast(
                WIDE_RADIUS, point_along(boss->at, (float)i / PETALS, i > 0 ? 36 : 0), burning);
            scene_sprite(frame->scene, sprite_faded(fire, frame->view->calm ? 0.55F : 0));
        }
    }
    theme_fireworks(frame->scene, boss->at, 150, age / 50, boss_billings[boss->kind].colour);
    theme_fireworks(frame->scene, boss->at, 90, (age - 4) / 50, THEME_WHITE);
    for (int i = 0; i < (frame->view->calm ? 2 : ROCKETS); i++) {
        struct point at = {(float)frame->battle->field.width *
                               (0.14F + 0.12F * (float)(i * 3 % ROCKETS)),
                           50.0F + 26.0F * (float)(i % 3)};
        theme_fireworks(frame->scene, at, 48, (age - 8 - 7.0F * (float)i) / 44,
                        sparks[i % COUNT_OF(sparks)]);
    }
}

void describe_downfall_headline(const struct frame *frame)
{
    if (downfall_age(frame) >= 0 && frame->battle->boss.body.live) {
        const struct boss_billing *billing = &boss_billings[frame->decor->fallen_boss.kind];
        struct headline headline = {.accent = billing->colour};
        snprintf(headline.title, sizeof headline.title, "+%d",
                 BOSS_POINTS * frame->battle->plan.multiplier);
        snprintf(headline.line, sizeof headline.line, translate("%s IS DOWN!"),
                 translate(billing->name));
        bool boss_is_low = frame->decor->fallen_boss.at.y > (float)frame->battle->field.ground / 2;
        theme_headline(frame->scene, layout_middle(&frame->layout, boss_is_low ? 0.26F : 0.74F),
                       160, &headline, false);
    }
}
