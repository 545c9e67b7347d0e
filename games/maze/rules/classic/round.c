// What can be worked out from the state of a round, for the rules, the view and the autopilot.
#include "round.h"

#define WARNING_TICKS 128
#define BLINK_TICKS 14

struct board maze_board_filled(const struct maze *maze)
{
    struct board board = {.dots_left = maze->dots};
    for (int y = 0; y < CLASSIC_ROWS; y++) {
        for (int x = 0; x < CLASSIC_COLUMNS; x++) {
            board.dots[y] |= (maze->cells[y][x] & CELL_DOT ? 1U : 0U) << x;
        }
    }
    return board;
}

int maze_hero_speed(const struct round *round)
{
    return round->fright > 0 ? round->level.hero_fright_speed : round->level.hero_speed;
}

int maze_chaser_hurry(const struct round *round)
{
    const int32_t *limits = round->level.hurry_dots;
    int left = round->board.dots_left;
    return round->hurry_suspended ? 0 : (left <= limits[0]) + (left <= limits[1]);
}

bool maze_round_fright_is_ending(const struct round *round)
{
    return round->fright > 0 && round->fright <= WARNING_TICKS * SUBSTEPS;
}

bool maze_round_fright_blinks(const struct round *round)
{
    int warned = WARNING_TICKS - round->fright / SUBSTEPS;
    return maze_round_fright_is_ending(round) && warned / BLINK_TICKS % 2 == 0;
}

int maze_round_bite_at(const struct round *round, const struct maze *maze, struct spot tile)
{
    if (!board_has_dot(&round->board, tile)) {
        return 0;
    }
    return maze_cell(maze, tile) & CELL_ENERGIZER ? ENERGIZER_STALL : DOT_STALL;
}
