// A game in motion: a person's, or the demo or replay that the command line asked for.
#include "../state.h"
#include "ui.h"

#include <flipcade/base/log.h>
#include <string.h>

// A restored game that has gone on for this long is not what crashed the program.
#define TRUST_TICKS SECONDS(10)

// Where players take turns at an upright cabinet, they may share one set of controls.
static bool shares_controls(const struct cabinet *cabinet)
{
    const struct session *session = &cabinet->session;
    return seat_count(session->status.players) == 1 ||
           (session->mode->company == COMPANY_IN_TURNS && !cabinet->settings->cabinet_cocktail);
}

static struct game_input gather_input(const struct cabinet *cabinet)
{
    struct game_input input = {0};
    for (int player = 0; player < seat_count(cabinet->session.status.players); player++) {
        input.players[player] =
            controls_input(&cabinet->controls, shares_controls(cabinet) ? EITHER_SEAT : player);
    }
    return input;
}

// Games name the player to shake; the loop needs the seat.
static void route_rumble(const struct cabinet *cabinet, struct game_output *cues)
{
    struct rumble wanted[MAX_PLAYERS];
    memcpy(wanted, cues->rumble, sizeof wanted);
    memset(cues->rumble, 0, sizeof cues->rumble);
    for (int player = 0; player < MAX_PLAYERS && cabinet->settings->input_rumble; player++) {
        if (wanted[player].percent > 0) {
            int seat = shares_controls(cabinet) ? cabinet->controls.latest_seat : player;
            cues->rumble[seat] = wanted[player];
        }
    }
}

static void tick_playing(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    if (pressed(presses, ACTION_START) || pressed(presses, ACTION_PAUSE)) {
        pause_game(cabinet, PAUSE_ASKED);
        return;
    }
    struct session *session = &cabinet->session;
    struct game_input input = gather_input(cabinet);
    session_autopilot(session, SKILL_NONE, &input);
    session_step(session, &input, &cabinet->game_output);
    recorder_add(&cabinet->recorder, session, &input);
    route_rumble(cabinet, &cabinet->game_output);
    sound->game_sound = GAME_SOUND_ON;

    if (session->ticks % TICKS_PER_SECOND == 0) {
        books_count(&cabinet->archive.books, COUNTER_SECONDS_PLAYED);
    }
    if (session->ticks >= cabinet->restored_ticks + TRUST_TICKS) {
        saved_game_trust(&cabinet->saved_game);
    }
    if (cabinet->recorder.full) {
        saved_game_discard(&cabinet->saved_game);
    }
    if (session->status.over) {
        game_conclude(cabinet);
        results_open(cabinet);
    }
}

void describe_game(const struct view *view, bool moving)
{
    const struct cabinet *cabinet = view->cabinet;
    struct game_view game_view = {.blend = moving && cabinet->screen_ticks > 0 ? view->blend : 1,
                                  .calm = cabinet->settings->display_calm,
                                  .best_score = cabinet->best_score};
    cabinet->session.mode->describe(cabinet->session.state, &game_view, view->scene);
    scene_canvas(view->scene);
}

static void describe_moving(const struct view *view)
{
    describe_game(view, true);
}

static void describe_still(const struct view *view)
{
    describe_game(view, false);
}

static void tick_finished(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    (void)cabinet, (void)presses, (void)sound;
}

static const struct screen finished_screen = {"finished", tick_finished, describe_still,
                                              GROUP_SCRIPT};

static void finish_script(struct cabinet *cabinet)
{
    recorder_end(&cabinet->recorder, &cabinet->session);
    cabinet->requests |= CABINET_FINISHED;
    cabinet_show(cabinet, &finished_screen);
}

static void let_script_be_heard(struct cabinet *cabinet, struct tick_sound *sound)
{
    sound->game_sound = GAME_SOUND_ON;
    memset(cabinet->game_output.rumble, 0, sizeof cabinet->game_output.rumble);
}

static void tick_demo(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    (void)presses;
    struct game_input input = {0};
    session_autopilot(&cabinet->session, cabinet->setup.demo ? cabinet->setup.demo : SKILL_DEMO,
                      &input);
    session_step(&cabinet->session, &input, &cabinet->game_output);
    recorder_add(&cabinet->recorder, &cabinet->session, &input);
    let_script_be_heard(cabinet, sound);
    if (cabinet->session.status.over) {
        finish_script(cabinet);
    }
}

static void tick_replay(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    (void)presses;
    struct playback *playback = &cabinet->playback;
    const struct game_input *input =
        playback_step(playback, &cabinet->session, &cabinet->game_output);
    if (input) {
        recorder_add(&cabinet->recorder, &cabinet->session, input);
    }
    let_script_be_heard(cabinet, sound);
    if (playback->state == PLAYBACK_PLAYING) {
        return;
    }
    if (playback->state != PLAYBACK_ENDED) {
        log_error("replay: %s", playback->error.text);
        cabinet->requests |= CABINET_FAILED;
    }
    finish_script(cabinet);
}

const struct screen playing_screen = {"playing", tick_playing, describe_moving, GROUP_GAME};
const struct screen demo_screen = {"demo", tick_demo, describe_moving, GROUP_SCRIPT};
const struct screen replay_screen = {"replay", tick_replay, describe_moving, GROUP_SCRIPT};
