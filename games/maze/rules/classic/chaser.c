// A chaser's life: waiting, leaving the house, roaming, and returning as a pair of eyes.
// After each move it turns at once to face the next pixel, so that the view can draw it part of
// the way there.
#include "chaser.h"

#include "targets.h"

#include <stdlib.h>

#define EYES_SPEED 160
#define HOUSE_SPEED 40
#define SEAT_DEPTH (3 * TILE_SIZE)
#define SEAT_SPACING (2 * TILE_SIZE)
#define BOB_HEIGHT 4

static struct spot seat_of(const struct maze *maze, enum chaser_id id)
{
    struct spot door = seam_of(maze->doorstep);
    int side = (id == ORANGE) - (id == CYAN);
    return (struct spot){door.x + side * SEAT_SPACING, door.y + SEAT_DEPTH};
}

static enum direction way_across(struct spot from, struct spot to)
{
    return to.x < from.x ? LEFT : RIGHT;
}

static void step_outside(struct round *round, const struct maze *maze, enum chaser_id id)
{
    struct chaser *chaser = &round->chasers[id];
    struct spot first =
        chaser->reversing ? maze_beside(maze, maze->doorstep, RIGHT) : maze->doorstep;
    chaser->state = ROAMING;
    chaser->mover.heading = chaser->reversing ? RIGHT : LEFT;
    chaser->reversing = false;
    chaser->planned = maze_chaser_plan(round, maze, id, first);
}

static void face_waiting(struct mover *mover, struct spot seat)
{
    if (mover->at.y <= seat.y - BOB_HEIGHT) {
        mover->heading = DOWN;
    } else if (mover->at.y >= seat.y + BOB_HEIGHT || is_horizontal(mover->heading)) {
        mover->heading = UP;
    }
}

static void face_leaving(struct round *round, const struct maze *maze, enum chaser_id id)
{
    struct mover *mover = &round->chasers[id].mover;
    struct spot door = seam_of(maze->doorstep);
    struct spot seat = seat_of(maze, id);
    if (same_spot(mover->at, door)) {
        step_outside(round, maze, id);
    } else if (mover->at.x == door.x || mover->at.y > seat.y) {
        mover->heading = UP;
    } else {
        mover->heading = mover->at.y < seat.y ? DOWN : way_across(mover->at, door);
    }
}

static void face_entering(struct chaser *chaser, const struct maze *maze, enum chaser_id id)
{
    struct mover *mover = &chaser->mover;
    struct spot door = seam_of(maze->doorstep);
    struct spot seat = seat_of(maze, id);
    if (same_spot(mover->at, seat)) {
        chaser->state = id == RED ? LEAVING : WAITING;
        mover->heading = UP;
    } else if (mover->at.y == seat.y) {
        mover->heading = way_across(mover->at, seat);
    } else {
        mover->heading = mover->at.x == door.x ? DOWN : way_across(mover->at, door);
    }
}

static void face_in_maze(struct round *round, const struct maze *maze, enum chaser_id id)
{
    struct chaser *chaser = &round->chasers[id];
    struct mover *mover = &chaser->mover;
    struct spot tile = tile_at(mover->at);
    if (same_spot(mover->at, centre_of(tile))) {
        mover->heading = chaser->reversing ? (int32_t)opposite(mover->heading) : chaser->planned;
        chaser->reversing = false;
        chaser->tiles_homeward += chaser->state == RETURNING;
        chaser->planned =
            maze_chaser_plan(round, maze, id, maze_beside(maze, tile, mover->heading));
    }
}

static bool is_on_doorstep(const struct mover *mover, const struct maze *maze)
{
    struct spot door = seam_of(maze->doorstep);
    return mover->at.y == door.y && abs(mover->at.x - door.x) <= TILE_SIZE / 2;
}

void maze_chaser_place(struct round *round, const struct maze *maze, enum chaser_id id)
{
    struct chaser *chaser = &round->chasers[id];
    *chaser = (struct chaser){.mover = {seat_of(maze, id), id == PINK ? DOWN : UP}};
    if (id == RED) {
        chaser->mover.at = seam_of(maze->doorstep);
        step_outside(round, maze, id);
    }
}

void maze_chaser_advance(struct round *round, const struct maze *maze, enum chaser_id id)
{
    struct chaser *chaser = &round->chasers[id];
    if (!mover_strides(&chaser->mover, maze_chaser_speed(round, maze, id))) {
        return;
    }
    mover_shift(&chaser->mover, maze, step_of(chaser->mover.heading));
    if (chaser->state == RETURNING && is_on_doorstep(&chaser->mover, maze)) {
        chaser->state = ENTERING;
    }
    switch (chaser->state) {
    case WAITING:
        face_waiting(&chaser->mover, seat_of(maze, id));
        break;
    case LEAVING:
        face_leaving(round, maze, id);
        break;
    case ENTERING:
        face_entering(chaser, maze, id);
        break;
    default:
        face_in_maze(round, maze, id);
    }
}

void maze_chaser_release(struct round *round, const struct maze *maze, enum chaser_id id)
{
    round->chasers[id].state = LEAVING;
    round->hurry_suspended = round->hurry_suspended && id != ORANGE;
    face_leaving(round, maze, id);
}

void maze_chaser_send_home(struct round *round, const struct maze *maze, enum chaser_id id)
{
    struct chaser *chaser = &round->chasers[id];
    bool at_door = chaser->state != ROAMING || is_on_doorstep(&chaser->mover, maze);
    chaser->state = at_door ? ENTERING : RETURNING;
    chaser->frightened = false;
    chaser->tiles_homeward = 0;
    if (at_door) {
        face_entering(chaser, maze, id);
    }
}

int maze_chaser_speed(const struct round *round, const struct maze *maze, enum chaser_id id)
{
    const struct chaser *chaser = &round->chasers[id];
    if (chaser->state != ROAMING) {
        return chaser_is_eyes(chaser) ? EYES_SPEED : HOUSE_SPEED;
    }
    if (maze_cell(maze, tile_at(chaser->mover.at)) & CELL_SLOW) {
        return round->level.tunnel_speed;
    }
    if (chaser->frightened) {
        return round->level.chaser_fright_speed;
    }
    int hurry = id == RED ? maze_chaser_hurry(round) : 0;
    return hurry > 0 ? round->level.hurry_speeds[hurry - 1] : round->level.chaser_speed;
}
