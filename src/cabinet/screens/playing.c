// A live game in motion. A player's Start pauses it, and an empty seat's Start joins it.
#include "playing.h"

#include "ui.h"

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

static struct answer tick_playing(void *state, const struct screen_tick *tick)
{
    struct playing *playing = state;
    struct play *play = playing->play;
    seating_note_presses(&play->seating, &play->stage->session, tick->presses);
    struct presses own = presses_of(tick->presses, play_seats(play));
    if (pressed(own, ACTION_START) || pressed(own, ACTION_PAUSE)) {
        return answer(PAUSE_GAME);
    }
    // A trackball or a touch screen may have no Start, so there the button joins.
    seat_set asking = seats_pressing(tick->presses, ACTION_BIT(ACTION_START));
    playing->shows_pause_button = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct seat *controls = &tick->controls->seats[seat];
        playing->shows_pause_button |= controls->by_touch && (play_seats(play) & SEAT(seat));
        if (controls->pointer.in_use && controls_held(tick->controls, seat, ACTION_FIRE) == 1) {
            asking |= SEAT(seat);
        }
    }
    play_tick(play, tick->controls, admit(playing, asking & play_open_seats(play), tick->cues),
              tick->game);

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
