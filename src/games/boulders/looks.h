// The look of each thing, in field units. Sizes, angles and tints come from small sets, which
// looks_rehearse() goes through.
#pragma once

#include "decor.h"

#define PUFF_STEPS 5
#define LOGO_ASPECT 1.8F

enum boss_face { FACE_PLAIN, FACE_FIERCE, FACE_HURT, FACE_COUNT };

// Angles are clockwise turns from straight up.
struct sprite look_hazard(enum hazard_kind kind, struct point at, float spin);
struct sprite look_missile(int player, struct point at, float angle);
struct sprite look_shot(struct point at);
// `player` is -1 for a link in a chain.
struct sprite look_blast(int player, struct point at, float radius);
struct sprite look_sight(int player, struct point at);
// `at` is on the ground.
struct sprite look_bunker(int armour, struct point at);
struct sprite look_spare_bunker(struct point at);
struct sprite look_gun(struct point at, float angle);
struct sprite look_saucer(struct point at, float seconds);
struct sprite look_boss(enum boss_kind kind, enum boss_face face, struct point at);
// Small, and in canvas units.
struct sprite look_boss_badge(enum boss_kind kind, struct point at);
struct sprite look_coil(struct point at);
struct sprite look_shield(struct point at);
struct sprite look_warning(struct point at);
struct sprite look_puff(enum puff_kind kind, int step, struct point at);
struct sprite look_debris(enum debris_kind kind, struct point at);
struct sprite look_logo(struct point at, float width);

void looks_rehearse(struct scene *scene);

struct boss_billing {
    const char *name, *hint;
    colour colour;
};

extern const struct boss_billing boss_billings[BOSS_KINDS];

static inline struct sprite look_faded(struct sprite sprite, float fade)
{
    sprite.fade = clamp_float(fade, sprite.fade, 1);
    return sprite;
}
