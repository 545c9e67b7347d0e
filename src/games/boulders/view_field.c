// What moves on the field, from back to front.
#include "view.h"

#include <flipcade/gfx/theme.h>
#include <math.h>

#define GRAVITY 0.07F
#define SHOTS_IN_ROW 12
#define SHOT_SPACING 4.2F

static float angle_towards(struct point from, struct point to)
{
    return atan2f(to.x - from.x, from.y - to.y) / FULL_TURN;
}

// Things fade in and out at the field's edge, where a panel may begin.
static void add_within_field(struct scene *scene, struct sprite sprite)
{
    float inside = fminf(sprite.y, fminf(sprite.x, FIELD_WIDTH - sprite.x));
    scene_sprite(scene, look_faded(sprite, 0.5F - inside / 10));
}

// A puff lies still and changes in a few steps, so most frames do not repaint it.
static void add_puffs(const struct shot *shot, int first_kind, int last_kind)
{
    for (int i = 0; i < MAX_PUFFS; i++) {
        const struct particle *puff = &shot->decor->puffs[(shot->decor->next_puff + i) % MAX_PUFFS];
        int64_t age = shot->decor->now - puff->born;
        if (age >= puff->life || puff->kind < first_kind || puff->kind > last_kind) {
            continue;
        }
        int step = (int)(age * PUFF_STEPS / puff->life);
        struct sprite sprite = look_puff(puff->kind, step, puff->at);
        if (puff->kind >= PUFF_SMOKE) {
            sprite.y -= 2.0F * step;
        }
        if (puff->kind == PUFF_FIREBALL && shot->view->calm) {
            sprite = look_faded(sprite, 0.6F);
        }
        add_within_field(shot->scene, sprite);
    }
}

static void add_debris(const struct shot *shot)
{
    for (int i = 0; i < MAX_DEBRIS; i++) {
        const struct particle *piece = &shot->decor->debris[i];
        float age = shot->decor->now - piece->born + shot->view->blend;
        struct point at = {piece->at.x + piece->velocity.x * age,
                           piece->at.y + (piece->velocity.y + GRAVITY / 2 * age) * age};
        if (age < piece->life && at.y <= GROUND_LEVEL) {
            add_within_field(shot->scene,
                             look_faded(look_debris(piece->kind, at), 3 * age / piece->life - 2));
        }
    }
}

static void add_shots(struct scene *scene, const struct bunker *bunker)
{
    struct point base = point_of(bunker->body.at);
    for (int i = 0; i < bunker->shots; i++) {
        int row = i / SHOTS_IN_ROW;
        float column = i % SHOTS_IN_ROW - (SHOTS_IN_ROW - 1) / 2.0F;
        scene_sprite(scene, look_shot((struct point){base.x + column * SHOT_SPACING,
                                                     base.y + 6.5F + 6 * row}));
    }
}

// A gun follows the sight that it would fire at.
static float gun_angle(const struct shot *shot, int index)
{
    const struct battle *battle = shot->battle;
    const struct body *sight = &battle->players[0].sight;
    if (battle->options.players > 1 && bunker_to_fire(battle, sight->at) != index) {
        sight = &battle->players[1].sight;
    }
    return angle_towards(point_of(bunker_muzzle(&battle->bunkers[index])),
                         shot_position(shot, sight));
}

static void add_bunkers(const struct shot *shot)
{
    for (int i = 0; i < BUNKER_COUNT; i++) {
        const struct bunker *bunker = &shot->battle->bunkers[i];
        int shaking = shot->view->calm ? 0 : shot->decor->shake_ticks[i];
        float shake = shaking / 8.0F * sinf(shaking * 1.7F);
        struct point base = point_of(bunker->body.at);
        struct point muzzle = point_of(bunker_muzzle(bunker));
        base.x += shake;
        muzzle.x += shake;
        scene_sprite(shot->scene, look_bunker(bunker->armour, base));
        if (bunker->body.live) {
            scene_sprite(shot->scene, look_gun(muzzle, gun_angle(shot, i)));
            add_shots(shot->scene, bunker);
        }
    }
    for (int i = 0; i < shot->battle->spare_bunkers; i++) {
        scene_sprite(shot->scene,
                     look_spare_bunker((struct point){197 + 16 * i, GROUND_LEVEL + 8}));
    }
}

static void add_hazards(const struct shot *shot)
{
    for (int i = 0; i < MAX_HAZARDS; i++) {
        const struct hazard *hazard = &shot->battle->hazards[i];
        if (hazard->body.live) {
            struct point at = shot_position(shot, &hazard->body);
            float roll = at.y / (14 * units_of(hazard->body.radius));
            float spin = i * 0.37F + (hazard->body.velocity.x < 0 ? -roll : roll);
            add_within_field(shot->scene, look_hazard(hazard->kind, at, spin));
        }
    }
    const struct body *saucer = &shot->battle->saucer.body;
    if (saucer->live) {
        add_within_field(shot->scene, look_saucer(shot_position(shot, saucer), shot->seconds));
    }
}

static void add_missiles(const struct shot *shot)
{
    for (int i = 0; i < MAX_MISSILES; i++) {
        const struct missile *missile = &shot->battle->missiles[i];
        if (missile->body.live) {
            struct point at = shot_position(shot, &missile->body);
            struct point goal = point_of(missile->goal);
            scene_sprite(shot->scene, look_puff(PUFF_EXHAUST + missile->player, 0, goal));
            scene_sprite(shot->scene, look_missile(missile->player, at, angle_towards(at, goal)));
        }
    }
}

static void add_blasts(const struct shot *shot)
{
    for (int i = 0; i < MAX_BLASTS; i++) {
        const struct blast *blast = &shot->battle->blasts[i];
        if (blast->body.live) {
            int player = blast->full_radius == UNITS(BLAST_RADIUS) ? blast->player : -1;
            struct sprite sprite =
                look_blast(player, point_of(blast->body.at), units_of(blast->body.radius));
            scene_sprite(shot->scene, look_faded(sprite, shot->view->calm ? 0.4F : 0));
        }
    }
}

static void add_sights(const struct shot *shot)
{
    const struct battle *battle = shot->battle;
    for (int i = 0; i < battle->options.players && battle->stage < STAGE_DEFEAT; i++) {
        struct sprite sight = look_sight(i, shot_position(shot, &battle->players[i].sight));
        bool can_fire = battle->stage <= STAGE_PLAY && bunkers_shots(battle) > 0;
        scene_sprite(shot->scene, look_faded(sight, can_fire ? 0 : 0.6F));
    }
}

void view_field(const struct shot *shot)
{
    add_puffs(shot, 0, PUFF_SMOKE);
    add_bunkers(shot);
    view_boss(shot);
    add_blasts(shot);
    add_hazards(shot);
    add_missiles(shot);
    add_puffs(shot, PUFF_FIREBALL, PUFF_FIREBALL);
    add_debris(shot);
    add_sights(shot);
}
