// Which picture each thing has, at what size and in what colour.
#include "looks.h"

#include <flipcade/game.h>

#define POOL_MARGIN (116.0F / 110)
#define PUPIL_TRAVEL 1.7F

static const struct art bead_art = {"bead", BEAD_LAYERS};
static const struct art crown_art = {"crown", 1};
static const struct art foam_art = {"foam", 1};
static const struct art glint_art = {"glint", 1};
static const struct art lamp_art = {"lamp", 2};
static const struct art logo_art = {"logo", 1};
static const struct art mark_art = {"mark", MAX_PLAYERS};
static const struct art octopus_art = {"octopus", MOOD_COUNT};
static const struct art pearl_art = {"pearl", 2};
static const struct art eel_art = {"eel", 3};
static const struct art ink_art = {"ink", 1};
static const struct art pool_art[WATERS_COUNT] = {{"pool", 1}, {"kelp", 1}, {"crater", 1}};
static const struct art scald_art = {"scald", 1};
static const struct art reef_art = {"reef", REEF_KINDS};
static const struct art ripple_art = {"ripple", 1};
static const struct art urchin_art = {"urchin", 1};

const char *octopus_name(int seat)
{
    static const char *const names[MAX_PLAYERS] = {TRANSLATABLE("DOT"), TRANSLATABLE("DOMINO"),
                                                   TRANSLATABLE("SPIKE"), TRANSLATABLE("GEM")};
    return names[seat];
}

// A point on an octopus, given as it would be on an upright one.
static struct point on_body(struct octopus_pose pose, float right, float up)
{
    return point_along(point_along(pose.at, pose.angle, up), pose.angle + 0.25F, right);
}

void draw_octopus(struct scene *scene, struct octopus_pose pose)
{
    struct sprite body = sprite_at(&octopus_art, pose.mood, pose.at, 44, 38);
    scene_sprite(scene, sprite_turned(sprite_tinted(body, theme_player(pose.seat)), pose.angle));
    scene_sprite(scene,
                 sprite_turned(sprite_at(&mark_art, pose.seat, on_body(pose, 0, 10.6F), 6.4F, 6.4F),
                               pose.angle));
    for (int side = -1; side <= 1 && pose.mood <= MOOD_STRAINING; side += 2) {
        struct point eye = on_body(pose, 5 * side, 1.8F);
        struct point pupil = point_along(eye, angle_towards(eye, pose.looking_at), PUPIL_TRAVEL);
        scene_sprite(scene, sprite_at(&mark_art, 0, pupil, 4.6F, 4.6F));
    }
    if (pose.crowned) {
        scene_sprite(scene, sprite_turned(sprite_at(&crown_art, 0, on_body(pose, 8, 17), 12, 8.6F),
                                          pose.angle + 1.0F / 16));
    }
}

struct sprite look_bead(int seat, enum bead_layer layer, int size, struct point at)
{
    float side = 8.5F + 1.25F * size;
    return sprite_tinted(sprite_at(&bead_art, layer, at, side, side), theme_player(seat));
}

struct sprite look_pearl(bool golden, struct point at)
{
    return sprite_at(&pearl_art, golden, at, 9.4F, 9.4F);
}

struct sprite look_urchin(struct point at)
{
    return sprite_at(&urchin_art, 0, at, 25, 25);
}

static struct sprite look_eel_head(struct point at, float angle)
{
    return sprite_turned(sprite_at(&eel_art, 0, at, 22, 22), angle);
}

static struct sprite look_eel_body(bool skin, int piece, struct point at)
{
    float side = piece < EEL_PIECES / 2 ? 11.0F : piece < EEL_PIECES - 3 ? 9.0F : 6.5F;
    return sprite_at(&eel_art, 1 + skin, at, side, side);
}

void draw_eel(struct scene *scene, struct point centre, float distance, float bearing, float way,
              float fade)
{
    for (int layer = 0; layer < 2; layer++) {
        for (int piece = EEL_PIECES - 1; piece >= 0; piece--) {
            float along = bearing - way * (7 + 3.4F * (float)piece) / (distance * FULL_TURN);
            struct point at =
                point_along(centre, along, distance + 2.2F * sinf(along * 14 * FULL_TURN));
            scene_sprite(scene, sprite_faded(look_eel_body(layer, piece, at), fade));
        }
    }
    scene_sprite(scene, sprite_faded(look_eel_head(point_along(centre, bearing, distance),
                                                   bearing + copysignf(0.25F, way)),
                                     fade));
}

struct sprite look_scald(void)
{
    return sprite_at(&scald_art, 0, (struct point){0, 0}, 120, 120);
}

struct sprite look_ink(struct point at)
{
    return sprite_at(&ink_art, 0, at, 30, 30);
}

struct sprite look_prize_pearl(bool golden, struct point at)
{
    return sprite_at(&pearl_art, golden, at, 17, 17);
}

struct sprite look_ripple(int step, struct point at)
{
    return sprite_at(&ripple_art, 0, at, 5 + 5 * step, 5 + 5 * step);
}

struct sprite look_foam(struct point at, float angle)
{
    return sprite_turned(sprite_at(&foam_art, 0, at, 13, 3.25F), angle);
}

struct sprite look_glint(int seat, struct point at)
{
    return sprite_tinted(sprite_at(&glint_art, 0, at, 6, 6), theme_player(seat));
}

struct sprite look_lamp(bool lit, bool urgent, struct point at)
{
    return sprite_tinted(sprite_at(&lamp_art, lit, at, 7, 7), urgent ? THEME_RED : THEME_GREEN);
}

struct sprite look_pool(enum waters waters, struct point at, float radius)
{
    return sprite_at(&pool_art[waters], 0, at, 2 * POOL_MARGIN * radius, 2 * POOL_MARGIN * radius);
}

struct sprite look_reef(int kind, struct point at)
{
    return sprite_at(&reef_art, kind, at, 32, 32);
}

struct sprite look_pool_logo(struct point at, float width)
{
    return sprite_at(&logo_art, 0, at, width, width / POOL_LOGO_ASPECT);
}

static void rehearse_seat(struct scene *scene, int seat, struct point at, float angle)
{
    for (int mood = 0; mood < MOOD_COUNT; mood++) {
        draw_octopus(scene, (struct octopus_pose){seat, mood, at, angle, .crowned = true});
    }
    for (int layer = 0; layer < BEAD_LAYERS; layer++) {
        for (int size = 0; size < BEAD_SIZES; size++) {
            scene_sprite(scene, look_bead(seat, layer, size, at));
        }
    }
    scene_sprite(scene, look_glint(seat, at));
}

void pool_looks_rehearse(struct scene *scene, bool cocktail)
{
    struct point at = {0, 0};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        rehearse_seat(scene, seat, at, cocktail ? seat_quarter_turns(seat) / 4.0F : 0);
    }
    for (int step = 0; step < SPRITE_ANGLES; step++) {
        scene_sprite(scene, look_foam(at, (float)step / SPRITE_ANGLES));
        scene_sprite(scene, look_eel_head(at, (float)step / SPRITE_ANGLES));
    }
    for (int which = 0; which < 2; which++) {
        scene_sprite(scene, look_pearl(which, at));
        scene_sprite(scene, look_prize_pearl(which, at));
        for (int piece = 0; piece < EEL_PIECES; piece++) {
            scene_sprite(scene, look_eel_body(which, piece, at));
        }
        scene_sprite(scene, look_ripple(which, at));
        scene_sprite(scene, look_lamp(which, false, at));
        scene_sprite(scene, look_lamp(which, true, at));
    }
    scene_sprite(scene, look_urchin(at));
    scene_sprite(scene, look_scald());
    scene_sprite(scene, look_ink(at));
}
