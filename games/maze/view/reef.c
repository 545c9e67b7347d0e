// Any maze is drawn from a sheet of fifteen wall shapes. Each tile takes the shape and the turn
// that match its eight neighbours.
#include "reef.h"

#include "cast.h"

#include <flipcade/hash.h>
#include <flipcade/theme.h>

#define SHAPES 15
#define GROWTHS 6
#define GROWTH_SIZE 7.0F
#define GROWTH_ODDS 4
#define SHADE 0xff021230U
#define SHADE_AT_TOP 0.76F // Its opacity: enough for a contrast of 3 to 1 with any fish.
#define SHADE_AT_BOTTOM 0.83F
#define LIT_TINT 0xffb8b4e0U
// Each band of glimmers is a backdrop, so that eating one has few others described again.
#define BAND_ROWS 8

static const struct art wall_art = {"walls", SHAPES};
static const struct art growth_art = {"reef", GROWTHS};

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

static bool is_wall(const struct maze *maze, int x, int y)
{
    return x >= 0 && x < maze->columns && y >= 0 && y < maze->rows && maze->cells[y][x] == 0;
}

int maze_reef_piece(const struct stage *stage, struct spot tile)
{
    static const struct spot around[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                         {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    if (!is_wall(stage->maze, tile.x, tile.y)) {
        return -1;
    }
    uint8_t ring = 0;
    for (int i = 0; i < COUNT_OF(around); i++) {
        struct spot step = stage->tall ? (struct spot){around[i].y, around[i].x} : around[i];
        ring |= is_wall(stage->maze, tile.x + step.x, tile.y + step.y) << i;
    }
    // A diagonal neighbour matters only between two straight ones.
    ring &= CROSS | (turned(ring, 1) & turned(ring, 7));

    int piece = 0;
    while (turned(shapes[piece / 4], 2 * (piece % 4)) != ring) {
        piece++;
    }
    return piece;
}

static void describe_piece(struct scene *scene, int piece, struct point at, colour tint)
{
    scene_sprite(scene, (struct sprite){&wall_art, piece / 4, at.x, at.y, TILE_SIZE, TILE_SIZE,
                                        .angle = (piece % 4) / 4.0F, .tile = true, .tint = tint});
}

static void describe_growth(struct scene *scene, int kind, struct point at, colour tint)
{
    scene_sprite(scene, (struct sprite){&growth_art, kind, at.x, at.y, GROWTH_SIZE, GROWTH_SIZE,
                                        .tint = tint, .fade = 0.1F});
}

// In even bands, a row of tiles each, which are much quicker to paint than one graded fill.
void maze_reef_describe_shade(struct scene *scene, const struct stage *stage, int first_row,
                              int end_row)
{
    const float half = TILE_SIZE / 2.0F; // It ends under the rim of the outer wall.
    struct point size = stage_size(stage);
    for (int row = first_row; row < end_row; row++) {
        float top = fmaxf(row * TILE_SIZE, half);
        float bottom = fminf((row + 1) * TILE_SIZE, size.y - half);
        float opacity = blend_float(SHADE_AT_TOP, SHADE_AT_BOTTOM, top / size.y);
        scene_fill(scene, (struct fill){{half, top, size.x - 2 * half, bottom - top},
                                        colour_faded(SHADE, opacity)});
    }
}

static void describe_door(struct scene *scene, const struct stage *stage, struct spot tile)
{
    struct point middle = field_point(seam_of(tile));
    struct point size = stage_point(stage, (struct point){2.8F, 1.4F});
    for (int bar = -2; bar <= 2; bar++) {
        struct point at = stage_point(stage, (struct point){middle.x + bar * 4.2F, middle.y});
        scene_fill(scene, (struct fill){{at.x - size.x / 2, at.y - size.y / 2, size.x, size.y},
                                        THEME_WHITE,
                                        THEME_PINK,
                                        0.7F});
    }
}

void maze_reef_describe_walls(struct scene *scene, const struct stage *stage, struct patch patch,
                              colour tint)
{
    const struct maze *maze = stage->maze;
    for (int y = patch.top; y < patch.bottom; y++) {
        for (int x = patch.left; x < patch.right; x++) {
            struct spot tile = {x, y};
            struct point at = stage_tile_centre(stage, tile);
            int piece = maze_reef_piece(stage, tile);
            if (piece < 0) {
                if (same_spot(tile, maze_beside(maze, maze->doorstep, DOWN)) &&
                    maze_cell(maze, tile) == CELL_HOUSE) {
                    describe_door(scene, stage, tile);
                }
                continue;
            }
            describe_piece(scene, piece, at, tint);
            // Things grow where four tiles of wall meet, here and there.
            uint32_t lot = (x * 73856093U ^ y * 19349663U ^ tint) * 0x9e3779b9U >> 20;
            if (lot % GROWTH_ODDS == 0 && is_wall(maze, x - 1, y) && is_wall(maze, x, y - 1) &&
                is_wall(maze, x - 1, y - 1)) {
                describe_growth(scene, lot / GROWTH_ODDS % GROWTHS,
                                (struct point){at.x - TILE_SIZE / 2.0F, at.y - TILE_SIZE / 2.0F},
                                tint);
            }
        }
    }
}

static void describe_glimmer_rows(struct scene *scene, const struct stage *stage,
                                  const uint64_t glimmers[MAX_ROWS], struct patch rows, bool big,
                                  float scale)
{
    for (int y = rows.top; y < rows.bottom; y++) {
        for (uint64_t row = glimmers[y]; row != 0; row &= row - 1) {
            struct spot tile = {__builtin_ctzll(row), y};
            if (big != ((maze_cell(stage->maze, tile) & CELL_ENERGIZER) != 0)) {
                continue;
            }
            struct point at = stage_tile_centre(stage, tile);
            if (big) {
                maze_cast_energizer(scene, (struct place){at.x, at.y, scale}, stage_seconds(stage));
            } else {
                maze_cast_dot(scene, (struct place){at.x, at.y, scale});
            }
        }
    }
}

void maze_reef_describe_glimmers(struct scene *scene, const struct stage *stage,
                                 const uint64_t glimmers[MAX_ROWS], float scale)
{
    for (int top = 0; top < stage->maze->rows; top += BAND_ROWS) {
        struct patch band = {.top = top, .bottom = min_int(top + BAND_ROWS, stage->maze->rows)};
        uint64_t key = hash_quickly(maze_scene_key(scene), &glimmers[top],
                                    (band.bottom - top) * sizeof *glimmers);
        if (scene_begin_backdrop(scene, stage->maze, key)) {
            describe_glimmer_rows(scene, stage, glimmers, band, false, scale);
            scene_end_backdrop(scene);
        }
        describe_glimmer_rows(scene, stage, glimmers, band, true, scale);
    }
}

void maze_reef_light(struct scene *scene, const struct stage *stage, struct patch patch)
{
    for (int y = patch.top; y < patch.bottom; y++) {
        for (int x = patch.left; x < patch.right; x++) {
            int piece = maze_reef_piece(stage, (struct spot){x, y});
            if (piece >= 0) {
                describe_piece(scene, piece, stage_tile_centre(stage, (struct spot){x, y}),
                               LIT_TINT);
            }
        }
    }
}

void maze_reef_rehearse_walls(struct scene *scene, const struct stage *stage, colour tint)
{
    uint64_t done = 0;
    const struct maze *maze = stage->maze;
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        int piece = maze_reef_piece(stage, tile);
        if (piece >= 0 && !(done >> piece & 1)) {
            done |= UINT64_C(1) << piece;
            describe_piece(scene, piece, (struct point){0, 0}, tint);
        }
    }
    for (int kind = 0; kind < GROWTHS; kind++) {
        describe_growth(scene, kind, (struct point){0, 0}, tint);
    }
}

void maze_reef_rehearse(struct scene *scene, float glimmer_scale)
{
    for (int piece = 0; piece < 4 * SHAPES; piece++) {
        describe_piece(scene, piece, (struct point){0, 0}, LIT_TINT);
    }
    maze_cast_dot(scene, (struct place){.scale = glimmer_scale});
    maze_cast_rehearse_energizer(scene, glimmer_scale);
}
