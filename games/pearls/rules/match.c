// The course of a game. A match is three tides, each after a short call to get ready, and then the
// verdict. A lone player who wins goes on to a match against stronger rivals.
#include "match.h"

#include "arms.h"
#include "current.h"
#include "hazards.h"
#include "helm.h"
#include "touches.h"

// To one side of the central urchin, so that a first press is not a sting.
#define FIRST_AIM (TURN / 18)

static void enter_stage(struct pool *pool, enum stage stage)
{
    pool->stage = stage;
    pool->stage_ticks = 0;
}

static void begin_match(struct pool *pool, int match)
{
    pool->match = match;
    pool->tide = 0;
    pool->owes_a_match = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct octopus *octopus = &pool->octopuses[seat];
        octopus->arm = arm_at_home(&pool->edition, seat, FIRST_AIM);
        octopus->earlier_points += octopus->points;
        octopus->points = 0;
    }
    current_start(pool);
    hazards_begin_tide(pool);
    enter_stage(pool, STAGE_READY);
}

void pool_start(struct pool *pool, const struct game_options *options)
{
    *pool = (struct pool){.edition =
                              edition_twisted(edition_of(options->rules_version), options->twist),
                          .random = random_seeded(options->seed),
                          .difficulty = options->difficulty,
                          .people = options->seats};
    int match = min_int(options->first_level, MATCH_COUNT);
    // A group plays one match, so it draws its pool. A lone player meets them in order.
    if (pool->edition.many_pools) {
        bool drawn = seat_count(pool->people) > 1 && match == 1;
        pool->waters = drawn ? random_between(&pool->random, 0, WATERS_COUNT - 1) : match - 1;
    }
    begin_match(pool, match);
}

seat_set pool_leaders(const struct pool *pool)
{
    seat_set leaders = 0;
    int most = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        int points = pool->octopuses[seat].points;
        if (points >= most) {
            leaders = SEAT(seat) | (points == most ? leaders : 0);
            most = points;
        }
    }
    return leaders;
}

bool pool_plays_on(const struct pool *pool)
{
    bool lone_winner = seat_count(pool->people) == 1 && pool_leaders(pool) & pool->people;
    return pool->owes_a_match || (lone_winner && pool->match < MATCH_COUNT);
}

static seat_set open_seats(const struct pool *pool)
{
    bool ending =
        pool->stage == STAGE_OVER || (pool->stage == STAGE_VERDICT && !pool_plays_on(pool));
    return ending ? 0 : FIRST_SEATS(MAX_PLAYERS) & ~pool->people;
}

// A newcomer takes over the computer's octopus and its points in this match. One who comes in the
// last tide is given a whole match more.
static void join(struct pool *pool, int seat)
{
    struct octopus *octopus = &pool->octopuses[seat];
    pool->people |= SEAT(seat);
    pool->owes_a_match |= pool->tide == TIDE_COUNT - 1;
    octopus->earlier_points = 0;
    octopus->deeds = (struct deeds){0};
    pool_report(pool, (struct event){EVENT_JOINED, seat, octopus->arm.path[0]});
}

static bool arms_are_home(const struct pool *pool)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (pool->octopuses[seat].arm.state != ARM_HOME) {
            return false;
        }
    }
    return true;
}

// When the time is up the arms pull home, and what they carry still counts.
static void run_tide(struct pool *pool)
{
    int left = TIDE_TICKS - pool->stage_ticks;
    if (left >= 0 && left <= COUNTDOWN_SECONDS * TICKS_PER_SECOND && left % TICKS_PER_SECOND == 0) {
        pool_report(pool,
                    (struct event){.kind = EVENT_COUNTDOWN, .count = left / TICKS_PER_SECOND});
    }
    if (left > 0 || !arms_are_home(pool)) {
        return;
    }
    if (pool->tide == TIDE_COUNT - 1) {
        enter_stage(pool, STAGE_VERDICT);
        pool_report(pool, (struct event){.kind = EVENT_VERDICT});
    } else {
        pool->tide++;
        hazards_begin_tide(pool);
        enter_stage(pool, STAGE_READY);
    }
}

static void run_stage(struct pool *pool)
{
    if (pool->stage == STAGE_TIDE) {
        run_tide(pool);
    } else if (pool->stage == STAGE_READY) {
        if (pool->stage_ticks == 1) {
            pool_report(pool, (struct event){.kind = EVENT_TIDE_CALLED});
        } else if (pool->stage_ticks == READY_TICKS) {
            enter_stage(pool, STAGE_TIDE);
        }
    } else if (pool->stage_ticks == VERDICT_TICKS) {
        if (pool_plays_on(pool)) {
            pool->waters = (pool->waters + pool->edition.many_pools) % WATERS_COUNT;
            begin_match(pool, pool->match + 1);
        } else {
            enter_stage(pool, STAGE_OVER);
        }
    }
}

void pool_tick(struct pool *pool, const struct game_input *input)
{
    pool->event_count = 0;
    if (pool->stage == STAGE_OVER) {
        return;
    }
    seat_set open = open_seats(pool);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (input->players[seat].held & HELD_JOIN && open & SEAT(seat)) {
            join(pool, seat);
        }
    }
    if (pool->spotlight > 0) {
        pool->spotlight--;
        return;
    }
    pool->stage_ticks++;
    current_tick(pool);
    hazards_tick(pool);
    bool may_reach = pool->stage == STAGE_TIDE && pool->stage_ticks < TIDE_TICKS;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct player_input *player = &input->players[seat];

        helm_steer(&pool->octopuses[seat], player);
        arm_tick(pool, seat, may_reach && player->held & HELD_FIRE);
    }
    touches_resolve(pool);
    run_stage(pool);
}

struct game_status pool_status(const struct pool *pool)
{
    struct game_status status = {
        .players = pool->people,
        .open_seats = open_seats(pool),
        .computers = FIRST_SEATS(MAX_PLAYERS) & ~pool->people,
        .rivals = clamp_int(pool->match - 1 + pool->difficulty - DIFFICULTY_NORMAL, 0, 2),
        .team_size = seat_count(pool->people),
        .winners = pool->stage == STAGE_OVER ? pool_leaders(pool) : 0,
        .over = pool->stage == STAGE_OVER,
        .is_decided = pool->stage == STAGE_VERDICT && !pool_plays_on(pool),
    };
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        status.scores[seat] = pool->octopuses[seat].earlier_points + pool->octopuses[seat].points;
        status.levels[seat] = pool->match;
    }
    return status;
}
