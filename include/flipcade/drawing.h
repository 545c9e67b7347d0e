// Small tools for drawing and for autopilots. Angles are clockwise turns from
// straight up.
#pragma once

#include <flipcade/game.h>
#include <flipcade/vector.h>
#include <math.h>

#define FULL_TURN 6.2831853F

static inline float fixed_to_float(int32_t fixed)
{
    return (float)fixed / FIXED_ONE;
}

static inline struct point vector_to_point(struct vector vector)
{
    return (struct point){fixed_to_float(vector.x), fixed_to_float(vector.y)};
}

static inline float point_distance(struct point a, struct point b)
{
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline float angle_towards(struct point from, struct point to)
{
    return atan2f(to.x - from.x, from.y - to.y) / FULL_TURN;
}

static inline struct point point_along(struct point from, float angle, float distance)
{
    return (struct point){from.x + distance * sinf(angle * FULL_TURN),
                          from.y - distance * cosf(angle * FULL_TURN)};
}

static inline struct point point_between(struct point from, struct point to, float share)
{
    return (struct point){blend_float(from.x, to.x, share), blend_float(from.y, to.y, share)};
}

static inline struct sprite sprite_at(const struct art *art, int frame, struct point at,
                                      float width, float height)
{
    return (struct sprite){art, frame, at.x, at.y, width, height};
}

static inline struct sprite sprite_tinted(struct sprite sprite, colour tint)
{
    sprite.tint = tint;
    return sprite;
}

static inline struct sprite sprite_turned(struct sprite sprite, float angle)
{
    sprite.angle = angle;
    return sprite;
}

static inline struct sprite sprite_faded(struct sprite sprite, float fade)
{
    sprite.fade = clamp_float(fade, sprite.fade, 1);
    return sprite;
}

// Every seat's card, upright and facing its seat at a cocktail table. Use it in canvas units.
static inline void theme_rehearse_scores(struct scene *scene)
{
    struct scene_units upright = scene_units(scene);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        for (int cocktail = 0; cocktail < 2; cocktail++) {
            struct rect card =
                scene_turn(scene, (struct rect){0, 0, 60, 60}, cocktail * seat_quarter_turns(seat));
            theme_scores(scene, &(struct score_panel){card, 1, {{seat}}}, NULL);
            scene_set_units(scene, upright);
        }
    }
}

// Text with a shadow, which keeps it readable over anything.
#define SCENE_SHADOWED_TEXT(scene, label, ...)                                                     \
    do {                                                                                           \
        scene_text(scene, label_shadow(label), __VA_ARGS__);                                       \
        scene_text(scene, label, __VA_ARGS__);                                                     \
    } while (0)

static inline struct label label_shadow(struct label label)
{
    label.x += label.size / 16;
    label.y += label.size / 12;
    label.colour = (label.colour & 0xff000000U) | (THEME_NIGHT & 0x00ffffffU);
    return label;
}
