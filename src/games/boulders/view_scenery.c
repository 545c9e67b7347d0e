// The backdrop: a sky for each level, stars, hills and the ground, across the whole canvas.
#include "view.h"

#include <flipcade/gfx/theme.h>
#include <math.h>

#define HILLS_WIDTH 160
#define HILLS_HEIGHT 60
#define AREA_PER_STAR 900

static const struct art hills_art = {"boulders-hills", 1};
static const struct art planet_art = {"boulders-planet", 1};
static const struct art spark_art = {"boulders-spark", 1};

struct sky {
    colour top, middle, horizon;
};

static struct sky sky_of(int level)
{
    static const struct sky ordinary[] = {
        {0xff0a0830U, 0xff2c1668U, 0xffd8508aU}, {0xff040a2cU, 0xff10307aU, 0xff2fb0dcU},
        {0xff04121eU, 0xff0a3c50U, 0xff3cc890U}, {0xff140828U, 0xff48185cU, 0xfff08a40U},
        {0xff06061cU, 0xff1c1a60U, 0xff7a62f0U}, {0xff081428U, 0xff28406cU, 0xffe8a890U},
        {0xff10041eU, 0xff3c0c58U, 0xffc040d8U},
    };
    static const struct sky stormy[BOSS_KINDS] = {
        {0xff12040cU, 0xff48101eU, 0xffe04a28U},
        {0xff0c0420U, 0xff1a2848U, 0xff70c040U},
        {0xff0a0418U, 0xff340c3cU, 0xffe02858U},
    };
    if (level_has_boss(level)) {
        return stormy[level_boss(level)];
    }
    return ordinary[(level - 1 - level / BOSS_EVERY) % COUNT_OF(ordinary)];
}

static void add_stars(struct scene *scene, struct random *random, struct rect area,
                      struct sprite planet)
{
    int count = (int)(area.width * area.height / AREA_PER_STAR);
    for (int i = 0; i < count; i++) {
        float across = random_between(random, 0, 1000) / 1000.0F;
        float down = random_between(random, 0, 1000) / 1000.0F;
        if (hypotf(area.width * across - planet.x, area.height * down - planet.y) <
            planet.height / 2) {
            continue;
        }
        float size = i % 8 == 0 ? 4.5F : 2.2F;
        scene_sprite(scene, (struct sprite){&spark_art, 0, area.width * across, area.height * down,
                                            size, size, .tint = 0xffb8c8ffU,
                                            .fade = 0.15F + 0.1F * (i % 4) + 0.45F * down});
    }
}

static void add_hills(struct scene *scene, const struct layout *layout, float ground, int level)
{
    float width = HILLS_WIDTH * layout->scale;
    float height = HILLS_HEIGHT * layout->scale;
    float shift = level * 47 % HILLS_WIDTH * layout->scale;
    for (int i = 0; i * width - shift < layout->canvas.width; i++) {
        scene_sprite(scene, (struct sprite){&hills_art, 0, (i + 0.5F) * width - shift,
                                            ground - height / 2 + 1, width, height, .tile = true});
    }
}

void view_scenery(struct scene *scene, const struct layout *layout, int level)
{
    struct sky sky = sky_of(level);
    struct random random = random_seeded(level);
    float width = layout->canvas.width;
    float ground = layout_point(layout, (struct point){0, GROUND_LEVEL}).y;
    float glow = ground - 105 * layout->scale;
    scene_fill(scene, (struct fill){{0, 0, width, glow + 1}, sky.top, sky.middle});
    scene_fill(scene, (struct fill){{0, glow, width, ground - glow + 1}, sky.middle, sky.horizon});

    struct point at = layout_point(
        layout, (struct point){50 + (level * 85 + 120) % 220, random_between(&random, 100, 125)});
    struct sprite planet = {&planet_art,  0, at.x, at.y, 64 * layout->scale, 40 * layout->scale,
                            .fade = 0.25F};
    add_stars(scene, &random, (struct rect){0, 0, width, ground - 60 * layout->scale}, planet);
    scene_sprite(scene, planet);
    add_hills(scene, layout, ground, level);

    scene_fill(scene, (struct fill){{0, ground, width, layout->canvas.height - ground},
                                    colour_blended(THEME_DUSK, sky.middle, 0.5F),
                                    colour_blended(THEME_NIGHT, THEME_DUSK, 0.35F)});
    scene_fill(scene, (struct fill){{0, ground, width, 5},
                                    colour_faded(sky.horizon, 0.4F),
                                    colour_faded(sky.horizon, 0.01F)});
    scene_fill(scene, (struct fill){{0, ground, width, 1}, sky.horizon});
}
