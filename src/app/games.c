#include "commands.h"

#include <flipcade/games/boulders.h>
#include <flipcade/games/maze.h>

const struct game_type *const game_types[] = {
    &maze_game,
    &boulders_game,
};

const int game_type_count = COUNT_OF(game_types);
