// The four octopuses and their arms, and the dots that show a person where the next reach will go.
#include "parts.h"
#include "tentacle.h"

#include "../rules/arms.h"
#include "../rules/match.h"

#define BODY_DISTANCE 106.0F
// An arm at home still shows this many steps, pointing where it is aimed.
#define RESTING_STEPS 8
#define GUIDE_DOTS 4
#define GUIDE_SPACING 9.0F

static float aim_angle(const struct arm *arm)
{
    return (float)(arm->facing + arm->aim) / TURN;
}

static struct tentacle tentacle_of(const struct pool_frame *frame, int seat)
{
    const struct arm *arm = &frame->pool->octopuses[seat].arm;
    struct tentacle tentacle = {seat,
                                blend_float(fixed_to_float(arm->length_before),
                                            fixed_to_float(arm->length), frame->view->blend),
                                arm->haul, pays_double(frame->pool)};
    // While they fly, the stolen pearls are the spotlight's to draw.
    if (frame->pool->spotlight > 0 && seat == frame->decor->grand_theft.seat) {
        tentacle.haul = 0;
    }
    bool resting = tentacle.length < RESTING_STEPS;
    tentacle.length = fmaxf(tentacle.length, RESTING_STEPS);
    int last = (int)ceilf(tentacle.length);
    for (int step = 0; step <= last; step++) {
        tentacle.path[step] = resting ? point_along(vector_to_point(arm->path[0]), aim_angle(arm),
                                                    step * fixed_to_float(ARM_STEP))
                                      : vector_to_point(arm->path[step]);
    }
    tentacle.path[last + 1] = tentacle.path[last];
    return tentacle;
}

static void add_guide(const struct pool_frame *frame, int seat, struct point tip)
{
    float angle = aim_angle(&frame->pool->octopuses[seat].arm);
    for (int i = 1; i <= GUIDE_DOTS; i++) {
        scene_sprite(frame->scene,
                     sprite_faded(look_glint(seat, point_along(tip, angle, i * GUIDE_SPACING)),
                                  0.15F * (i - 1)));
    }
}

static enum mood mood_of(const struct pool_frame *frame, int seat)
{
    const struct pool *pool = frame->pool;
    const struct seat_decor *decor = &frame->decor->seats[seat];
    if (pool->stage >= STAGE_VERDICT) {
        return pool_leaders(pool) & SEAT(seat) ? MOOD_PLEASED : MOOD_HURT;
    }
    if (frame->decor->now < decor->mood_until) {
        return decor->mood;
    }
    return pool->octopuses[seat].arm.haul > 0 ? MOOD_STRAINING : MOOD_CALM;
}

// A pleased octopus hops. A hurt one reels once to each side, since a shudder would flash.
static struct octopus_pose pose_of(const struct pool_frame *frame, int seat, struct point tip)
{
    const struct pool *pool = frame->pool;
    struct octopus_pose pose = {
        .seat = seat,
        .mood = mood_of(frame, seat),
        .at = point_along((struct point){0, 0}, (float)pool->octopuses[seat].arm.facing / TURN,
                          -BODY_DISTANCE),
        .angle = frame->layout.turns[seat] / 4.0F,
        .looking_at = tip,
        .crowned = pool_leaders(pool) & SEAT(seat) && pool->octopuses[seat].points > 0,
    };
    float left = -pool_frame_age(frame, frame->decor->seats[seat].mood_until);
    if (pool->stage == STAGE_VERDICT && pose.mood == MOOD_PLEASED) {
        pose.at = point_along(pose.at, pose.angle, 4 * fabsf(sinf(pool->stage_ticks * 0.15F)));
    } else if (left > 30 && pose.mood == MOOD_PLEASED) {
        pose.at = point_along(pose.at, pose.angle, 3 * sinf((left - 30) / 30 * FULL_TURN));
    } else if (left > 30 && !frame->view->calm) {
        pose.at = point_along(pose.at, pose.angle + 0.25F, 2 * sinf((left - 30) / 30 * FULL_TURN));
    }
    return pose;
}

void describe_octopus(const struct pool_frame *frame, int seat)
{
    struct tentacle tentacle = tentacle_of(frame, seat);
    draw_tentacle(frame->scene, &tentacle);
    draw_octopus(frame->scene, pose_of(frame, seat, tentacle_point(&tentacle, tentacle.length)));
}

void describe_octopuses(const struct pool_frame *frame)
{
    const struct pool *pool = frame->pool;
    struct tentacle tentacles[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        tentacles[seat] = tentacle_of(frame, seat);
        draw_tentacle(frame->scene, &tentacles[seat]);
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct point tip = tentacle_point(&tentacles[seat], tentacles[seat].length);
        if (pool->people & SEAT(seat) && pool->octopuses[seat].arm.state == ARM_HOME &&
            pool->stage < STAGE_VERDICT) {
            add_guide(frame, seat, tip);
        }
        draw_haul(frame->scene, &tentacles[seat]);
        draw_octopus(frame->scene, pose_of(frame, seat, tip));
    }
}
