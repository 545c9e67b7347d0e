// A game on the test bench, and mazes to play it on.
#pragma once

#include "games/maze/autopilot.h"
#include "games/maze/state.h"

#include <flipcade/games/maze.h>

#define ROW_BYTES (MAZE_COLUMNS + 1)
#define DRAWING_SIZE (MAZE_ROWS * ROW_BYTES + 1)

struct table {
    struct maze_state state;
    struct maze_pilot pilot;
    struct game_output output; // Of the latest tick.
};

// One player, three lives, level 1, normal, seed 1.
struct game_options usual_options(void);
const struct game_content *shipped_mazes(void);

// There is one table; each call starts it afresh.
struct table *table_start(struct game_options options, const struct game_content *content);
void table_tick(struct table *table, int held);
void table_autoplay(struct table *table);
void table_run_to(struct table *table, enum phase phase);
const struct maze *table_maze(const struct table *table);

// The rows of the first shipped maze, with nothing else.
void draw_lagoon(char drawing[DRAWING_SIZE]);
void draw_over(char drawing[DRAWING_SIZE], int x, int y, const char *letters);
// A playable maze with thin and thick walls, wide rooms, tunnels and a house anywhere.
void draw_at_random(char drawing[DRAWING_SIZE], struct random *random);
struct game_content content_of(const char *text);

// A round on the first shipped maze.
const struct maze *lagoon(void);
struct round round_at_level(int level, bool life_lost);
void put(struct mover *mover, int x, int y, enum direction heading);
// Keeps all but red in the house, and red too if asked.
void lock_house(struct round *round, bool with_red);
