// Sparks, and pearls in flight: spilt, stolen or on their way to a score.
#include "parts.h"

#include "../rules/arms.h"

// Pearls leave one after the other. Each flies for this share of the splash's life.
#define FLIGHT_SHARE 0.55F

// Things fly out from a point, fast at first.
static void add_burst(struct scene *scene, struct sprite sprite, int count, float reach,
                      float share)
{
    struct point from = {sprite.x, sprite.y};
    for (int i = 0; i < count; i++) {
        struct point at = point_along(from, (i + 0.5F) / count, reach * share * (2 - share));
        sprite.x = at.x;
        sprite.y = at.y;
        scene_sprite(scene, sprite_faded(sprite, 3 * share - 2));
    }
}

static void add_flight(const struct pool_frame *frame, const struct splash *splash, struct point to,
                       float share)
{
    for (int i = 0; i < splash->count; i++) {
        float flown = (share - (1 - FLIGHT_SHARE) * i / MAX_HAUL) / FLIGHT_SHARE;
        if (flown > 0 && flown < 1) {
            scene_sprite(frame->scene, look_pearl(pays_double(frame->pool),
                                                  point_between(splash->at, to, flown)));
        }
    }
}

static struct point score_in_field_units(const struct pool_layout *layout, int seat)
{
    struct point card = rect_centre(layout->scores[seat]);
    struct point centre = rect_centre(layout->field);
    return (struct point){(card.x - centre.x) / layout->scale, (card.y - centre.y) / layout->scale};
}

static void add_splash(const struct pool_frame *frame, const struct splash *splash, float share)
{
    switch (splash->kind) {
    case SPLASH_POP:
        add_burst(frame->scene, look_glint(splash->seat, splash->at), 4, 10, share);
        break;
    case SPLASH_SHOCK:
        add_burst(frame->scene, look_glint(splash->seat, splash->at), frame->view->calm ? 8 : 16,
                  26, share);
        break;
    case SPLASH_SPILL:
        add_burst(frame->scene, look_pearl(pays_double(frame->pool), splash->at), splash->count, 22,
                  share);
        break;
    case SPLASH_LOOT:
        add_flight(frame, splash,
                   vector_to_point(arm_tip(&frame->pool->octopuses[splash->seat].arm)), share);
        break;
    case SPLASH_ERUPTION:
        theme_fireworks(frame->scene, splash->at, 62, share, THEME_ORANGE);
        break;
    case SPLASH_PAY:
        add_flight(frame, splash, score_in_field_units(&frame->layout, splash->seat), share);
        break;
    }
}

void describe_splashes(const struct pool_frame *frame)
{
    for (int i = 0; i < MAX_SPLASHES; i++) {
        const struct splash *splash = &frame->decor->splashes[i];
        float age = pool_frame_age(frame, splash->born);
        if (age < splash->life) {
            add_splash(frame, splash, age / splash->life);
        }
    }
}
