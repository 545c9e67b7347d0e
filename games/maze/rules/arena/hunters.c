// A hunter picks its way at the centre of each tile, as a classic chaser does.
// Now and then it takes a turn at random, so that no place in any maze is safe for long.
#include "hunters.h"

#include "../steering.h"

#include <assert.h>

#define REST_TICKS SECONDS(2)
#define FRIGHTENED_SPEED 45
#define TUNNEL_SPEED 45
#define POND_SPEED 95
#define RANDOM_TURN_ODDS 10
#define SHY_DISTANCE 6 // Tiles.

void hunters_add(struct arena *arena, int rest_ticks)
{
    assert(arena->hunter_count < MAX_HUNTERS);
    arena->hunters[arena->hunter_count++] =
        (struct hunter){.mover = {centre_of(arena->maze.doorstep)}, .rest_ticks = rest_ticks};
}

static void enter(struct hunter *hunter, enum hunter_state state)
{
    hunter->state = state;
    hunter->state_ticks = 0;
}

static enum direction random_exit(struct arena *arena, struct spot tile, enum direction barred)
{
    enum direction exits[NO_DIRECTION];
    int count = 0;
    for (enum direction way = UP; way < NO_DIRECTION; way++) {
        if (way != barred && maze_leads(&arena->maze, tile, way)) {
            exits[count++] = way;
        }
    }
    assert(count > 0); // No maze has a dead end.
    return count == 1 ? exits[0] : exits[random_between(&arena->random, 0, count - 1)];
}

void hunters_run_timers(struct arena *arena)
{
    bool calmed = count_down(&arena->fright_ticks);
    for (int id = 0; id < arena->hunter_count; id++) {
        struct hunter *hunter = &arena->hunters[id];
        hunter->state_ticks++;
        hunter->frightened = hunter->frightened && !calmed;
        count_down(&hunter->stunned_ticks);
        if (hunter->state == HUNTER_RESTING && hunter->state_ticks >= hunter->rest_ticks) {
            enter(hunter, HUNTER_ROAMING);
            hunter->mover.heading = random_exit(arena, arena->maze.doorstep, NO_DIRECTION);
        }
    }
}

// The fish that a hunter is after. Hunters are shared evenly among the prey, and the shares move
// round every few seconds, so that no seat is favoured.
static const struct fish *prey_of(const struct arena *arena, int id, seat_set prey)
{
    int turn = (id + arena->clock / SECONDS(5) + arena->round) % seat_count(prey);
    for (; turn > 0; turn--) {
        prey &= prey - 1;
    }
    return &arena->fish[__builtin_ctz(prey)];
}

// Between the wings, one hunter for each fish always hunts. The other three take turns.
static bool is_wandering(const struct arena *arena, int id)
{
    int always = arena->hunter_count - SPARE_HUNTERS;
    return arena->mode != MODE_FOOD_CHAIN && id >= always &&
           (id + arena->clock / SECONDS(5)) % SPARE_HUNTERS != 0;
}

static enum direction choose_way(struct arena *arena, int id, seat_set prey)
{
    static const int tiles_ahead[HUNTER_KINDS] = {0, 4, 9, 0};
    const struct hunter *hunter = &arena->hunters[id];
    const struct maze *maze = &arena->maze;
    struct spot tile = tile_at(hunter->mover.at);
    enum direction back = opposite(hunter->mover.heading);
    if (hunter->state == HUNTER_RETURNING) {
        return maze_steering_home(maze, tile);
    }
    if (maze_exit_count(maze, tile) == 2 || hunter->frightened || prey == 0 ||
        is_wandering(arena, id) || random_one_in(&arena->random, RANDOM_TURN_ODDS)) {
        return random_exit(arena, tile, back);
    }
    const struct fish *fish = prey_of(arena, id, prey);
    struct spot target = fish_tile(fish);
    int kind = id % HUNTER_KINDS;
    if (kind == HUNTER_KINDS - 1 && squared_distance(tile, target) < SHY_DISTANCE * SHY_DISTANCE) {
        return random_exit(arena, tile, back);
    }
    struct spot step = step_of(fish->hero.mover.heading);
    target.x += tiles_ahead[kind] * step.x;
    target.y += tiles_ahead[kind] * step.y;
    return maze_steering_towards(maze, tile, hunter->mover.heading, target, false);
}

int hunter_speed(const struct arena *arena, const struct hunter *hunter)
{
    static const int lags[] = {
        [DIFFICULTY_EASY] = 35, [DIFFICULTY_NORMAL] = 25, [DIFFICULTY_HARD] = 10};
    if (hunter->frightened) {
        return FRIGHTENED_SPEED;
    }
    return (arena->mode == MODE_FOOD_CHAIN ? POND_SPEED : arena->speed) - lags[arena->difficulty];
}

static int present_speed(const struct arena *arena, const struct hunter *hunter)
{
    if (hunter->state != HUNTER_ROAMING) {
        return hunter->state == HUNTER_RETURNING ? STRIDE : 0;
    }
    if (hunter->stunned_ticks > 0) {
        return 0;
    }
    bool slowed = maze_cell(&arena->maze, tile_at(hunter->mover.at)) & CELL_SLOW;
    return slowed ? TUNNEL_SPEED : hunter_speed(arena, hunter);
}

void hunters_advance(struct arena *arena, seat_set prey)
{
    for (int id = 0; id < arena->hunter_count; id++) {
        struct hunter *hunter = &arena->hunters[id];
        struct mover *mover = &hunter->mover;
        if (!mover_strides(mover, arena_paced(arena, present_speed(arena, hunter)))) {
            continue;
        }
        mover_shift(mover, &arena->maze, step_of(mover->heading));
        struct spot tile = tile_at(mover->at);
        if (!same_spot(mover->at, centre_of(tile))) {
            continue;
        }
        if (hunter->state == HUNTER_RETURNING && same_spot(tile, arena->maze.doorstep)) {
            enter(hunter, HUNTER_RESTING);
            hunter->rest_ticks = REST_TICKS;
        } else {
            mover->heading = choose_way(arena, id, prey);
        }
    }
}

void hunters_frighten(struct arena *arena, int ticks)
{
    arena->fright_ticks = ticks;
    for (int id = 0; id < arena->hunter_count; id++) {
        struct hunter *hunter = &arena->hunters[id];
        struct mover *mover = &hunter->mover;
        hunter->frightened = hunter->state != HUNTER_RETURNING;
        // On the centre of a tile it has just turned, and may have a wall behind it.
        bool can_turn = !same_spot(mover->at, centre_of(tile_at(mover->at)));
        if (hunter->state == HUNTER_ROAMING && can_turn) {
            mover->heading = opposite(mover->heading);
            mover->progress = 0;
        }
    }
}

void hunter_send_home(struct hunter *hunter)
{
    if (hunter->state == HUNTER_ROAMING) {
        enter(hunter, HUNTER_RETURNING);
        hunter->frightened = false;
        hunter->stunned_ticks = 0;
    }
}
