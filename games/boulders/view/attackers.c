// Boulders, bombs and the saucer. They are drawn over the blasts, so that smoke never hides one.
#include "looks.h"
#include "parts.h"

// Under three, which would count as flashing.
#define FLICKERS_PER_SECOND 2

static void add_flame(const struct frame *frame, const struct hazard *hazard, int index)
{
    struct point at = frame_position(frame, &hazard->body);
    float behind = angle_towards(vector_to_point(hazard->body.velocity), (struct point){0, 0});
    float most_lean = (float)FLAME_LEAN / SPRITE_ANGLES;
    behind = clamp_float(behind, -most_lean, most_lean);
    float flicker = frame->view->calm
                        ? 0
                        : sinf((frame->seconds * FLICKERS_PER_SECOND + index * 0.37F) * FULL_TURN);
    scene_sprite(frame->scene,
                 look_within(&frame->battle->field, look_flame(hazard->kind, at, behind, flicker)));
}

static void add_hazard(const struct frame *frame, const struct hazard *hazard, int index)
{
    struct point at = frame_position(frame, &hazard->body);
    if (hazard->crack.ticks > 0) {
        scene_sprite(frame->scene, look_cracked_armour(at));
        return;
    }
    float roll = at.y / (28 * fixed_to_float(hazard->body.radius));
    float spin = index * 0.37F + (hazard->body.velocity.x < 0 ? -roll : roll);
    scene_sprite(frame->scene,
                 look_within(&frame->battle->field, look_hazard(hazard->kind, at, spin)));
}

void describe_attackers(const struct frame *frame)
{
    const struct battle *battle = frame->battle;
    for (int i = 0; i < MAX_HAZARDS && !sky_is_crowded(battle); i++) {
        if (battle->hazards[i].body.live && battle->hazards[i].crack.ticks == 0) {
            add_flame(frame, &battle->hazards[i], i);
        }
    }
    for (int i = 0; i < MAX_HAZARDS; i++) {
        if (battle->hazards[i].body.live) {
            add_hazard(frame, &battle->hazards[i], i);
        }
    }
    if (battle->saucer.body.live) {
        struct point at = frame_position(frame, &battle->saucer.body);
        scene_sprite(frame->scene, look_within(&battle->field, look_saucer(at, frame->seconds)));
    }
}
