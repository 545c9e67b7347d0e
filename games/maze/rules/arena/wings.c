// A wing's walls come from a file, and its trail is a random walk along them. A trail starts on the
// edge of the spine, level with the end of the other wing's trail, so that one leads into the next.
#include "wings.h"

#include "../diagram.h"
#include "shrimps.h"

#define TRAIL_GLIMMERS 50
#define GLIMMERS_PER_PARTNER 15
#define LONGEST_TRAIL (TRAIL_GLIMMERS + (MAX_PLAYERS - 1) * GLIMMERS_PER_PARTNER)
#define LONGEST_WALK (4 * LONGEST_TRAIL)
#define WALKS_TRIED 6
#define TRAILS_PER_BIG_GLIMMER 3

struct trail {
    struct spot tiles[LONGEST_TRAIL];
    int count;
    uint64_t taken[MAX_ROWS]; // A bit for each column.
    int steps;                // Of the walk, which may cross itself.
};

// The column of the maze for one of a wing's own, which count from its outer edge.
static int column_of(enum side side, int x)
{
    return side == SIDE_LEFT ? x : WINGED_COLUMNS - 1 - x;
}

static bool is_taken(const struct trail *trail, struct spot tile)
{
    return trail->taken[tile.y] >> tile.x & 1;
}

// A walk likes new tiles, then the wing more than the spine, then going straight on.
static enum direction next_step(struct arena *arena, enum side side, const struct trail *trail,
                                struct spot tile, enum direction heading)
{
    enum direction best = opposite(heading);
    int best_liking = -1;
    for (enum direction way = UP; way < NO_DIRECTION; way++) {
        struct spot next = maze_beside(&arena->maze, tile, way);
        int x = column_of(side, next.x);
        if (way == opposite(heading) || !maze_leads(&arena->maze, tile, way) || x == 0 ||
            x > WING_COLUMNS) {
            continue;
        }
        int liking = 16 * !is_taken(trail, next) + 3 * (x < WING_COLUMNS) + (way == heading) +
                     random_between(&arena->random, 0, 5);
        if (liking > best_liking) {
            best_liking = liking;
            best = way;
        }
    }
    return best;
}

static void walk(struct arena *arena, enum side side, struct trail *trail, int glimmers)
{
    *trail = (struct trail){0};
    struct spot tile = {column_of(side, WING_COLUMNS), arena->wings[!side].trail_end.y};
    enum direction heading = side == SIDE_LEFT ? LEFT : RIGHT;
    for (; trail->count < glimmers && trail->steps < LONGEST_WALK; trail->steps++) {
        if (!is_taken(trail, tile)) {
            trail->taken[tile.y] |= UINT64_C(1) << tile.x;
            trail->tiles[trail->count++] = tile;
        }
        heading = next_step(arena, side, trail, tile, heading);
        tile = maze_beside(&arena->maze, tile, heading);
    }
}

// A good trail reaches far into its wing, does not cross itself, and ends near the spine.
static int merit_of(const struct trail *trail, enum side side)
{
    int outermost = WING_COLUMNS;
    for (int i = 0; i < trail->count; i++) {
        outermost = min_int(outermost, column_of(side, trail->tiles[i].x));
    }
    return column_of(side, trail->tiles[trail->count - 1].x) - outermost -
           2 * (trail->steps - trail->count);
}

static struct bed bed_beside(struct arena *arena, struct spot tile)
{
    int first = random_between(&arena->random, UP, RIGHT);
    for (int i = 0; i < NO_DIRECTION; i++) {
        enum direction way = (first + i) % NO_DIRECTION;
        if (!maze_leads(&arena->maze, tile, way)) {
            return (struct bed){tile, maze_beside(&arena->maze, tile, way), true};
        }
    }
    // At a crossing, the corner of a wall will do.
    return (struct bed){tile, {tile.x - 1, tile.y - 1}, true};
}

static void lay_trail(struct arena *arena, enum side side)
{
    int glimmers = TRAIL_GLIMMERS + (seat_count(arena->people) - 1) * GLIMMERS_PER_PARTNER;
    struct trail best;
    walk(arena, side, &best, glimmers);
    for (int i = 1; i < WALKS_TRIED; i++) {
        struct trail trail;
        walk(arena, side, &trail, glimmers);
        if (merit_of(&trail, side) > merit_of(&best, side)) {
            best = trail;
        }
    }

    struct wing *wing = &arena->wings[side];
    bool has_big = ++arena->trails_laid % TRAILS_PER_BIG_GLIMMER == 0;
    for (int i = 0; i < best.count; i++) {
        arena_put_glimmer(arena, best.tiles[i], has_big && i == best.count * 7 / 8);
    }
    for (int i = 0; i < BEDS_PER_TRAIL; i++) {
        wing->beds[i] = bed_beside(arena, best.tiles[best.count * (i + 1) / (BEDS_PER_TRAIL + 1)]);
    }
    wing->glimmers_left = best.count;
    wing->trail_end = best.tiles[best.count - 1];
}

void wings_put_walls(struct maze *maze, enum side side, const struct plan *plan)
{
    for (int y = 0; y < WING_ROWS; y++) {
        for (int x = 0; x < WING_COLUMNS; x++) {
            maze->cells[y][column_of(side, x)] = plan->cells[y * WING_COLUMNS + x] & ~CELL_DOT;
        }
    }
}

// If there are enough plans, it is one that neither wing has now.
static void build_walls(struct arena *arena, enum side side)
{
    struct wing *wing = &arena->wings[side];
    int count = arena->set.count;
    int plan = random_between(&arena->random, 0, count - 1);
    for (int i = 0; i < 2 && (plan == wing->plan || plan == arena->wings[!side].plan); i++) {
        plan = (plan + 1) % count;
    }
    wing->plan = plan;
    wings_put_walls(&arena->maze, side, &arena->set.plans[wing->plan]);
}

void wings_begin(struct arena *arena)
{
    struct maze *maze = &arena->maze;
    *maze = (struct maze){.columns = WINGED_COLUMNS,
                          .rows = WING_ROWS,
                          .doorstep = arena->set.plans[0].doorstep,
                          .start = arena->set.plans[0].start};
    for (int y = 0; y < WING_ROWS; y++) {
        for (int x = 0; x < SPINE_COLUMNS; x++) {
            maze->cells[y][WING_COLUMNS + x] = maze_cell_of_letter(maze_spine[y][x]);
        }
    }
    build_walls(arena, SIDE_LEFT);
    build_walls(arena, SIDE_RIGHT);
    maze_connect(maze);
    arena->wings[SIDE_RIGHT].trail_end = maze->start;
    lay_trail(arena, SIDE_LEFT);
    lay_trail(arena, SIDE_RIGHT);
}

// If a mover is in a wall, or past the centre of its tile towards one, this puts it on the centre
// of the nearest path.
static void move_out_of_walls(const struct maze *maze, struct mover *mover)
{
    struct spot tile = tile_at(mover->at);
    bool walled = !maze_is_path(maze, tile);
    for (enum direction way = UP; way < NO_DIRECTION; way++) {
        walled |= mover_past_centre(mover, way) > 0 && !maze_leads(maze, tile, way);
    }
    if (walled) {
        *mover = (struct mover){centre_of(nearest_path(maze, tile)), mover->heading};
    }
}

// A hunter on a centre has picked its way already, and would walk into a new wall.
static void face_an_exit(const struct maze *maze, struct mover *mover)
{
    struct spot tile = tile_at(mover->at);
    while (same_spot(mover->at, centre_of(tile)) && !maze_leads(maze, tile, mover->heading)) {
        mover->heading = (mover->heading + 1) % NO_DIRECTION;
    }
}

void wings_renew(struct arena *arena, enum side side)
{
    build_walls(arena, side);
    maze_connect(&arena->maze);
    lay_trail(arena, side);
    for (struct fish *fish = arena->fish; fish < arena->fish + MAX_PLAYERS; fish++) {
        if (fish->state != FISH_ABSENT) {
            struct spot before = fish_tile(fish);
            move_out_of_walls(&arena->maze, &fish->hero.mover);
            if (!same_spot(before, fish_tile(fish))) {
                shrimps_extend_wake(fish);
            }
        }
    }
    for (int id = 0; id < arena->hunter_count; id++) {
        move_out_of_walls(&arena->maze, &arena->hunters[id].mover);
        face_an_exit(&arena->maze, &arena->hunters[id].mover);
    }
}
