// The sea is painted from a few small pictures, each used many times. That fills a screen of any
// shape, and takes a small part of the memory that one large picture would.
#include "sea.h"

#include "cast.h"

#include <math.h>

#define SHALLOW_WATER 0xff0f6aa0U
#define MIDDLE_WATER 0xff0a3574U
#define DEEP_WATER 0xff081648U
#define NEAR_KELP 0xff27b37eU
#define FAR_KELP 0xff11608aU
#define SCHOOL_FISH 3

static const struct art surface_art = {"surface", 1};
static const struct art shaft_art = {"shaft", 1};
static const struct art ridge_art = {"ridge", 1};
static const struct art sand_art = {"sand", 1};
static const struct art kelp_art = {"kelp", 2};
static const struct art coral_art = {"coral", 4};

// Copies of a picture, side by side from the left edge of the canvas to the right.
static void describe_strip(struct scene *scene, struct sprite sprite, float width)
{
    sprite.tile = true;
    for (int i = 0; i * sprite.width < width; i++) {
        sprite.x = (i + 0.5F) * sprite.width;
        scene_sprite(scene, sprite);
    }
}

static void describe_water(struct scene *scene, struct rect canvas)
{
    static const float dimness[] = {0.1F, 0.55F, 0.3F, 0.65F, 0.45F};
    float upper = canvas.height * 0.42F;
    scene_fill(scene, (struct fill){{0, 0, canvas.width, upper}, SHALLOW_WATER, MIDDLE_WATER});
    scene_fill(
        scene,
        (struct fill){{0, upper, canvas.width, canvas.height - upper}, MIDDLE_WATER, DEEP_WATER});
    describe_strip(scene, (struct sprite){&surface_art, .y = 8, 80, 16}, canvas.width);
    for (int i = 0; i * 47 < canvas.width; i++) {
        scene_sprite(scene, (struct sprite){&shaft_art, 0, 12 + i * 47 + i % 3 * 7, 75 - i % 2 * 18,
                                            56, 150, .fade = dimness[i % COUNT_OF(dimness)]});
    }
}

// Plants stand at the same distances from both edges, where a maze hides the least of them.
static void describe_plants(struct scene *scene, struct rect canvas, bool far)
{
    static const struct plant {
        float from_edge;
        bool is_kelp, far;
        int frames[2]; // On the left and on the right.
    } plants[] = {
        {26, true, true, {0, 1}},   {58, true, true, {1, 0}},    {84, true, true, {0, 0}},
        {132, true, true, {1, 0}},  {176, true, true, {0, 1}},   {8, true, false, {0, 0}},
        {72, true, false, {1, 1}},  {52, false, false, {1, 2}},  {25, false, false, {0, 3}},
        {88, false, false, {3, 0}}, {122, false, false, {2, 1}},
    };
    float bed = canvas.height - SEA_BED_HEIGHT;
    for (int i = 0; i < 2 * COUNT_OF(plants); i++) {
        const struct plant *plant = &plants[i / 2];
        int frame = plant->frames[i % 2];
        float x = i % 2 ? canvas.width - plant->from_edge : plant->from_edge;
        if (plant->far != far || plant->from_edge > canvas.width / 2 - 12) {
            continue;
        }
        scene_sprite(scene, plant->is_kelp
                                ? (struct sprite){&kelp_art, frame, x, bed - 38, 28, 80,
                                                  .tint = far ? FAR_KELP : NEAR_KELP}
                                : (struct sprite){&coral_art, frame, x, bed - 14, 36, 32});
    }
}

void maze_sea_describe(struct scene *scene)
{
    struct rect canvas = scene_canvas(scene);
    if (!scene_begin_backdrop(scene, &sand_art, 0)) {
        return;
    }
    describe_water(scene, canvas);
    describe_strip(scene, (struct sprite){&ridge_art, .y = canvas.height - 46, 120, 58},
                   canvas.width);
    describe_plants(scene, canvas, true);
    describe_strip(scene, (struct sprite){&sand_art, .y = canvas.height - 12, 80, 24},
                   canvas.width);
    describe_plants(scene, canvas, false);
    scene_end_backdrop(scene);
}

// Each fades in at one end of its way and out at the other.
static float fade_at_ends(float share)
{
    return 1 - fminf(fminf(share, 1 - share) * 6, 1);
}

void maze_sea_describe_life(struct scene *scene, struct rect water, float seconds)
{
    if (water.height < 24) {
        return;
    }
    // They move only twelve times a second, which is enough for anything so small and slow.
    seconds = floorf(seconds * 12) / 12 + water.x;
    float laps = seconds / 15;
    float share = laps - floorf(laps);
    bool leftwards = (int)laps % 2 == 1;
    for (int i = 0; i < SCHOOL_FISH; i++) {
        float along = 5 + share * (water.width - 26) + i * 8;
        struct place place = {water.x + (leftwards ? water.width - along : along),
                              water.y + 10 + i % 2 * 6 + 2 * sinf(seconds * (float)M_PI / 2 + i), 1,
                              fade_at_ends(share)};
        maze_cast_far_fish(scene, place, leftwards);
    }
    float rise = fmodf(seconds / 6, 1);
    maze_cast_tiny_bubble(scene, (struct place){water.x + water.width * 0.4F + 2 * sinf(rise * 14),
                                                water.y + 3 + (1 - rise) * (water.height - 6), 1,
                                                fade_at_ends(rise)});
}

void maze_sea_rehearse_life(struct scene *scene)
{
    const struct place place = {.scale = 1};
    maze_cast_far_fish(scene, place, false);
    maze_cast_far_fish(scene, place, true);
    maze_cast_tiny_bubble(scene, place);
}
