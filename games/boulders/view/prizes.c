// Capsules, the powers that they give, and the choice of an upgrade.
#include "../rules/prizes/capsules.h"
#include "../rules/prizes/upgrades.h"
#include "looks.h"
#include "parts.h"

#define SMALL_PITCH 15.0F

// In a row under the top of the sky: the team's upgrades at the left, and slow time at the right.
static void add_holdings(const struct frame *frame)
{
    const struct battle *battle = frame->battle;
    const struct layout *layout = &frame->layout;
    struct point at = {10, (layout->sky_top - layout->field.y) / layout->scale + 26};
    for (int upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
        for (int rank = 0; rank < battle->ranks[upgrade]; rank++) {
            scene_sprite(
                frame->scene,
                look_upgrade(upgrade, (struct point){at.x + 5.0F * (float)rank, at.y}, true));
        }
        at.y += battle->ranks[upgrade] > 0 ? SMALL_PITCH : 0;
    }
    if (battle->slow_ticks > 0) {
        scene_sprite(frame->scene, look_capsule(POWER_SLOW, at, true));
        theme_progress_bar(frame->scene, (struct rect){at.x + 8, at.y - 1.5F, 24, 3},
                           (float)battle->slow_ticks / SLOW_TICKS, THEME_CYAN, 1);
    }
}

static void add_burst(const struct frame *frame, const struct particle *piece, float reach)
{
    if (particle_is_alive(frame->decor, piece)) {
        theme_fireworks(frame->scene, piece->at, reach, frame_age(frame, piece->born) / 36,
                        THEME_GREEN);
    }
}

void describe_prizes(const struct frame *frame)
{
    const struct battle *battle = frame->battle;
    add_holdings(frame);
    if (battle->capsule.body.live) {
        struct point at = frame_position(frame, &battle->capsule.body);
        scene_sprite(frame->scene, look_parachute((struct point){
                                       at.x + 2 * sinf(3 * frame->seconds), at.y - 15}));
        scene_sprite(frame->scene, look_capsule(battle->capsule.power, at, false));
    }
    for (int upgrade = 0; upgrade < UPGRADE_KINDS && battle->stage == STAGE_CHOICE; upgrade++) {
        struct point at = vector_to_point(upgrade_place(&battle->field, upgrade));
        at.y += 2 * sinf(3 * frame->seconds + 2.0F * (float)upgrade);
        scene_sprite(frame->scene,
                     sprite_faded(look_upgrade(upgrade, at, false),
                                  1 - (float)battle->stage_ticks / CHOICE_DEAF_TICKS));
    }
    add_burst(frame, &frame->decor->prize, 36);
    add_burst(frame, &frame->decor->upgrade, 70);
}

void describe_choice(const struct frame *frame)
{
    static const char *const words[UPGRADE_KINDS][2] = {
        {TRANSLATABLE("HOMING"), TRANSLATABLE("MISSILES FIND THEIR MARK")},
        {TRANSLATABLE("SENTRY"), TRANSLATABLE("BUNKERS FIRE BY THEMSELVES")},
        {TRANSLATABLE("MENDING"), TRANSLATABLE("DOMES GROW WHOLE AGAIN")}};
    const struct battle *battle = frame->battle;
    float width = frame->layout.field.width * 5 / 16 - 4;
    struct point top = layout_middle(&frame->layout, 0.2F);
    SCENE_SHADOWED_TEXT(
        frame->scene,
        ((struct label){top.x, top.y, TEXT_LARGE, THEME_WHITE, .max_width = 2.4F * width}),
        "SHOOT ONE TO KEEP");
    theme_progress_bar(frame->scene, (struct rect){top.x - 40, top.y + 14, 80, 3},
                       1 - (float)battle->stage_ticks / CHOICE_TICKS, THEME_GOLD, 1);
    for (int upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
        struct point at =
            layout_point(&frame->layout, vector_to_point(upgrade_place(&battle->field, upgrade)));
        SCENE_SHADOWED_TEXT(
            frame->scene,
            ((struct label){at.x, at.y + 31, TEXT_MEDIUM, THEME_GOLD, .max_width = width}), "%s",
            translate(words[upgrade][0]));
        scene_paragraph(
            frame->scene,
            (struct label){at.x, at.y + 45, TEXT_READABLE, THEME_WHITE, .max_width = width}, "%s",
            translate(words[upgrade][1]));
    }
}
