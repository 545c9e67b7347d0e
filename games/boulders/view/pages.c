// The poster, the preview and the help page. All are built round one short sketch of play.
#include "pages.h"

#include "looks.h"

#include "../rules/ammunition.h"
#include "../rules/attack/hazards.h"
#include "../rules/attack/saucer.h"
#include "../rules/blasts.h"
#include "../rules/bunkers.h"

#include <flipcade/theme.h>

#define CAST_INDENT 14
#define SKETCH_SECONDS 3.0F
#define SKETCH_LAUNCH 1.1F
#define SKETCH_BURST 1.5F
#define EXHAUST_PUFFS 9

static void add_boulder(struct scene *scene, struct point from, struct point hit, float time)
{
    if (time < SKETCH_BURST) {
        struct point at = point_between(from, hit, time / SKETCH_BURST);
        scene_sprite(scene,
                     sprite_faded(look_flame(MEDIUM_BOULDER, at, angle_towards(hit, from), 0),
                                  2 - 3 * time));
        scene_sprite(scene, sprite_faded(look_hazard(MEDIUM_BOULDER, at, time / 2), 1 - 6 * time));
        return;
    }
    float age = (time - SKETCH_BURST) * TICKS_PER_SECOND;
    if (age < BLAST_TICKS) {
        scene_sprite(scene, look_blast(BLAST_RADIUS, hit, (int)age));
    }
    for (int i = 0; i < 7 && age < 28; i++) {
        scene_sprite(scene, sprite_faded(look_debris(DEBRIS_STONE, point_along(hit, i / 7.0F, age)),
                                         age / 7 - 3));
    }
}

static void add_missile(struct scene *scene, int seat, struct point muzzle, struct point hit,
                        float share)
{
    for (int i = EXHAUST_PUFFS - 1; i >= 0; i--) {
        float back = share - 0.04F * (i + 1);
        if (back > 0) {
            scene_sprite(scene, look_puff(PUFF_EXHAUST + seat, i * PUFF_STEPS / EXHAUST_PUFFS,
                                          point_between(muzzle, hit, back)));
        }
    }
    scene_sprite(scene,
                 look_missile(seat, point_between(muzzle, hit, share), angle_towards(muzzle, hit)));
}

// The game in three seconds: a boulder falls, the sight finds it, a missile bursts there, and the
// shot comes back.
static void add_sketch(struct scene *scene, int seat, struct point from, struct point hit,
                       struct point base, float seconds)
{
    float time = fmodf(seconds, SKETCH_SECONDS);
    struct point muzzle = {base.x, base.y - BUNKER_RADIUS};
    bool in_flight = time > SKETCH_LAUNCH && time < SKETCH_BURST;
    add_boulder(scene, from, hit, time);
    if (in_flight) {
        add_missile(scene, seat, muzzle, hit,
                    (time - SKETCH_LAUNCH) / (SKETCH_BURST - SKETCH_LAUNCH));
    }
    scene_sprite(scene, look_bunker(BUNKER_ARMOUR, base));
    scene_sprite(scene, look_gun(muzzle, angle_towards(muzzle, hit)));

    float away = fmaxf(1 - time / SKETCH_LAUNCH, (time - 2.0F) / (SKETCH_SECONDS - 2.0F));
    away = (1 - cosf(fmaxf(away, 0) * FULL_TURN / 2)) / 2;
    struct point sight = point_between(hit, muzzle, 0.45F * away);
    for (int i = 0; i < FULL_MAGAZINE; i++) {
        scene_sprite(
            scene, look_round(seat, point_along(sight, (i + 0.5F) / FULL_MAGAZINE, MAGAZINE_RADIUS),
                              i < FULL_MAGAZINE - in_flight));
    }
    scene_sprite(scene, look_sight(seat, sight));
}

void boulders_describe_poster(struct scene *scene, struct rect area, float seconds)
{
    float bob = 2 * sinf(seconds * 2);
    if (area.width > area.height * 1.8F) {
        scene_fit_into(scene, area, 262, 102);
        add_sketch(scene, 0, (struct point){46, 6}, (struct point){22, 42}, (struct point){23, 98},
                   seconds);
        scene_sprite(scene, look_bunker(BUNKER_ARMOUR, (struct point){239, 98}));
        scene_sprite(scene, look_gun((struct point){239, 98 - BUNKER_RADIUS}, sinf(seconds) / 16));
        scene_sprite(scene,
                     look_saucer((struct point){237 + 9 * sinf(seconds), 34 + bob}, seconds));
        scene_sprite(scene, look_logo((struct point){131, 49}, 180));
    } else {
        scene_fit_into(scene, area, 176, 134);
        add_sketch(scene, 0, (struct point){6, 56}, (struct point){24, 108},
                   (struct point){88, 130}, seconds);
        scene_sprite(scene,
                     look_saucer((struct point){144 + 14 * sinf(seconds), 112 + bob}, seconds));
        scene_sprite(scene, look_logo((struct point){88, 49}, 180));
    }
    scene_canvas(scene);
}

void boulders_describe_figure(struct scene *scene, struct rect area, int seat, bool is_winner)
{
    scene_fit_into(scene, area, 46, 46);
    scene_sprite(scene, look_bunker(BUNKER_ARMOUR - !is_winner, (struct point){23, 43}));
    scene_sprite(scene, look_gun((struct point){23, 25}, is_winner ? 0 : 0.125F));
    scene_sprite(scene, look_sight(seat, (struct point){is_winner ? 23 : 34, 10}));
}

static void add_cast_row(struct scene *scene, struct rect row, struct sprite sprite,
                         const char *name, int points)
{
    scene_sprite(scene, sprite);
    scene_text(scene,
               (struct label){row.x + 31, row.y, 10, THEME_WHITE, ALIGN_LEFT, row.width - 53}, "%s",
               translate(name));
    scene_text(scene, (struct label){row.x + row.width, row.y, 10, THEME_GOLD, ALIGN_RIGHT}, "%d",
               points);
}

static void add_cast_list(struct scene *scene, struct rect row, float seconds)
{
    static const struct {
        enum hazard_kind kind;
        const char *name;
    } hazards[] = {
        {LARGE_BOULDER, TRANSLATABLE("SPLITS IN TWO")},   {MEDIUM_BOULDER, TRANSLATABLE("BOULDER")},
        {SMALL_BOULDER, TRANSLATABLE("PEBBLE")},          {BOMB, TRANSLATABLE("BOMB")},
        {ARMOURED_BOULDER, TRANSLATABLE("HIT IT TWICE")}, {SEEKER, TRANSLATABLE("SEEKER BOMB")}};
    for (int i = 0; i < COUNT_OF(hazards); i++) {
        enum hazard_kind kind = hazards[i].kind;
        struct point at = {row.x + CAST_INDENT, row.y};
        if (hazard_traits[kind].is_boulder) {
            scene_sprite(scene, look_flame(kind, at, -0.25F, 0));
        }
        add_cast_row(scene, row, look_hazard(kind, at, seconds / 4), hazards[i].name,
                     hazard_traits[kind].points);
        row.y += row.height;
    }
    add_cast_row(scene, row, look_saucer((struct point){row.x + CAST_INDENT, row.y}, seconds),
                 TRANSLATABLE("SAUCER"), SAUCER_POINTS);
}

static void add_instructions(struct scene *scene, struct point at, float width)
{
    static const char *const lines[] = {TRANSLATABLE("MOVE THE SIGHT AND FIRE"),
                                        TRANSLATABLE("A SHOT THAT HITS COMES BACK"),
                                        TRANSLATABLE("SHOOT THE CAPSULES")};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        scene_text(scene,
                   (struct label){at.x, at.y + 13 * i, 10, i == 0 ? THEME_GOLD : THEME_CYAN,
                                  .max_width = width},
                   "%s", translate(lines[i]));
    }
}

static void add_capsules(struct scene *scene, struct point centre)
{
    for (int power = 0; power < POWER_KINDS; power++) {
        scene_sprite(scene,
                     look_capsule(power,
                                  (struct point){centre.x + 24 * ((float)power - 1.5F), centre.y},
                                  false));
    }
}

void boulders_describe_help(struct scene *scene, struct rect area, float seconds)
{
    if (area.width > area.height) {
        scene_fit_into(scene, area, 290, 140);
        add_sketch(scene, 0, (struct point){120, 6}, (struct point){96, 30}, (struct point){44, 72},
                   seconds);
        add_instructions(scene, (struct point){72, 84}, 142);
        add_capsules(scene, (struct point){72, 129});
        add_cast_list(scene, (struct rect){156, 13, 134, 19.5F}, seconds);
    } else {
        scene_fit_into(scene, area, 200, 257);
        add_sketch(scene, 0, (struct point){180, 6}, (struct point){140, 24},
                   (struct point){56, 56}, seconds);
        add_instructions(scene, (struct point){100, 68}, 200);
        add_capsules(scene, (struct point){100, 112});
        add_cast_list(scene, (struct rect){22, 136, 156, 18.5F}, seconds);
    }
    scene_canvas(scene);
}
