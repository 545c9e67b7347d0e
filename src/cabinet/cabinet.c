// The cabinet as the loop sees it: control events and ticks in, sound and requests out.
#include "base/memory.h"
#include "base/warnings.h"
#include "events.h"
#include "game/game_calls.h"
#include "parts.h"
#include "screens/marquee.h"
#include "settings/time_zones.h"

#include <stdlib.h>
#include <string.h>

#define VISIT_TICKS MINUTES(2)
#define VOLUME_SHOWN_TICKS SECONDS(2)

// Follows the setting, and goes back to the cabinet's own language when a visitor has gone.
static void keep_language(struct cabinet *cabinet)
{
    const char *wanted = cabinet->setup.settings->cabinet_language;
    if (strcmp(cabinet->languages, wanted) != 0) {
        snprintf(cabinet->languages, sizeof cabinet->languages, "%s", wanted);
        struct error error;
        warnings_set("language", language_offer(wanted, &error) ? NULL : error.text);
    }
    if (cabinet->idle_ticks == VISIT_TICKS && !cabinet->play.live) {
        language_reset();
    }
}

static void set_time(struct cabinet *cabinet, const struct wall_clock *clock)
{
    struct lineup *lineup = &cabinet->lineup;
    archive_set_time(&cabinet->archive, clock);
    int day = archive_challenge_day(&cabinet->archive, cabinet->setup.boot_id);
    if (day != lineup->challenge.day) {
        lineup->challenge = challenge_of_day(lineup->catalogue, day);
    }
}

// The ledger may or may not have had the game's price taken off, so the credits are not added.
static void make_up_for_crash(struct cabinet *cabinet, struct crash crash)
{
    if (crash.was_in_play) {
        saved_game_set_aside(&cabinet->play.saved_game);
    }
    struct books *books = &cabinet->archive.records.books;
    if (crash.credits > books->credits) {
        books->credits = crash.credits;
        archive_save_now(&cabinet->archive);
    }
}

struct cabinet *cabinet_create(const struct cabinet_setup *setup, struct error *error)
{
    struct cabinet *cabinet = allocate(sizeof *cabinet);
    cabinet->setup = *setup;
    cabinet->random = random_seeded(setup->seed);
    lineup_init(&cabinet->lineup, setup->games, setup->game_count, setup->settings);

    bool scripted = setup->replay.data || (setup->start_game && setup->demo != SKILL_NONE);
    archive_open(&cabinet->archive, setup->store, !scripted, setup->settings);
    // The zone may be one of the menu's settings, which the archive has only just read.
    struct wall_clock clock =
        time_zone_convert(setup->machine->clock, setup->settings->cabinet_time_zone);
    set_time(cabinet, &clock);
    keep_language(cabinet);
    cabinet->coin_door = (struct coin_door){&cabinet->archive, setup->settings};
    showcases_init(&cabinet->showcases, &cabinet->archive.records.scores);
    if (!scripted && setup->store) {
        showcases_load(&cabinet->showcases, setup->store);
    }
    stage_init(&cabinet->stage, setup, &cabinet->lineup, &cabinet->archive, &cabinet->showcases);
    play_init(&cabinet->play, &cabinet->stage, &cabinet->archive, &cabinet->showcases);
    make_up_for_crash(cabinet, setup->crash);
    if (!flow_start(cabinet, error)) {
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
    play_checkpoint(&cabinet->play);
    saved_game_trust(&cabinet->play.saved_game);
    archive_close(&cabinet->archive);
    play_finish(&cabinet->play);
    stage_finish(&cabinet->stage);
    showcases_finish(&cabinet->showcases);
    free(cabinet);
}

static void turn_volume(struct cabinet *cabinet, int direction)
{
    struct settings *settings = cabinet->setup.settings;
    const struct setting *volume = setting_describe(SETTING_sound_volume);
    // In the menu a setting goes round from one end to the other. A volume key must stop there.
    if (settings->sound_volume != (direction < 0 ? volume->lowest : volume->highest)) {
        settings_menu_step(settings, SETTING_sound_volume, direction);
        archive_changed(&cabinet->archive, PART_MENU);
    }
    cabinet->muted = false;
    cabinet->volume_shown = VOLUME_SHOWN_TICKS;
    cues_play(&cabinet->cues, "cabinet/move");
}

// The keys that mean the same on every screen.
static void take_action(struct cabinet *cabinet, const struct control_event *event)
{
    if (event->action == ACTION_COIN &&
        coin_door_edge(&cabinet->coin_door, event, &cabinet->cues)) {
        event_coin(&cabinet->setup, event->player, cabinet->archive.records.books.credits);
    }
    if (!event->pressed) {
        return;
    }
    if (event->action == ACTION_SERVICE_CREDIT && event->refusal == NOT_REFUSED &&
        cabinet->screen->group != GROUP_SERVICE) {
        coin_door_service_credit(&cabinet->coin_door, &cabinet->cues);
    } else if (event->action == ACTION_POWER &&
               (event->is_built_in || !cabinet_is_locked(cabinet))) {
        cabinet->requests |= CABINET_POWER_OFF;
    } else if (event->action == ACTION_OVERLAY && !cabinet_is_locked(cabinet)) {
        cabinet->overlay_wanted = !cabinet->overlay_wanted;
    } else if (event->action == ACTION_VOLUME_UP || event->action == ACTION_VOLUME_DOWN) {
        turn_volume(cabinet, event->action == ACTION_VOLUME_UP ? 1 : -1);
    } else if (event->action == ACTION_MUTE) {
        cabinet->muted = !cabinet->muted;
        cabinet->volume_shown = VOLUME_SHOWN_TICKS;
    }
}

void cabinet_control(struct cabinet *cabinet, const struct control_event *event)
{
    if (cabinet->screen->group == GROUP_SCRIPT) {
        cabinet->overlay_wanted ^=
            event->kind == CONTROL_ACTION && event->pressed && event->action == ACTION_OVERLAY;
        return;
    }
    flow_begin_named_game(cabinet);
    if (event->pressed || event->kind == CONTROL_MOTION) {
        cabinet->idle_ticks = 0;
        cabinet->touched = true;
    }
    if (presence_note(&cabinet->play.presence, event) && cabinet->play.live) {
        cabinet->idle_ticks = 0;
    }
    teaching_control(&cabinet->teaching, event);
    if (cabinet->screen->control) {
        flow_follow(cabinet,
                    cabinet->screen->control(cabinet->screen_state, event, &cabinet->cues));
    }
    if (event->kind == CONTROL_OVERFLOW) {
        coin_door_overflow(&cabinet->coin_door);
    }
    if (event->player < 0 || event->player >= MAX_PLAYERS) {
        return;
    }
    controls_event(&cabinet->controls, event, cabinet->setup.settings->input_sensitivity);
    if (event->kind == CONTROL_ACTION) {
        take_action(cabinet, event);
    }
    if (event->kind == CONTROL_UNPLUGGED && (play_seats(&cabinet->play) & SEAT(event->player))) {
        flow_pause(cabinet, PAUSE_UNPLUGGED);
    }
}

void cabinet_interrupt(struct cabinet *cabinet)
{
    flow_pause(cabinet, PAUSE_UNSEEN);
}

// The seats at which a press of Start would get somebody playing.
static seat_set starts_to_light(const struct cabinet *cabinet)
{
    enum screen_group group = cabinet->screen->group;
    if (cabinet->screen == &paused_screen) {
        return play_seats(&cabinet->play);
    }
    if (!coin_door_can_pay(&cabinet->coin_door, 1)) {
        return 0;
    }
    if (cabinet->screen == &playing_screen) {
        return play_open_seats(&cabinet->play);
    }
    if (group != GROUP_ATTRACT && group != GROUP_LOBBY) {
        return 0;
    }
    return coin_door_can_pay(&cabinet->coin_door, 2) ? ALL_SEATS : ALL_SEATS & ~SEAT(1);
}

// `ticked` is the screen that made the game's output, and may have gone since.
static enum game_sound game_sound(const struct cabinet *cabinet, const struct screen *ticked)
{
    if (cabinet->play.live && !(ticked == &playing_screen && cabinet->screen == ticked)) {
        return GAME_SOUND_PAUSED;
    }
    bool hushed = ticked->group == GROUP_ATTRACT &&
                  (!cabinet->setup.settings->sound_attract || cabinet_is_dimmed(cabinet));
    return ticked->has_game_sound && !hushed ? GAME_SOUND_ON : GAME_SOUND_OFF;
}

static void keep_records(struct cabinet *cabinet)
{
    if (cabinet->clock % TICKS_PER_SECOND == 0) {
        books_count(&cabinet->archive.records.books, COUNTER_SECONDS_ON);
    }
    bool is_in_menu = cabinet->screen->group == GROUP_SERVICE;
    // In the menu a price goes through values that the operator does not mean.
    if (!is_in_menu) {
        books_settle(&cabinet->archive.records.books, cabinet->setup.settings);
    }
    cabinet->archive.wants_takings = is_in_menu;
    if (archive_tick(&cabinet->archive)) {
        cabinet->requests |= CABINET_SETTINGS_CHANGED | CABINET_BINDINGS_CHANGED;
    }
}

static void work_shutter(struct cabinet *cabinet)
{
    shutter_tick(&cabinet->shutter, cabinet_is_playing(cabinet));
    if (cabinet->overlay_toggled != cabinet->overlay_wanted &&
        shutter_try_change(&cabinet->shutter)) {
        cabinet->overlay_toggled = cabinet->overlay_wanted;
    }
}

void cabinet_tick(struct cabinet *cabinet, struct cabinet_output *output)
{
    flow_begin_named_game(cabinet);
    cabinet->clock++;
    cabinet->screen_ticks++;
    cabinet->idle_ticks++;
    cabinet->volume_shown -= cabinet->volume_shown > 0;

    set_time(cabinet, &cabinet->setup.machine->clock);
    if (!cabinet->play.live && cabinet->screen->group != GROUP_SCRIPT) {
        archive_time_contests(&cabinet->archive);
    }
    if (cabinet->idle_ticks == VISIT_TICKS) {
        cabinet->ending.group = (struct group){0};
    }
    const struct screen *ticked = cabinet->screen;
    struct game_output game = {0};
    flow_tick(cabinet, controls_tick(&cabinet->controls), &game);

    work_shutter(cabinet);
    keep_language(cabinet);
    coin_door_tick(&cabinet->coin_door);
    keep_records(cabinet);

    *output = (struct cabinet_output){
        .sound = {.cabinet = cabinet->cues,
                  .game_sound = game_sound(cabinet, ticked),
                  .volume = cabinet->muted ? 0 : cabinet->setup.settings->sound_volume},
        .start_lamps = starts_to_light(cabinet),
        .refuse_coins = coin_door_is_full(&cabinet->coin_door),
        .screen_off = cabinet->screen->group == GROUP_CLOSED,
    };
    if (output->sound.game_sound == GAME_SOUND_ON) {
        const struct game_type *type = cabinet->stage.session.type;
        output->sound.game = game.cues;
        output->sound.game_bank = type ? type->sounds : NULL;
    }
    if (ticked->group == GROUP_GAME) {
        memcpy(output->rumble, game.rumble, sizeof output->rumble);
    }
    cabinet->cues = (struct cues){0};
}

bool cabinet_is_playing(const struct cabinet *cabinet)
{
    return cabinet->screen == &playing_screen;
}

bool cabinet_has_game_on(const struct cabinet *cabinet)
{
    return cabinet->screen->group == GROUP_GAME || cabinet->screen->group == GROUP_SCRIPT;
}

bool cabinet_is_locked(const struct cabinet *cabinet)
{
    return service_is_locked(&cabinet->service) &&
           (cabinet->screen->group != GROUP_SERVICE || cabinet->asks_for_pin);
}

bool cabinet_holds_picture(const struct cabinet *cabinet)
{
    return cabinet->shutter.is_held;
}

bool cabinet_shows_play(const struct cabinet *cabinet)
{
    return cabinet->screen->has_game_sound;
}

bool cabinet_shows_overlay(const struct cabinet *cabinet)
{
    return cabinet->setup.settings->timing_overlay != cabinet->overlay_toggled;
}

bool cabinet_revise_tick(struct cabinet *cabinet)
{
    return cabinet_is_playing(cabinet) && play_revise(&cabinet->play, &cabinet->controls);
}

unsigned cabinet_take_requests(struct cabinet *cabinet)
{
    unsigned requests = cabinet->requests | (cabinet->stage.is_new ? CABINET_REHEARSE : 0);
    cabinet->requests = 0;
    cabinet->stage.is_new = false;
    return requests;
}

void cabinet_describe(struct cabinet *cabinet, float blend, struct scene *scene)
{
    flow_begin_named_game(cabinet);
    picture_describe(cabinet, blend, scene, &cabinet->controls.map);
}

void cabinet_describe_ahead(struct cabinet *cabinet, int ticks, float blend, struct scene *scene)
{
    struct touch_map unused;
    play_run_ahead(&cabinet->play, ticks);
    picture_describe(cabinet, blend, scene, &unused);
    play_come_back(&cabinet->play);
}

void cabinet_rehearse(const struct cabinet *cabinet, struct scene *scene)
{
    const struct session *session = &cabinet->stage.session;
    if (session->type) {
        scene_canvas(scene);
        game_rehearse(session,
                      &(struct game_view){1, .cocktail = cabinet->setup.settings->cabinet_cocktail},
                      scene);
    }
}

// Its game is the one that is played, chosen or featured.
void cabinet_describe_marquee(const struct cabinet *cabinet, struct scene *scene)
{
    const struct session *session = &cabinet->stage.session;
    enum screen_group group = cabinet->screen->group;
    bool is_staged = cabinet_has_game_on(cabinet) || cabinet->screen_state == &cabinet->ending;
    const struct offer *offer =
        is_staged && session->type ? lineup_find(&cabinet->lineup, session->mode)
        : group == GROUP_LOBBY     ? cabinet->choice.order.offer
                                   : lineup_step(&cabinet->lineup, cabinet->attract.featured, 0);
    const struct game_mode *mode = offer->mode;
    struct table_name table =
        table_name_for(offer->game->id, mode->id, mode->min_players,
                       mode->has_tall_field && cabinet->setup.machine->tall, false);
    struct board board = board_of_table(&cabinet->lineup, &cabinet->archive, table.text);
    board.offer = offer;
    describe_marquee(scene, &cabinet->lineup, &cabinet->archive, &board);
}

bool cabinet_is_upside_down(const struct cabinet *cabinet)
{
    const struct session *session = &cabinet->stage.session;
    return cabinet->screen->group == GROUP_GAME &&
           seating_turns_picture(&cabinet->play.seating, session, session->status.turn,
                                 cabinet->setup.settings->cabinet_cocktail);
}

struct crash cabinet_debts(const struct cabinet *cabinet)
{
    bool is_live = cabinet->play.live,
         was_paid = is_live && !cabinet->setup.settings->coins_free_play;
    int stake = was_paid ? seat_count(cabinet->stage.session.people) : 0;
    return (struct crash){(int)cabinet->archive.records.books.credits + stake, is_live};
}

struct sound_need cabinet_sound_need(const struct cabinet *cabinet)
{
    return cabinet->archive.records.sound;
}

void cabinet_remember_sound_need(struct cabinet *cabinet, struct sound_need need)
{
    struct sound_need *kept = &cabinet->archive.records.sound;
    if (need.device != 0 && (need.device != kept->device || need.queue_ms != kept->queue_ms)) {
        *kept = need;
        archive_changed(&cabinet->archive, PART_SOUND);
    }
}

const char *cabinet_mode_on_trial(const struct cabinet *cabinet)
{
    const struct mode_trial *trial = &cabinet->service.mode_trial;
    return trial->ticks_left > 0 ? trial->mode : NULL;
}

const struct bindings *cabinet_bindings(const struct cabinet *cabinet)
{
    return &cabinet->archive.records.bindings;
}

struct cabinet_summary cabinet_summary(const struct cabinet *cabinet)
{
    const struct session *session = &cabinet->stage.session;
    struct cabinet_summary summary = {.screen = cabinet->screen->name};
    if (session->type) {
        summary.game = session->type->id;
        summary.mode = session->mode->id;
        summary.ticks = session->ticks;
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
    flow_begin_named_game(cabinet);
    play_commit(&cabinet->play);
    return recorder_snapshot(&cabinet->play.recorder, &cabinet->stage.session);
}
