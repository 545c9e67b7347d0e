// The phases of a game, the clock, the sticks and joining. Each mode's own file does the play.
#include "contest.h"

#include "../reader.h"
#include "escapes.h"
#include "food_chain.h"
#include "hunters.h"
#include "murk.h"
#include "rush.h"
#include "twists.h"

bool arena_begin(struct arena *arena, enum arena_mode mode, const struct game_options *options,
                 const struct game_content *content, struct error *error)
{
    if (!maze_read_all(&arena->set, mode == MODE_FOOD_CHAIN ? PLAN_POND : PLAN_WING, content,
                       error)) {
        return false;
    }
    arena->edition = edition_twisted(edition_of(options->rules_version), options->twist);
    arena->mode = mode;
    arena->difficulty = options->difficulty;
    arena->tall = options->tall;
    arena->people = options->seats;
    arena->random = random_seeded(options->seed);
    if (mode == MODE_FOOD_CHAIN) {
        food_chain_begin_round(arena);
    } else {
        rush_begin(arena);
    }
    return true;
}

static void enter(struct arena *arena, enum arena_phase phase)
{
    arena->phase = phase;
    arena->phase_ticks = 0;
}

seat_set arena_open_seats(const struct arena *arena)
{
    bool open = arena->mode != MODE_RUSH && arena->phase < ARENA_ENDING;
    return open ? FIRST_SEATS(MAX_PLAYERS) & ~arena->people : 0;
}

// In Food Chain a newcomer takes over the computer's fish, with its points.
static void join(struct arena *arena, int seat)
{
    arena->people |= SEAT(seat);
    if (arena->mode == MODE_SHOAL) {
        rush_add_fish(arena, seat);
    }
    arena->fish[seat].safe_ticks = SAFE_TICKS;
    arena_note(arena, (struct happening){FISH_ARRIVED, seat, arena->fish[seat].hero.mover.at});
}

static void read_controls(struct arena *arena, int seat, int held)
{
    struct fish *fish = &arena->fish[seat];
    if ((held & HELD_JOIN) && (arena_open_seats(arena) & SEAT(seat))) {
        join(arena, seat);
    }
    if (fish->state != FISH_ABSENT && fish->bounce_ticks == 0) {
        maze_hero_read_stick(&fish->hero, arena->tall ? transposed_stick(held) : held);
    }
    bool has_button = arena->mode == MODE_FOOD_CHAIN || arena->edition.most_bombs > 0;
    if (has_button && arena->phase == ARENA_PLAY) {
        // A bomb is too dear to lose to a button that was down before the start.
        bool too_soon = arena->mode != MODE_FOOD_CHAIN && arena->phase_ticks < SECONDS(1);
        if ((held & HELD_FIRE) && !fish->fire_held && !too_soon) {
            (arena->mode == MODE_FOOD_CHAIN ? food_chain_dash : escapes_drop_bomb)(arena, seat);
        }
        fish->fire_held = (held & HELD_FIRE) != 0;
    }
}

static void end_round(struct arena *arena)
{
    bool goes_on = false;
    if (arena->mode == MODE_FOOD_CHAIN) {
        food_chain_end_round(arena);
        goes_on = food_chain_winners(arena) == 0;
    }
    arena->slow_ticks = 0;
    enter(arena, goes_on ? ARENA_ROUND_OVER : ARENA_ENDING);
}

static void play(struct arena *arena)
{
    arena->clock--;
    if (arena->mode == MODE_FOOD_CHAIN && arena->edition.closes_in &&
        arena->clock == CLOSING_TICKS + CLOSING_WARNING_TICKS) {
        arena_note(arena,
                   (struct happening){POND_CLOSING, NO_SEAT, centre_of(arena->maze.doorstep)});
    }
    if (arena->freeze_ticks > 0) {
        arena->freeze_ticks--;
    } else {
        hunters_run_timers(arena);
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            count_down(&arena->fish[seat].safe_ticks);
        }
        (arena->mode == MODE_FOOD_CHAIN ? food_chain_tick : rush_tick)(arena);
    }
    if (arena->clock == 0 || (arena->mode == MODE_SHOAL && arena->lives == 0)) {
        end_round(arena);
    }
}

void arena_tick(struct arena *arena, const struct game_input *input)
{
    arena->ticks++;
    arena->phase_ticks += arena->phase_ticks < INT32_MAX;
    arena->happenings.count = 0;
    for (int i = 0; i < arena->shrimp_count; i++) {
        arena->shrimps[i].moved = 0;
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        read_controls(arena, seat, input->players[seat].held);
    }
    if (arena->phase == ARENA_PLAY) {
        play(arena);
    } else if (arena->phase == ARENA_READY && arena->phase_ticks == ARENA_READY_TICKS) {
        enter(arena, ARENA_PLAY);
    } else if (arena->phase == ARENA_ROUND_OVER && arena->phase_ticks == ROUND_OVER_TICKS) {
        food_chain_begin_round(arena);
        enter(arena, ARENA_READY);
    } else if (arena->phase == ARENA_ENDING && arena->phase_ticks == ENDING_TICKS) {
        enter(arena, ARENA_FINISHED);
    }
}

// The computers start as novices, unless the game is set to hard. Unless it is set to easy, they
// get better once a person has won a round.
static int strength_of_rivals(const struct arena *arena)
{
    bool beaten = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        beaten |= (arena->people & SEAT(seat)) && arena->fish[seat].rounds_won > 0;
    }
    return max_int(arena->difficulty - DIFFICULTY_NORMAL + beaten, 0);
}

static bool may_be_last_round(const struct arena *arena)
{
    bool last = arena->mode != MODE_FOOD_CHAIN;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        last |= arena->fish[seat].rounds_won >= ROUNDS_TO_WIN - 1;
    }
    return last;
}

struct game_status arena_status(const struct arena *arena)
{
    bool versus = arena->mode == MODE_FOOD_CHAIN;
    struct game_status status = {
        .players = arena->people,
        .open_seats = arena_open_seats(arena),
        .final_ticks = may_be_last_round(arena) ? arena->clock : 0,
        .computers = arena_seats(arena) & ~arena->people,
        .rivals = strength_of_rivals(arena),
        .team_size = arena->mode == MODE_SHOAL ? seat_count(arena->people) : 0,
        .winners = food_chain_winners(arena),
        .over = arena->phase == ARENA_FINISHED,
        .is_decided = arena->phase >= ARENA_ENDING,
    };
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (arena_seats(arena) & SEAT(seat)) {
            status.scores[seat] = versus ? arena->fish[seat].score : arena_team_score(arena);
            status.rounds_won[seat] = arena->fish[seat].rounds_won;
            status.levels[seat] = versus ? arena->round : arena->treasures_eaten + 1;
        }
    }
    return status;
}
