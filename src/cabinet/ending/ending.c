// The start of an ending: the group's tally, the highlight, and the podium before any initials.
#include "ending.h"

#include "cabinet/screens/ui.h"
#include "game/game_calls.h"

#include <math.h>

#define PODIUM_TICKS (SECONDS(5) / 2)
// Fire does nothing here, as a player may still be hammering it. Start moves on after this long.
#define DEAF_TICKS (SECONDS(1) / 2)

static bool is_skipped(const struct ending *ending, const struct screen_tick *tick)
{
    return tick->age >= DEAF_TICKS &&
           pressed(presses_of(tick->presses, ending->again.seats), ACTION_START);
}

static struct answer tick_podium(void *state, const struct screen_tick *tick)
{
    return tick->age >= PODIUM_TICKS || is_skipped(state, tick) ? initials_open(state, tick->cues)
                                                                : answer(STAY);
}

static void describe_podium_page(const void *state, const struct view *view)
{
    ui_sky(view, 0);
    describe_podium(state, view);
}

static struct answer show_podium(struct ending *ending)
{
    static const struct screen podium_screen = {"podium",    tick_podium, describe_podium_page,
                                                GROUP_LOBBY, true,        .is_steady = true};
    return ending->signers != 0 ? show(&podium_screen, ending) : results_open(ending);
}

static struct answer tick_highlight(void *state, const struct screen_tick *tick)
{
    struct ending *ending = state;
    return is_skipped(ending, tick) || !highlight_step(&ending->play->highlight, tick->game)
               ? show_podium(ending)
               : answer(STAY);
}

static void describe_highlight(const void *state, const struct view *view)
{
    const struct play *play = ((const struct ending *)state)->play;
    struct scene *scene = view->scene;
    struct game_view again = stage_view(play->stage, view->age > 0 ? view->blend : 1);
    again.unattended = true;
    again.has_pace = false;
    game_draw(highlight_session(&play->highlight), &again, scene);

    struct rect frame = {0, 0, scene->width, scene->height - GAME_FOOTER};
    float width = fminf(text_width(TEXT_BODY, translate("REPLAY")), 150) + 24;
    ui_outline(scene, frame, 1.5F, THEME_PINK);
    ui_button(scene, (struct rect){(frame.width - width) / 2, frame.height - 21, width, 16},
              THEME_PINK, true, translate("REPLAY"));
    ui_touch_action(view, frame, ACTION_START);
}

static void count_win(struct ending *ending)
{
    const struct session *session = ended_game(ending);
    struct group *group = &ending->group;
    if (group->seats != ending->again.seats) {
        *group = (struct group){ending->again.seats};
    }
    group->games++;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        group->wins[ending->play->seating.seat_of[player]] +=
            (session_winners(session) & session->status.players & SEAT(player)) != 0;
    }
}

// Those who never played, or have walked away, stay nameless. A team is signed for by any of it.
static seat_set players_to_sign(const struct ending *ending)
{
    const struct play *play = ending->play;
    seat_set here = play->have_played & ~presence_away(&play->presence);
    bool is_team = ended_game(ending)->mode->company == COMPANY_TEAM;
    return play->stage->settings->scores_initials
               ? ending->placing.placed & (is_team && here != 0 ? ALL_SEATS : here)
               : 0;
}

struct answer ending_open(struct ending *ending, struct placing placing, bool was_played_out)
{
    static const struct screen highlight_screen = {
        "highlight", tick_highlight,         describe_highlight,
        GROUP_LOBBY, .has_game_sound = true, .is_steady = true};
    struct play *play = ending->play;
    const struct session *session = ended_game(ending);
    ending->placing = placing;
    ending->again = (struct order){lineup_find(play->stage->lineup, session->mode),
                                   seats_of_players(&play->seating, session->status.players),
                                   session->options.assists, session->challenge_day};
    ending->signers = players_to_sign(ending);
    ending->have_signed = 0;
    count_win(ending);
    return was_played_out && play->have_played != 0 && highlight_rewind(&play->highlight)
               ? show(&highlight_screen, ending)
               : show_podium(ending);
}
