// The seabed, the pool and all that is in it but the arms: foam, pearls, hazards and the clock.
#include "parts.h"

#include "../rules/current.h"
#include "../rules/hazards.h"
#include "../rules/match.h"

#define REEF_SPACING 34
#define FOAM_STREAKS 9
#define SINKING_UNITS 2.5F
// The clock has a lamp for each second, in the four gaps between the octopuses.
#define LAMPS_IN_GAP 10
#define LAMP_SPACING 0.0185F

// Coral and stones are strewn from a fixed seed, wherever they are not in the way.
void describe_seabed(struct scene *scene, const struct pool_layout *layout, enum waters waters)
{
    static const colour beds[WATERS_COUNT][2] = {
        {0xff081c38U, 0xff060c24U}, {0xff072018U, 0xff04100cU}, {0xff200c24U, 0xff140610U}};
    struct point centre = rect_centre(layout->field);
    struct random random = random_seeded(5 + waters);
    scene_fill(scene, (struct fill){layout->canvas, beds[waters][0], beds[waters][1]});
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
    scene_sprite(scene, look_pool(waters, centre, POOL_RADIUS * layout->scale));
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
        float angle = (float)pool->octopuses[0].arm.facing / TURN + (gap + 0.5F) / MAX_PLAYERS +
                      (i % LAMPS_IN_GAP - (LAMPS_IN_GAP - 1) / 2.0F) * LAMP_SPACING;
        bool lit = i * TICKS_PER_SECOND < ticks_left;
        scene_sprite(frame->scene,
                     look_lamp(lit, lit && urgent,
                               point_along((struct point){0, 0}, angle, POOL_RADIUS + 0.5F)));
    }
}

// A ripple spreads where something is coming up, and the thing itself fades in. The vent
// throws its pearls out.
static void add_drifter(const struct pool_frame *frame, const struct drifter *drifter,
                        struct sprite sprite, float fade)
{
    struct point at = point_between(vector_to_point(drifter->was), vector_to_point(drifter->at),
                                    frame->view->blend);
    if (!drifter_is_up(drifter) && frame->pool->vent_wait > 0) {
        float left = 1 - ((float)drifter->age + frame->view->blend) / SURFACING_TICKS;
        at = point_between((struct point){0, 0}, at, 1 - left * left);
    } else if (!drifter_is_up(drifter)) {
        scene_sprite(frame->scene, look_ripple(2 * drifter->age / SURFACING_TICKS, at));
        fade = 2 - 2.0F * drifter->age / SURFACING_TICKS;
    }
    sprite.x = at.x;
    sprite.y = at.y;
    scene_sprite(frame->scene, sprite_faded(sprite, fade));
}

// The heat rises steadily until the vent erupts, and is gone soon after.
static void add_heat(const struct pool_frame *frame)
{
    int wait = frame->pool->vent_wait;
    if (wait > 0 && wait <= VENT_WARNING_TICKS) {
        scene_sprite(frame->scene,
                     sprite_faded(look_scald(), 0.75F * (float)wait / VENT_WARNING_TICKS));
    } else if (wait > VENT_TICKS - SURFACING_TICKS) {
        scene_sprite(frame->scene,
                     sprite_faded(look_scald(), (float)(VENT_TICKS - wait) / SURFACING_TICKS));
    }
}

// It swims over the arms that it bites.
void describe_eel(const struct pool_frame *frame)
{
    const struct pool *pool = frame->pool;
    const struct drifter *head = &pool->hazards[0];
    if (pool->waters == WATERS_KELP && pool->hazard_count > 0) {
        struct point at = point_between(vector_to_point(head->was), vector_to_point(head->at),
                                        frame->view->blend);
        // As the current turns, its body swings round to the other side.
        float way = clamp_float(-fixed_to_float(pool->current) / 3, -1, 1);
        draw_eel(frame->scene, (struct point){0, 0}, EEL_DISTANCE,
                 angle_towards((struct point){0, 0}, at), way,
                 1 - (float)head->age / SURFACING_TICKS);
    }
}

void describe_water(const struct pool_frame *frame)
{
    const struct pool *pool = frame->pool;
    add_clock(frame);
    add_foam(frame);
    add_heat(frame);
    for (int i = 0; i < MAX_PEARLS; i++) {
        const struct drifter *drift = &pool->pearls[i].drift;
        if (pool->pearls[i].live) {
            float sunk = 1 - fixed_to_float(SINKING_DISTANCE - drift->distance) / SINKING_UNITS;
            add_drifter(frame, drift, look_pearl(pays_double(pool), (struct point){0}), sunk);
        }
    }
    for (int i = 0; i < pool->hazard_count && pool->waters == WATERS_LAGOON; i++) {
        add_drifter(frame, &pool->hazards[i], look_urchin((struct point){0}), 0);
    }
}
