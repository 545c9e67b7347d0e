// The rules stop the hero for a tick at each dot, which would look like a stutter. This evens it
// out.
#include "motion.h"

// Half of what the hero would cover during a stall, if it kept its average pace instead.
static float half_stall(int substeps, int speed)
{
    float pace = (float)speed / STRIDE;
    return substeps * pace * TILE_SIZE / (TILE_SIZE + substeps * pace) / 2;
}

// The hero stops briefly on the edge of each tile with a dot. The picture hangs back before that
// edge, glides on through the stop and gives up its lead by the tile's centre. So it moves evenly,
// yet is exact at the centres, where turns and walls are.
static float stall_lead(const struct round *round, const struct maze *maze)
{
    const struct hero *hero = &round->hero;
    enum direction heading = hero->mover.heading;
    struct spot tile = tile_at(hero->mover.at);
    int speed = maze_hero_speed(round);
    float to_centre = heading == RIGHT || heading == UP ? CENTRE_X : CENTRE_Y;
    float past = mover_past_centre(&hero->mover, heading) + (float)hero->mover.progress / STRIDE;
    if (past < 0 && hero->bite > 0) {
        return half_stall(hero->bite, speed) *
               (-past / to_centre - 2.0F * hero->stall / hero->bite);
    }
    if (past > 0 && maze_leads(maze, tile, heading)) {
        int bite = maze_round_bite_at(round, maze, maze_beside(maze, tile, heading));
        return -half_stall(bite, speed) * past / (TILE_SIZE - to_centre);
    }
    return 0;
}

struct point maze_hero_point(const struct round *round, const struct maze *maze)
{
    const struct mover *mover = &round->hero.mover;
    struct point exact = mover_point(mover, maze_hero_step(&round->hero, maze));
    struct spot step = step_of(mover->heading);
    float lead = stall_lead(round, maze);
    return (struct point){exact.x + step.x * lead, exact.y + step.y * lead};
}
