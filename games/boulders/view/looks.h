// The look of each thing, in field units. Sizes, angles and tints come from small sets, which
// looks_rehearse() goes through. Angles are clockwise turns from straight up.
#pragma once

#include "decor.h"

#define MAGAZINE_RADIUS 9.5F // Of the ring of shots round a sight.
#define FLAME_LEAN 4         // In play, up to this many of SPRITE_ANGLES to either side.
#define PUFF_STEPS 3
#define LOGO_ASPECT 1.8F

enum boss_face { FACE_PLAIN, FACE_FIERCE, FACE_HURT, FACE_COUNT };

struct sprite look_hazard(enum hazard_kind kind, struct point at, float spin);
struct sprite look_cracked_armour(struct point at);
// The flame behind a hazard that is at `at`. It points along `angle`, and is `flicker` units
// longer.
struct sprite look_flame(enum hazard_kind kind, struct point at, float angle, float flicker);
struct sprite look_missile(int seat, struct point at, float angle);
// `radius` is one of those in blasts.h, and `age` is in the ticks of a blast's life.
struct sprite look_blast(int radius, struct point at, int age);
struct sprite look_sight(int seat, struct point at);
// One of the shots round a sight.
struct sprite look_round(int seat, struct point at, bool ready);
// One of the shots under a bunker.
struct sprite look_stored_shot(struct point at);
struct sprite look_spark(int seat, struct point at);
// `at` is on the ground, as it is for a crater.
struct sprite look_bunker(int armour, struct point at);
struct sprite look_crater(enum hazard_kind kind, struct point at);
struct sprite look_spare_bunker(struct point at);
struct sprite look_gun(struct point at, float angle);
struct sprite look_saucer(struct point at, float seconds);
struct sprite look_boss(enum boss_kind kind, enum boss_face face, struct point at);
struct sprite look_capsule(enum power power, struct point at, bool small);
struct sprite look_parachute(struct point at);
struct sprite look_upgrade(enum upgrade upgrade, struct point at, bool small);
struct sprite look_coil(struct point at);
struct sprite look_shield(struct point at);
struct sprite look_warning(struct point at);
// Not for PUFF_FIREBALL, which looks like a burst.
struct sprite look_puff(enum puff_kind kind, int step, struct point at);
struct sprite look_debris(enum debris_kind kind, struct point at);
void looks_rehearse(struct scene *scene);

// These are in canvas units.
struct sprite look_logo(struct point at, float width);
// The same as on a score card.
struct sprite look_seat_badge(int seat, struct point at);

// How a boss is announced. The words are to be translated.
struct boss_billing {
    const char *name, *hint;
    colour colour;
};

extern const struct boss_billing boss_billings[BOSS_KINDS];
// To be translated.
extern const char *const power_names[POWER_KINDS];

// Things fade in and out at the field's top and sides, where a panel may begin.
static inline struct sprite look_within(const struct field *field, struct sprite sprite)
{
    float inside = fminf(sprite.y, fminf(sprite.x, field->width - sprite.x));
    return sprite_faded(sprite, 0.3F - inside / 10);
}
