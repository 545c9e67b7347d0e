// Glimmer Gulp and its modes.
#include "rules/reader.h"
#include "view/pages.h"

#include <flipcade/games/maze.h>
#include <flipcade/gfx/theme.h>

bool maze_check_any_kind(struct content_file file, struct error *error)
{
    struct plan plan;
    return maze_read(&plan, file, error);
}

const struct game_type maze_game = {
    .id = "maze",
    .title = "GLIMMER GULP",
    .accent = THEME_GOLD,
    .describe_poster = maze_describe_poster,
    .modes = {&maze_classic, &maze_rush, &maze_food_chain, &maze_shoal},
};
