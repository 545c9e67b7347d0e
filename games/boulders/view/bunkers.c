// The bunkers with their guns, the spare ones below the ground, and the missiles that they fire.
#include "looks.h"
#include "parts.h"

#include "../rules/bunkers.h"

#define SHOTS_IN_ROW 12
#define SHOT_SPACING 4.2F
#define RECOIL 3.5F

static void add_stored_shots(struct scene *scene, const struct bunker *bunker)
{
    struct point base = vector_to_point(bunker->body.at);
    for (int i = 0; i < bunker->shots; i++) {
        int row = i / SHOTS_IN_ROW;
        float column = i % SHOTS_IN_ROW - (SHOTS_IN_ROW - 1) / 2.0F;
        scene_sprite(scene, look_stored_shot((struct point){base.x + column * SHOT_SPACING,
                                                            base.y + 6.5F + 6 * row}));
    }
}

// A gun follows the sight of whoever last fired it, and kicks back with each shot.
static void add_gun(const struct frame *frame, int index, struct point muzzle)
{
    const struct battle *battle = frame->battle;
    int seat = frame->decor->gunner[index];
    seat = is_playing(battle, seat) ? seat : __builtin_ctz(battle->seats);
    float angle = angle_towards(muzzle, frame_position(frame, &battle->players[seat].sight));
    float recoil = RECOIL * frame->decor->recoil_ticks[index] / RECOIL_TICKS;
    scene_sprite(frame->scene, look_gun(point_along(muzzle, angle, -recoil), angle));
}

static void add_bunker(const struct frame *frame, int index)
{
    const struct bunker *bunker = &frame->battle->bunkers[index];
    int shaking = frame->view->calm ? 0 : frame->decor->shake_ticks[index];
    float shake = shaking / 8.0F * sinf(shaking * 1.7F);
    struct point base = vector_to_point(bunker->body.at);
    struct point muzzle = vector_to_point(bunker_muzzle(bunker));
    base.x += shake;
    muzzle.x += shake;
    scene_sprite(frame->scene, look_bunker(bunker->armour, base));
    if (bunker->body.live) {
        add_gun(frame, index, muzzle);
        add_stored_shots(frame->scene, bunker);
    }
}

// A spark marks where each missile is going.
static void add_missile(const struct frame *frame, const struct missile *missile)
{
    struct point at = frame_position(frame, &missile->body);
    struct point goal = vector_to_point(missile->goal);
    scene_sprite(frame->scene, look_spark(missile->player, goal));
    float angle = clamp_float(angle_towards(at, goal), -0.25F, 0.25F);
    scene_sprite(frame->scene, look_missile(missile->player, at, angle));
}

void describe_bunkers(const struct frame *frame)
{
    const struct battle *battle = frame->battle;
    for (int i = 0; i < BUNKER_COUNT; i++) {
        add_bunker(frame, i);
    }
    float middle_spare = (battle->field.width + battle->field.bunker_spacing) / 2.0F;
    for (int i = 0; i < battle->spare_bunkers; i++) {
        scene_sprite(frame->scene, look_spare_bunker((struct point){middle_spare + 16 * (i - 1),
                                                                    battle->field.ground + 9}));
    }
    for (int i = 0; i < MAX_MISSILES; i++) {
        if (battle->missiles[i].body.live) {
            add_missile(frame, &battle->missiles[i]);
        }
    }
}
