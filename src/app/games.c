// The games that the cabinet offers, in the order in which it shows them.
#include "commands.h"

#include <flipcade/games/boulders.h>
#include <flipcade/games/maze.h>
#include <flipcade/games/pearls.h>

const struct game_type *const game_types[] = {
    &maze_game,
    &boulders_game,
    &pearls_game,
};

const int game_type_count = COUNT_OF(game_types);
