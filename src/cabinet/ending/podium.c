// The podium: each player's character on a step, the winner first.
#include "ending.h"

#include "cabinet/screens/ui.h"
#include "game/game_calls.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define LINE_SECONDS 2.5F // For which each player's line is up.
#define LOWEST_STEP 52.0F
#define MOST_ROUND_MARKS 5

static void describe_verdict(const struct session *session, const struct view *view)
{
    seat_set winners = session_winners(session);
    struct page page = ui_page(view->scene);
    int winner = winners != 0 ? __builtin_ctz(winners) : 0;
    char text[96];
    colour accent = THEME_PINK;
    if (seat_count(winners) != 1) {
        snprintf(text, sizeof text, "%s",
                 winners != 0 ? translate("A DRAW!") : translate("GAME OVER"));
    } else if (session->status.players & winners) {
        snprintf(text, sizeof text, translate("PLAYER %d WINS!"), winner + 1);
        accent = theme_player(winner);
        ui_confetti(view);
    } else {
        snprintf(text, sizeof text, "%s", translate("THE COMPUTER WINS"));
    }
    ui_heading(view->scene, (struct point){page.centre, page.heading}, accent, text);
}

// Winners come first, and then the higher scores.
static int count_ahead(const struct session *session, int player, bool breaks_ties)
{
    const struct game_status *status = &session->status;
    seat_set winners = session_winners(session);
    int ahead = 0;
    for (seat_set left = status->players | status->computers; left != 0; left &= left - 1) {
        int other = __builtin_ctz(left);
        int lead = (int)(winners >> other & 1) - (int)(winners >> player & 1);
        lead = lead != 0 ? lead : status->scores[other] - status->scores[player];
        ahead += lead > 0 || (breaks_ties && lead == 0 && other < player);
    }
    return ahead;
}

static const struct score *score_of(const struct ending *ending, int player)
{
    const struct session *session = ended_game(ending);
    bool is_team = session->mode->company == COMPANY_TEAM;
    return &ending->placing.scores[is_team ? __builtin_ctz(session->status.players) : player];
}

static void format_name(const struct ending *ending, int player, char text[BOARD_TEXT_SIZE])
{
    const char *initials = ending->placing.scores[player].initials;
    if (!(ended_game(ending)->status.players & SEAT(player))) {
        snprintf(text, BOARD_TEXT_SIZE, "%s", translate("COMPUTER"));
    } else if (initials[0] != '\0' && strcmp(initials, NO_INITIALS) != 0) {
        snprintf(text, BOARD_TEXT_SIZE, "%s", initials);
    } else {
        snprintf(text, BOARD_TEXT_SIZE, translate("PLAYER %d"), player + 1);
    }
}

// A star for each round that was won, and the medal.
static void describe_honours(struct scene *scene, struct point at, int rounds, int medals)
{
    rounds = min_int(rounds, MOST_ROUND_MARKS);
    at.x -= (rounds + (medals > 0) - 1) * 5.5F;
    for (int i = 0; i < rounds; i++) {
        scene_sprite(scene, (struct sprite){&sparkle_art, 0, at.x + i * 11, at.y, 14, 14});
    }
    if (medals > 0) {
        ui_medal(scene, (struct point){at.x + rounds * 11, at.y}, 13, medals - 1);
    }
}

static void describe_step(const struct ending *ending, const struct view *view, struct rect step,
                          int player, struct medals medals)
{
    const struct session *session = ended_game(ending);
    struct scene *scene = view->scene;
    bool is_person = session->status.players & SEAT(player);
    int earned = is_person ? medals_earned(medals, session->status.scores[player]) : 0;
    bool has_won = session_winners(session) & SEAT(player);
    bool is_glad = has_won || (session_winners(session) == 0 && earned > 0);

    float x = rect_centre(step).x, size = fminf(step.width - 6, 52);
    float top = step.y - size - (is_glad ? 5 * ui_pulse(view->seconds, 1.2F) : 0);
    game_draw_figure(session, scene, (struct rect){x - size / 2, top, size, size}, player, is_glad);
    if (has_won) {
        scene_sprite(scene, (struct sprite){&crown_art, 0, x, top - 3, 20, 20});
    }

    theme_panel(scene, step, theme_player(player));
    char name[BOARD_TEXT_SIZE];
    format_name(ending, player, name);
    struct label label = {x, step.y + 9, TEXT_SMALL,
                          colour_blended(theme_player(player), THEME_WHITE, 0.4F),
                          .max_width = step.width - 4};
    scene_text(scene, label, "%s", name);
    scene_text(
        scene,
        (struct label){x, step.y + 21, TEXT_LARGE, THEME_WHITE, .max_width = label.max_width}, "%d",
        session->status.scores[player]);
    describe_honours(scene, (struct point){x, step.y + 34}, session->status.rounds_won[player],
                     earned);
    int wins = ending->group.wins[ending->play->seating.seat_of[player]];
    bool has_rivals = seat_count(session->status.players | session->status.computers) > 1 &&
                      session->mode->company != COMPANY_TEAM;
    if (is_person && has_rivals) {
        label.y = step.y + 45.5F;
        label.colour = THEME_GOLD;
        scene_text(scene, label, translate_plural("%d WIN", "%d WINS", wins), wins);
    }
}

// What a player did well, and what is next to beat.
static void describe_line(const struct ending *ending, struct scene *scene,
                          const struct board *board, struct label label, int player)
{
    const struct session *session = ended_game(ending);
    struct feat feat = session_feat(session, player);
    feat = feat.name ? feat : (struct feat){TRANSLATABLE("LEVEL"), session->status.levels[player]};
    char name[BOARD_TEXT_SIZE] = "";
    if (seat_count(session->status.players) > 1) {
        format_name(ending, player, name);
    }
    scene_text(scene, label, "%s%s%s: %d", name, name[0] ? " · " : "",
               game_translate(session->type, feat.name), feat.count);

    int32_t points = session->status.scores[player];
    struct target target = next_target(board, points + 1);
    label.y += LINE_HEIGHT;
    label.colour = THEME_GOLD;
    if (score_table_rank(board->table, score_of(ending, player)) == 0) {
        scene_text(scene, label, "NEW BEST SCORE!");
    } else if (target.name) {
        scene_text(scene, label, "NEXT: %s%s%d", target.name, target.name[0] ? " " : "",
                   target.points);
    }
}

void describe_podium(const struct ending *ending, const struct view *view)
{
    const struct session *session = ended_game(ending);
    const struct stage *stage = ending->play->stage;
    struct board board = board_of_game(stage->lineup, stage->archive, session);
    struct rect body = ui_page(view->scene).body;
    body = ui_centred(body, body.width + 12, fminf(body.height, 230));
    seat_set cast = session->status.players | session->status.computers;
    float pitch = fminf(body.width / seat_count(cast), 96);
    float floor = body.y + body.height - 2 * LINE_HEIGHT - 3;
    float rise = (floor - body.y - LOWEST_STEP - 64) / (MAX_PLAYERS - 1);

    describe_verdict(session, view);
    for (seat_set left = cast; left != 0; left &= left - 1) {
        int player = __builtin_ctz(left), column = count_ahead(session, player, true);
        float height = LOWEST_STEP + rise *
                                         (MAX_PLAYERS - 1 - count_ahead(session, player, false)) *
                                         ui_ease(view->seconds, 0.6F);
        float x = rect_centre(body).x + (column - seat_count(cast) / 2.0F) * pitch;
        describe_step(ending, view, (struct rect){x + 1.5F, floor - height, pitch - 3, height},
                      player, board.medals);
    }

    scene_fill(view->scene,
               (struct fill){{rect_centre(body).x - 116, floor + 2, 232, 2 * LINE_HEIGHT + 3},
                             THEME_PANEL,
                             .radius = 5});
    seat_set people = session->status.players;
    for (int turn = (int)(view->seconds / LINE_SECONDS) % seat_count(people); turn > 0; turn--) {
        people &= people - 1;
    }
    describe_line(
        ending, view->scene, &board,
        (struct label){rect_centre(body).x, floor + 9, TEXT_SMALL, THEME_CYAN, .max_width = 226},
        __builtin_ctz(people));
}

int64_t podium_ticks(const struct ending *ending)
{
    return (int64_t)(LINE_SECONDS * TICKS_PER_SECOND) *
           max_int(seat_count(ended_game(ending)->status.players), 2);
}
