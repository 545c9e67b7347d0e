// The life of a live game, tick by tick.
#include "play.h"

#include "base/seconds.h"

#include <assert.h>
#include <string.h>

// A restored game that has gone on for this long is not what crashed the program.
#define TRUST_TICKS SECONDS(10)
// After this long with no revision, the display is taken to be a 60 Hz one, and copying stops.
#define REVISION_PATIENCE_TICKS 30

void play_init(struct play *play, struct stage *stage, struct archive *archive,
               struct showcases *showcases)
{
    play->stage = stage;
    play->archive = archive;
    play->showcases = showcases;
    play->ticks_since_revision = REVISION_PATIENCE_TICKS;
    recorder_init(&play->recorder);
    saved_game_init(&play->saved_game, archive, &play->recorder);
    session_init(&play->open.before);
    session_init(&play->present);
    highlight_init(&play->highlight);
}

void play_finish(struct play *play)
{
    recorder_finish(&play->recorder);
    session_finish(&play->open.before);
    session_finish(&play->present);
    highlight_finish(&play->highlight);
}

static void go_live(struct play *play, seat_set seats)
{
    play->live = play->stage->attended = true;
    play->restored_ticks = play->stage->session.ticks;
    play->slow_clock = (struct slow_clock){0};
    play->presence = (struct presence){0};
    memset(play->fire_assists, 0, sizeof play->fire_assists);
    seating_begin(&play->seating, &play->stage->session, seats);
    stage_race_record(play->stage);
    highlight_begin(&play->highlight, &play->stage->session);
    // A restored game does not say who touched what, and nobody is to lose their name by that.
    play->have_played = play->restored_ticks > 0 ? play->stage->session.status.players : 0;
}

void play_begin(struct play *play, seat_set seats)
{
    assert(!play->live);
    recorder_begin(&play->recorder, &play->stage->session, &play->stage->content);
    // The game reaches the disk before its price does: a power cut in between favours the player.
    saved_game_begin(&play->saved_game);
    archive_count_play(play->archive, play->stage->session.type->id);
    go_live(play, seats);
}

enum restored play_restore(struct play *play, const char *boot_id)
{
    struct stage *stage = play->stage;
    enum restored restored = saved_game_restore(
        &play->saved_game, boot_id, &stage->lineup->catalogue, &stage->session, &play->recorder);
    if (restored != RESTORED_NOTHING) {
        game_load(stage->session.type, GAME_WHOLE);
        stage->is_new = true;
        go_live(play, 0);
    }
    return restored;
}

static bool is_a_move(struct player_input input)
{
    return !(input.held & HELD_AWAY) && ((input.held & ~HELD_JOIN) || input.stick_x ||
                                         input.stick_y || input.pointer_x || input.pointer_y);
}

static void record(struct play *play, const struct game_input *input)
{
    const struct session *session = &play->stage->session;
    recorder_add(&play->recorder, session, input);
    highlight_add(&play->highlight, session, input);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        bool is_playing =
            (session->status.players & SEAT(player)) && is_a_move(input->players[player]);
        play->have_played |= is_playing ? SEAT(player) : 0;
    }
    if (session->ticks % TICKS_PER_SECOND == 0) {
        books_count(&play->archive->records.books, COUNTER_SECONDS_PLAYED);
    }
    if (session->ticks >= play->restored_ticks + TRUST_TICKS) {
        saved_game_trust(&play->saved_game);
    }
    if (play->recorder.full) {
        saved_game_discard(&play->saved_game);
    }
}

// Records the open tick, if there is one, and adds what it wants heard and felt to `output`.
static void commit(struct play *play, struct game_output *output)
{
    struct open_tick *open = &play->open;
    if (!open->is_open) {
        return;
    }
    open->is_open = false;
    record(play, &open->input);
    const struct cues *cues = &open->output.cues;
    for (int i = 0; i < cues->played.count; i++) {
        cue_list_add(&output->cues.played, cues->played.cues[i]);
    }
    output->cues.held = play->slow_clock.held = cues->held;
    const struct settings *settings = play->stage->settings;
    seating_route_rumble(&play->seating, &play->stage->session, settings->cabinet_cocktail,
                         open->output.rumble);
    for (int seat = 0; seat < MAX_PLAYERS && settings->input_rumble; seat++) {
        if (open->output.rumble[seat].percent > 0) {
            output->rumble[seat] = open->output.rumble[seat];
        }
    }
}

void play_commit(struct play *play)
{
    commit(play, &(struct game_output){0});
}

void play_checkpoint(struct play *play)
{
    if (play->live) {
        play_commit(play);
        recorder_checkpoint(&play->recorder, &play->stage->session);
    }
}

struct placing play_conclude(struct play *play, bool was_restored)
{
    play_commit(play);
    play->live = false;
    struct recorder *recorder = &play->recorder;
    struct placing placing =
        file_game(play->archive, &play->saved_game, recorder, &play->stage->session, was_restored);
    if (placing.is_best) {
        showcases_keep(play->showcases, placing.table.text,
                       (struct bytes){recorder->data, recorder->size});
    }
    return placing;
}

// Fills in the input of the people who are there.
static void read_controls(const struct play *play, const struct controls *controls,
                          struct game_input *input)
{
    const struct session *session = &play->stage->session;
    seat_set here = session->status.players & ~presence_away(&play->presence);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (here & SEAT(player)) {
            input->players[player] = seating_input(&play->seating, session, controls, player,
                                                   play->stage->settings->cabinet_cocktail);
        }
    }
}

static void mark_away(struct game_input *input, seat_set away)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (away & SEAT(player)) {
            input->players[player] = (struct player_input){.held = HELD_AWAY};
        }
    }
}

static void run_open_tick(struct play *play)
{
    play->open.output = (struct game_output){0};
    session_step(&play->stage->session, &play->open.input, &play->open.output);
    play->open.is_open = true;
}

// Returns false if a slow game leaves this tick out.
static bool apply_assists(struct play *play, struct game_input *input)
{
    const struct session *session = &play->stage->session;
    for (int player = 0; player < MAX_PLAYERS && (session->options.assists & ASSIST_FIRE);
         player++) {
        input->players[player] =
            assist_fire(&play->fire_assists[player], session->mode->firing, input->players[player]);
    }
    return !(session->options.assists & ASSIST_SLOW) || slow_clock_tick(&play->slow_clock, input);
}

void play_tick(struct play *play, const struct controls *controls, seat_set joining,
               struct game_output *output)
{
    struct session *session = &play->stage->session;
    struct game_input input = {0};
    commit(play, output);
    if (session->status.over) {
        return; // The tick that was open has been run again, and has ended the game.
    }
    presence_tick(&play->presence, &play->seating, session,
                  play->stage->settings->cabinet_cocktail);
    read_controls(play, controls, &input);
    if (!apply_assists(play, &input) && joining == 0) {
        output->cues.held = play->slow_clock.held;
        return;
    }
    mark_away(&input, presence_away(&play->presence));
    session_autopilot(session, SKILL_NONE, &input);
    seat_set newcomers = players_at_seats(&play->seating, joining);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (newcomers & SEAT(player)) {
            input.players[player] = (struct player_input){.held = HELD_JOIN};
            archive_count_play(play->archive, play->stage->session.type->id);
        }
    }
    play->ticks_since_revision += play->ticks_since_revision < REVISION_PATIENCE_TICKS;
    bool stays_open = play->ticks_since_revision < REVISION_PATIENCE_TICKS && joining == 0 &&
                      !(session->options.assists & (ASSIST_SLOW | ASSIST_FIRE));
    if (stays_open) {
        session_copy(&play->open.before, session);
    }
    play->open.input = input;
    run_open_tick(play);
    stage_keep_pace(play->stage);
    if (!stays_open || session->status.over) {
        commit(play, output);
    }
    if (joining != 0) {
        play_checkpoint(play); // As at the start, the game reaches the disk before its price.
    }
}

bool play_revise(struct play *play, struct controls *controls)
{
    struct session *session = &play->stage->session;
    play->ticks_since_revision = 0;
    if (!play->open.is_open) {
        return false;
    }
    bool caught_up = controls_catch_up(controls, play_seats(play),
                                       session->mode->steering == STEER_BY_DIRECTION);
    struct game_input newest = play->open.input;
    read_controls(play, controls, &newest);
    if (memcmp(&newest, &play->open.input, sizeof newest) != 0) {
        play->open.input = newest;
        session_copy(session, &play->open.before);
        run_open_tick(play);
    }
    return caught_up;
}

void play_run_ahead(struct play *play, int ticks)
{
    struct session *session = &play->stage->session;
    session_copy(&play->present, session);
    for (int i = 0; i < ticks && !session->status.over; i++) {
        session_step(session, &play->open.input, &(struct game_output){0});
    }
}

void play_come_back(struct play *play)
{
    session_copy(&play->stage->session, &play->present);
}

seat_set play_seats(const struct play *play)
{
    return play->seating.unclaimed
               ? ALL_SEATS
               : seats_of_players(&play->seating, play->stage->session.status.players);
}

bool play_is_deserted(const struct play *play)
{
    return presence_away(&play->presence) == play->stage->session.status.players;
}

seat_set play_open_seats(const struct play *play)
{
    return seats_of_players(&play->seating, stage_places_on_offer(play->stage));
}

float play_blend(const struct play *play, float blend)
{
    bool slow = play->stage->session.options.assists & ASSIST_SLOW;
    return slow ? slow_clock_blend(&play->slow_clock, blend) : blend;
}
