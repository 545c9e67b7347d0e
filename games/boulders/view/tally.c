// The card between levels, on which the bonuses are counted out.
#include "looks.h"
#include "parts.h"

#include "../rules/levels.h"
#include "../rules/tally.h"

#include <flipcade/theme.h>

#define CARD_WIDTH 176.0F
#define ROW_HEIGHT 14.0F
#define CAPTION_WIDTH 62.0F

// Draws a row's caption and its points, and returns the label for what goes between them.
static struct label add_row(struct scene *scene, struct rect row, const char *caption, int points)
{
    scene_text(scene,
               (struct label){row.x, row.y, TEXT_READABLE, THEME_MUTED, ALIGN_LEFT, CAPTION_WIDTH},
               "%s", caption);
    scene_text(scene,
               (struct label){row.x + row.width, row.y, TEXT_MEDIUM, THEME_GOLD, ALIGN_RIGHT}, "%d",
               points);
    return (struct label){row.x + 108, row.y, TEXT_READABLE, THEME_WHITE, ALIGN_RIGHT};
}

static void add_count(struct scene *scene, struct rect row, const char *caption, int count,
                      int points_each)
{
    scene_text(scene, add_row(scene, row, caption, count * points_each), "%d x %d", count,
               points_each);
}

static void add_aim(struct scene *scene, struct rect row, const struct battle *battle, int seat)
{
    int percent = tally_aim_percent(&battle->players[seat]);
    int steps = min_int(tally_aim_steps(&battle->players[seat]), battle->tally.shots);
    struct label label =
        add_row(scene, row, translate("AIM"), steps * AIM_STEP_POINTS * battle->plan.multiplier);
    scene_text(scene, label, "%d%%", percent);
    scene_sprite(scene, look_seat_badge(seat, (struct point){row.x + CAPTION_WIDTH + 10, row.y}));
}

static void add_news(struct scene *scene, const struct battle *battle, struct label label)
{
    int next = battle->level + 1;
    int multiplier = level_plan_for(battle, next).multiplier;
    if (battle->tally.rebuilt > 0) {
        label.colour = THEME_GREEN;
        scene_text(scene, label, "%s",
                   translate_plural("BUNKER REBUILT!", "BUNKERS REBUILT!", battle->tally.rebuilt));
    } else if (multiplier > battle->plan.multiplier) {
        scene_text(scene, label, "POINTS GO UP TO x%d", multiplier);
    } else {
        scene_text(scene, label, "%s WAITS AT LEVEL %d",
                   translate(boss_billings[level_boss(next)].name),
                   next + wrap_int(-next, BOSS_EVERY));
    }
}

void describe_tally(const struct frame *frame)
{
    const struct battle *battle = frame->battle;
    struct scene *scene = frame->scene;
    bool pays_for_aim = battle->edition.personal_ammunition;
    float height = 60 + ROW_HEIGHT * (1 + (pays_for_aim ? seat_count(battle->seats) : 1));
    struct point at = layout_middle(&frame->layout, 0.5F);
    struct rect card = {at.x - CARD_WIDTH / 2, at.y - height / 2, CARD_WIDTH, height};
    theme_panel(scene, card, THEME_CYAN);
    scene_text(
        scene,
        (struct label){at.x, card.y + 18, TEXT_LARGE, THEME_WHITE, .max_width = CARD_WIDTH - 12},
        "%s", level_has_boss(battle->level) ? translate("VICTORY!") : translate("ALL CLEAR!"));

    struct rect row = {card.x + 12, card.y + 42, card.width - 24, 0};
    for (int seat = 0; seat < MAX_PLAYERS && pays_for_aim; seat++) {
        if (is_playing(battle, seat)) {
            add_aim(scene, row, battle, seat);
            row.y += ROW_HEIGHT;
        }
    }
    if (!pays_for_aim) {
        add_count(scene, row, translate("SHOTS LEFT"), battle->tally.shots,
                  SPARE_SHOT_POINTS * battle->plan.multiplier);
        row.y += ROW_HEIGHT;
    }
    add_count(scene, row, translate("BUNKERS"), battle->tally.bunkers,
              BUNKER_POINTS * battle->plan.multiplier);
    add_news(
        scene, battle,
        (struct label){at.x, row.y + 18, TEXT_READABLE, THEME_PINK, .max_width = CARD_WIDTH - 12});
}
