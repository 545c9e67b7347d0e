#include "walls.h"

static const struct art wall_art = {"maze-walls", 15};

// Clockwise, so that a quarter turn is a rotation by two bits.
enum { N = 1, NE = 2, E = 4, SE = 8, S = 16, SW = 32, W = 64, NW = 128, CROSS = N | E | S | W };

// The neighbours that are wall, for each frame of the sheet.
static const uint8_t shapes[] = {
    0,                         // Post.
    S,                         // Cap.
    N | S,                     // Thin line.
    E | S,                     // Bend.
    E | SE | S,                // Outer corner.
    E | S | W,                 // Tee,
    E | SE | S | W,            // with a block on one side,
    E | S | SW | W,            // or the other.
    E | SE | S | SW | W,       // Edge.
    CROSS,                     // Crossing,
    CROSS | SE,                // with one block,
    CROSS | SE | SW,           // two side by side,
    CROSS | SE | NW,           // or two opposite.
    CROSS | SE | SW | NW,      // Inner corner.
    CROSS | NE | SE | SW | NW, // Solid.
};

static uint8_t turned(uint8_t ring, int bits)
{
    return (uint8_t)(ring << bits | ring >> (8 - bits));
}

static bool is_wall(const struct plan *maze, int x, int y)
{
    return x >= 0 && x < CLASSIC_COLUMNS && y >= 0 && y < CLASSIC_ROWS &&
           maze->cells[y * CLASSIC_COLUMNS + x] == 0;
}

static uint8_t piece_at(const struct plan *maze, int x, int y)
{
    static const struct spot around[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                         {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    uint8_t ring = 0;
    for (int i = 0; i < COUNT_OF(around); i++) {
        ring |= is_wall(maze, x + around[i].x, y + around[i].y) << i;
    }
    // A diagonal neighbour matters only between two straight ones.
    ring &= CROSS | (turned(ring, 1) & turned(ring, 7));

    int piece = 0;
    while (turned(shapes[piece / 4], 2 * (piece % 4)) != ring) {
        piece++;
    }
    return piece;
}

void maze_walls_plan(struct wall_plan *plan, const struct plan *maze)
{
    for (int y = 0; y < CLASSIC_ROWS; y++) {
        for (int x = 0; x < CLASSIC_COLUMNS; x++) {
            plan->pieces[y][x] = is_wall(maze, x, y) ? piece_at(maze, x, y) : NO_WALL;
        }
    }
}

static void describe_piece(struct scene *scene, int piece, int x, int y, colour tint)
{
    int shape = piece / 4;
    scene_sprite(scene, (struct sprite){&wall_art, shape, (x + 0.5F) * TILE_SIZE,
                                        (y + 0.5F) * TILE_SIZE, TILE_SIZE, TILE_SIZE,
                                        .angle = (piece % 4) / 4.0F, .tile = true, .tint = tint});
}

void maze_walls_describe_row(struct scene *scene, const struct wall_plan *plan, int row,
                             colour tint)
{
    for (int x = 0; x < CLASSIC_COLUMNS; x++) {
        if (plan->pieces[row][x] != NO_WALL) {
            describe_piece(scene, plan->pieces[row][x], x, row, tint);
        }
    }
}

void maze_walls_rehearse(struct scene *scene, const struct wall_plan *plan, colour tint)
{
    bool used[NO_WALL + 1] = {false};
    for (int y = 0; y < CLASSIC_ROWS; y++) {
        for (int x = 0; x < CLASSIC_COLUMNS; x++) {
            used[plan->pieces[y][x]] = true;
        }
    }
    for (int piece = 0; piece < NO_WALL; piece++) {
        if (used[piece]) {
            describe_piece(scene, piece, 0, 0, tint);
        }
    }
}
