// The great moment: a full haul is stolen. The pool goes dark round the two octopuses, and the
// pearls leap from the one's arm to the other's, one by one.
#include "../rules/arms.h"
#include "looks.h"
#include "parts.h"

#define LEAP_TICKS 20.0F
#define CROWN_RADIUS 19.0F

static void add_leaps(const struct pool_frame *frame, const struct event *theft, float age)
{
    struct point from = vector_to_point(arm_tip(&frame->pool->octopuses[theft->victim].arm));
    struct point tip = vector_to_point(theft->at);
    float closing = clamp_float((float)frame->pool->spotlight / 8, 0, 1);
    scene_sprite(frame->scene, sprite_faded(look_ink(from), (age - 50) / 25));
    for (int i = 0; i < MAX_HAUL; i++) {
        float since = age - (float)(SPOTLIGHT_PEARL_TICKS * i);
        float share = clamp_float(since / LEAP_TICKS, 0, 1);
        struct point place = point_along(tip, (float)i / MAX_HAUL, CROWN_RADIUS * closing);
        struct point at = point_between(from, place, share);
        at.y -= 90 * share * (1 - share);
        scene_sprite(frame->scene,
                     (share > 0 ? look_prize_pearl : look_pearl)(pays_double(frame->pool), at));
    }
}

void describe_spotlight(const struct pool_frame *frame)
{
    const struct event *theft = &frame->decor->grand_theft;
    if (frame->pool->spotlight == 0) {
        return;
    }
    float age =
        (float)(frame->pool->edition.spotlight_ticks - frame->pool->spotlight) + frame->view->blend;
    struct game_view still = *frame->view;
    struct pool_frame frozen = *frame;
    still.blend = 1;
    frozen.view = &still;
    scene_fade(frame->scene, 0.62F);
    describe_octopus(&frozen, theft->victim);
    describe_octopus(&frozen, theft->seat);
    for (int burst = 0; burst < (frame->view->calm ? 1 : 3); burst++) {
        theme_fireworks(frame->scene, vector_to_point(theft->at), 60.0F + 28.0F * (float)burst,
                        (age - 16.0F * (float)burst) / 45,
                        burst == 1 ? THEME_GOLD : theme_player(theft->seat));
    }
    add_leaps(frame, theft, age);
}
