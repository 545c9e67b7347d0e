#include "real_games.h"

#include <flipcade/base/file.h>
#include <flipcade/games/boulders.h>
#include <flipcade/games/maze.h>
#include <glob.h>
#include <stdlib.h>

static void read_mazes(struct game_content *content)
{
    glob_t found;
    if (glob(ASSET_DIR "/mazes/*.txt", 0, NULL, &found) != 0) {
        abort();
    }
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct bytes file;
        if (!file_read(found.gl_pathv[i], MAX_CONTENT_FILE_SIZE, &file, &(struct error){0})) {
            abort();
        }
        content->files[content->count++] = (struct content_file){file.data, file.size};
    }
    globfree(&found);
}

const struct installed_game *real_games(void)
{
    static struct installed_game games[REAL_GAME_COUNT] = {{&maze_game}, {&boulders_game}};
    if (games[0].contents[0].count == 0) {
        read_mazes(&games[0].contents[0]);
    }
    return games;
}
