// The seabed, the pool and all that is in it but the arms: foam, pearls, urchins and the clock.
#include "parts.h"

#include "../rules/current.h"
#include "../rules/match.h"

#define SEABED_TOP 0xff081c38U
#define SEABED_BOTTOM 0xff060c24U
#define REEF_SPACING 34
#define FOAM_STREAKS 9
#define SINKING_UNITS 2.5F
// The clock has a lamp for each second, in the four gaps between the octopuses.
#define LAMPS_IN_GAP 10
#define LAMP_SPACING 0.0185F

// Coral and stones are strewn from a fixed seed, wherever they are not in the way.
void describe_seabed(struct scene *scene, const struct pool_layout *layout)
{
    struct point centre = rect_centre(layout->field);
    struct random random = random_seeded(5);
    scene_fill(scene, (struct fill){layout->canvas, SEABED_TOP, SEABED_BOTTOM});
    for (int y = 12; y < layout->canvas.height - GAME_FOOTER - 12; y += REEF_SPACING) {
        for (int x = 8; x < layout->canvas.width; x += REEF_SPACING) {
            struct point at = {x + random_between(&random, -9, 9),
                               y + random_between(&random, -9, 9)};
            int kind = random_between(&random, 0, REEF_KINDS);
            bool in_the_way = point_distance(at, centre) < (POOL_RADIUS + 20) * layout->scale ||
                              rect_contains(rect_inset(layout->logo, 10), at);
            if (kind < REEF_KINDS && !in_the_way) {
                scene_sprite(scene, sprite_faded(look_reef(kind, at), 0.3F));
            }
        }
    }
    scene_sprite(scene, look_pool(centre, POOL_RADIUS * layout->scale));
    if (layout->logo.width > 0) {
        scene_sprite(scene, look_pool_logo(
                                rect_centre(layout->logo),
                                fminf(layout->logo.width, layout->logo.height * POOL_LOGO_ASPECT)));
    }
}

// Foam shows which way the current runs. Near the centre it goes round twice or three times as
// fast.
static void add_foam(const struct pool_frame *frame)
{
    float swirl = frame->decor->swirl -
                  (1 - frame->view->blend) * fixed_to_float(frame->pool->current) / TURN;
    for (int i = 0; i < FOAM_STREAKS; i++) {
        float distance = 20 + 8 * i;
        float angle = 0.382F * i + swirl * (distance < 30 ? 3 : distance < 60 ? 2 : 1);
        scene_sprite(frame->scene,
                     look_foam(point_along((struct point){0, 0}, angle, distance), angle));
    }
}

static void add_clock(const struct pool_frame *frame)
{
    const struct pool *pool = frame->pool;
    int ticks_left = pool->stage == STAGE_READY  ? TIDE_TICKS * pool->stage_ticks / READY_TICKS
                     : pool->stage == STAGE_TIDE ? TIDE_TICKS - pool->stage_ticks
                                                 : 0;
    bool urgent = pool->stage == STAGE_TIDE && ticks_left <= COUNTDOWN_SECONDS * TICKS_PER_SECOND;
    for (int i = 0; i < MAX_PLAYERS * LAMPS_IN_GAP; i++) {
        int gap = i / LAMPS_IN_GAP;
        float angle = (gap + 0.5F) / MAX_PLAYERS +
                      (i % LAMPS_IN_GAP - (LAMPS_IN_GAP - 1) / 2.0F) * LAMP_SPACING;
        bool lit = i * TICKS_PER_SECOND < ticks_left;
        scene_sprite(frame->scene,
                     look_lamp(lit, lit && urgent,
                               point_along((struct point){0, 0}, angle, POOL_RADIUS + 0.5F)));
    }
}

// A ripple spreads where something is coming up, and the thing itself fades in.
static void add_drifter(const struct pool_frame *frame, const struct drifter *drifter,
                        struct sprite sprite, float fade)
{
    struct point at = point_between(vector_to_point(drifter->was), vector_to_point(drifter->at),
                                    frame->view->blend);
    sprite.x = at.x;
    sprite.y = at.y;
    if (!drifter_is_up(drifter)) {
        scene_sprite(frame->scene, look_ripple(2 * drifter->age / SURFACING_TICKS, at));
        fade = 2 - 2.0F * drifter->age / SURFACING_TICKS;
    }
    scene_sprite(frame->scene, sprite_faded(sprite, fade));
}

void describe_water(const struct pool_frame *frame)
{
    const struct pool *pool = frame->pool;
    add_clock(frame);
    add_foam(frame);
    for (int i = 0; i < MAX_PEARLS; i++) {
        const struct drifter *drift = &pool->pearls[i].drift;
        if (pool->pearls[i].live) {
            float sunk = 1 - fixed_to_float(SINKING_DISTANCE - drift->distance) / SINKING_UNITS;
            add_drifter(frame, drift, look_pearl(pays_double(pool), (struct point){0}), sunk);
        }
    }
    for (int i = 0; i < pool->urchin_count; i++) {
        add_drifter(frame, &pool->urchins[i], look_urchin((struct point){0}), 0);
    }
}
