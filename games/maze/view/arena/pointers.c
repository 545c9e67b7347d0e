// The murk, the dimming of a great feast, arrows, and rings.
#include "pointers.h"

#include "../../rules/arena/food_chain.h"
#include "../../rules/arena/hunters.h"
#include "../../rules/arena/murk.h"
#include "../../rules/arena/wings.h"
#include "creatures.h"

#include <flipcade/drawing.h>

#define MURK 0xc8480818U
#define MURK_EDGE 0xffff6a78U
#define DASH_LENGTH 8.0F
#define ARROW_DISTANCE 19.0F
#define ARROW_ANGLES 16
#define FAR_TILES 6   // A target that is nearer needs no arrow.
#define MOST_ARROWS 2 // More would only add to the crowd.
#define ROCKETS 6
#define NEAR_CATCH_RING 1.6F

static struct rect open_water(const struct stage *stage, struct spot depth)
{
    struct point size = stage_size(stage);
    struct point margin =
        stage_point(stage, (struct point){(float)depth.x * TILE_SIZE, (float)depth.y * TILE_SIZE});
    return (struct rect){margin.x, margin.y, size.x - 2 * margin.x, size.y - 2 * margin.y};
}

// A dashed line shows where it will stop, from the warning on.
static void describe_murk(struct scene *scene, const struct stage *stage, const struct arena *arena)
{
    if (arena->phase != ARENA_PLAY ||
        murk_depth(arena, arena->clock - CLOSING_WARNING_TICKS).x == 0) {
        return;
    }
    struct point size = stage_size(stage);
    struct rect open = open_water(stage, murk_depth(arena, arena->clock));
    const struct rect sides[] = {{0, 0, size.x, open.y},
                                 {0, size.y - open.y, size.x, open.y},
                                 {0, open.y, open.x, open.height},
                                 {size.x - open.x, open.y, open.x, open.height}};
    for (int i = 0; i < COUNT_OF(sides) && open.x > 0; i++) {
        scene_fill(scene, (struct fill){sides[i], MURK});
    }
    struct rect last = open_water(stage, murk_depth(arena, 0));
    for (int side = 0; side < 2; side++) {
        for (int i = 0; (float)i * DASH_LENGTH < last.width; i += 2) {
            scene_fill(scene,
                       (struct fill){{last.x + (float)i * DASH_LENGTH,
                                      last.y + (float)side * last.height - 1, DASH_LENGTH, 2},
                                     MURK_EDGE});
        }
        for (int i = 0; (float)i * DASH_LENGTH < last.height; i += 2) {
            scene_fill(scene, (struct fill){{last.x + (float)side * last.width - 1,
                                             last.y + (float)i * DASH_LENGTH, 2, DASH_LENGTH},
                                            MURK_EDGE});
        }
    }
}

static void describe_feast_fireworks(struct scene *scene, const struct stage *stage,
                                     const struct feast *feast)
{
    static const colour sparks[] = {THEME_GOLD, THEME_CYAN, THEME_PINK};
    struct point size = stage_size(stage);
    struct point meal = stage_point(stage, field_point(feast->at));
    float age = stage_age(stage, feast->ended);
    theme_fireworks(scene, meal, 170, age / 50, THEME_GOLD);
    theme_fireworks(scene, meal, 100, (age - 5) / 50, THEME_WHITE);
    for (int i = 0; i < (stage->calm ? 0 : ROCKETS) && feast->meals >= GREAT_FEAST + 2 * i; i++) {
        struct point at = {size.x * (0.15F + 0.14F * (float)(i * 5 % ROCKETS)),
                           size.y * (0.3F + 0.4F * (float)(i % 2))};
        theme_fireworks(scene, at, 62, (age - 5.0F * (float)i) / 44, sparks[i % COUNT_OF(sparks)]);
    }
}

void maze_pointers_describe_under(struct scene *scene, const struct stage *stage,
                                  const struct arena_state *state)
{
    const struct arena *arena = &state->arena;
    bool is_great = state->feast.meals >= GREAT_FEAST && points_in_the_air(state) > 0;
    describe_murk(scene, stage, arena);
    if (is_great && !stage->calm) {
        struct point size = stage_size(stage);
        scene_fill(scene, (struct fill){rect_inset((struct rect){0, 0, size.x, size.y}, 2),
                                        colour_faded(THEME_NIGHT, 0.45F)});
    }
    if (is_great && state->feast.ended > 0) {
        describe_feast_fireworks(scene, stage, &state->feast);
    }
}

// A partner in a bubble, or else a treasure with no glimmers left before it, or else the nearest
// glimmer of a trail.
static bool find_target(const struct arena *arena, const struct fish *fish, struct spot *target)
{
    int least = INT32_MAX;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (arena->fish[seat].state == FISH_BUBBLED) {
            *target = fish_tile(&arena->fish[seat]);
            return true;
        }
    }
    for (int y = 0; y < arena->maze.rows; y++) {
        uint64_t row = arena->glimmers[y] & ~fish->lead[y];
        for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            struct spot end = arena->wings[side].trail_end;
            row |= (uint64_t)(wing_has_treasure(arena, side) && end.y == y) << end.x;
        }
        for (; row != 0; row &= row - 1) {
            struct spot tile = {__builtin_ctzll(row), y};
            if (squared_distance(tile, fish_tile(fish)) < least) {
                least = squared_distance(tile, fish_tile(fish));
                *target = tile;
            }
        }
    }
    return least < INT32_MAX && least > FAR_TILES * FAR_TILES;
}

static void describe_guides(struct scene *scene, const struct stage *stage,
                            const struct arena_state *state, int seat)
{
    const struct arena *arena = &state->arena;
    struct point at = stage_point(stage, maze_fish_point(stage, state, seat));
    struct spot target = {0};
    if (arena->mode == MODE_FOOD_CHAIN) {
        bool crowned = food_chain_leaders(arena) == SEAT(seat);
        float above = (crowned ? 12.0F : 5.0F) +
                      10 * maze_fish_scale(arena, size_for_belly(arena, arena->fish[seat].belly));
        bool fits = at.y > above + 2;
        maze_cast_arrow(scene, (struct place){at.x, at.y + (fits ? -above : above), 1},
                        fits ? 0.5F : 0, theme_player(seat));
    } else if (arena->fright_ticks == 0 && find_target(arena, &arena->fish[seat], &target)) {
        float angle = angle_towards(at, stage_tile_centre(stage, target));
        at = point_along(at, angle, ARROW_DISTANCE);
        maze_cast_arrow(scene, (struct place){at.x, at.y, 1},
                        roundf(angle * ARROW_ANGLES) / ARROW_ANGLES, theme_player(seat));
    }
}

// It stays where it struck, although the rules may have sent it away.
static void describe_culprit(struct scene *scene, const struct stage *stage,
                             const struct arena_state *state, struct culprit culprit)
{
    const struct arena *arena = &state->arena;
    bool in_pond = arena->mode == MODE_FOOD_CHAIN;
    struct point at = culprit.kind == BY_FISH ? maze_fish_point(stage, state, culprit.id)
                      : in_pond               ? glide_at(&state->hunters[culprit.id], stage->blend)
                                              : field_point(culprit.at);
    at = stage_point(stage, at);
    struct place place = {at.x, at.y, 1};
    if (culprit.kind == BY_SHRIMP) {
        maze_cast_shrimp(scene, place,
                         (struct shrimp_look){MOOD_HUNTING, .green = is_crowd(arena)});
    } else if (!in_pond) {
        place.scale = maze_hunter_scale(arena);
        maze_cast_chaser(scene, place, culprit.id % HUNTER_KINDS,
                         (struct chaser_look){MOOD_HUNTING, NO_DIRECTION, 0, is_crowd(arena)});
    }
    place.scale = culprit.kind == BY_FISH ? 1.4F : 1;
    maze_cast_ring(scene, place, THEME_RED);
}

// Only the fish is marked. To repaint the whole field would cost a slow machine several frames,
// just when the player must act.
static void describe_near_catch(struct scene *scene, const struct stage *stage,
                                const struct arena_state *state)
{
    struct point at = stage_point(stage, maze_fish_point(stage, state, state->nearly_caught));
    maze_cast_ring(scene, (struct place){at.x, at.y, NEAR_CATCH_RING}, THEME_GOLD);
}

void maze_pointers_describe_over(struct scene *scene, const struct stage *stage,
                                 const struct arena_state *state)
{
    const struct arena *arena = &state->arena;
    if (arena->slow_ticks > 0 && arena->phase == ARENA_PLAY &&
        arena->fish[state->nearly_caught].state == FISH_SWIMMING) {
        describe_near_catch(scene, stage, state);
    }
    for (int seat = 0; seat < MAX_PLAYERS && arena->phase <= ARENA_PLAY; seat++) {
        const struct capture *capture = &state->catches[seat];
        if (!(arena->people & SEAT(seat))) {
            continue;
        }
        if (capture->culprit.kind != BY_NOBODY && arena->ticks - capture->tick < CULPRIT_TICKS) {
            describe_culprit(scene, stage, state, capture->culprit);
        } else if (arena->fish[seat].state == FISH_SWIMMING &&
                   seat_count(arena->people) <= MOST_ARROWS) {
            describe_guides(scene, stage, state, seat);
        }
    }
}

void maze_pointers_rehearse(struct scene *scene, const struct arena *arena)
{
    for (int seat = 0; seat < (is_crowd(arena) ? MAX_PLAYERS : 1); seat++) {
        for (int step = 0; step < ARROW_ANGLES; step++) {
            maze_cast_arrow(scene, (struct place){.scale = 1}, (float)step / ARROW_ANGLES,
                            theme_player(seat));
        }
    }
    maze_cast_ring(scene, (struct place){.scale = 1}, THEME_RED);
    maze_cast_ring(scene, (struct place){.scale = 1.4F}, THEME_RED);
    maze_cast_ring(scene, (struct place){.scale = NEAR_CATCH_RING}, THEME_GOLD);
}
