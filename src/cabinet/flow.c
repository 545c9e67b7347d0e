// The map of the screens: what each is given, and where each answer leads. docs/architecture.md
// has it as a drawing.
#include "base/log.h"
#include "events.h"
#include "parts.h"
#include "screens/closed.h"

// Outside the opening hours the cabinet stays awake for this long after a coin or a press, and for
// a moment after it is switched on, to show that it works.
#define AWAKE_TICKS MINUTES(2)
#define AWAKE_AT_START_TICKS SECONDS(10)

static void wire_screens(struct cabinet *cabinet)
{
    struct lineup *lineup = &cabinet->lineup;
    struct coin_door *coin_door = &cabinet->coin_door;
    struct archive *archive = &cabinet->archive;
    struct stage *stage = &cabinet->stage;
    struct play *play = &cabinet->play;
    const struct cabinet_setup *setup = &cabinet->setup;
    cabinet->attract = (struct attract){
        lineup,          coin_door,           archive, stage, random_seeded(~setup->seed),
        setup->pictures, setup->picture_count};
    cabinet->choice = (struct choice){lineup, coin_door, stage};
    cabinet->playing = (struct playing){play, coin_door, &cabinet->pause};
    cabinet->pause = (struct pause){play};
    cabinet->ending = (struct ending){play, coin_door};
    cabinet->script =
        (struct script){stage, &play->recorder, setup->replay.data ? SKILL_NONE : setup->demo};
    cabinet->teaching = (struct teaching){setup->settings, archive, &cabinet->controls, coin_door,
                                          lineup_has_second_button(lineup)};
    service_init(&cabinet->service, setup->settings, archive, setup->machine, lineup, coin_door,
                 &cabinet->teaching);
}

static struct answer enter_game(struct cabinet *cabinet)
{
    controls_enter_game(&cabinet->controls);
    return playing_open(&cabinet->playing);
}

// The mode may have left the list, or the day may have changed, since the order was made.
static bool can_start(const struct cabinet *cabinet, struct order order)
{
    struct order challenge = lineup_challenge(&cabinet->lineup);
    return lineup_step(&cabinet->lineup, order.offer, 0) == order.offer &&
           (order.challenge_day == 0 ||
            (order.challenge_day == challenge.challenge_day && order.offer == challenge.offer)) &&
           coin_door_can_pay(&cabinet->coin_door, seat_count(order.seats));
}

static struct answer start_game(struct cabinet *cabinet, struct order order)
{
    const struct game_mode *mode = order.offer->mode;
    order.seats =
        seats_fitted(mode->open ? order.seats & FIRST_SEATS(mode->max_players) : order.seats,
                     mode->min_players, mode->max_players);
    if (!can_start(cabinet, order)) {
        return (struct answer){GO_CHOICE, .order = order};
    }
    struct error error;
    if (!stage_start(&cabinet->stage, order, random_next(&cabinet->random), 1, &error)) {
        log_error("%s cannot start: %s", order.offer->game->id, error.text);
        cues_play(&cabinet->cues, "cabinet/deny");
        return attract_open(&cabinet->attract, NULL);
    }
    coin_door_pay(&cabinet->coin_door, seat_count(order.seats));
    play_begin(&cabinet->play, order.seats);
    event_start(&cabinet->setup, &cabinet->stage.session, order.seats);
    cabinet->playing = (struct playing){&cabinet->play, &cabinet->coin_door, &cabinet->pause};
    cabinet->pause.ticks_taken = 0;
    return enter_game(cabinet);
}

static struct answer pause_game(struct cabinet *cabinet, enum pause_reason reason)
{
    play_checkpoint(&cabinet->play);
    cues_play(&cabinet->cues, "cabinet/pause");
    return pause_open(&cabinet->pause, reason);
}

static struct placing conclude(struct cabinet *cabinet, bool was_restored)
{
    const struct session *session = &cabinet->stage.session;
    const int *seat_of = cabinet->play.seating.seat_of;
    struct placing placing = play_conclude(&cabinet->play, was_restored);
    struct board board = board_of_game(&cabinet->lineup, &cabinet->archive, session);
    event_ending(&cabinet->setup, session, seat_of);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int rank = score_table_rank(board.table, &placing.scores[player]);
        if (rank != NO_RANK) {
            event_high_score(&cabinet->setup, seat_of[player], board.table->name, rank,
                             placing.scores[player].points);
        }
    }
    return placing;
}

// Carries out an answer, and returns the one that follows from it.
static struct answer carry_out(struct cabinet *cabinet, struct answer wish)
{
    switch (wish.next) {
    case GO_ATTRACT:
        cabinet->playing.has_refunded = false;
        return attract_open(&cabinet->attract, wish.order.offer);
    case GO_CHOICE:
        cabinet->playing.has_refunded = false;
        cues_play(&cabinet->cues, "cabinet/select");
        return choice_open(&cabinet->choice, wish.order);
    case START_GAME:
        return start_game(cabinet, wish.order);
    case PAUSE_GAME:
        return pause_game(cabinet, PAUSE_ASKED);
    case RESUME_GAME:
        return enter_game(cabinet);
    case END_GAME:
        playing_refund(&cabinet->playing, wish.order.seats);
        return ending_open(&cabinet->ending, conclude(cabinet, false), wish.order.seats == 0);
    case ABANDON_GAME:
        playing_refund(&cabinet->playing, 0);
        conclude(cabinet, false);
        return answer(GO_ATTRACT);
    case GO_SERVICE:
        return service_return(&cabinet->service);
    case LEAVE_SERVICE:
        if (!cabinet->play.live) {
            return answer(GO_ATTRACT);
        }
        // A game that has waited behind a forgotten menu has not been deserted.
        cabinet->idle_ticks = cabinet->asks_for_pin ? cabinet->idle_ticks : 0;
        // Whoever comes back from a locked menu may be a player, whose pauses are limited.
        return pause_open(&cabinet->pause,
                          service_is_locked(&cabinet->service) ? PAUSE_ASKED : PAUSE_SERVICE);
    default:
        return wish;
    }
}

void flow_follow(struct cabinet *cabinet, struct answer answer)
{
    cabinet->requests |= answer.requests;
    while (answer.next != STAY && answer.next != SHOW) {
        answer = carry_out(cabinet, answer);
        cabinet->requests |= answer.requests;
    }
    if (answer.next == SHOW) {
        shutter_change(&cabinet->shutter);
        cabinet->asks_for_pin &= answer.screen == cabinet->screen;
        cabinet->screen = answer.screen;
        cabinet->screen_state = answer.state;
        cabinet->screen_ticks = 0;
        cabinet->touched = false;
        touch_map_forget(&cabinet->controls.map);
        if (answer.screen == &choice_screen) {
            event_choice(&cabinet->setup, cabinet->choice.order);
        }
    }
}

void flow_pause(struct cabinet *cabinet, enum pause_reason reason)
{
    if (cabinet->screen == &paused_screen) {
        // The wait starts again, but a screen that comes and goes is no news.
        cabinet->idle_ticks = 0;
        cabinet->pause.reason = reason == PAUSE_UNSEEN ? cabinet->pause.reason : reason;
    } else if (cabinet->screen->group == GROUP_GAME) {
        flow_begin_named_game(cabinet);
        flow_follow(cabinet, pause_game(cabinet, reason));
    }
}

static bool stage_named_game(struct cabinet *cabinet, struct error *error)
{
    return stage_start(&cabinet->stage, cabinet->named_game, cabinet->setup.seed,
                       max_int(cabinet->setup.start_level, 1), error);
}

void flow_begin_named_game(struct cabinet *cabinet)
{
    const struct offer *offer = cabinet->named_game.offer;
    if (!offer) {
        return;
    }
    if (offer->mode->has_tall_field) {
        stage_named_game(cabinet, &(struct error){0}); // It has started once, so it will again.
    }
    if (cabinet->setup.demo != SKILL_NONE) {
        script_begin(&cabinet->script, &cabinet->stage.content);
    } else {
        play_begin(&cabinet->play, 0);
    }
    event_start(&cabinet->setup, &cabinet->stage.session, cabinet->named_game.seats);
    cabinet->named_game.offer = NULL;
}

static bool start_named_game(struct cabinet *cabinet, struct error *error)
{
    const struct cabinet_setup *setup = &cabinet->setup;
    const struct game_mode *mode =
        setup->start_mode ? setup->start_mode : setup->start_game->modes[0];
    cabinet->named_game =
        (struct order){lineup_find(&cabinet->lineup, mode),
                       FIRST_SEATS(max_int(setup->start_players, mode->min_players)),
                       .challenge_day = setup->start_challenge};
    flow_follow(cabinet, setup->demo != SKILL_NONE ? scripted_open(&cabinet->script)
                                                   : show(&playing_screen, &cabinet->playing));
    return stage_named_game(cabinet, error);
}

static bool start_replay(struct cabinet *cabinet, struct error *error)
{
    struct playback *playback = &cabinet->stage.playback;
    if (!stage_start_replay(&cabinet->stage, cabinet->setup.replay)) {
        *error = playback->error;
        return false;
    }
    script_begin(&cabinet->script, &playback->content);
    flow_follow(cabinet, scripted_open(&cabinet->script));
    return playback_check_ahead(playback, error);
}

static struct answer restore_game(struct cabinet *cabinet)
{
    switch (play_restore(&cabinet->play, cabinet->setup.boot_id)) {
    case RESTORED_UNFINISHED:
        return pause_game(cabinet, PAUSE_RESTORED);
    case RESTORED_FINISHED:
        return ending_open(&cabinet->ending, conclude(cabinet, true), false);
    default:
        return answer(GO_ATTRACT);
    }
}

bool flow_start(struct cabinet *cabinet, struct error *error)
{
    const struct cabinet_setup *setup = &cabinet->setup;
    wire_screens(cabinet);
    if (setup->replay.data) {
        return start_replay(cabinet, error);
    }
    if (!setup->start_game || setup->demo == SKILL_NONE) {
        flow_follow(cabinet, restore_game(cabinet));
    }
    if (setup->start_game && cabinet->play.live) {
        play_conclude(&cabinet->play, false);
    }
    return !setup->start_game || start_named_game(cabinet, error);
}

static void keep_opening_hours(struct cabinet *cabinet)
{
    bool closed = cabinet->screen == &closed_screen;
    if (cabinet->clock % SECONDS(1) != 0 || !(closed || cabinet->screen->group == GROUP_ATTRACT)) {
        return;
    }
    bool left_alone = cabinet->idle_ticks >=
                      (cabinet->idle_ticks == cabinet->clock ? AWAKE_AT_START_TICKS : AWAKE_TICKS);
    bool due = cabinet->archive.calendar.today != NO_DAY &&
               is_closing_time(cabinet->setup.settings, cabinet->setup.machine->clock.local);
    if (closed && !due) {
        cabinet->idle_ticks = 0;
        flow_follow(cabinet, answer(GO_ATTRACT));
    } else if (!closed && due && left_alone) {
        archive_save_hours(&cabinet->archive); // The power may well go next.
        flow_follow(cabinet, show(&closed_screen, NULL));
    }
}

// The seats whose own controls may ask for the menu. Behind a lock they may be a stranger's, who
// must not take the screen from those who have paid for it.
static seat_set heeded_seats(const struct cabinet *cabinet)
{
    const struct ending *ending = &cabinet->ending;
    bool is_in_use = cabinet->play.live ||
                     (cabinet->screen_state == ending && (ending->signers & ~ending->have_signed));
    return is_in_use && service_is_locked(&cabinet->service) ? play_seats(&cabinet->play)
                                                             : ALL_SEATS;
}

// Returns whether the menu, or its keypad, has taken over.
static bool answer_summons(struct cabinet *cabinet, struct presses *presses)
{
    enum screen_group group = cabinet->screen->group;
    seat_set running = cabinet->screen == &playing_screen ? play_seats(&cabinet->play) : 0;
    if (group == GROUP_SERVICE || group == GROUP_SCRIPT ||
        !service_is_summoned(&cabinet->service, &cabinet->controls, presses, heeded_seats(cabinet),
                             running)) {
        return false;
    }
    bool locked = service_is_locked(&cabinet->service);
    if (locked && cabinet->play.live && !pause_is_allowed(&cabinet->pause)) {
        cues_play(&cabinet->cues, "cabinet/deny");
        return false;
    }
    flow_pause(cabinet, PAUSE_SERVICE);
    flow_follow(cabinet, service_open(&cabinet->service));
    cabinet->asks_for_pin = locked;
    return true;
}

// Anybody may be at the keypad, so a game that waits behind it uses up its pause as well.
static void keep_pause_limit(struct cabinet *cabinet)
{
    struct pause *pause = &cabinet->pause;
    bool at_keypad = cabinet->asks_for_pin && cabinet->play.live;
    bool stands_still = cabinet->screen->group == GROUP_GAME && cabinet->screen != &playing_screen;
    pause->ticks_taken += at_keypad || (stands_still && pause->reason == PAUSE_ASKED);
    if (at_keypad && !pause_is_allowed(pause)) {
        flow_follow(cabinet, answer(LEAVE_SERVICE));
    }
}

int64_t flow_ticks_to_answer(const struct cabinet *cabinet)
{
    int64_t all = DESERTED_TICKS - cabinet->idle_ticks;
    int64_t some = cabinet->screen == &playing_screen
                       ? presence_ticks_to_answer(&cabinet->play.presence)
                       : INT64_MAX;
    return cabinet->screen->group == GROUP_GAME && all <= ANSWER_TICKS && all < some ? all : some;
}

static void mind_desertion(struct cabinet *cabinet)
{
    int64_t left = flow_ticks_to_answer(cabinet);
    if (left == ANSWER_TICKS || (left <= SECONDS(5) && left % SECONDS(1) == 0)) {
        cues_play(&cabinet->cues, "cabinet/countdown");
    }
    enum screen_group group = cabinet->screen->group;
    if (cabinet->idle_ticks >= DESERTED_TICKS &&
        (group == GROUP_LOBBY || group == GROUP_GAME || cabinet->asks_for_pin)) {
        flow_follow(cabinet, answer(cabinet->play.live ? ABANDON_GAME : GO_ATTRACT));
    }
}

static void tick_screen(struct cabinet *cabinet, struct presses presses, struct game_output *game)
{
    enum screen_group group = cabinet->screen->group;
    bool nobody_plays = group == GROUP_ATTRACT || cabinet->screen_state == &cabinet->choice;
    bool may_teach = nobody_plays && !service_is_locked(&cabinet->service);
    flow_follow(cabinet, teaching_watch(&cabinet->teaching, may_teach, &cabinet->cues));

    const struct screen *screen = cabinet->screen;
    // A held stick repeats no faster than its steps can be shown.
    if (!screen->is_steady && !shutter_is_open(&cabinet->shutter)) {
        presses = presses_without_repeats(presses);
    }
    if (screen->group == GROUP_SERVICE && !screen->control) {
        presses = presses_with_enter_as_fire(presses, &cabinet->controls);
    }
    seat_set people = cabinet->stage.session.people;
    struct screen_tick tick = {presses,
                               &cabinet->controls,
                               cabinet->screen_ticks,
                               screen_idle_ticks(cabinet),
                               cabinet->touched,
                               &cabinet->cues,
                               game};
    struct answer answer = screen->tick(cabinet->screen_state, &tick);
    for (int player = 0; player < MAX_PLAYERS && screen == &playing_screen; player++) {
        if (cabinet->stage.session.people & ~people & SEAT(player)) {
            event_join(&cabinet->setup, cabinet->play.seating.seat_of[player]);
        }
    }
    if (answer.requests & CABINET_FINISHED) {
        event_ending(&cabinet->setup, &cabinet->stage.session, (const int[]){0, 1, 2, 3});
    }
    flow_follow(cabinet, answer);
    // Most presses do nothing on an attract page. Those that do something are heard.
    bool is_heeded = group != GROUP_ATTRACT || cabinet->cues.played.count > 0;
    if (!screen->is_steady && is_heeded && (presses.any || presses.spin || presses.tapped)) {
        shutter_change(&cabinet->shutter);
    }
}

void flow_tick(struct cabinet *cabinet, struct presses presses, struct game_output *game)
{
    service_tick(&cabinet->service);
    if (mode_trial_tick(&cabinet->service, cabinet->screen->group == GROUP_SERVICE)) {
        flow_follow(cabinet, (struct answer){.requests = CABINET_SETTINGS_CHANGED});
    }
    if (!answer_summons(cabinet, &presses)) {
        tick_screen(cabinet, presses, game);
    }
    keep_pause_limit(cabinet);
    mind_desertion(cabinet);
    keep_opening_hours(cabinet);
}
