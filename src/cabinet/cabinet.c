#include "state.h"

#include <flipcade/base/memory.h>
#include <stdlib.h>
#include <string.h>

#define COIN_GLOW_TICKS SECONDS(2)

static bool start_replay(struct cabinet *cabinet, struct error *error)
{
    if (!game_load_replay(cabinet, cabinet->setup.replay)) {
        *error = cabinet->playback.error;
        return false;
    }
    recorder_begin(&cabinet->recorder, &cabinet->session, &cabinet->playback.content);
    cabinet_show(cabinet, &replay_screen);
    return playback_check_ahead(&cabinet->playback, error);
}

static bool start_named_game(struct cabinet *cabinet, struct error *error)
{
    const struct cabinet_setup *setup = &cabinet->setup;
    const struct game_mode *mode =
        setup->start_mode ? setup->start_mode : setup->start_game->type->modes[0];
    int game = game_number(cabinet, setup->start_game->type);
    struct game_options options = {
        .seed = setup->seed,
        .seats = FIRST_SEATS(max_int(setup->start_players, mode->min_players)),
        .first_level = setup->start_level ? setup->start_level : 1};
    if (!game_load(cabinet, game, mode, options, error)) {
        return false;
    }
    if (setup->demo) {
        recorder_begin(&cabinet->recorder, &cabinet->session, game_content(cabinet, game, mode));
        cabinet_show(cabinet, &demo_screen);
    } else {
        game_go_live(cabinet);
    }
    return true;
}

static bool start(struct cabinet *cabinet, struct error *error)
{
    const struct cabinet_setup *setup = &cabinet->setup;
    bool replaying = setup->replay.data != NULL;
    bool scripted = replaying || (setup->start_game && setup->demo);
    archive_open(&cabinet->archive, setup->store, !scripted, setup->settings);
    saved_game_init(&cabinet->saved_game, &cabinet->archive, &cabinet->recorder);
    if (replaying) {
        return start_replay(cabinet, error);
    }
    if (!scripted) {
        showcases_load(cabinet);
        game_restore(cabinet);
    }
    if (setup->start_game && cabinet->game_is_live) {
        game_conclude(cabinet);
    }
    return !setup->start_game || start_named_game(cabinet, error);
}

struct cabinet *cabinet_create(const struct cabinet_setup *setup, struct error *error)
{
    struct cabinet *cabinet = allocate(sizeof *cabinet);
    cabinet->setup = *setup;
    cabinet->settings = setup->settings;
    cabinet->random = random_seeded(setup->seed);
    cabinet->catalogue.count = min_int(setup->game_count, MAX_GAMES);
    for (int game = 0; game < cabinet->catalogue.count; game++) {
        cabinet->catalogue.types[game] = setup->games[game].type;
    }
    session_init(&cabinet->session, &cabinet->catalogue);
    recorder_init(&cabinet->recorder);
    if (!start(cabinet, error)) {
        cabinet_destroy(cabinet);
        return NULL;
    }
    return cabinet;
}

void cabinet_destroy(struct cabinet *cabinet)
{
    if (!cabinet) {
        return;
    }
    if (cabinet->game_is_live) {
        recorder_checkpoint(&cabinet->recorder, &cabinet->session);
    }
    archive_close(&cabinet->archive);
    saved_game_trust(&cabinet->saved_game);
    saved_game_flush(&cabinet->saved_game);

    for (int game = 0; game < MAX_GAMES; game++) {
        free(cabinet->showcases[game].data);
    }
    recorder_finish(&cabinet->recorder);
    session_finish(&cabinet->session);
    free(cabinet);
}

void cabinet_show(struct cabinet *cabinet, const struct screen *screen)
{
    cabinet->screen = screen;
    cabinet->screen_ticks = 0;
    cabinet->touched = false;
}

void cabinet_play_sound(struct cabinet *cabinet, const char *name)
{
    cues_play(&cabinet->cues, name);
}

int64_t cabinet_neglect(const struct cabinet *cabinet)
{
    return cabinet->idle_ticks < cabinet->screen_ticks ? cabinet->idle_ticks
                                                       : cabinet->screen_ticks;
}

bool cabinet_is_dimmed(const struct cabinet *cabinet)
{
    int minutes = cabinet->settings->cabinet_dim_minutes;
    return cabinet->screen->group == GROUP_ATTRACT && minutes > 0 &&
           cabinet->idle_ticks >= SECONDS(60 * minutes);
}

static void announce_credit(struct cabinet *cabinet)
{
    archive_changed(&cabinet->archive, DOCUMENT_BOOKS);
    cabinet_play_sound(cabinet, "cabinet/coin");
    cabinet->coin_glow = COIN_GLOW_TICKS;
}

static void take_action(struct cabinet *cabinet, const struct control_event *event)
{
    struct books *books = &cabinet->archive.books;
    if (event->action == ACTION_COIN &&
        coin_switch_edge(&cabinet->coin_switches[event->player], event->pressed, event->time)) {
        books_take_coin(books, cabinet->settings, event->player % 2);
        announce_credit(cabinet);
    }
    if (event->action == ACTION_SERVICE_CREDIT && event->pressed &&
        cabinet->screen->group != GROUP_SERVICE) {
        books_give_service_credit(books, cabinet->settings);
        announce_credit(cabinet);
    }
}

static bool is_seat_in_game(const struct cabinet *cabinet, int seat)
{
    return seat_count(cabinet->session.status.players) > 1 || seat == cabinet->controls.latest_seat;
}

void cabinet_control(struct cabinet *cabinet, const struct control_event *event)
{
    if (cabinet->screen->group == GROUP_SCRIPT) {
        return;
    }
    if (event->pressed || event->kind == CONTROL_MOTION || event->kind == CONTROL_POINT) {
        cabinet->idle_ticks = 0;
        cabinet->touched = true;
    }
    if (event->kind == CONTROL_RAW || event->kind == CONTROL_UNPLUGGED) {
        wizard_control(cabinet, event);
    }
    if (event->kind == CONTROL_RAW && event->pressed) {
        service_note_raw(cabinet, event);
    }
    if (event->player < 0 || event->player >= MAX_PLAYERS) {
        return;
    }
    controls_event(&cabinet->controls, event, cabinet->settings->input_sensitivity);
    if (event->kind == CONTROL_ACTION) {
        take_action(cabinet, event);
    }
    if (event->kind == CONTROL_UNPLUGGED && cabinet->screen->group == GROUP_GAME &&
        is_seat_in_game(cabinet, event->player)) {
        pause_game(cabinet, PAUSE_UNPLUGGED);
    }
}

void cabinet_interrupt(struct cabinet *cabinet)
{
    if (cabinet->screen->group == GROUP_GAME) {
        pause_game(cabinet, PAUSE_UNSEEN);
    }
}

static void keep_books(struct cabinet *cabinet)
{
    struct books *books = &cabinet->archive.books;
    if (cabinet->clock % TICKS_PER_SECOND == 0) {
        books_count(books, COUNTER_SECONDS_ON);
    }
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        if (coin_switch_tick(&cabinet->coin_switches[slot])) {
            books_count(books, COUNTER_COIN_JAMS);
            archive_changed(&cabinet->archive, DOCUMENT_BOOKS);
        }
    }
    cabinet->coin_glow -= cabinet->coin_glow > 0;
}

void cabinet_tick(struct cabinet *cabinet, struct cabinet_output *output)
{
    struct tick_sound *sound = &output->sound;
    *output = (struct cabinet_output){0};
    cabinet->game_output = (struct game_output){0};
    cabinet->clock++;
    cabinet->screen_ticks++;
    cabinet->idle_ticks++;

    struct presses presses = controls_tick(&cabinet->controls);
    service_watch(cabinet, &presses);
    wizard_watch(cabinet);
    cabinet->screen->tick(cabinet, presses, sound);
    if (cabinet->game_is_live && sound->game_sound != GAME_SOUND_ON) {
        sound->game_sound = GAME_SOUND_PAUSED;
    }

    keep_books(cabinet);
    saved_game_update(&cabinet->saved_game);
    archive_tick(&cabinet->archive);

    sound->game = cabinet->game_output.cues;
    memcpy(output->rumble, cabinet->game_output.rumble, sizeof output->rumble);
    sound->volume = cabinet->settings->sound_volume;
    sound->cabinet = cabinet->cues;
    cabinet->cues = (struct cues){0};
}

unsigned cabinet_take_requests(struct cabinet *cabinet)
{
    unsigned requests = cabinet->requests;
    cabinet->requests = 0;
    return requests;
}

bool cabinet_is_upside_down(const struct cabinet *cabinet)
{
    const struct session *session = &cabinet->session;
    if (!cabinet->settings->cabinet_cocktail || !session->type ||
        session->mode->company != COMPANY_IN_TURNS) {
        return false;
    }
    return cabinet->screen->group == GROUP_GAME ? session->status.turn == 1
                                                : results_face_player_2(cabinet);
}

int cabinet_bindings(const struct cabinet *cabinet, const struct binding **bindings)
{
    *bindings = cabinet->archive.bindings.items;
    return cabinet->archive.bindings.count;
}

struct cabinet_summary cabinet_summary(const struct cabinet *cabinet)
{
    const struct session *session = &cabinet->session;
    struct cabinet_summary summary = {.screen = cabinet->screen->name};
    if (session->type) {
        summary.game = session->type->id;
        summary.ticks = session->ticks;
        summary.mode = session->mode->id;
        while ((session->status.players | session->status.computers) >> summary.seats) {
            summary.seats++;
        }
        memcpy(summary.scores, session->status.scores, sizeof summary.scores);
        summary.level = session->status.levels[0];
        summary.state_hash = session_hash(session);
    }
    return summary;
}

const char *cabinet_screen_name(const struct cabinet *cabinet)
{
    return cabinet->screen->name;
}

struct bytes cabinet_recording(struct cabinet *cabinet)
{
    return recorder_snapshot(&cabinet->recorder, &cabinet->session);
}
