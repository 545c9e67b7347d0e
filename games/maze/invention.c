// A maze begins as a lattice of corridors round the house. Stretches between junctions are then
// walled up at random, each with its mirror image, as long as the maze stays a good one.
#include "invention.h"

#include "rules/maze.h"

#include <stdio.h>
#include <string.h>

#define COLUMNS 28
#define ROWS 31
#define TUNNEL_ROW 14
#define START_ROW 23
#define MOST_GLIMMERS 256
#define LARGEST_WALL 44     // In tiles. A larger one makes a long way round, with no escape.
#define LONGEST_CORRIDOR 20 // From junction to junction.
#define TRIES 600

struct sketch {
    char tiles[ROWS][COLUMNS];
};

static void draw(struct sketch *sketch, struct spot from, struct spot to, char letter)
{
    for (int y = from.y; y <= to.y; y++) {
        for (int x = from.x; x <= to.x; x++) {
            sketch->tiles[y][x] = sketch->tiles[y][COLUMNS - 1 - x] = letter;
        }
    }
}

static struct sketch lattice(struct random *random)
{
    struct sketch sketch;
    memset(&sketch, '#', sizeof sketch);
    const int rows[] = {1, random_between(random, 4, 5), 8, 11, 14, 17, 20, 23, 26, 29};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        draw(&sketch, (struct spot){1, rows[i]}, (struct spot){13, rows[i]}, '.');
    }
    for (int half = 0; half < 2; half++) {
        const int columns[] = {1, random_between(random, 4, 6), 9, 12};
        for (int i = 0; i < COUNT_OF(columns); i++) {
            draw(&sketch, (struct spot){columns[i], half ? TUNNEL_ROW : 1},
                 (struct spot){columns[i], half ? ROWS - 2 : TUNNEL_ROW}, '.');
        }
    }
    draw(&sketch, (struct spot){9, 11}, (struct spot){13, 17}, ' ');
    draw(&sketch, (struct spot){10, 12}, (struct spot){13, 16}, '#');
    draw(&sketch, (struct spot){11, 13}, (struct spot){13, 15}, 'H');
    draw(&sketch, (struct spot){13, 12}, (struct spot){13, 12}, '-');
    draw(&sketch, (struct spot){13, 17}, (struct spot){13, 17}, 'B');
    draw(&sketch, (struct spot){13, START_ROW}, (struct spot){13, START_ROW}, 'S');
    draw(&sketch, (struct spot){0, TUNNEL_ROW}, (struct spot){3, TUNNEL_ROW}, '~');
    draw(&sketch, (struct spot){1, 3}, (struct spot){1, 3}, 'o');
    draw(&sketch, (struct spot){1, ROWS - 4}, (struct spot){1, ROWS - 4}, 'o');
    return sketch;
}

static bool is_inside(struct spot tile)
{
    return tile.x > 0 && tile.x < COLUMNS - 1 && tile.y > 0 && tile.y < ROWS - 1;
}

static bool is_path(const struct sketch *sketch, struct spot tile)
{
    return !strchr("#H-", sketch->tiles[tile.y][tile.x]);
}

static struct spot beside(struct spot tile, enum direction direction)
{
    return (struct spot){tile.x + step_of(direction).x, tile.y + step_of(direction).y};
}

static int exits(const struct sketch *sketch, struct spot tile)
{
    int count = 0;
    for (int direction = 0; direction < 4; direction++) {
        count += is_path(sketch, beside(tile, direction));
    }
    return count;
}

static bool is_wall(const struct sketch *sketch, struct spot tile)
{
    return !is_path(sketch, tile);
}

static bool is_corridor(const struct sketch *sketch, struct spot tile)
{
    return is_path(sketch, tile) && exits(sketch, tile) == 2;
}

static bool is_dead_end(const struct sketch *sketch, struct spot tile)
{
    return is_path(sketch, tile) && exits(sketch, tile) < 2;
}

typedef bool tile_kind(const struct sketch *sketch, struct spot tile);

// Marks the patch of that kind which this tile is part of. Returns its size.
static int flood(const struct sketch *sketch, tile_kind *is_kind, struct spot first,
                 bool seen[ROWS][COLUMNS])
{
    struct spot found[ROWS * COLUMNS] = {first};
    int count = 1;
    seen[first.y][first.x] = true;
    for (int i = 0; i < count * 4; i++) {
        struct spot next = beside(found[i / 4], i % 4);
        if (is_inside(next) && !seen[next.y][next.x] && is_kind(sketch, next)) {
            seen[next.y][next.x] = true;
            found[count++] = next;
        }
    }
    return count;
}

struct patches {
    int count, largest;
};

static struct patches patches_of(const struct sketch *sketch, tile_kind *is_kind)
{
    struct patches patches = {0};
    bool seen[ROWS][COLUMNS] = {{false}};
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        struct spot tile = {i % COLUMNS, i / COLUMNS};
        if (is_inside(tile) && !seen[tile.y][tile.x] && is_kind(sketch, tile)) {
            patches.count++;
            patches.largest = max_int(patches.largest, flood(sketch, is_kind, tile, seen));
        }
    }
    return patches;
}

static bool is_good(const struct sketch *sketch)
{
    return patches_of(sketch, is_dead_end).count == 0 &&
           patches_of(sketch, is_corridor).largest <= LONGEST_CORRIDOR &&
           patches_of(sketch, is_wall).largest <= LARGEST_WALL &&
           patches_of(sketch, is_path).count == 1;
}

// Walls up a tile, and then the dead ends that this makes.
static void wall_up(struct sketch *sketch, struct spot first)
{
    struct spot walled[ROWS * COLUMNS] = {first};
    draw(sketch, first, first, '#');
    for (int count = 1; count > 0;) {
        struct spot tile = walled[--count];
        for (int direction = 0; direction < 4; direction++) {
            struct spot next = beside(tile, direction);
            if (sketch->tiles[next.y][next.x] == '.' && is_dead_end(sketch, next)) {
                draw(sketch, next, next, '#');
                walled[count++] = next;
            }
        }
    }
}

static int glimmers(const struct sketch *sketch)
{
    int count = 0;
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        count += sketch->tiles[i / COLUMNS][i % COLUMNS] == '.';
    }
    return count;
}

static struct sketch invent(struct random *random)
{
    struct sketch sketch = lattice(random);
    for (int i = 0; i < TRIES && glimmers(&sketch) > MOST_GLIMMERS; i++) {
        struct spot tile = {random_between(random, 1, COLUMNS / 2 - 1)};
        tile.y = random_between(random, 1, ROWS - 2);
        if (sketch.tiles[tile.y][tile.x] == '.' && is_corridor(&sketch, tile)) {
            struct sketch trial = sketch;
            wall_up(&trial, tile);
            sketch = is_good(&trial) ? trial : sketch;
        }
    }
    return sketch;
}

size_t maze_invent(uint32_t seed, char text[MAX_CONTENT_FILE_SIZE])
{
    static const char *const kinds[] = {"MOON", "SALT", "GLASS", "STORM", "AMBER", "LOST", "DEEP"};
    static const char *const places[] = {"COVE", "SHELF", "BANK", "REEF", "SOUND", "CAVES"};
    static const char *const colours[] = {"3f7dff", "b45cff", "22b8a6", "ff7a59", "e0569b"};
    struct random random = random_seeded(seed);
    struct sketch sketch = invent(&random);
    uint32_t lot = random_next(&random);
    size_t size =
        (size_t)snprintf(text, MAX_CONTENT_FILE_SIZE, "version = 1\nname = %s %s\ncolour = #%s\n\n",
                         kinds[lot % COUNT_OF(kinds)], places[lot % COUNT_OF(places)],
                         colours[lot % COUNT_OF(colours)]);
    for (int y = 0; y < ROWS; y++) {
        memcpy(text + size, sketch.tiles[y], COLUMNS);
        size += COLUMNS;
        text[size++] = '\n';
    }
    return size;
}
