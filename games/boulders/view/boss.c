// A boss, and the signs of what it is about to do.
#include "looks.h"
#include "parts.h"

#include "../rules/attack/boss.h"
#include "../rules/attack/boss_kinds.h"
#include "../rules/bunkers.h"

#include <flipcade/theme.h>

#define DASH_SPACING 10
#define KNOCK_BACK 2.0F

// An attack matters more to the players than a hit, so its face comes first.
static enum boss_face face_of(const struct boss *boss)
{
    if (boss->mood == WARNING || boss->mood == ATTACKING) {
        return FACE_FIERCE;
    }
    return boss->flinch > 0 || boss->mood == REELING || boss->mood == DYING ? FACE_HURT
                                                                            : FACE_PLAIN;
}

static void add_line_of_attack(const struct frame *frame, struct point from, struct point to)
{
    float length = hypotf(to.x - from.x, to.y - from.y);
    float crawl = fmodf(frame->seconds * 3, 1);
    for (int i = 0; (i + 2) * DASH_SPACING < length; i++) {
        float share = (i + crawl) * DASH_SPACING / length;
        struct rect dot = {blend_float(from.x, to.x, share) - 1.3F,
                           blend_float(from.y, to.y, share) - 1.3F, 2.6F, 2.6F};
        scene_fill(frame->scene, (struct fill){dot, 0xffffb0b8U, .radius = 1.3F});
    }
    to.y -= 16 + 2 * sinf(frame->seconds * 2 * FULL_TURN);
    scene_sprite(frame->scene, look_warning(to));
}

static void add_beam(const struct frame *frame, struct point from, struct point to, int age)
{
    float width = 14 * (1 - (float)age / QUEEN_BEAM_TICKS);
    struct rect beam = {from.x - width / 2, from.y, width, to.y - from.y + 6};
    scene_fill(frame->scene,
               (struct fill){beam, colour_faded(THEME_PINK, 0.7F), .radius = width / 2});
    if (!frame->view->calm) {
        scene_fill(frame->scene,
                   (struct fill){rect_inset(beam, width / 3), THEME_WHITE, .radius = width / 6});
    }
}

// One lamp goes out for each hit, and the beam fails with the last.
static void add_charge_lamps(struct scene *scene, const struct boss *boss, struct point at)
{
    for (int i = boss->mood_hits; i < HITS_TO_STOP_BEAM; i++) {
        struct rect lamp = {at.x - 12 + 9 * i, at.y + 2, 6, 6};
        scene_fill(scene, (struct fill){lamp, THEME_WHITE, THEME_GOLD, 3});
    }
}

static void add_telegraph(const struct frame *frame, struct point at)
{
    const struct boss *boss = &frame->battle->boss;
    struct point target = vector_to_point(bunker_muzzle(&frame->battle->bunkers[boss->target]));
    struct point below = {at.x, at.y + fixed_to_float(boss->body.radius)};
    if (boss->kind == BOSS_GOLEM) {
        if (boss->mood == WARNING) {
            scene_sprite(frame->scene, look_warning((struct point){below.x, below.y + 12}));
        }
    } else if (boss->kind == BOSS_SERPENT) {
        add_line_of_attack(frame, at, target);
    } else if (boss->mood == WARNING) {
        add_line_of_attack(frame, (struct point){below.x, below.y + 10}, target);
        add_charge_lamps(frame->scene, boss, below);
    } else {
        add_beam(frame, (struct point){below.x, below.y - 4}, target, boss->mood_ticks);
    }
}

static void add_part(const struct frame *frame, struct sprite sprite, float fade)
{
    float above_field = 1 - 2 * sprite.y / sprite.height;
    scene_sprite(frame->scene, sprite_faded(sprite, fmaxf(fade, above_field)));
}

void describe_boss(const struct frame *frame)
{
    const struct boss *boss = &frame->battle->boss;
    if (!boss->body.live) {
        return;
    }
    struct point at = frame_position(frame, &boss->body);
    if (boss->mood == WARNING || boss->mood == ATTACKING) {
        add_telegraph(frame, at);
    }
    // A hit knocks it back once. A shake of something so large would count as flashing.
    if (!frame->view->calm && boss->flinch > 0) {
        at.y -= KNOCK_BACK * sinf(FULL_TURN / 2 * boss->flinch / BOSS_FLINCH_TICKS);
    }
    float fade = 0;
    if (boss->mood == DYING) {
        fade = (float)(boss->mood_ticks - BOSS_BURST_TICKS) / 6;
    } else if (boss->mood == REELING && boss->kind != BOSS_QUEEN) {
        fade = 0.4F;
    }
    for (int i = TAIL_LENGTH - 1; i >= 0; i--) {
        if (boss->tail[i].live) {
            add_part(frame, look_coil(frame_position(frame, &boss->tail[i])), fade);
        }
    }
    add_part(frame, look_boss(boss->kind, face_of(boss), at), fade);
    if (boss->kind == BOSS_QUEEN && boss->mood != DYING && boss_is_shielded(boss)) {
        add_part(frame, look_shield(at), 0);
    }
}
