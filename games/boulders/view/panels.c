// The cards: each seat's score, and readings such as the level and the best score.
#include "looks.h"
#include "parts.h"

#include "../rules/ammunition.h"
#include "../rules/attack/hazards.h"
#include "../rules/score.h"

#include <flipcade/theme.h>
#include <stdio.h>

// A card needs this height to have a bar under its figure.
#define HEIGHT_FOR_BAR 30
#define BAR_ROOM 7

static struct rect bar_in(struct rect spare)
{
    return (struct rect){spare.x + 6, spare.y, spare.width - 12, 3};
}

// The card repeats the player's shots, since a finger on a touch screen hides the sight.
static void add_score(const struct frame *frame, int seat)
{
    const struct battle *battle = frame->battle;
    const struct score_card *card = &frame->layout.scores[seat];
    struct scene *scene = frame->scene;
    struct scene_units upright = scene_units(scene);
    struct score_panel panel = {.area = scene_turn(scene, card->area, card->turn),
                                .count = 1,
                                .seats = {{seat, battle->players[seat].score}}};
    if (!is_playing(battle, seat)) {
        panel.seats[0].dimmed = true;
        panel.seats[0].instead = translate("JOIN IN");
    } else if (battle->edition.personal_ammunition && panel.area.height >= HEIGHT_FOR_BAR) {
        panel.spare = BAR_ROOM;
    }
    struct rect spares[THEME_SEATS];
    theme_scores(scene, &panel, spares);
    if (panel.spare > 0) {
        theme_progress_bar(scene, bar_in(spares[0]),
                           (float)battle->players[seat].shots / FULL_MAGAZINE, theme_player(seat),
                           FULL_MAGAZINE);
    }
    scene_set_units(scene, upright);
}

static void add_scores(const struct frame *frame, bool behind_field)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct score_card *card = &frame->layout.scores[seat];
        bool wanted = is_playing(frame->battle, seat) || frame->view->invited & SEAT(seat);
        if (wanted && card->area.width > 0 && card->behind_field == behind_field) {
            add_score(frame, seat);
        }
    }
}

static int best_score(const struct frame *frame)
{
    int best = frame->view->best_score;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        best = max_int(best, frame->battle->players[seat].score);
    }
    return best;
}

static void add_reading(const struct frame *frame, enum reading reading, struct rect card)
{
    const struct battle *battle = frame->battle;
    char value[24];
    struct figure figure = {.value = value, .accent = THEME_VIOLET};
    bool has_bar = false;
    if (reading == READING_LEVEL) {
        figure.caption = translate("LEVEL");
        snprintf(value, sizeof value, battle->plan.multiplier > 1 ? "%d  x%d" : "%d", battle->level,
                 battle->plan.multiplier);
    } else if (reading == READING_BEST) {
        figure.caption = translate("BEST");
        snprintf(value, sizeof value, frame->view->best_score > 0 ? "%d" : "-", best_score(frame));
    } else if (reading == READING_STONES) {
        bool boss = battle->boss.body.live;
        figure.caption = boss ? translate("BOSS") : translate("STONES");
        snprintf(value, sizeof value, "%d",
                 boss ? battle->boss.health
                      : battle->boulders_to_come + hazards_boulder_count(battle));
    } else {
        figure.caption = translate("SPARES");
        snprintf(value, sizeof value, "%d", battle->spare_bunkers);
        has_bar = battle->extra_life_score > 0 && card.height >= HEIGHT_FOR_BAR;
    }
    struct rect spare = theme_figure(frame->scene, card, figure, has_bar ? BAR_ROOM : 0);
    if (has_bar) {
        theme_progress_bar(frame->scene, bar_in(spare), score_spare_percent(battle) / 100.0F,
                           THEME_GREEN, 1);
    }
}

void describe_panels_behind(const struct frame *frame)
{
    add_scores(frame, true);
}

void describe_panels_in_front(const struct frame *frame)
{
    add_scores(frame, false);
    for (int i = 0; i < READING_COUNT; i++) {
        if (frame->layout.readings[i].width > 0) {
            add_reading(frame, i, frame->layout.readings[i]);
        }
    }
}
