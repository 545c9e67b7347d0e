// The poster and the help page. Both are pure functions of time.
#include "view.h"

#include <flipcade/gfx/theme.h>
#include <math.h>

#define SKETCH_SECONDS 3.0F
#define SKETCH_LAUNCH 1.1F
#define SKETCH_BURST 1.5F

static struct point between(struct point from, struct point to, float share)
{
    return (struct point){blend_float(from.x, to.x, share), blend_float(from.y, to.y, share)};
}

static void add_trail(struct scene *scene, int kind, struct point from, struct point head,
                      float spacing)
{
    float length = hypotf(head.x - from.x, head.y - from.y);
    for (int i = 2 * PUFF_STEPS - 1; i > 0; i--) {
        if (i * spacing < length) {
            scene_sprite(scene, look_puff(kind, i / 2, between(head, from, i * spacing / length)));
        }
    }
}

// The game in three seconds: a boulder falls, the sight finds it, and a missile bursts there.
static void add_sketch(struct scene *scene, struct point from, struct point hit, struct point base,
                       float seconds)
{
    float time = fmodf(seconds, SKETCH_SECONDS);
    struct point muzzle = {base.x, base.y - BUNKER_RADIUS};
    float angle = atan2f(hit.x - muzzle.x, muzzle.y - hit.y) / FULL_TURN;
    if (time < SKETCH_BURST) {
        struct point at = between(from, hit, time / SKETCH_BURST);
        add_trail(scene, MEDIUM_BOULDER, from, at, 3.3F);
        scene_sprite(scene, look_faded(look_hazard(MEDIUM_BOULDER, at, time / 2), 1 - 6 * time));
    } else {
        float age = (time - SKETCH_BURST) * TICKS_PER_SECOND;
        float share = fminf(age / BLAST_GROWTH_TICKS, (BLAST_TICKS - age) / BLAST_SHRINK_TICKS);
        if (share > 0.1F) {
            scene_sprite(scene, look_blast(0, hit, BLAST_RADIUS * fminf(share, 1)));
        }
        for (int i = 0; i < 7 && age < 30; i++) {
            struct point at = {hit.x + age * sinf(i * 0.9F), hit.y + age * cosf(i * 0.9F)};
            scene_sprite(scene, look_faded(look_debris(DEBRIS_STONE, at), age / 10 - 2));
        }
    }
    if (time > SKETCH_LAUNCH && time < SKETCH_BURST) {
        struct point at =
            between(muzzle, hit, (time - SKETCH_LAUNCH) / (SKETCH_BURST - SKETCH_LAUNCH));
        add_trail(scene, PUFF_EXHAUST, muzzle, at, 2.5F);
        scene_sprite(scene, look_missile(0, at, angle));
    }
    scene_sprite(scene, look_bunker(BUNKER_ARMOUR, base));
    scene_sprite(scene, look_gun(muzzle, angle));

    float away = fmaxf(1 - time / SKETCH_LAUNCH, (time - 2.4F) / (SKETCH_SECONDS - 2.4F));
    away = (1 - cosf(fmaxf(away, 0) * FULL_TURN / 2)) / 2;
    scene_sprite(scene, look_sight(0, between(hit, between(hit, muzzle, 0.55F), away)));
}

void boulders_describe_poster(struct scene *scene, struct rect area, float seconds)
{
    float bob = 2 * sinf(seconds * 2);
    if (area.width > area.height * 1.8F) {
        scene_fit_into(scene, area, 262, 102);
        add_sketch(scene, (struct point){46, 6}, (struct point){22, 42}, (struct point){23, 98},
                   seconds);
        scene_sprite(scene, look_bunker(BUNKER_ARMOUR, (struct point){239, 98}));
        scene_sprite(scene, look_gun((struct point){239, 98 - BUNKER_RADIUS}, sinf(seconds) / 16));
        scene_sprite(scene,
                     look_saucer((struct point){237 + 9 * sinf(seconds), 34 + bob}, seconds));
        scene_sprite(scene, look_logo((struct point){131, 49}, 180));
    } else {
        scene_fit_into(scene, area, 176, 134);
        add_sketch(scene, (struct point){6, 56}, (struct point){24, 108}, (struct point){88, 130},
                   seconds);
        scene_sprite(scene,
                     look_saucer((struct point){144 + 14 * sinf(seconds), 112 + bob}, seconds));
        scene_sprite(scene, look_logo((struct point){88, 49}, 180));
    }
    scene_canvas(scene);
}

static void add_cast_row(struct scene *scene, struct rect row, struct sprite sprite,
                         const char *name, int points)
{
    sprite.x = row.x + 14;
    sprite.y = row.y;
    scene_sprite(scene, sprite);
    scene_text(scene, (struct label){row.x + 32, row.y, 10, THEME_WHITE, ALIGN_LEFT}, "%s", name);
    scene_text(scene, (struct label){row.x + row.width, row.y, 10, THEME_GOLD, ALIGN_RIGHT}, "%d",
               points);
}

static void add_cast_list(struct scene *scene, struct rect row, float seconds)
{
    static const struct {
        enum hazard_kind kind;
        const char *name;
    } hazards[] = {{LARGE_BOULDER, "SPLITS IN TWO"},
                   {MEDIUM_BOULDER, "BOULDER"},
                   {SMALL_BOULDER, "PEBBLE"},
                   {BOMB, "BOMB"},
                   {SEEKER, "SEEKER BOMB"}};
    for (int i = 0; i < COUNT_OF(hazards); i++) {
        add_cast_row(scene, row, look_hazard(hazards[i].kind, (struct point){0}, seconds / 4),
                     hazards[i].name, hazard_points(hazards[i].kind));
        row.y += row.height;
    }
    add_cast_row(scene, row, look_saucer((struct point){0}, seconds), "SAUCER", SAUCER_POINTS);
}

static void add_instructions(struct scene *scene, struct point at)
{
    static const char *const lines[] = {"MOVE THE SIGHT AND FIRE", "KEEP A BUNKER STANDING",
                                        "CHAIN BLASTS TO SCORE"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        scene_text(scene, (struct label){at.x, at.y + 14 * i, 10, i == 0 ? THEME_GOLD : THEME_CYAN},
                   "%s", lines[i]);
    }
}

void boulders_describe_help(struct scene *scene, struct rect area, float seconds)
{
    if (area.width > area.height) {
        scene_fit_into(scene, area, 290, 140);
        add_sketch(scene, (struct point){120, 6}, (struct point){92, 40}, (struct point){44, 90},
                   seconds);
        add_instructions(scene, (struct point){72, 105});
        add_cast_list(scene, (struct rect){152, 15, 136, 22}, seconds);
    } else {
        scene_fit_into(scene, area, 200, 236);
        add_sketch(scene, (struct point){180, 6}, (struct point){136, 28}, (struct point){56, 62},
                   seconds);
        add_instructions(scene, (struct point){100, 76});
        add_cast_list(scene, (struct rect){24, 128, 150, 19.5F}, seconds);
    }
    scene_canvas(scene);
}
