// Words over the field: a level's title and advice, the boss's health, prompts and the ending.
#include "looks.h"
#include "parts.h"

#include "../rules/ammunition.h"
#include "../rules/attack/boss_moves.h"
#include "../rules/battle.h"
#include "../rules/levels.h"
#include <stdio.h>

#define FADE_TICKS 12.0F
#define VICTIMS_TO_LEARN 3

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
        return battle->edition.prizes ? translate("SHOOT THE CAPSULES")
                                      : translate("WATCH FOR THE SAUCER");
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
    // Where play goes on, the words keep below the sky in which the first boulders come.
    bool in_play = battle->stage == STAGE_PLAY;
    struct point at = layout_middle(&frame->layout, in_play ? 0.6F : 0.28F);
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
    if (in_play && particle_is_alive(frame->decor, &frame->decor->bonus)) {
        struct label bonus = centred(
            frame, (struct point){at.x, at.y - (level_has_boss(battle->level) ? 33.0F : 20.0F)},
            TEXT_MEDIUM, colour_faded(THEME_WHITE, opacity));
        SCENE_SHADOWED_TEXT(frame->scene, bonus, "ALL CLEAR! +%d", frame->decor->bonus.kind);
    }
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
    const struct decor *decor = frame->decor;
    struct label news = centred(frame, at, TEXT_MEDIUM, THEME_GREEN);
    label.max_width = news.max_width = frame->layout.field.width - 32;
    bool personal = battle->edition.personal_ammunition;
    if (!personal && ammunition_left(battle, 0) == 0) {
        SCENE_SHADOWED_TEXT(frame->scene, label, "RELOADING");
        theme_progress_bar(frame->scene, (struct rect){at.x - 26, at.y + 7, 52, 3},
                           (float)battle->reload_ticks / RELOAD_TICKS, THEME_ORANGE, 1);
    } else if (particle_is_alive(decor, &decor->last_stand)) {
        theme_hint(frame->scene, news, translate("A SPARE RISES!"));
    } else if (particle_is_alive(decor, &decor->prize)) {
        theme_hint(frame->scene, news, translate(power_names[decor->prize.kind]));
    } else if (decor->victims < VICTIMS_TO_LEARN && !battle->boss.body.live) {
        theme_hint(frame->scene, label,
                   decor->has_fired ? translate("MOVE THE SIGHT TO A BOULDER")
                                    : translate("MOVE THE SIGHT AND PRESS FIRE"));
    } else if (personal && anyone_is_dry(frame->decor) && battle->level < battle->first_level + 2) {
        theme_hint(frame->scene, label, translate("A SHOT THAT HITS COMES BACK"));
    }
}

static void add_defeat(const struct frame *frame)
{
    struct headline headline = {.accent = THEME_RED};
    snprintf(headline.title, sizeof headline.title, "%s", translate("GAME OVER"));
    snprintf(headline.line, sizeof headline.line, translate("YOU REACHED LEVEL %d"),
             frame->battle->level);
    theme_headline(frame->scene, layout_middle(&frame->layout, 0.5F), 168, &headline,
                   frame->view->cocktail);
}

void describe_notices(const struct frame *frame)
{
    const struct battle *battle = frame->battle;
    bool titled_in_play = battle->edition.flowing && battle->stage == STAGE_PLAY &&
                          battle->stage_ticks < INTRO_TICKS && battle->level != battle->first_level;
    if (battle->boss.body.live && battle->boss.mood != DYING) {
        add_boss_health(frame);
    }
    if (battle->stage == STAGE_INTRO || titled_in_play) {
        add_intro(frame);
    }
    describe_downfall_headline(frame);
    if (battle->stage <= STAGE_PLAY && !titled_in_play && battle->boss.mood != DYING) {
        add_prompts(frame);
    } else if (battle->stage == STAGE_CHOICE) {
        describe_choice(frame);
    } else if (battle->stage == STAGE_TALLY && battle->tally.step != TALLY_OPENING) {
        describe_tally(frame);
    } else if (battle->stage == STAGE_OVER ||
               (battle->stage == STAGE_DEFEAT && battle->stage_ticks > DEFEAT_TICKS / 5)) {
        add_defeat(frame);
    }
}
