// The backdrop: a sky for each level, stars, hills, the ground and the logo.
#include "looks.h"
#include "parts.h"

#include "../rules/levels.h"

#include <flipcade/theme.h>
#include <math.h>

#define HILLS_WIDTH 160
#define HILLS_HEIGHT 60

static const struct art hills_art = {"hills", 1};
static const struct art planet_art = {"planet", 1};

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
    // None is a saturated red, against which even a dark stone would count as a flash.
    static const struct sky stormy[BOSS_KINDS] = {
        {0xff12040cU, 0xff481626U, 0xffd86848U},
        {0xff0c0420U, 0xff1a2848U, 0xff70c040U},
        {0xff0a0418U, 0xff340c3cU, 0xffd03874U},
    };
    if (level_has_boss(level)) {
        return stormy[level_boss(level)];
    }
    return ordinary[(level - 1 - level / BOSS_EVERY) % COUNT_OF(ordinary)];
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

void describe_scenery(struct scene *scene, const struct layout *layout, int level)
{
    struct sky sky = sky_of(level);
    struct random random = random_seeded(level);
    float width = layout->canvas.width;
    float ground = layout->ground;
    float glow = layout_middle(layout, 0.5F).y;
    scene_fill(scene, (struct fill){{0, 0, width, glow + 1}, sky.top, sky.middle});
    scene_fill(scene, (struct fill){{0, glow, width, ground - glow + 1}, sky.middle, sky.horizon});

    struct point at = layout_middle(layout, random_between(&random, 47, 58) / 100.0F);
    at.x += layout->field.width * (level * 27 % 70 - 35) / 100;
    struct sprite planet = {&planet_art,        0,           at.x, at.y, 64 * layout->scale,
                            40 * layout->scale, .fade = 0.4F};
    float radius = planet.height / 2;
    theme_stars(scene, (struct rect){0, 0, width, ground - 60 * layout->scale}, level,
                (struct rect){at.x - radius, at.y - radius, 2 * radius, 2 * radius});
    scene_sprite(scene, planet);
    add_hills(scene, layout, ground, level);

    scene_fill(scene, (struct fill){{0, ground, width, layout->canvas.height - ground},
                                    colour_blended(THEME_DUSK, sky.middle, 0.5F),
                                    colour_blended(THEME_NIGHT, THEME_DUSK, 0.35F)});
    scene_fill(scene, (struct fill){{0, ground, width, 5},
                                    colour_faded(sky.horizon, 0.4F),
                                    colour_faded(sky.horizon, 0.01F)});
    scene_fill(scene, (struct fill){{0, ground, width, 1}, sky.horizon});
    if (layout->logo.width > 0) {
        scene_sprite(scene,
                     look_logo(rect_centre(layout->logo),
                               fminf(layout->logo.width, layout->logo.height * LOGO_ASPECT)));
    }
}
