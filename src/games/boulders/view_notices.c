// Words over the field: pop-ups, banners, the boss's health and the tally.
#include "view.h"

#include <flipcade/gfx/theme.h>
#include <math.h>

#define POPUP_FADE_STEP_TICKS 4
#define FADE_TICKS 12.0F
#define TALLY_WIDTH 176.0F
#define TALLY_HEIGHT 92.0F

static struct point centre_at(const struct shot *shot, float level)
{
    return layout_point(&shot->layout, (struct point){FIELD_WIDTH / 2.0F, level});
}

// A shadow keeps words readable over blasts and any sky.
#define SHADOWED_TEXT(scene, label, ...)                                                           \
    do {                                                                                           \
        scene_text(scene, shadow_of(label), __VA_ARGS__);                                          \
        scene_text(scene, label, __VA_ARGS__);                                                     \
    } while (0)

static struct label shadow_of(struct label label)
{
    label.x += label.size / 16;
    label.y += label.size / 12;
    label.colour = (label.colour & 0xff000000U) | (THEME_NIGHT & 0x00ffffffU);
    return label;
}

// It stays where it is and fades in steps, which is cheap to draw and easy to read.
static void add_popup(const struct shot *shot, const struct popup *popup, int ticks_left)
{
    int steps_left = ticks_left / POPUP_FADE_STEP_TICKS;
    float opacity = (steps_left + 1) / 3.0F;
    float hop = fmaxf(ticks_left - shot->view->blend - (POPUP_TICKS - 5), 0);
    struct point at =
        layout_point(&shot->layout, (struct point){clamp_float(popup->at.x, 36, FIELD_WIDTH - 36),
                                                   fmaxf(popup->at.y - 24, 30) + hop});
    struct label label = {at.x, at.y, popup->points >= 1000 ? TEXT_MEDIUM : TEXT_SMALL,
                          colour_faded(theme_player(popup->player), opacity)};
    SHADOWED_TEXT(shot->scene, label, "+%d", popup->points);
    if (popup->chain > 1) {
        label = (struct label){at.x, at.y - 10, TEXT_SMALL, colour_faded(THEME_WHITE, opacity)};
        SHADOWED_TEXT(shot->scene, label, "CHAIN %d", popup->chain);
    }
}

static void add_popups(const struct shot *shot)
{
    for (int i = 0; i < MAX_POPUPS; i++) {
        const struct popup *popup = &shot->decor->popups[i];
        int64_t age = shot->decor->now - popup->born;
        if (popup->points > 0 && age < POPUP_TICKS) {
            add_popup(shot, popup, POPUP_TICKS - (int)age);
        }
    }
}

static const char *advice_for(const struct battle *battle)
{
    if (level_has_boss(battle->level)) {
        return boss_billings[level_boss(battle->level)].hint;
    }
    if (battle->level == battle->options.first_level) {
        return "AIM JUST BELOW THE BOULDERS";
    }
    if (battle->level == FIRST_SAUCER_LEVEL) {
        return "WATCH FOR THE SAUCER";
    }
    if (battle->level == FIRST_SEEKER_LEVEL) {
        return "PINK BOMBS DODGE - AIM CLOSE";
    }
    if (battle->level == FIRST_CRUMBLING_LEVEL) {
        return "BIG ONES CRUMBLE - SHOOT EARLY";
    }
    return battle->level % 2 == 0 ? "SPARE SHOTS EARN A BONUS" : "CHAINS SCORE MORE";
}

static void add_intro(const struct shot *shot)
{
    const struct battle *battle = shot->battle;
    float opacity = min_int(battle->stage_ticks, INTRO_TICKS - battle->stage_ticks) / FADE_TICKS;
    struct point at = centre_at(shot, 66);
    struct label title = {at.x, at.y, TEXT_LARGE, colour_faded(THEME_WHITE, opacity)};
    if (level_has_boss(battle->level)) {
        const struct boss_billing *billing = &boss_billings[level_boss(battle->level)];
        struct label above = {at.x, at.y - 19, TEXT_SMALL, title.colour};
        SHADOWED_TEXT(shot->scene, above, "LEVEL %d - HERE COMES", battle->level);
        title.colour = colour_faded(billing->colour, opacity);
        SHADOWED_TEXT(shot->scene, title, "%s", billing->name);
    } else {
        SHADOWED_TEXT(shot->scene, title, "LEVEL %d", battle->level);
    }
    struct label advice = {at.x, at.y + 20, TEXT_MEDIUM, colour_faded(THEME_GOLD, opacity)};
    SHADOWED_TEXT(shot->scene, advice, "%s", advice_for(battle));
}

static void add_bar(struct scene *scene, struct rect bar, float share, colour ink)
{
    scene_fill(scene, (struct fill){rect_inset(bar, -1), colour_faded(THEME_WHITE, 0.5F),
                                    .radius = bar.height / 2 + 1});
    scene_fill(scene, (struct fill){rect_inset(bar, -0.4F), THEME_NIGHT, .radius = bar.height / 2});
    bar.width *= share;
    if (share > 0) {
        scene_fill(scene, (struct fill){bar, colour_blended(ink, THEME_WHITE, 0.5F), ink,
                                        fminf(bar.height, bar.width) / 2});
    }
}

static void add_boss_health(const struct shot *shot)
{
    static const colour phase_colours[BOSS_PHASES] = {THEME_GREEN, THEME_GOLD, THEME_RED};
    const struct boss *boss = &shot->battle->boss;
    const struct boss_billing *billing = &boss_billings[boss->kind];
    struct point at = centre_at(shot, shot->layout.shape == LAYOUT_COMPACT ? 22 : 11);
    struct rect bar = {at.x - 24, at.y - 2.5F, 114, 5};
    struct label name = {bar.x - 5, at.y, TEXT_SMALL, billing->colour, ALIGN_RIGHT};
    SHADOWED_TEXT(shot->scene, name, "%s", billing->name);
    add_bar(shot->scene, bar, (float)boss->health / boss->full_health,
            phase_colours[boss_phase(boss)]);
    for (int i = 1; i < BOSS_PHASES; i++) {
        struct rect notch = {bar.x + bar.width * i / BOSS_PHASES - 0.5F, bar.y, 1, bar.height};
        scene_fill(shot->scene, (struct fill){notch, THEME_NIGHT});
    }
}

static void add_prompts(const struct shot *shot)
{
    const struct battle *battle = shot->battle;
    struct point at = centre_at(shot, 152);
    struct label label = {at.x, at.y, TEXT_SMALL, THEME_WHITE};
    if (bunkers_shots(battle) == 0 && battle->boss.mood != DYING) {
        SHADOWED_TEXT(shot->scene, label, "RELOADING");
        add_bar(shot->scene, (struct rect){at.x - 26, at.y + 7, 52, 3},
                (float)battle->reload_ticks / RELOAD_TICKS, THEME_ORANGE);
    } else if (!shot->decor->has_fired && !battle->boss.body.live) {
        SHADOWED_TEXT(shot->scene, label, "MOVE THE SIGHT AND PRESS FIRE");
    }
}

static void add_tally_row(struct scene *scene, struct rect row, const char *caption, int count,
                          int points_each)
{
    scene_text(scene, (struct label){row.x, row.y, TEXT_SMALL, THEME_MUTED, ALIGN_LEFT}, "%s",
               caption);
    scene_text(scene, (struct label){row.x + 108, row.y, TEXT_SMALL, THEME_WHITE, ALIGN_RIGHT},
               "%d x %d", count, points_each);
    scene_text(scene,
               (struct label){row.x + row.width, row.y, TEXT_MEDIUM, THEME_GOLD, ALIGN_RIGHT}, "%d",
               count * points_each);
}

static void add_tally_news(struct scene *scene, const struct battle *battle, struct label label)
{
    int next = battle->level + 1;
    int multiplier = level_plan_for(next, &battle->options).multiplier;
    if (battle->tally.rebuilt > 0) {
        label.colour = THEME_GREEN;
        scene_text(scene, label, "%s REBUILT!", battle->tally.rebuilt > 1 ? "BUNKERS" : "BUNKER");
    } else if (multiplier > battle->plan.multiplier) {
        scene_text(scene, label, "POINTS GO UP TO x%d", multiplier);
    } else {
        scene_text(scene, label, "%s WAITS AT LEVEL %d", boss_billings[level_boss(next)].name,
                   next + wrap_int(-next, BOSS_EVERY));
    }
}

static void add_tally(const struct shot *shot)
{
    const struct battle *battle = shot->battle;
    const struct tally *tally = &battle->tally;
    struct scene *scene = shot->scene;
    struct point at = centre_at(shot, 104);
    struct rect card = {at.x - TALLY_WIDTH / 2, at.y - TALLY_HEIGHT / 2, TALLY_WIDTH, TALLY_HEIGHT};
    theme_panel(scene, card, THEME_CYAN);
    scene_text(scene, (struct label){at.x, card.y + 18, TEXT_LARGE, THEME_WHITE}, "%s",
               level_has_boss(battle->level) ? "VICTORY!" : "ALL CLEAR!");

    struct rect row = {card.x + 12, card.y + 42, card.width - 24, 0};
    add_tally_row(scene, row, "SHOTS LEFT", tally->shots,
                  SPARE_SHOT_POINTS * battle->plan.multiplier);
    row.y += 17;
    add_tally_row(scene, row, "BUNKERS", tally->bunkers, BUNKER_POINTS * battle->plan.multiplier);

    add_tally_news(scene, battle, (struct label){at.x, card.y + 78, TEXT_SMALL, THEME_PINK});
}

static void add_defeat(const struct shot *shot)
{
    struct point at = centre_at(shot, 110);
    theme_panel(shot->scene, (struct rect){at.x - 84, at.y - 27, 168, 54}, THEME_RED);
    scene_text(shot->scene, (struct label){at.x, at.y - 7, TEXT_LARGE, THEME_RED}, "GAME OVER");
    scene_text(shot->scene, (struct label){at.x, at.y + 14, TEXT_SMALL, THEME_WHITE},
               "YOU REACHED LEVEL %d", shot->battle->level);
}

void view_notices(const struct shot *shot)
{
    const struct battle *battle = shot->battle;
    add_popups(shot);
    if (battle->boss.body.live) {
        add_boss_health(shot);
    }
    if (battle->stage == STAGE_INTRO) {
        add_intro(shot);
    }
    if (battle->stage <= STAGE_PLAY) {
        add_prompts(shot);
    } else if (battle->stage == STAGE_TALLY) {
        if (battle->tally.step != TALLY_OPENING) {
            add_tally(shot);
        }
    } else if (battle->stage == STAGE_OVER || battle->stage_ticks > DEFEAT_TICKS / 5) {
        add_defeat(shot);
    }
}
