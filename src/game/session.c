// Starts a game with checked options, and steps it.
#include "session.h"

#include "base/memory.h"
#include "base/running_game.h"

#include <stdlib.h>
#include <string.h>

void session_init(struct session *session)
{
    *session =
        (struct session){.state = allocate(MAX_STATE_SIZE), .pilot = allocate(MAX_STATE_SIZE)};
}

void session_finish(struct session *session)
{
    free(session->state);
    free(session->pilot);
}

static bool check_option(const char *name, int32_t value, int low, int high, struct error *error)
{
    return (value >= low && value <= high) ||
           fail(error, "impossible options: %s is %d, not %d to %d", name, value, low, high);
}

static bool check_seats(const struct game_mode *mode, seat_set seats, struct error *error)
{
    int players = seat_count(seats);
    return check_option("players", players, mode->min_players, mode->max_players, error) &&
           (!(seats & ~FIRST_SEATS(mode->open ? mode->max_players : players)) ||
            fail(error, "impossible options: the mode has no such seats"));
}

static bool check_options(const struct game_mode *mode, const struct game_options *options,
                          struct error *error)
{
    return check_seats(mode, options->seats, error) &&
           check_option("rules", (int32_t)options->rules_version, 1, (int)mode->rules_version,
                        error) &&
           check_option("tall", options->tall, 0, mode->has_tall_field, error) &&
           check_option("level", options->first_level, 1, MAX_FIRST_LEVEL, error) &&
           check_option("lives", options->lives, 1, MAX_LIVES, error) &&
           check_option("extra life", options->extra_life_score, 0, MAX_SCORE, error) &&
           check_option("difficulty", options->difficulty, DIFFICULTY_EASY, DIFFICULTY_HARD, error);
}

// The cabinet indexes tables by a status and stores it, so nothing in it may be out of range.
static struct game_status checked_status(const struct session *session)
{
    const struct game_mode *mode = session->mode;
    game_enter(session->type);
    struct game_status status = mode->code.status(session->state);
    game_leave();
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        status.scores[seat] = clamp_int(status.scores[seat], 0, MAX_SCORE);
        status.levels[seat] = max_int(status.levels[seat], 0);
        status.rounds_won[seat] = max_int(status.rounds_won[seat], 0);
    }
    seat_set seats = FIRST_SEATS(mode->max_players);
    status.players = status.players & seats ? status.players & seats : session->people;
    status.open_seats &= mode->open ? seats & ~status.players : 0;
    status.computers &= mode->code.autopilot ? FIRST_SEATS(MAX_PLAYERS) & ~status.players : 0;
    status.is_decided = status.is_decided || status.over;
    status.winners &= FIRST_SEATS(MAX_PLAYERS);
    status.final_ticks = max_int(status.final_ticks, 0);
    status.rivals = clamp_int(status.rivals, 0, SKILL_EXPERT - SKILL_NOVICE);
    status.team_size = clamp_int(status.team_size, 0, MAX_PLAYERS);
    status.turn = clamp_int(status.turn, 0, mode->max_players - 1);
    return status;
}

bool session_start(struct session *session, const struct game_type *type,
                   const struct game_mode *mode, const struct game_options *options,
                   const struct game_content *content, struct error *error)
{
    *session = (struct session){.state = session->state, .pilot = session->pilot};
    if (!game_load(type, GAME_CODE)) {
        return fail(error, "%s", type->fault);
    }
    memset(session->state, 0, mode->code.state_size);
    memset(session->pilot, 0, mode->code.pilot_size);
    game_enter(type);
    bool started = check_options(mode, options, error) &&
                   mode->code.start(session->state, options, content, error);
    game_leave();
    if (!started) {
        return false;
    }
    session->type = type;
    session->mode = mode;
    session->options = *options;
    session->people = options->seats;
    session->status = checked_status(session);
    return true;
}

static seat_set marked_away(const struct game_input *input)
{
    seat_set away = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        away |= input->players[seat].held & HELD_AWAY ? SEAT(seat) : 0;
    }
    return away;
}

// A person's score stands still while they are away. A team's is still being played for.
static void take_status(struct session *session, seat_set away)
{
    struct game_status status = checked_status(session);
    for (int seat = 0; seat < MAX_PLAYERS && session->mode->company != COMPANY_TEAM; seat++) {
        if (away & SEAT(seat)) {
            session->unearned[seat] = status.scores[seat] - session->status.scores[seat];
        }
        status.scores[seat] = max_int(status.scores[seat] - session->unearned[seat], 0);
    }
    session->status = status;
}

void session_step(struct session *session, const struct game_input *input,
                  struct game_output *output)
{
    struct game_input unmarked = *input;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        unmarked.players[seat].held &= ~HELD_AWAY;
        session->people |=
            input->players[seat].held & HELD_JOIN ? session->status.open_seats & SEAT(seat) : 0;
    }
    game_enter(session->type);
    session->mode->code.tick(session->state, &unmarked, output);
    game_leave();
    output->cues.played.count = clamp_int(output->cues.played.count, 0, MAX_CUES);
    output->cues.held.count = clamp_int(output->cues.held.count, 0, MAX_CUES);
    take_status(session, marked_away(input));
    session->ticks++;
}

uint64_t session_hash(const struct session *session)
{
    const struct mode_code *code = &session->mode->code;
    game_enter(session->type);
    uint64_t hash =
        code->hash ? code->hash(session->state) : status_hash(code->status(session->state));
    game_leave();
    return hash;
}

struct feat session_feat(const struct session *session, int seat)
{
    const struct mode_code *code = &session->mode->code;
    game_enter(session->type);
    struct feat feat = code->feat ? code->feat(session->state, seat) : (struct feat){0};
    game_leave();
    return feat;
}

void session_copy(struct session *to, const struct session *from)
{
    struct session copy = *from;
    copy.state = memcpy(to->state, from->state, from->mode->code.state_size);
    copy.pilot = to->pilot;
    *to = copy;
}

void session_autopilot(struct session *session, enum skill stand_in, struct game_input *input)
{
    const struct game_status *status = &session->status;
    seat_set away = marked_away(input);
    if (!session->mode->code.autopilot ||
        (stand_in == SKILL_NONE && (status->computers | away) == 0)) {
        return;
    }
    enum skill skills[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        skills[seat] = status->computers & SEAT(seat) ? (enum skill)(SKILL_NOVICE + status->rivals)
                       : away & SEAT(seat)            ? SKILL_NOVICE
                       : status->players & SEAT(seat) ? stand_in
                                                      : SKILL_NONE;
    }
    game_enter(session->type);
    session->mode->code.autopilot(session->state, session->pilot, skills, input);
    game_leave();
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        input->players[seat].held |= away & SEAT(seat) ? HELD_AWAY : 0;
    }
}

seat_set session_winners(const struct session *session)
{
    const struct game_status *status = &session->status;
    seat_set field = status->players | status->computers;
    if (status->winners != 0 || seat_count(field) < 2 || session->mode->company == COMPANY_TEAM) {
        return status->winners;
    }
    seat_set winners = 0;
    int32_t best = 1;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if ((field & SEAT(seat)) && status->scores[seat] >= best) {
            winners = (status->scores[seat] == best ? winners : 0) | SEAT(seat);
            best = status->scores[seat];
        }
    }
    return winners;
}

struct table_name session_table(const struct session *session)
{
    bool assisted = session->options.assists != 0;
    return session->challenge_day != 0
               ? table_name_for(DAILY_TABLE, CLASSIC_MODE, 1, false, assisted)
               : table_name_for(session->type->id, session->mode->id, session->status.team_size,
                                session->options.tall, assisted);
}
