// `flipcade check-maze`: says whether a maze, a wing or a pond can be played on, or why not.
#include "resources.h"

#include <flipcade/base/log.h>
#include <flipcade/games/maze.h>
#include <stdlib.h>

int command_check_maze(const struct options *options)
{
    const struct game_mode any_mode = {.check_content = maze_check_any_kind};
    struct bytes contents;
    struct error error;
    if (!read_content_file(&any_mode, options->file, &contents, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    free(contents.data);
    printf("%s: the maze is playable\n", options->file);
    return EXIT_SUCCESS;
}
