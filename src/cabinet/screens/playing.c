// A live game in motion. A player's Start pauses it, and an empty seat's Start joins it.
#include "playing.h"

#include "ui.h"

#define HOLD_TO_PAUSE_TICKS SECONDS(3)
#define BUTTON_SIZE 18.0F

int64_t playing_time_left(const struct playing *playing)
{
    const struct stage *stage = playing->play->stage;
    int minutes = stage->settings->game_time_limit_minutes;
    return minutes > 0 ? MINUTES(minutes) - stage->session.ticks : INT64_MAX;
}

// Takes a credit from each of the seats that can pay, and returns those.
static seat_set admit(struct playing *playing, seat_set asking, struct cues *cues)
{
    seat_set admitted = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if ((asking & SEAT(seat)) && coin_door_can_pay(playing->coin_door, 1)) {
            coin_door_pay(playing->coin_door, 1);
            admitted |= SEAT(seat);
        }
    }
    if (asking != 0) {
        cues_play(cues, admitted != 0 ? "cabinet/select" : "cabinet/deny");
    }
    return admitted;
}

// A trackball, a spinner or a touch screen may have no Start. There the button stands in for it:
// a press joins, and holding it with the ball still pauses. A finger has a pause button.
static seat_set pointers_holding_fire(const struct controls *controls, int64_t ticks)
{
    seat_set seats = 0;
    for (int place = 0; place < MAX_PLAYERS; place++) {
        const struct seat *seat = &controls->seats[place];
        bool still = ticks == 1 || (!seat->by_touch && seat->pointer.still_ticks >= ticks);
        if (seat->pointer.in_use && still && controls_held(controls, place, ACTION_FIRE) == ticks) {
            seats |= SEAT(place);
        }
    }
    return seats;
}

static struct answer tick_playing(void *state, const struct screen_tick *tick)
{
    struct playing *playing = state;
    struct play *play = playing->play;
    seating_note_presses(&play->seating, &play->stage->session, tick->presses);
    seat_set starting = seats_pressing(tick->presses, ACTION_BIT(ACTION_START));
    seat_set pausing = starting | pointers_holding_fire(tick->controls, HOLD_TO_PAUSE_TICKS);
    if ((pausing & play_seats(play)) || pressed(tick->presses, ACTION_PAUSE)) {
        return answer(PAUSE_GAME);
    }
    seat_set joining =
        (starting | pointers_holding_fire(tick->controls, 1)) & play_open_seats(play);
    play_tick(play, tick->controls, admit(playing, joining, tick->cues), tick->game);

    playing->shows_pause_button = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        playing->shows_pause_button |=
            tick->controls->seats[seat].by_touch && (play_seats(play) & SEAT(seat));
    }
    int64_t left = playing_time_left(playing);
    if (left <= SECONDS(10) && left % SECONDS(1) == 0) {
        cues_play(tick->cues, "cabinet/countdown");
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

const struct screen playing_screen = {"playing", tick_playing, describe_playing, GROUP_GAME,
                                      .has_game_sound = true};
