// The look of each thing, in field units. Sizes, angles and tints come from small sets, which
// cast_rehearse() goes through.
#pragma once

#include "decor.h"

#define PUFF_STEPS 5
#define LOGO_ASPECT 1.8F

enum boss_face { FACE_PLAIN, FACE_FIERCE, FACE_HURT, FACE_COUNT };

// Angles are clockwise turns from straight up.
struct sprite cast_hazard(enum hazard_kind kind, struct point at, float spin);
struct sprite cast_missile(int player, struct point at, float angle);
struct sprite cast_shot(struct point at);
// `player` is -1 for a link in a chain.
struct sprite cast_blast(int player, struct point at, float radius);
struct sprite cast_sight(int player, struct point at);
// `at` is on the ground.
struct sprite cast_bunker(int armour, struct point at);
struct sprite cast_spare_bunker(struct point at);
struct sprite cast_gun(struct point at, float angle);
struct sprite cast_saucer(struct point at, float seconds);
struct sprite cast_boss(enum boss_kind kind, enum boss_face face, struct point at);
// Small, and in canvas units.
struct sprite cast_boss_badge(enum boss_kind kind, struct point at);
struct sprite cast_coil(struct point at);
struct sprite cast_shield(struct point at);
struct sprite cast_warning(struct point at);
struct sprite cast_puff(enum puff_kind kind, int step, struct point at);
struct sprite cast_debris(enum debris_kind kind, struct point at);
struct sprite cast_logo(struct point at, float width);

void cast_rehearse(struct scene *scene);

struct boss_billing {
    const char *name, *hint;
    colour colour;
};

extern const struct boss_billing boss_billings[BOSS_KINDS];

static inline struct sprite cast_faded(struct sprite sprite, float fade)
{
    sprite.fade = clamp_float(fade, sprite.fade, 1);
    return sprite;
}
