#include "resources.h"

#include <flipcade/base/log.h>
#include <flipcade/games/maze.h>
#include <stdlib.h>

int command_check_maze(const struct options *options)
{
    struct bytes contents;
    struct error error;
    if (!read_content_file(&maze_classic, options->file, &contents, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    free(contents.data);
    printf("%s: the maze is playable\n", options->file);
    return EXIT_SUCCESS;
}
