// Words over the field: a level's title and advice, the boss's health, prompts and the ending.
#include "looks.h"
#include "parts.h"

#include "../rules/ammunition.h"
#include "../rules/attack/boss_moves.h"
#include "../rules/battle.h"
#include "../rules/levels.h"

#define FADE_TICKS 12.0F

static struct label centred(const struct frame *frame, struct point at, float size, colour ink)
{
    return (struct label){at.x, at.y, size, ink, .max_width = frame->layout.field.width - 12};
}

static const char *advice_for(const struct battle *battle)
{
    if (level_has_boss(battle->level)) {
        return translate(boss_billings[level_boss(battle->level)].hint);
    }
    if (battle->level == battle->first_level) {
        return translate("AIM JUST BELOW THE BOULDERS");
    }
    if (battle->level == FIRST_SAUCER_LEVEL) {
        return translate("WATCH FOR THE SAUCER");
    }
    if (battle->level == FIRST_ARMOURED_LEVEL && battle->plan.armoured_one_in > 0) {
        return battle->plan.team > 1 ? translate("ARMOUR NEEDS TWO PLAYERS")
                                     : translate("ARMOUR NEEDS TWO QUICK SHOTS");
    }
    if (battle->level == FIRST_SEEKER_LEVEL) {
        return translate("PINK BOMBS DODGE - AIM CLOSE");
    }
    if (battle->level == FIRST_CRUMBLING_LEVEL) {
        return translate("BIG ONES CRUMBLE - SHOOT EARLY");
    }
    if (battle->level % 2 != 0) {
        return translate("CHAINS SCORE MORE");
    }
    return battle->edition.personal_ammunition ? translate("A SHOT THAT HITS COMES BACK")
                                               : translate("SPARE SHOTS EARN A BONUS");
}

static void add_intro(const struct frame *frame)
{
    const struct battle *battle = frame->battle;
    float opacity = min_int(battle->stage_ticks, INTRO_TICKS - battle->stage_ticks) / FADE_TICKS;
    struct point at = layout_middle(&frame->layout, 0.28F);
    struct label title = centred(frame, at, TEXT_LARGE, colour_faded(THEME_WHITE, opacity));
    if (level_has_boss(battle->level)) {
        const struct boss_billing *billing = &boss_billings[level_boss(battle->level)];
        struct label above =
            centred(frame, (struct point){at.x, at.y - 19}, TEXT_READABLE, title.colour);
        SCENE_SHADOWED_TEXT(frame->scene, above, "LEVEL %d - HERE COMES", battle->level);
        title.colour = colour_faded(billing->colour, opacity);
        SCENE_SHADOWED_TEXT(frame->scene, title, "%s", translate(billing->name));
    } else {
        SCENE_SHADOWED_TEXT(frame->scene, title, "LEVEL %d", battle->level);
    }
    struct label advice = centred(frame, (struct point){at.x, at.y + 20}, TEXT_MEDIUM,
                                  colour_faded(THEME_GOLD, opacity));
    SCENE_SHADOWED_TEXT(frame->scene, advice, "%s", advice_for(battle));
}

static void add_boss_health(const struct frame *frame)
{
    static const colour phase_colours[BOSS_PHASES] = {THEME_GREEN, THEME_GOLD, THEME_RED};
    const struct boss *boss = &frame->battle->boss;
    const struct boss_billing *billing = &boss_billings[boss->kind];
    struct point at = {rect_centre(frame->layout.field).x, frame->layout.sky_top + 9};
    struct rect bar = {at.x - 14, at.y - 2.5F, 98, 5};
    struct label name = {bar.x - 5, at.y, TEXT_READABLE, billing->colour, ALIGN_RIGHT, 68};
    SCENE_SHADOWED_TEXT(frame->scene, name, "%s", translate(billing->name));
    theme_progress_bar(frame->scene, bar, (float)boss->health / boss->full_health,
                       phase_colours[boss_phase(boss)], 1);
}

static bool anyone_is_dry(const struct decor *decor)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (decor->dry_ticks[seat] > 0) {
            return true;
        }
    }
    return false;
}

static void add_prompts(const struct frame *frame)
{
    const struct battle *battle = frame->battle;
    struct point at = layout_middle(&frame->layout, 0.74F);
    struct label label = centred(frame, at, TEXT_READABLE, THEME_WHITE);
    bool personal = battle->edition.personal_ammunition;
    if (!personal && ammunition_left(battle, 0) == 0 && battle->boss.mood != DYING) {
        SCENE_SHADOWED_TEXT(frame->scene, label, "RELOADING");
        theme_progress_bar(frame->scene, (struct rect){at.x - 26, at.y + 7, 52, 3},
                           (float)battle->reload_ticks / RELOAD_TICKS, THEME_ORANGE, 1);
    } else if (personal && anyone_is_dry(frame->decor) && battle->level < battle->first_level + 2) {
        SCENE_SHADOWED_TEXT(frame->scene, label, "A SHOT THAT HITS COMES BACK");
    } else if (!frame->decor->has_fired && !battle->boss.body.live) {
        SCENE_SHADOWED_TEXT(frame->scene, label, "MOVE THE SIGHT AND PRESS FIRE");
    }
}

static void add_defeat(const struct frame *frame)
{
    struct point at = layout_middle(&frame->layout, 0.5F);
    theme_panel(frame->scene, (struct rect){at.x - 84, at.y - 27, 168, 54}, THEME_RED);
    scene_text(frame->scene,
               (struct label){at.x, at.y - 7, TEXT_LARGE, THEME_RED, .max_width = 156},
               "GAME OVER");
    scene_text(frame->scene,
               (struct label){at.x, at.y + 14, TEXT_READABLE, THEME_WHITE, .max_width = 156},
               "YOU REACHED LEVEL %d", frame->battle->level);
}

void describe_notices(const struct frame *frame)
{
    const struct battle *battle = frame->battle;
    if (battle->boss.body.live) {
        add_boss_health(frame);
    }
    if (battle->stage == STAGE_INTRO) {
        add_intro(frame);
    }
    if (battle->stage <= STAGE_PLAY) {
        add_prompts(frame);
    } else if (battle->stage == STAGE_TALLY) {
        if (battle->tally.step != TALLY_OPENING) {
            describe_tally(frame);
        }
    } else if (battle->stage == STAGE_OVER || battle->stage_ticks > DEFEAT_TICKS / 5) {
        add_defeat(frame);
    }
}
