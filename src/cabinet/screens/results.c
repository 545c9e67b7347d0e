// The results: a card for each player, and then the high scores.
#include "results.h"

#include "game/game_calls.h"
#include "score_table.h"
#include "ui.h"

#include <string.h>

#define CARDS_TICKS SECONDS(5)
#define TABLE_TICKS SECONDS(10)
// A player who is still hammering must not pay for another game by it. Fire is hammered for longer.
#define DEAF_TO_START_TICKS (SECONDS(1) / 2)
#define DEAF_TO_FIRE_TICKS (SECONDS(3) / 2)
#define CARD_HEIGHT 40.0F

static bool can_pay_again(const struct results *results)
{
    return coin_door_can_pay(results->coin_door, seat_count(results->again.seats));
}

static struct answer tick_results(void *state, const struct screen_tick *tick)
{
    struct results *results = state;
    struct presses presses = tick->presses;
    seat_set confirming = seats_pressing(
        presses, (tick->age >= DEAF_TO_START_TICKS ? ACTION_BIT(ACTION_START) : 0) |
                     (tick->age >= DEAF_TO_FIRE_TICKS ? ACTION_BIT(ACTION_FIRE) : 0));
    struct answer again = {START_GAME, .order = results->again};
    if (confirming & results->again.seats) {
        again.next = can_pay_again(results) ? START_GAME : GO_CHOICE;
        return again;
    }
    if (confirming != 0) {
        return (struct answer){GO_CHOICE, .order = {results->again.offer, confirming}};
    }
    if (pressed_rightwards(presses) != 0 && tick->age >= DEAF_TO_FIRE_TICKS && presses.fresh) {
        again.next = GO_CHOICE;
        return again;
    }
    return (struct answer){tick->age >= TABLE_TICKS ? GO_ATTRACT : STAY, .order = results->again};
}

// Those with the best score, if there was anyone to beat.
static seat_set winners_of(const struct session *session)
{
    const struct game_status *status = &session->status;
    seat_set field = status->players | status->computers;
    if (status->winners != 0 || seat_count(field) < 2 || session->mode->company == COMPANY_TEAM) {
        return status->winners;
    }
    seat_set winners = 0;
    int32_t best = 1;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if ((field & SEAT(seat)) && status->scores[seat] >= best) {
            winners = (status->scores[seat] == best ? winners : 0) | SEAT(seat);
            best = status->scores[seat];
        }
    }
    return winners;
}

static void describe_verdict(const struct session *session, const struct view *view)
{
    seat_set winners = winners_of(session);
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

// Says how many more points would have earned the next rank up.
static void describe_gap(const struct results *results, struct scene *scene, struct label label,
                         int seat)
{
    const struct score_table *table =
        scores_of(&results->archive->records.scores, results->placing->table.text);
    bool team = results->session->mode->company == COMPANY_TEAM;
    int rank =
        results->placing->ranks[team ? __builtin_ctz(results->session->status.players) : seat];
    int next = (rank == NO_RANK ? TABLE_ROWS : rank) - 1;
    if (rank == 0) {
        label.colour = THEME_GOLD;
        scene_text(scene, label, "NEW BEST SCORE!");
    } else if (next < table->count) {
        int gap = table->rows[next].points - results->session->status.scores[seat] + 1;
        scene_text(scene, label, "%d MORE FOR RANK %d", max_int(gap, 1), next + 1);
    }
}

static void describe_card(const struct results *results, const struct view *view, struct rect card,
                          int seat)
{
    const struct session *session = results->session;
    struct scene *scene = view->scene;
    bool person = session->status.players & SEAT(seat);
    float top = rect_centre(card).y - 7, bottom = rect_centre(card).y + 9;
    float left = card.x + 30, right = card.x + card.width - 8;
    theme_panel(scene, card, theme_player(seat));
    struct point badge = {card.x + 15, rect_centre(card).y};
    if (winners_of(session) & SEAT(seat)) {
        scene_sprite(scene, (struct sprite){&crown_art, 0, badge.x, badge.y - 8, 15, 15});
        badge.y += 7;
    }
    scene_sprite(scene, theme_player_shape(seat, badge, 13));

    struct label name = {left, top, TEXT_BODY, THEME_WHITE, ALIGN_LEFT, (right - left) * 0.5F};
    int rank = results->placing->ranks[seat];
    const char *initials =
        rank == NO_RANK ? NO_INITIALS
                        : scores_of(&results->archive->records.scores, results->placing->table.text)
                              ->rows[rank]
                              .initials;
    if (!person) {
        scene_text(scene, name, "COMPUTER");
    } else if (strcmp(initials, NO_INITIALS) != 0) {
        scene_text(scene, name, "%s", initials);
    } else {
        scene_text(scene, name, "PLAYER %d", seat + 1);
    }
    scene_text(
        scene,
        (struct label){right, top, TEXT_HEADING, THEME_WHITE, ALIGN_RIGHT, (right - left) * 0.48F},
        "%d", session->status.scores[seat]);

    struct feat feat = session_feat(session, seat);
    if (!feat.name) {
        feat = (struct feat){TRANSLATABLE("LEVEL"), session->status.levels[seat]};
    }
    scene_text(
        scene,
        (struct label){left, bottom, TEXT_SMALL, THEME_CYAN, ALIGN_LEFT, (right - left) * 0.46F},
        "%s: %d", game_translate(session->type, feat.name), feat.count);
    if (person) {
        describe_gap(results, scene,
                     (struct label){right, bottom, TEXT_SMALL, THEME_MUTED, ALIGN_RIGHT,
                                    (right - left) * 0.52F},
                     seat);
    }
}

// The cards come in one after the other, the best score at the top.
static void describe_cards(const struct results *results, const struct view *view)
{
    const struct game_status *status = &results->session->status;
    seat_set left = status->players | status->computers;
    struct rect body = ui_page(view->scene).body;
    float pitch = fminf(body.height / seat_count(left), CARD_HEIGHT + 8);
    struct rect card = ui_centred(body, fminf(body.width + 10, 280), pitch * seat_count(left));
    card.height = fminf(pitch - 4, CARD_HEIGHT);
    describe_verdict(results->session, view);
    for (int place = 0; left != 0 && view->seconds >= place * 0.12F; place++) {
        int best = __builtin_ctz(left);
        for (int seat = best; seat < MAX_PLAYERS; seat++) {
            best = (left & SEAT(seat)) && status->scores[seat] > status->scores[best] ? seat : best;
        }
        left &= ~SEAT(best);
        struct rect arriving = card;
        arriving.y += place * pitch + 10 * (1 - ui_ease(view->seconds - place * 0.12F, 0.3F));
        describe_card(results, view, arriving, best);
    }
}

static unsigned rows_taken(const int ranks[MAX_PLAYERS])
{
    unsigned rows = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        rows |= ranks[player] == NO_RANK ? 0 : 1U << ranks[player];
    }
    return rows;
}

// The table of all time, unless the game has made only this week's.
static void describe_table(const struct results *results, const struct view *view)
{
    const struct session *session = results->session;
    unsigned all_time = rows_taken(results->placing->ranks);
    unsigned week = all_time != 0 ? 0 : rows_taken(results->placing->week_ranks);
    struct table_choice choice = {results->again.offer, session->status.team_size,
                                  session->options.tall, session->options.assists != 0,
                                  .this_week = week != 0};
    struct view later = *view;
    later.seconds -= (float)CARDS_TICKS / TICKS_PER_SECOND;
    describe_score_table(&later, choice, chosen_table(results->archive, choice), all_time | week);
}

static void describe_results(const void *state, const struct view *view)
{
    const struct results *results = state;
    struct scene *scene = view->scene;
    struct page page = ui_page(scene);
    ui_sky(view, 0);
    if (view->age <= CARDS_TICKS) {
        describe_cards(results, view);
    } else {
        describe_table(results, view);
    }
    struct rect button = {page.centre - 113, page.prompt - 9, 126, 19};
    bool paid = can_pay_again(results);
    ui_button(scene, button, colour_blended(THEME_GOLD, THEME_PINK, ui_pulse(view->seconds, 0.8F)),
              true, paid ? translate("START: PLAY AGAIN") : translate("INSERT COIN"));
    ui_touch_action(view, rect_inset(button, -3), ACTION_FIRE);
    button = (struct rect){page.centre + 19, button.y, 94, 19};
    ui_button(scene, button, THEME_CYAN, false, "");
    scene_text(scene,
               (struct label){button.x + 42, page.prompt, TEXT_SMALL, THEME_WHITE, .max_width = 72},
               "MORE GAMES");
    ui_arrow(scene, (struct point){button.x + 85, page.prompt}, ACTION_RIGHT, THEME_GOLD);
    ui_touch_action(view, rect_inset(button, -3), ACTION_RIGHT);
}

static const struct screen results_screen = {"results", tick_results, describe_results, GROUP_LOBBY,
                                             true};

struct answer results_open(struct results *results, struct order again)
{
    results->again = again;
    return show(&results_screen, results);
}
