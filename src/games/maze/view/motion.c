#include "motion.h"

#include <math.h>

#define JAW_STROKE 12.0F // Pixels swum for each bite.

static struct point displaced(struct point from, struct spot step, float share)
{
    return (struct point){from.x + step.x * share, from.y + step.y * share};
}

static float stride_share(const struct mover *mover)
{
    return (float)mover->progress / STRIDE;
}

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
    float past = mover_past_centre(&hero->mover, heading) + stride_share(&hero->mover);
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

static struct point hero_point(const struct round *round, const struct maze *maze)
{
    const struct mover *mover = &round->hero.mover;
    struct point exact =
        displaced(field_point(mover->at), maze_hero_step(&round->hero, maze), stride_share(mover));
    return displaced(exact, step_of(mover->heading), stall_lead(round, maze));
}

static void trail_extend(struct trail *trail, struct point to, bool jump)
{
    trail->before = jump ? to : trail->now;
    trail->now = to;
    // Through a tunnel, the short way is across the edge.
    trail->before.x += roundf((to.x - trail->before.x) / FIELD_WIDTH) * FIELD_WIDTH;
}

void maze_motion_follow(struct motion *motion, const struct match *match, const struct maze *maze)
{
    const struct round *round = &match->round;
    bool jump = motion->round_number != match->rounds_begun;
    motion->round_number = match->rounds_begun;

    for (int id = 0; id < CHASERS; id++) {
        const struct mover *mover = &round->chasers[id].mover;
        trail_extend(
            &motion->chasers[id],
            displaced(field_point(mover->at), step_of(mover->heading), stride_share(mover)), jump);
    }
    struct trail *hero = &motion->hero;
    trail_extend(hero, hero_point(round, maze), jump);
    float swum = fmaxf(fabsf(hero->now.x - hero->before.x), fabsf(hero->now.y - hero->before.y));
    motion->chewed_before = motion->chewed - floorf(motion->chewed);
    motion->chewed = motion->chewed_before + swum / JAW_STROKE;
    if (is_horizontal(round->hero.mover.heading)) {
        motion->faces_left = round->hero.mover.heading == LEFT;
    }
    motion->cheer_ticks -= motion->cheer_ticks > 0;
    if (round->events & EVENT_EXTRA_LIFE) {
        motion->cheer_ticks = CHEER_TICKS;
        motion->cheer_at = hero->now;
    }
}

struct point maze_trail_at(const struct trail *trail, float blend)
{
    return (struct point){blend_float(trail->before.x, trail->now.x, blend),
                          blend_float(trail->before.y, trail->now.y, blend)};
}
