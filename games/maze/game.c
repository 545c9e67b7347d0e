// Glimmer Gulp and its modes.
#include "modes.h"
#include "rules/reader.h"
#include "view/pages.h"

static bool check_any_kind(struct content_file file, struct error *error)
{
    struct plan plan;
    return maze_read(&plan, file, error);
}

FLIPCADE_GAME(.modes = {&maze_classic, &maze_rush, &maze_food_chain, &maze_shoal},
              .draw_poster = maze_describe_poster, .check_any_content = check_any_kind);
