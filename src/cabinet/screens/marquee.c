// Lays the marquee out as a row, as a column, or with the poster above two cards.
#include "marquee.h"

#include "game/game_calls.h"
#include "ui.h"

#include <math.h>
#include <stdio.h>

struct card {
    const char *caption, *title, *leader, *note;
    colour accent;
};

static void describe_card(struct scene *scene, struct rect area, struct card card)
{
    scene_fit_into(scene, rect_inset(area, 5), 150, 76);
    theme_panel(scene, (struct rect){0, 0, 150, 76}, card.accent);
    const struct {
        const char *text;
        float y, size;
        colour tint;
    } lines[] = {
        {card.caption, 11, TEXT_BODY, card.accent},
        {card.title, 25, TEXT_BODY, THEME_WHITE},
        {card.leader[0] ? card.leader : translate("BE THE FIRST!"), 44, TEXT_HEADING, THEME_GOLD},
        {card.note, 64, TEXT_BODY, THEME_WHITE}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        scene_text(scene,
                   (struct label){75, lines[i].y + (card.note[0] ? 0 : 8), lines[i].size,
                                  lines[i].tint, .max_width = 142},
                   "%s", lines[i].text);
    }
    scene_canvas(scene);
}

// False if there is neither a contest nor a challenge.
static bool find_contest(const struct lineup *lineup, const struct archive *archive,
                         struct board *board)
{
    const struct contest *contest = contest_in_the_news(archive);
    *board = contest ? board_of_contest(lineup, contest)
                     : board_of_day(lineup, archive, DAILY_TABLE, lineup->challenge.day);
    return contest || lineup_challenge(lineup).offer;
}

static void describe_contest(struct scene *scene, struct rect area, const struct archive *archive,
                             const struct board *board)
{
    const struct contest *contest = board->contest;
    char leader[BOARD_TEXT_SIZE], time[BOARD_TEXT_SIZE] = "", caption[2 * BOARD_TEXT_SIZE];
    format_leader(board->table, leader);
    if (contest->kind == CONTEST_SET) {
        format_time_left(archive, contest, time);
    }
    snprintf(caption, sizeof caption, "%s%s%s",
             contest->kind == CONTEST_SET ? translate("CONTEST") : translate("TODAY'S CHALLENGE"),
             time[0] ? " · " : "", time);
    describe_card(scene, area,
                  (struct card){caption, board->title, leader, contest->prize, THEME_GREEN});
}

void describe_marquee(struct scene *scene, const struct lineup *lineup,
                      const struct archive *archive, const struct board *board)
{
    struct board contest;
    int cards = 1 + find_contest(lineup, archive, &contest);
    struct rect canvas = scene_canvas(scene), poster = rect_inset(canvas, 8), first = poster;
    if (scene_begin_backdrop(scene, &logo_art, 0)) {
        scene_fill(scene, (struct fill){canvas, THEME_NIGHT, THEME_DUSK});
        theme_stars(scene, canvas, 1, (struct rect){0});
        scene_end_backdrop(scene);
    }
    struct point next; // From the first card to the second.
    if (canvas.width > 2.6F * canvas.height) {
        first.width = fminf(poster.width * 0.27F, 400);
        next = (struct point){poster.width - first.width, 0};
        poster.x += first.width;
        poster.width -= cards * first.width;
    } else {
        bool is_tall = canvas.height > canvas.width;
        first.height = is_tall ? fminf(poster.height * 0.3F, 124) : poster.height * 0.4F;
        first.width /= is_tall ? 1 : cards;
        next = is_tall ? (struct point){0, first.height} : (struct point){first.width, 0};
        poster.height -= (is_tall ? cards : 1) * first.height;
        first.y += poster.height;
    }
    game_draw_poster(board->offer->game, scene, rect_inset(poster, 4), 1);

    char leader[BOARD_TEXT_SIZE];
    format_leader(board->table, leader);
    describe_card(scene, first,
                  (struct card){translate("HIGH SCORE"), board->title, leader, "",
                                board->offer->game->accent});
    if (cards > 1) {
        describe_contest(
            scene, (struct rect){first.x + next.x, first.y + next.y, first.width, first.height},
            archive, &contest);
    }
}
