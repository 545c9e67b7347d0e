// Which picture each thing has, at what size and in what colour.
#include "looks.h"

#include "../rules/attack/hazards.h"
#include "../rules/blasts.h"
#include "../rules/bunkers.h"

#include <flipcade/theme.h>

// Art is a little larger than the thing, to hold its glow.
#define BOULDER_MARGIN 1.2F
#define BLAST_MARGIN 1.1F
#define BLAST_FRAMES 8
#define SPIN_ANGLES 16

static const struct art armour_art = {"armour", 2};
static const struct art blast_art = {"blast", BLAST_FRAMES};
static const struct art bomb_art = {"bomb", 2};
static const struct art boulder_art = {"boulder", 1};
static const struct art bunker_art = {"bunker", BUNKER_ARMOUR + 1};
static const struct art capsule_art = {"capsule", POWER_KINDS};
static const struct art parachute_art = {"parachute", 1};
static const struct art upgrade_art = {"upgrade", UPGRADE_KINDS};
static const struct art chip_art = {"chip", 1};
static const struct art coil_art = {"coil", 1};
static const struct art crater_art = {"crater", 1};
static const struct art flame_art = {"flame", 1};
static const struct art golem_art = {"golem", FACE_COUNT};
static const struct art gun_art = {"gun", 1};
static const struct art logo_art = {"logo", 1};
static const struct art missile_art = {"missile", 1};
static const struct art puff_art = {"puff", 1};
static const struct art queen_art = {"queen", FACE_COUNT};
static const struct art round_art = {"round", 2};
static const struct art saucer_art = {"saucer", 2};
static const struct art serpent_art = {"serpent", FACE_COUNT};
static const struct art shield_art = {"shield", 1};
static const struct art sight_art = {"sight", MAX_PLAYERS};
static const struct art spark_art = {"spark", 1};
static const struct art stone_art = {"stone", 1};
static const struct art warning_art = {"warning", 1};

const struct boss_billing boss_billings[BOSS_KINDS] = {
    [BOSS_GOLEM] = {TRANSLATABLE("OLD GRUMBLE"), TRANSLATABLE("BLAST HIM AND WHAT HE SPITS"),
                    THEME_ORANGE},
    [BOSS_QUEEN] = {TRANSLATABLE("QUEEN ZAP"), TRANSLATABLE("HIT HER WHEN THE SHIELD DROPS"),
                    THEME_PINK},
    [BOSS_SERPENT] = {TRANSLATABLE("SCORCH"), TRANSLATABLE("AIM FOR THE HEAD"), THEME_RED},
};

struct sprite look_hazard(enum hazard_kind kind, struct point at, float spin)
{
    if (!hazard_traits[kind].is_boulder) {
        return sprite_at(&bomb_art, kind == SEEKER, at, 13, 13);
    }
    float size = 2 * BOULDER_MARGIN * hazard_traits[kind].radius;
    if (kind == ARMOURED_BOULDER) {
        return sprite_at(&armour_art, 0, at, size, size);
    }
    return sprite_turned(
        sprite_at(kind == LARGE_BOULDER ? &boulder_art : &stone_art, 0, at, size, size),
        roundf(spin * SPIN_ANGLES) / SPIN_ANGLES);
}

struct sprite look_cracked_armour(struct point at)
{
    struct sprite armour = look_hazard(ARMOURED_BOULDER, at, 0);
    armour.frame = 1;
    return armour;
}

struct sprite look_flame(enum hazard_kind kind, struct point at, float angle, float flicker)
{
    static const colour tints[HAZARD_KINDS] = {
        [SMALL_BOULDER] = 0xffffb830U, [MEDIUM_BOULDER] = 0xffffa038U,
        [LARGE_BOULDER] = 0xffff9048U, [BOMB] = THEME_GREEN,
        [SEEKER] = THEME_PINK,         [ARMOURED_BOULDER] = THEME_BLUE};
    float radius = hazard_traits[kind].radius;
    float length = 12 + 1.8F * radius;
    float lean = roundf(angle * SPRITE_ANGLES) / SPRITE_ANGLES;
    struct point middle = point_along(at, lean, 0.4F * length + flicker);
    return sprite_turned(
        sprite_tinted(sprite_at(&flame_art, 0, middle, 2.2F * radius, length), tints[kind]), lean);
}

struct sprite look_missile(int seat, struct point at, float angle)
{
    return sprite_turned(sprite_tinted(sprite_at(&missile_art, 0, at, 4, 8), theme_player(seat)),
                         angle);
}

struct sprite look_blast(int radius, struct point at, int age)
{
    static const int last_ages[BLAST_FRAMES - 1] = {3, 7, 12, 20, 30, 44, 56};
    int frame = 0;
    while (frame < BLAST_FRAMES - 1 && age > last_ages[frame]) {
        frame++;
    }
    float size = 2 * BLAST_MARGIN * (float)radius;
    struct sprite blast = sprite_at(&blast_art, frame, at, size, size);
    blast.mirror = radius == BURST_RADIUS;
    return blast;
}

struct sprite look_sight(int seat, struct point at)
{
    return sprite_tinted(sprite_at(&sight_art, seat, at, 14, 14), theme_player(seat));
}

struct sprite look_round(int seat, struct point at, bool ready)
{
    return sprite_tinted(sprite_at(&round_art, ready, at, 5, 5), theme_player(seat));
}

struct sprite look_stored_shot(struct point at)
{
    return sprite_tinted(sprite_at(&missile_art, 0, at, 3.4F, 6), THEME_ORANGE);
}

struct sprite look_spark(int seat, struct point at)
{
    return sprite_tinted(sprite_at(&spark_art, 0, at, 5, 5), theme_player(seat));
}

struct sprite look_crater(enum hazard_kind kind, struct point at)
{
    float scale = hazard_traits[kind].radius > 6 ? 1.1F : 0.75F;
    return sprite_at(&crater_art, 0, (struct point){at.x, at.y + scale}, 28 * scale, 12 * scale);
}

struct sprite look_bunker(int armour, struct point at)
{
    return sprite_at(&bunker_art, armour, (struct point){at.x, at.y - 10}, 44, 26);
}

struct sprite look_spare_bunker(struct point at)
{
    return sprite_at(&bunker_art, BUNKER_ARMOUR, at, 15.4F, 9.1F);
}

struct sprite look_gun(struct point at, float angle)
{
    return sprite_turned(sprite_tinted(sprite_at(&gun_art, 0, at, 6.4F, 16), THEME_ORANGE),
                         clamp_float(angle, -0.25F, 0.25F));
}

struct sprite look_saucer(struct point at, float seconds)
{
    return sprite_at(&saucer_art, (int)(seconds * 5) % 2, at, 28, 18);
}

struct sprite look_boss(enum boss_kind kind, enum boss_face face, struct point at)
{
    if (kind == BOSS_GOLEM) {
        return sprite_at(&golem_art, face, at, 54, 54);
    }
    return kind == BOSS_QUEEN ? sprite_at(&queen_art, face, at, 60, 52)
                              : sprite_at(&serpent_art, face, at, 36, 36);
}

struct sprite look_coil(struct point at)
{
    return sprite_at(&coil_art, 0, at, 20, 20);
}

struct sprite look_shield(struct point at)
{
    return sprite_at(&shield_art, 0, at, 68, 68);
}

struct sprite look_warning(struct point at)
{
    return sprite_at(&warning_art, 0, at, 15, 15);
}

struct sprite look_puff(enum puff_kind kind, int step, struct point at)
{
    float share = (float)step / (PUFF_STEPS - 1);
    bool smoke = kind == PUFF_SMOKE;
    float size = smoke ? blend_float(8, 15, share) : blend_float(6, 5, share);
    colour tint =
        smoke ? colour_blended(0xff8a6a78U, 0xff504870U, share)
              : colour_blended(THEME_WHITE, theme_player(kind - PUFF_EXHAUST), 0.6F + 0.4F * share);
    return sprite_faded(sprite_tinted(sprite_at(&puff_art, 0, at, size, size), tint), 0.6F * share);
}

struct sprite look_debris(enum debris_kind kind, struct point at)
{
    static const colour tints[DEBRIS_KINDS] = {0xff8c6e7cU, THEME_GOLD, THEME_CYAN, THEME_GREEN};
    float size = kind == DEBRIS_STONE ? 4.6F : 3;
    return sprite_tinted(sprite_at(&chip_art, 0, at, size, size), tints[kind]);
}

const char *const power_names[POWER_KINDS] = {TRANSLATABLE("WIDE BLAST"),
                                              TRANSLATABLE("TRIPLE SHOT"),
                                              TRANSLATABLE("SLOW TIME"), TRANSLATABLE("REPAIR")};

struct sprite look_capsule(enum power power, struct point at, bool small)
{
    return sprite_at(&capsule_art, power, at, small ? 12 : 21, small ? 12 : 21);
}

struct sprite look_parachute(struct point at)
{
    return sprite_at(&parachute_art, 0, at, 20, 16.7F);
}

struct sprite look_upgrade(enum upgrade upgrade, struct point at, bool small)
{
    return sprite_at(&upgrade_art, upgrade, at, small ? 14 : 40, small ? 14 : 40);
}

struct sprite look_logo(struct point at, float width)
{
    return sprite_at(&logo_art, 0, at, width, width / LOGO_ASPECT);
}

struct sprite look_seat_badge(int seat, struct point at)
{
    return theme_player_shape(seat, at, 8);
}

static void rehearse_turns(struct scene *scene, struct sprite sprite)
{
    for (int step = -SPRITE_ANGLES / 4; step <= SPRITE_ANGLES / 4; step++) {
        scene_sprite(scene, sprite_turned(sprite, (float)step / SPRITE_ANGLES));
    }
}

static void rehearse_hazards(struct scene *scene, struct point at)
{
    for (int kind = 0; kind < HAZARD_KINDS; kind++) {
        for (int step = 0; step < SPIN_ANGLES; step++) {
            scene_sprite(scene, look_hazard(kind, at, (float)step / SPIN_ANGLES));
        }
    }
    for (int kind = 0; kind < HAZARD_KINDS; kind++) {
        for (int step = -FLAME_LEAN; step <= FLAME_LEAN; step++) {
            scene_sprite(scene, look_flame(kind, at, (float)step / SPRITE_ANGLES, 0));
        }
    }
}

static void rehearse_seats(struct scene *scene, struct point at)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        rehearse_turns(scene, look_missile(seat, at, 0));
        scene_sprite(scene, look_sight(seat, at));
        scene_sprite(scene, look_round(seat, at, false));
        scene_sprite(scene, look_round(seat, at, true));
        scene_sprite(scene, look_spark(seat, at));
    }
}

static void rehearse_effects(struct scene *scene, struct point at)
{
    for (int age = 0; age < BLAST_TICKS; age += 2) {
        scene_sprite(scene, look_blast(BLAST_RADIUS, at, age));
        scene_sprite(scene, look_blast(BURST_RADIUS, at, age));
        scene_sprite(scene, look_blast(WIDE_RADIUS, at, age));
    }
    for (int kind = 0; kind <= PUFF_SMOKE; kind++) {
        for (int step = 0; step < PUFF_STEPS; step++) {
            scene_sprite(scene, look_puff(kind, step, at));
        }
    }
    for (int kind = 0; kind < DEBRIS_KINDS; kind++) {
        scene_sprite(scene, look_debris(kind, at));
    }
}

// Sprites of one picture stay together, so that it is unpacked once.
void looks_rehearse(struct scene *scene)
{
    struct point at = {100, 100};
    rehearse_hazards(scene, at);
    rehearse_seats(scene, at);
    rehearse_effects(scene, at);
    rehearse_turns(scene, look_gun(at, 0));
    for (int kind = 0; kind < BOSS_KINDS; kind++) {
        for (int face = 0; face < FACE_COUNT; face++) {
            scene_sprite(scene, look_boss(kind, face, at));
        }
    }
    for (int armour = 0; armour <= BUNKER_ARMOUR; armour++) {
        scene_sprite(scene, look_bunker(armour, at));
    }
    for (int i = 0; i < 2 * POWER_KINDS; i++) {
        scene_sprite(scene, look_capsule(i / 2, at, i % 2));
    }
    for (int i = 0; i < 2 * UPGRADE_KINDS; i++) {
        scene_sprite(scene, look_upgrade(i / 2, at, i % 2));
    }
    const struct sprite others[] = {
        look_parachute(at),
        look_spare_bunker(at),
        look_saucer(at, 0),
        look_saucer(at, 1),
        look_stored_shot(at),
        look_coil(at),
        look_shield(at),
        look_warning(at),
        look_cracked_armour(at),
        look_crater(SMALL_BOULDER, at),
        look_crater(LARGE_BOULDER, at),
    };
    for (int i = 0; i < COUNT_OF(others); i++) {
        scene_sprite(scene, others[i]);
    }
}
