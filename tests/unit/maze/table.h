// A game on the test bench, and mazes to play it on.
#pragma once

#include "game/game_type.h"
#include "games/maze/modes.h"
#include "games/maze/pilot/classic_pilot.h"
#include "games/maze/rules/classic/chaser.h"
#include "games/maze/rules/classic/house.h"
#include "games/maze/rules/classic/play.h"
#include "games/maze/rules/classic/targets.h"
#include "games/maze/rules/reader.h"
#include "games/maze/rules/steering.h"
#include "games/maze/view/classic/moment.h"
#include "real_games.h"

#define MAZE_MODES 4

#define ROW_BYTES (CLASSIC_COLUMNS + 1)
#define DRAWING_SIZE (CLASSIC_ROWS * ROW_BYTES + 1)

struct table {
    struct classic_state state;
    struct classic_pilot pilot;
    struct game_output output; // Of the latest tick.
};

// One player, three lives, level 1, normal, seed 1.
struct game_options usual_options(void);
const struct game_content *shipped_content(const struct mode_code *mode);
const struct game_content *shipped_mazes(void);
bool names(const struct cue_list *list, const char *name);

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
struct plan plan_of(const char *text);
struct maze maze_of(const char *text);

// A round on the first shipped maze.
const struct maze *lagoon(void);
struct round round_at_level(int level, bool life_lost);
void put(struct mover *mover, int x, int y, enum direction heading);
// Keeps all but red in the house, and red too if asked.
void lock_house(struct round *round, bool with_red);
