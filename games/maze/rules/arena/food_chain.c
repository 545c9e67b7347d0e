// One tick of Food Chain. All fish move first, and are then judged as they stand, so that the order
// of the seats never decides who gets a glimmer or who eats whom.
#include "food_chain.h"

#include "hunters.h"

#include <limits.h>
#include <string.h>

#define POND_HUNTERS 2
#define FULL_BELLY (LARGE_BELLY + 2 * DASH_COST - 1)
#define DASH_SPEED 150
#define DASH_TICKS 30
#define BOUNCE_TICKS 14
#define BIG_GLIMMER_PERIOD SECONDS(20)
#define TENTH (TICKS_PER_SECOND / 10)
#define REGROWTH_TENTHS 100
#define CHASER_POINTS 10

// Seats 0 and 1 start in opposite corners, as do 2 and 3.
static struct spot start_tile(const struct maze *maze, int corner)
{
    bool right = corner == 1 || corner == 3;
    bool bottom = corner == 0 || corner == 3;
    return (struct spot){right ? maze->columns - 1 - maze->start.x : maze->start.x,
                         bottom ? maze->rows - 1 - maze->start.y : maze->start.y};
}

static void put_small_fish(struct arena *arena, int seat, int corner)
{
    struct spot tile = start_tile(&arena->maze, corner);
    struct fish *fish = &arena->fish[seat];
    arena_put_fish(arena, seat, centre_of(tile), tile.x < arena->maze.columns / 2 ? RIGHT : LEFT);
    fish->belly = fish->dash_ticks = fish->mighty_ticks = fish->bounce_ticks = 0;
}

void food_chain_begin_round(struct arena *arena)
{
    struct maze *maze = &arena->maze;
    int count = arena->set.count;
    arena->pond = arena->round++ == 0 ? random_between(&arena->random, 0, count - 1)
                                      : (arena->pond + 1) % count;
    arena->clock = ROUND_TICKS;
    arena->fright_ticks = arena->freeze_ticks = arena->big_glimmers = 0;
    maze_build(maze, &arena->set.plans[arena->pond]);
    memset(arena->glimmers, 0, sizeof arena->glimmers);
    memset(arena->regrowth, 0, sizeof arena->regrowth);
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        if (maze_cell(maze, tile) & CELL_DOT) {
            arena_put_glimmer(arena, tile, false);
        }
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        put_small_fish(arena, seat, seat);
        arena->fish[seat].round_score = arena->fish[seat].safe_ticks = 0;
    }
    arena->hunter_count = 0;
    for (int i = 0; i < POND_HUNTERS; i++) {
        hunters_add(arena, SECONDS(3 + 2 * i));
    }
}

seat_set food_chain_leaders(const struct arena *arena)
{
    seat_set leaders = 0;
    int best = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        int score = arena->fish[seat].round_score;
        leaders = score > best ? SEAT(seat) : score == best ? leaders | SEAT(seat) : leaders;
        best = max_int(best, score);
    }
    return leaders;
}

seat_set food_chain_winners(const struct arena *arena)
{
    seat_set winners = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        winners |= arena->fish[seat].rounds_won >= ROUNDS_TO_WIN ? SEAT(seat) : 0;
    }
    return winners;
}

int food_chain_speed(const struct fish *fish)
{
    static const int speeds[FISH_SIZES + 1] = {100, 92, 84, 105};
    return fish->dash_ticks > 0 ? DASH_SPEED : speeds[fish_rank(fish)];
}

void food_chain_read_fire(struct arena *arena, int seat, bool held)
{
    struct fish *fish = &arena->fish[seat];
    if (held && !fish->fire_held && fish->state == FISH_SWIMMING && fish->dash_ticks == 0 &&
        fish->belly >= DASH_COST) {
        fish->belly -= DASH_COST;
        fish->dash_ticks = DASH_TICKS;
        arena_note(arena, (struct happening){FISH_DASHED, seat, fish->hero.mover.at});
    }
    fish->fire_held = held;
}

// The corner whose start is furthest from the nearest hunter or fish. Chance breaks a tie.
static int safest_corner(struct arena *arena)
{
    int first = random_between(&arena->random, 0, MAX_PLAYERS - 1);
    int safest = first;
    int most = -1;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        int corner = (first + i) % MAX_PLAYERS;
        struct spot tile = start_tile(&arena->maze, corner);
        int distance = INT_MAX;
        for (int id = 0; id < arena->hunter_count; id++) {
            distance =
                min_int(distance, squared_distance(tile, tile_at(arena->hunters[id].mover.at)));
        }
        for (const struct fish *fish = arena->fish; fish < arena->fish + MAX_PLAYERS; fish++) {
            if (fish->state == FISH_SWIMMING) {
                distance = min_int(distance, squared_distance(tile, fish_tile(fish)));
            }
        }
        safest = distance > most ? corner : safest;
        most = max_int(most, distance);
    }
    return safest;
}

static void run_fish_timers(struct arena *arena, int seat)
{
    struct fish *fish = &arena->fish[seat];
    count_down(&fish->dash_ticks);
    count_down(&fish->mighty_ticks);
    count_down(&fish->bounce_ticks);
    if (count_down(&fish->timer)) {
        put_small_fish(arena, seat, safest_corner(arena));
        fish->safe_ticks = SAFE_TICKS;
        arena_note(arena, (struct happening){FISH_ARRIVED, seat, fish->hero.mover.at});
    }
}

static void regrow(struct arena *arena)
{
    for (int y = 0; y < POND_ROWS; y++) {
        for (int x = 0; x < POND_COLUMNS; x++) {
            if (arena->regrowth[y][x] > 0 && --arena->regrowth[y][x] == 0) {
                arena_put_glimmer(arena, (struct spot){x, y}, false);
            }
        }
    }
}

static void eat_glimmer(struct arena *arena, int seat, struct spot tile)
{
    struct fish *fish = &arena->fish[seat];
    if (maze_cell(&arena->maze, tile) & CELL_ENERGIZER) {
        fish->mighty_ticks = MIGHTY_TICKS;
        arena_note(arena, (struct happening){ATE_BIG_GLIMMER, seat, centre_of(tile)});
        return;
    }
    int size = size_for_belly(fish->belly);
    fish->belly = min_int(fish->belly + 1, FULL_BELLY);
    fish->glimmers_eaten++;
    arena_note(arena, (struct happening){ATE_GLIMMER, seat, centre_of(tile), 1, 3 * fish->belly});
    if (size_for_belly(fish->belly) > size) {
        arena_note(arena, (struct happening){FISH_GREW, seat, fish->hero.mover.at, .rank = size});
    }
}

// Fish that reach a glimmer together each get it.
static void graze(struct arena *arena)
{
    seat_set eaters = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct fish *fish = &arena->fish[seat];
        if (fish->state == FISH_SWIMMING && arena_has_glimmer(arena, fish_tile(fish))) {
            eaters |= SEAT(seat);
            eat_glimmer(arena, seat, fish_tile(fish));
        }
    }
    for (; eaters != 0; eaters &= eaters - 1) {
        struct spot tile = fish_tile(&arena->fish[__builtin_ctz(eaters)]);
        if (arena_take_glimmer(arena, tile)) {
            hunters_frighten(arena, MIGHTY_TICKS);
        }
        arena->regrowth[tile.y][tile.x] =
            maze_cell(&arena->maze, tile) & CELL_DOT ? REGROWTH_TENTHS : 0;
    }
}

// A fish that is swimming towards the other turns back, and ignores its stick for a moment.
static void bounce(struct arena *arena, int seat, struct spot other)
{
    struct fish *fish = &arena->fish[seat];
    struct mover *mover = &fish->hero.mover;
    struct spot step = step_of(mover->heading);
    if (fish->bounce_ticks == 0 &&
        (other.x - mover->at.x) * step.x + (other.y - mover->at.y) * step.y > 0) {
        fish->hero =
            (struct hero){.mover = {mover->at, opposite(mover->heading)}, .wanted = NO_DIRECTION};
        fish->bounce_ticks = BOUNCE_TICKS;
        arena_note(arena, (struct happening){FISH_BOUNCED, seat, mover->at});
    }
}

// Returns those that `seat` eats.
static seat_set meet_fish(struct arena *arena, int seat, seat_set leaders)
{
    struct fish *fish = &arena->fish[seat];
    seat_set eaten = 0;
    for (int other = 0; other < MAX_PLAYERS && fish_can_be_caught(fish); other++) {
        const struct fish *rival = &arena->fish[other];
        struct spot at = rival->hero.mover.at;
        if (other == seat || !fish_can_be_caught(rival) ||
            !arena_touch(arena, fish->hero.mover.at, at)) {
            continue;
        }
        if (fish_rank(fish) == fish_rank(rival)) {
            bounce(arena, seat, at);
        } else if (fish_rank(fish) > fish_rank(rival)) {
            eaten |= SEAT(other);
            fish->fish_eaten++;
            arena_note_meal(
                arena, (struct happening){ATE_FISH, seat, at,
                                          leaders & SEAT(other) ? LEADER_POINTS : FISH_POINTS});
        }
    }
    return eaten;
}

// Returns whether a hunter catches the fish.
static bool meet_hunters(struct arena *arena, int seat)
{
    const struct fish *fish = &arena->fish[seat];
    bool caught = false;
    for (int id = 0; id < arena->hunter_count && fish_can_be_caught(fish); id++) {
        struct hunter *hunter = &arena->hunters[id];
        if (hunter->state != HUNTER_ROAMING ||
            !arena_touch(arena, fish->hero.mover.at, hunter->mover.at)) {
            continue;
        }
        if (fish->mighty_ticks > 0) {
            hunter_send_home(hunter);
            arena_note_meal(arena,
                            (struct happening){ATE_CHASER, seat, hunter->mover.at, CHASER_POINTS});
        }
        caught |= hunter_is_deadly(hunter);
    }
    return caught;
}

static void judge_meetings(struct arena *arena, seat_set leaders)
{
    seat_set losers = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        losers |= meet_fish(arena, seat, leaders);
        losers |= meet_hunters(arena, seat) ? SEAT(seat) : 0;
    }
    for (; losers != 0; losers &= losers - 1) {
        int seat = __builtin_ctz(losers);
        arena->fish[seat].state = FISH_CAUGHT;
        arena->fish[seat].timer = CAUGHT_OUT_TICKS;
        arena_note(arena, (struct happening){WAS_CAUGHT, seat, arena->fish[seat].hero.mover.at});
    }
}

void food_chain_tick(struct arena *arena)
{
    struct spot centre = arena->maze.doorstep;
    if (arena->ticks % TENTH == 0) {
        regrow(arena);
    }
    if (arena->big_glimmers < (ROUND_TICKS - 1 - arena->clock) / BIG_GLIMMER_PERIOD) {
        arena->big_glimmers++;
        arena_put_glimmer(arena, centre, true);
        arena_note(arena, (struct happening){PRIZE_APPEARED, NO_SEAT, centre_of(centre)});
    }
    seat_set leaders = food_chain_leaders(arena);
    seat_set swimming = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        run_fish_timers(arena, seat);
        swimming |= arena->fish[seat].state == FISH_SWIMMING ? SEAT(seat) : 0;
    }
    for (int i = 0; i < SUBSTEPS; i++) {
        hunters_advance(arena, leaders & swimming);
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            if (swimming & SEAT(seat)) {
                arena_move_fish(arena, seat, food_chain_speed(&arena->fish[seat]));
            }
        }
        graze(arena);
    }
    judge_meetings(arena, leaders);
}
