// The results: the podium and then the high scores, over the way to play again.
#include "ending.h"

#include "cabinet/screens/score_table.h"
#include "cabinet/screens/ui.h"

#define TABLE_TICKS SECONDS(6)
// A player who is still hammering must not pay for another game by it. Fire is hammered for longer.
#define DEAF_TO_START_TICKS (SECONDS(1) / 2)
#define DEAF_TO_FIRE_TICKS (SECONDS(3) / 2)

static struct answer tick_results(void *state, const struct screen_tick *tick)
{
    struct ending *ending = state;
    struct presses presses = tick->presses;
    seat_set confirming = seats_pressing(
        presses, (tick->age >= DEAF_TO_START_TICKS ? ACTION_BIT(ACTION_START) : 0) |
                     (tick->age >= DEAF_TO_FIRE_TICKS ? ACTION_BIT(ACTION_FIRE) : 0));
    struct order again = ending->again;
    if (confirming & again.seats) {
        return (struct answer){START_GAME, .order = again};
    }
    if (confirming != 0) {
        return (struct answer){lineup_is_exhibit(ending->play->stage->lineup) ? START_GAME
                                                                              : GO_CHOICE,
                               .order = {again.offer, confirming, 0, again.challenge_day}};
    }
    if (pressed_rightwards(presses) != 0 && tick->age >= DEAF_TO_FIRE_TICKS && presses.fresh) {
        return (struct answer){GO_CHOICE, .order = again};
    }
    return (struct answer){tick->age >= podium_ticks(ending) + TABLE_TICKS ? GO_ATTRACT : STAY,
                           .order = again};
}

static unsigned rows_taken(const struct placing *placing, const struct score_table *table)
{
    unsigned rows = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int rank = score_table_rank(table, &placing->scores[player]);
        rows |= rank == NO_RANK ? 0 : 1U << rank;
    }
    return rows;
}

// The game's own board, unless it has made only this week's.
static void describe_table(const struct ending *ending, const struct view *view)
{
    const struct stage *stage = ending->play->stage;
    struct board board = board_of_game(stage->lineup, stage->archive, &stage->session);
    const struct contest *week = contest_of_game(stage->archive, &stage->session, CONTEST_WEEKLY);
    if (!board.contest && week && rows_taken(&ending->placing, board.table) == 0 &&
        rows_taken(&ending->placing, &week->standings) != 0) {
        board = board_of_contest(stage->lineup, week);
    }
    struct view later = *view;
    later.seconds -= (float)podium_ticks(ending) / TICKS_PER_SECOND;
    describe_board(&later, stage->archive, &board, rows_taken(&ending->placing, board.table));
}

static void describe_results(const void *state, const struct view *view)
{
    const struct ending *ending = state;
    struct scene *scene = view->scene;
    struct page page = ui_page(scene);
    ui_sky(view, 0);
    if (view->age <= podium_ticks(ending)) {
        describe_podium(ending, view);
    } else {
        describe_table(ending, view);
    }

    struct rect button = {page.centre - 113, page.prompt - 7, 126, 19};
    bool paid = coin_door_can_pay(ending->coin_door, seat_count(ending->again.seats));
    ui_button(scene, button, colour_blended(THEME_GOLD, THEME_PINK, ui_pulse(view->seconds, 0.8F)),
              true, paid ? translate("START: PLAY AGAIN") : translate("INSERT COIN"));
    ui_touch_action(view, rect_inset(button, -3), ACTION_FIRE);

    button = (struct rect){page.centre + 19, button.y, 94, 19};
    float y = rect_centre(button).y;
    ui_button(scene, button, THEME_CYAN, false, "");
    scene_text(scene, (struct label){button.x + 42, y, TEXT_SMALL, THEME_WHITE, .max_width = 72},
               "%s",
               lineup_is_exhibit(ending->play->stage->lineup) ? translate("OPTIONS")
                                                              : translate("MORE GAMES"));
    ui_arrow(scene, (struct point){button.x + 85, y}, ACTION_RIGHT, THEME_GOLD);
    ui_touch_action(view, rect_inset(button, -3), ACTION_RIGHT);
}

struct answer results_open(struct ending *ending)
{
    static const struct screen results_screen = {"results", tick_results, describe_results,
                                                 GROUP_LOBBY, true};
    return show(&results_screen, ending);
}
