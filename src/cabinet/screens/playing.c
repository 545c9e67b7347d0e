// A live game in motion. A player's Start pauses it, and any button of an empty seat joins.
#include "playing.h"

#include "ui.h"

#define HOLD_TO_PAUSE_TICKS SECONDS(3)
#define MEDAL_TICKS SECONDS(4)
#define BUTTON_SIZE 18.0F
// The Start that begins, resumes or joins a game is often pressed again, or hammered. It pauses
// only after this long, and once it has been left alone for the shorter time.
#define DEAF_TICKS (SECONDS(3) / 2)
#define HAMMERING_TICKS (SECONDS(3) / 4)

struct answer playing_open(struct playing *playing)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        playing->deaf_ticks[seat] = DEAF_TICKS;
    }
    return show(&playing_screen, playing);
}

void playing_refund(struct playing *playing, seat_set quitters)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (playing->owed_ticks[seat] > 0 && !(quitters & SEAT(seat))) {
            playing->has_refunded |= coin_door_refund(playing->coin_door);
        }
    }
}

// Leaves out a Start that is still hammered, or that only answers "still there?".
static seat_set meaning_to_pause(struct playing *playing, seat_set starting)
{
    const struct play *play = playing->play;
    seat_set answering = seats_of_players(&play->seating, presence_asked(&play->presence) |
                                                              presence_away(&play->presence));
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        int *deaf = &playing->deaf_ticks[seat];
        *deaf -= *deaf > 0;
        if ((starting & SEAT(seat)) && (*deaf > 0 || (answering & SEAT(seat)))) {
            *deaf = max_int(*deaf, HAMMERING_TICKS);
            starting &= ~SEAT(seat);
        }
    }
    return starting;
}

// Takes a credit from each of the seats that can pay, and returns those.
static seat_set admit(struct playing *playing, seat_set asking, struct cues *cues)
{
    seat_set admitted = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        playing->owed_ticks[seat] -= playing->owed_ticks[seat] > 0;
        if ((asking & SEAT(seat)) && coin_door_can_pay(playing->coin_door, 1)) {
            coin_door_pay(playing->coin_door, 1);
            playing->deaf_ticks[seat] = DEAF_TICKS;
            playing->owed_ticks[seat] = FAIR_TICKS;
            admitted |= SEAT(seat);
        }
    }
    if (asking != 0) {
        cues_play(cues, admitted != 0 ? "cabinet/select" : "cabinet/deny");
    }
    return admitted;
}

// Start may be missing, or not where we took it to be. So holding two buttons pauses too, with the
// stick at rest. A trackball or spinner may have only one, and a finger has a pause button.
static seat_set holding_to_pause(const struct controls *controls)
{
    seat_set seats = 0;
    for (int place = 0; place < MAX_PLAYERS; place++) {
        const struct seat *seat = &controls->seats[place];
        bool holds = seat->pointer.in_use
                         ? !seat->by_touch && seat->pointer.still_ticks >= HOLD_TO_PAUSE_TICKS &&
                               controls_held(controls, place, ACTION_FIRE) == HOLD_TO_PAUSE_TICKS
                         : seat->chord_ticks == HOLD_TO_PAUSE_TICKS;
        seats |= holds ? SEAT(place) : 0;
    }
    return seats;
}

// Any button joins. But somebody who has just lost the last life is still firing, and must first
// stop: that is no wish to spend a credit.
static seat_set joining_by_fire(struct playing *playing, const struct controls *controls)
{
    seat_set seats = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        int *firing = &playing->firing_ticks[seat];
        bool is_pressed = controls_held(controls, seat, ACTION_FIRE) == 1;
        bool has_played =
            (play_seats(playing->play) & ~play_open_seats(playing->play)) & SEAT(seat);
        *firing = has_played || (is_pressed && *firing > 0) ? DEAF_TICKS : max_int(*firing - 1, 0);
        seats |= is_pressed && *firing == 0 ? SEAT(seat) : 0;
    }
    return seats;
}

static void notice_medal(struct playing *playing, struct cues *cues)
{
    const struct stage *stage = playing->play->stage;
    int medals = medals_earned(board_of_game(stage->lineup, stage->archive, &stage->session).medals,
                               stage_score(stage));
    playing->medal_ticks -= playing->medal_ticks > 0;
    if (medals > playing->medals) {
        playing->medals = medals;
        playing->medal_ticks = MEDAL_TICKS;
        cues_play(cues, "cabinet/medal");
    }
}

static struct answer tick_playing(void *state, const struct screen_tick *tick)
{
    struct playing *playing = state;
    struct play *play = playing->play;
    seating_note_presses(&play->seating, &play->stage->session, tick->presses);
    seat_set starting = seats_pressing(tick->presses, ACTION_BIT(ACTION_START));
    seat_set pausing = meaning_to_pause(playing, starting) | holding_to_pause(tick->controls);
    if ((pausing & play_seats(play)) || pressed(tick->presses, ACTION_PAUSE)) {
        if (pause_is_allowed(playing->pause)) {
            return answer(PAUSE_GAME);
        }
        cues_play(tick->cues, "cabinet/deny");
    }
    seat_set joining =
        (starting | joining_by_fire(playing, tick->controls)) & play_open_seats(play);
    play_tick(play, tick->controls, admit(playing, joining, tick->cues), tick->game);

    notice_medal(playing, tick->cues);

    playing->shows_pause_button = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        playing->shows_pause_button |=
            tick->controls->seats[seat].by_touch && (play_seats(play) & SEAT(seat));
    }
    int64_t left = stage_time_left(play->stage);
    if (left <= SECONDS(10) && left % SECONDS(1) == 0) {
        cues_play(tick->cues, "cabinet/countdown");
    }
    if (play_is_deserted(play)) {
        return answer(ABANDON_GAME);
    }
    return answer(play->stage->session.status.over || left <= 0 ? END_GAME : STAY);
}

static void describe_pause_button(const struct view *view)
{
    struct scene *scene = view->scene;
    struct rect button = {2, scene->height - BUTTON_SIZE - 2, BUTTON_SIZE, BUTTON_SIZE};
    theme_panel(scene, button, THEME_CYAN);
    for (int bar = 0; bar < 2; bar++) {
        scene_fill(scene,
                   (struct fill){{button.x + 5 + 5 * bar, button.y + 4.5F, 3, 9}, THEME_WHITE});
    }
    ui_touch_action(view, rect_inset(button, -4), ACTION_START);
}

static void describe_playing(const void *state, const struct view *view)
{
    const struct playing *playing = state;
    stage_describe(playing->play->stage, view->age > 0 ? play_blend(playing->play, view->blend) : 1,
                   view->scene);
    if (playing->shows_pause_button) {
        describe_pause_button(view);
    }
}

const struct screen playing_screen = {"playing",  tick_playing,           describe_playing,
                                      GROUP_GAME, .has_game_sound = true, .is_steady = true};
