// Where the classic chasers want to go. Each aims at a tile of its own.
#include "targets.h"

#include "../steering.h"

#define ORANGE_SHY_DISTANCE 8

// Aiming straight at the door can go round in circles in some mazes. Eyes that are still out after
// this many tiles take the shortest path instead.
#define EYES_PATIENCE 40

// Facing up also counts as left: an overflow in the 1980 game that players' patterns rely on.
static struct spot ahead_of_hero(const struct round *round, int tiles)
{
    const struct mover *hero = &round->hero.mover;
    struct spot tile = tile_at(hero->at);
    struct spot step = hero->heading == UP ? (struct spot){-1, -1} : step_of(hero->heading);
    return (struct spot){tile.x + tiles * step.x, tile.y + tiles * step.y};
}

struct spot maze_chaser_target(const struct round *round, enum chaser_id id, struct spot tile)
{
    static const struct spot corners[CHASERS] = {{25, -3}, {2, -3}, {27, 31}, {0, 31}};
    bool scattering = round->wave % 2 == 0;
    if (scattering && !(id == RED && maze_chaser_hurry(round) > 0)) {
        return corners[id];
    }
    struct spot hero = ahead_of_hero(round, 0);
    switch (id) {
    case PINK:
        return ahead_of_hero(round, 4);
    case CYAN: {
        struct spot pivot = ahead_of_hero(round, 2);
        struct spot red = tile_at(round->chasers[RED].mover.at);
        return (struct spot){2 * pivot.x - red.x, 2 * pivot.y - red.y};
    }
    case ORANGE:
        return squared_distance(tile, hero) >= ORANGE_SHY_DISTANCE * ORANGE_SHY_DISTANCE
                   ? hero
                   : corners[id];
    default:
        return hero;
    }
}

enum direction maze_chaser_plan(struct round *round, const struct maze *maze, enum chaser_id id,
                                struct spot tile)
{
    const struct chaser *chaser = &round->chasers[id];
    enum direction heading = chaser->mover.heading;
    if (chaser_is_eyes(chaser)) {
        return chaser->tiles_homeward > EYES_PATIENCE
                   ? maze_steering_home(maze, tile)
                   : maze_steering_towards(maze, tile, heading, maze->doorstep, false);
    }
    if (chaser->frightened) {
        return maze_steering_frightened(maze, tile, heading,
                                        random_between(&round->random, UP, RIGHT));
    }
    return maze_steering_towards(maze, tile, heading, maze_chaser_target(round, id, tile), true);
}
