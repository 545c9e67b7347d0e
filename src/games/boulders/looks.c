#include "looks.h"

#include <flipcade/gfx/theme.h>
#include <math.h>

// Art is a little larger than the thing, to hold its glow.
#define BOULDER_MARGIN 1.2F
#define BLAST_MARGIN 1.1F
#define BLAST_RADIUS_STEP 2.5F

static const struct art blast_art = {"boulders-blast", 1};
static const struct art bomb_art = {"boulders-bomb", 2};
static const struct art boulder_art = {"boulders-boulder", 1};
static const struct art bunker_art = {"boulders-bunker", BUNKER_ARMOUR + 1};
static const struct art chip_art = {"boulders-chip", 1};
static const struct art coil_art = {"boulders-coil", 1};
static const struct art golem_art = {"boulders-golem", FACE_COUNT};
static const struct art gun_art = {"boulders-gun", 1};
static const struct art logo_art = {"boulders-logo", 1};
static const struct art missile_art = {"boulders-missile", 1};
static const struct art puff_art = {"boulders-puff", 1};
static const struct art queen_art = {"boulders-queen", FACE_COUNT};
static const struct art saucer_art = {"boulders-saucer", 2};
static const struct art serpent_art = {"boulders-serpent", FACE_COUNT};
static const struct art shield_art = {"boulders-shield", 1};
static const struct art sight_art = {"boulders-sight", 1};
static const struct art stone_art = {"boulders-stone", 1};
static const struct art warning_art = {"boulders-warning", 1};

const struct boss_billing boss_billings[BOSS_KINDS] = {
    [BOSS_GOLEM] = {"OLD GRUMBLE", "BLAST HIM AND WHAT HE SPITS", THEME_ORANGE},
    [BOSS_QUEEN] = {"QUEEN ZAP", "HIT HER WHEN THE SHIELD DROPS", THEME_PINK},
    [BOSS_SERPENT] = {"SCORCH", "AIM FOR THE HEAD", THEME_RED},
};

static struct sprite placed(const struct art *art, int frame, struct point at, float width,
                            float height)
{
    return (struct sprite){art, frame, at.x, at.y, width, height};
}

static struct sprite tinted(struct sprite sprite, colour tint)
{
    sprite.tint = tint;
    return sprite;
}

static struct sprite turned(struct sprite sprite, float angle)
{
    sprite.angle = angle;
    return sprite;
}

struct sprite look_hazard(enum hazard_kind kind, struct point at, float spin)
{
    if (kind > LARGE_BOULDER) {
        return placed(&bomb_art, kind == SEEKER, at, 13, 13);
    }
    float size = 2 * BOULDER_MARGIN * hazard_radius(kind);
    return turned(placed(kind == LARGE_BOULDER ? &boulder_art : &stone_art, 0, at, size, size),
                  spin);
}

struct sprite look_missile(int player, struct point at, float angle)
{
    return turned(tinted(placed(&missile_art, 0, at, 4, 8), theme_player(player)), angle);
}

struct sprite look_shot(struct point at)
{
    return tinted(placed(&missile_art, 0, at, 3.4F, 6), THEME_ORANGE);
}

struct sprite look_blast(int player, struct point at, float radius)
{
    static const colour tints[1 + BATTLE_PLAYERS] = {THEME_PINK, 0xffffa02aU, THEME_CYAN};
    float size = 2 * BLAST_MARGIN * BLAST_RADIUS_STEP * roundf(radius / BLAST_RADIUS_STEP);
    return tinted(placed(&blast_art, 0, at, size, size), tints[1 + player]);
}

struct sprite look_sight(int player, struct point at)
{
    return tinted(placed(&sight_art, 0, at, 19, 19), theme_player(player));
}

struct sprite look_bunker(int armour, struct point at)
{
    return placed(&bunker_art, armour, (struct point){at.x, at.y - 10}, 44, 26);
}

struct sprite look_spare_bunker(struct point at)
{
    return placed(&bunker_art, BUNKER_ARMOUR, at, 15.4F, 9.1F);
}

struct sprite look_gun(struct point at, float angle)
{
    return turned(tinted(placed(&gun_art, 0, at, 6.4F, 16), THEME_ORANGE),
                  clamp_float(angle, -0.25F, 0.25F));
}

struct sprite look_saucer(struct point at, float seconds)
{
    return placed(&saucer_art, (int)(seconds * 5) % 2, at, 28, 18);
}

struct sprite look_boss(enum boss_kind kind, enum boss_face face, struct point at)
{
    if (kind == BOSS_GOLEM) {
        return placed(&golem_art, face, at, 54, 54);
    }
    return kind == BOSS_QUEEN ? placed(&queen_art, face, at, 60, 52)
                              : placed(&serpent_art, face, at, 36, 36);
}

struct sprite look_boss_badge(enum boss_kind kind, struct point at)
{
    struct sprite badge = look_boss(kind, FACE_PLAIN, at);
    badge.width *= 24 / badge.height;
    badge.height = 24;
    return badge;
}

struct sprite look_coil(struct point at)
{
    return placed(&coil_art, 0, at, 20, 20);
}

struct sprite look_shield(struct point at)
{
    return placed(&shield_art, 0, at, 68, 68);
}

struct sprite look_warning(struct point at)
{
    return placed(&warning_art, 0, at, 15, 15);
}

struct sprite look_puff(enum puff_kind kind, int step, struct point at)
{
    static const struct {
        float first_size, last_size;
        colour first, last;
    } looks[PUFF_KINDS] = {
        [SMALL_BOULDER] = {10, 4, THEME_GOLD, THEME_RED},
        [MEDIUM_BOULDER] = {15, 6, 0xffffb038U, 0xffe02a6aU},
        [LARGE_BOULDER] = {24, 9, THEME_ORANGE, 0xffc0208aU},
        [BOMB] = {7, 3, THEME_GREEN, THEME_CYAN},
        [SEEKER] = {7, 3, THEME_PINK, THEME_VIOLET},
        [PUFF_EXHAUST] = {5, 4, 0xfffff3b8U, THEME_ORANGE},
        [PUFF_EXHAUST + 1] = {5, 4, 0xffc8f8ffU, THEME_BLUE},
        [PUFF_SMOKE] = {7, 15, 0xff8a6a78U, 0xff504870U},
        [PUFF_FIREBALL] = {14, 34, THEME_GOLD, THEME_RED},
    };
    float share = (float)step / (PUFF_STEPS - 1);
    float size = blend_float(looks[kind].first_size, looks[kind].last_size, share);
    colour tint = colour_blended(looks[kind].first, looks[kind].last, share);
    const struct art *art = kind == PUFF_FIREBALL ? &blast_art : &puff_art;
    return look_faded(tinted(placed(art, 0, at, size, size), tint), 0.7F * share);
}

struct sprite look_debris(enum debris_kind kind, struct point at)
{
    static const colour tints[DEBRIS_KINDS] = {0xffc49aa0U, THEME_GOLD, THEME_CYAN, THEME_GREEN};
    float size = kind == DEBRIS_STONE ? 4 : 2.8F;
    return tinted(placed(&chip_art, 0, at, size, size), tints[kind]);
}

struct sprite look_logo(struct point at, float width)
{
    return placed(&logo_art, 0, at, width, width / LOGO_ASPECT);
}

static void rehearse_turns(struct scene *scene, struct sprite sprite, int steps_each_way)
{
    for (int step = -steps_each_way; step <= steps_each_way; step++) {
        scene_sprite(scene, turned(sprite, (float)step / SPRITE_ANGLES));
    }
}

static void rehearse_turning_things(struct scene *scene, struct point at)
{
    for (int kind = 0; kind < HAZARD_KINDS; kind++) {
        rehearse_turns(scene, look_hazard(kind, at, 0),
                       kind > LARGE_BOULDER ? 0 : SPRITE_ANGLES / 2);
    }
    for (int player = 0; player < BATTLE_PLAYERS; player++) {
        rehearse_turns(scene, look_missile(player, at, 0), SPRITE_ANGLES / 4);
    }
    rehearse_turns(scene, look_gun(at, 0), SPRITE_ANGLES / 4);
}

static void rehearse_effects(struct scene *scene, struct point at)
{
    for (int player = -1; player < BATTLE_PLAYERS; player++) {
        for (int radius = 3; radius <= (player < 0 ? BURST_RADIUS : BLAST_RADIUS); radius++) {
            scene_sprite(scene, look_blast(player, at, radius));
        }
    }
    for (int kind = 0; kind < PUFF_KINDS; kind++) {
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
    struct point at = {FIELD_WIDTH / 2.0F, FIELD_HEIGHT / 2.0F};
    rehearse_turning_things(scene, at);
    rehearse_effects(scene, at);
    for (int kind = 0; kind < BOSS_KINDS; kind++) {
        for (int face = 0; face < FACE_COUNT; face++) {
            scene_sprite(scene, look_boss(kind, face, at));
        }
    }
    for (int armour = 0; armour <= BUNKER_ARMOUR; armour++) {
        scene_sprite(scene, look_bunker(armour, at));
    }
    const struct sprite others[] = {
        look_sight(0, at),  look_sight(1, at),     look_saucer(at, 0),
        look_saucer(at, 1), look_shot(at),         look_coil(at),
        look_shield(at),    look_spare_bunker(at), look_warning(at),
    };
    for (int i = 0; i < COUNT_OF(others); i++) {
        scene_sprite(scene, others[i]);
    }
}
