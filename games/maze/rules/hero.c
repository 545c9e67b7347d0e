// Turns the stick into the hero's path. A direction is remembered until its way opens, and a turn
// may begin before the centre of a tile, which cuts the corner.
#include "hero.h"

// The stick's two axes; opposite switches cancel out.
static enum direction held_across(int held)
{
    int both = held & (HELD_LEFT | HELD_RIGHT);
    return both == HELD_LEFT ? LEFT : both == HELD_RIGHT ? RIGHT : NO_DIRECTION;
}

static enum direction held_upright(int held)
{
    int both = held & (HELD_UP | HELD_DOWN);
    return both == HELD_UP ? UP : both == HELD_DOWN ? DOWN : NO_DIRECTION;
}

static enum direction held_sideways(const struct hero *hero)
{
    return is_horizontal(hero->mover.heading) ? held_upright(hero->held) : held_across(hero->held);
}

static enum direction held_lengthways(const struct hero *hero)
{
    return is_horizontal(hero->mover.heading) ? held_across(hero->held) : held_upright(hero->held);
}

void maze_hero_read_stick(struct hero *hero, int held)
{
    held &= HELD_UP | HELD_DOWN | HELD_LEFT | HELD_RIGHT;
    bool moved = held != hero->held;
    hero->held = held;
    enum direction sideways = held_sideways(hero);
    enum direction lengthways = held_lengthways(hero);
    if (sideways == NO_DIRECTION && lengthways != NO_DIRECTION) {
        hero->wanted = lengthways;
    } else if (sideways != NO_DIRECTION && (lengthways == NO_DIRECTION || moved)) {
        // A diagonal is remembered for one turn only, or letting go would leave a second waiting.
        hero->wanted = sideways;
    }
}

static bool has_room(const struct mover *mover, const struct maze *maze, enum direction way)
{
    return maze_leads(maze, tile_at(mover->at), way) || mover_past_centre(mover, way) < 0;
}

static bool try_turn(struct hero *hero, const struct maze *maze, enum direction way)
{
    struct mover *mover = &hero->mover;
    if (way == NO_DIRECTION || way == (enum direction)mover->heading) {
        return false;
    }
    bool back = way == opposite(mover->heading);
    if (!(back ? has_room(mover, maze, way) : maze_leads(maze, tile_at(mover->at), way))) {
        return false;
    }
    mover->heading = way;
    mover->progress = back ? 0 : mover->progress;
    hero->turned = !back;
    hero->bite = 0;
    if (way == (enum direction)hero->wanted) {
        hero->wanted = NO_DIRECTION;
    }
    return true;
}

static void steer(struct hero *hero, const struct maze *maze)
{
    enum direction sideways = held_sideways(hero);
    enum direction lengthways = held_lengthways(hero);
    if (sideways == NO_DIRECTION || lengthways == NO_DIRECTION) {
        try_turn(hero, maze, hero->wanted);
        return;
    }
    // A diagonal takes the open turn, but one a tile: at a crossing both halves stay open.
    bool may_turn = !hero->turned || !has_room(&hero->mover, maze, hero->mover.heading);
    if (!(may_turn && try_turn(hero, maze, sideways))) {
        try_turn(hero, maze, lengthways);
    }
}

struct spot maze_hero_step(const struct hero *hero, const struct maze *maze)
{
    const struct mover *mover = &hero->mover;
    struct spot centre = centre_of(tile_at(mover->at));
    struct spot step =
        step_of(has_room(mover, maze, mover->heading) ? mover->heading : NO_DIRECTION);
    if (is_horizontal(mover->heading)) {
        step.y = sign_int(centre.y - mover->at.y);
    } else {
        step.x = sign_int(centre.x - mover->at.x);
    }
    return step;
}

bool maze_hero_advance(struct hero *hero, const struct maze *maze, int speed)
{
    steer(hero, maze);
    if (hero->stall > 0) {
        hero->stall--;
        return false;
    }
    struct spot step = maze_hero_step(hero, maze);
    if (step.x == 0 && step.y == 0) {
        hero->mover.progress = 0;
        return false;
    }
    if (!mover_strides(&hero->mover, speed)) {
        return false;
    }
    struct spot before = tile_at(hero->mover.at);
    mover_shift(&hero->mover, maze, step);
    bool entered = !same_spot(before, tile_at(hero->mover.at));
    hero->turned = hero->turned && !entered;
    return entered;
}
