// Draws ten scores, with the computer's three medals among them.
#include "score_table.h"

#include "ui.h"

#include <math.h>
#include <stdio.h>

#define NAME_AT 0.3F // Shares of a row's width.
#define SCORE_AT 0.76F

static colour rank_colour(int rank)
{
    static const colour podium[] = {THEME_GOLD, THEME_WHITE, THEME_ORANGE};
    float share = (rank - COUNT_OF(podium)) / (TABLE_ROWS - COUNT_OF(podium) - 1.0F);
    return rank < COUNT_OF(podium) ? podium[rank] : colour_blended(THEME_CYAN, 0xffb39dffU, share);
}

// One line of the panel. They arrive one after the other.
struct line {
    struct rect area;
    float arrival;
};

static struct label label_at(struct line line, float share, enum align align, colour tint)
{
    return (struct label){line.area.x + 12 * (1 - line.arrival) + share * line.area.width,
                          rect_centre(line.area).y,
                          line.area.height < 13 ? TEXT_SMALL : TEXT_BODY,
                          colour_faded(tint, line.arrival),
                          align,
                          line.area.width * 0.3F};
}

static void describe_medal(struct scene *scene, struct line line, enum medal medal, int points)
{
    struct label place = label_at(line, 0.07F, ALIGN_CENTRE, 0);
    ui_medal(scene, (struct point){place.x, place.y}, fminf(line.area.height, 15), medal);
    scene_text(scene, label_at(line, NAME_AT, ALIGN_CENTRE, THEME_MUTED), "COMPUTER");
    scene_text(scene, label_at(line, SCORE_AT, ALIGN_RIGHT, THEME_MUTED), "%d", points);
}

static bool is_marked(const struct board *board, int rank)
{
    return (!board->contest || board->contest->kind == CONTEST_WEEKLY) &&
           score_has_other_terms(&board->table->rows[rank]);
}

static void describe_score(struct scene *scene, struct line line, const struct board *board,
                           int rank, colour tint)
{
    const struct score *score = rank < board->table->count ? &board->table->rows[rank] : NULL;
    struct label place = label_at(line, 0.07F, ALIGN_CENTRE, tint);
    if (rank == 0 && score) {
        scene_sprite(scene, (struct sprite){&crown_art, 0, place.x, place.y, 15, 15,
                                            .fade = 1 - line.arrival});
    } else {
        scene_text(scene, place, "%d", rank + 1);
    }
    scene_text(scene, label_at(line, NAME_AT, ALIGN_CENTRE, tint), "%s",
               score ? score->initials : "· · ·");
    if (score) {
        scene_text(scene, label_at(line, SCORE_AT, ALIGN_RIGHT, tint), "%d", score->points);
        scene_text(scene, label_at(line, 0.95F, ALIGN_RIGHT, tint), "%d", score->level);
    }
    if (score && is_marked(board, rank)) {
        scene_text(scene, label_at(line, SCORE_AT + 0.01F, ALIGN_LEFT, tint), "%s", "*");
    }
}

static void describe_lines(const struct view *view, const struct board *board, struct rect row,
                           int count, unsigned highlights)
{
    int rank = 0, medal = medals_earned(board->medals, MAX_SCORE);
    for (int i = 0; i < count; i++) {
        struct line line = {row, ui_ease(view->seconds - i * 0.05F, 0.35F)};
        line.area.y += i * row.height;
        bool has_score = rank < min_int(board->table->count, TABLE_ROWS);
        bool is_medal = medal > 0 && (!has_score || board->table->rows[rank].points <
                                                        board->medals.points[medal - 1]);
        bool is_lit = !is_medal && (highlights & 1U << rank);
        if (is_lit || i % 2 == 0) {
            colour glow = colour_faded(THEME_PINK, 0.35F + 0.25F * ui_pulse(view->seconds, 1));
            scene_fill(view->scene,
                       (struct fill){line.area, is_lit ? glow : colour_faded(THEME_VIOLET, 0.1F),
                                     .radius = 4});
        }
        if (is_medal) {
            medal--;
            describe_medal(view->scene, line, medal, board->medals.points[medal]);
        } else {
            describe_score(view->scene, line, board, rank,
                           !has_score ? THEME_MUTED
                           : is_lit   ? THEME_WHITE
                                      : rank_colour(rank));
            rank++;
        }
    }
}

// What stands above the rows: a contest's kind and its time, or else the columns' names.
static void describe_header(struct scene *scene, const struct archive *archive,
                            const struct contest *contest, struct rect row)
{
    static const char *const kinds[] = {TRANSLATABLE("CONTEST"), TRANSLATABLE("THIS WEEK"),
                                        TRANSLATABLE("TODAY'S CHALLENGE")};
    struct label label = {row.x + row.width * NAME_AT, rect_centre(row).y - 1, TEXT_SMALL,
                          THEME_MUTED, .max_width = row.width * 0.2F};
    if (contest) {
        char time[BOARD_TEXT_SIZE];
        format_time_left(archive, contest, time);
        float room = time[0] ? row.width / 2 - 5 : row.width;
        scene_text(scene,
                   (struct label){row.x + 4, label.y, TEXT_SMALL, THEME_GREEN, ALIGN_LEFT, room},
                   "%s", translate(kinds[contest->kind]));
        scene_text(scene,
                   (struct label){row.x + row.width - 4, label.y, TEXT_SMALL, THEME_GOLD,
                                  ALIGN_RIGHT, room},
                   "%s", time);
        return;
    }
    scene_text(scene, label, "NAME");
    label.align = ALIGN_RIGHT;
    label.x = row.x + row.width - 6;
    scene_text(scene, label, "LEVEL");
    label.x = row.x + row.width * SCORE_AT;
    label.max_width = row.width * 0.34F;
    scene_text(scene, label, "HIGH SCORE");
}

// What stands under them: the prize, last week's winner, or what a mark means.
static void format_footnote(const struct archive *archive, const struct board *board,
                            char text[BOARD_TEXT_SIZE])
{
    const struct contest *contest = board->contest;
    const struct contest *last = contest && contest->kind == CONTEST_WEEKLY
                                     ? contests_latest(&archive->records.contests, CONTEST_WEEKLY,
                                                       contest->standings.name, CONTEST_OVER)
                                     : NULL;
    snprintf(text, BOARD_TEXT_SIZE, "%s", contest ? contest->prize : "");
    if (last && last->standings.count > 0) {
        char leader[BOARD_TEXT_SIZE];
        format_leader(&last->standings, leader);
        snprintf(text, BOARD_TEXT_SIZE, translate("LAST WINNER: %s"), leader);
    }
    for (int rank = 0; rank < board->table->count; rank++) {
        if (is_marked(board, rank)) {
            snprintf(text, BOARD_TEXT_SIZE, "%s", translate("* OTHER LIVES OR DIFFICULTY"));
        }
    }
}

void describe_board(const struct view *view, const struct archive *archive,
                    const struct board *board, unsigned highlights)
{
    struct scene *scene = view->scene;
    struct page page = ui_page(scene);
    ui_heading(scene, (struct point){page.centre, page.heading},
               board->offer ? board->offer->game->accent : THEME_CYAN, board->title);

    char footnote[BOARD_TEXT_SIZE];
    format_footnote(archive, board, footnote);
    int count =
        max_int(min_int(board->table->count, TABLE_ROWS) + medals_earned(board->medals, MAX_SCORE),
                TABLE_ROWS);
    struct rect panel =
        ui_centred(page.body, fminf(page.body.width + 8, 260), page.body.height + 4);
    theme_panel(scene, panel, THEME_VIOLET);
    struct rect row = rect_inset(panel, 4);
    row.height /= count + 1 + (footnote[0] != '\0');
    describe_header(scene, archive, board->contest, row);
    row.y += row.height;
    describe_lines(view, board, row, count, highlights);
    bool is_prize = board->contest && board->contest->kind == CONTEST_SET;
    scene_text(scene,
               (struct label){page.centre, row.y + (count + 0.5F) * row.height,
                              is_prize ? TEXT_BODY : TEXT_SMALL,
                              is_prize ? THEME_GOLD : THEME_WHITE, .max_width = row.width},
               "%s", footnote);
}
