// Reads each mode's content from the build's assets, once.
#include "real_games.h"

#include "app/commands.h"

#include <flipcade/base/file.h>
#include <flipcade/cabinet/records.h>
#include <stdlib.h>

static void add_file(void *context, const char *path)
{
    struct game_content *content = context;
    struct bytes file;
    if (!file_read(path, MAX_CONTENT_FILE_SIZE, &file, &(struct error){0})) {
        abort();
    }
    content->files[content->count++] = (struct content_file){file.data, file.size};
}

const struct installed_game *real_games(void)
{
    static struct installed_game games[MAX_GAMES];
    for (int i = 0; i < game_type_count && !games[i].type; i++) {
        games[i].type = game_types[i];
        for (int place = 0; place < game_mode_count(game_types[i]); place++) {
            const char *name = game_types[i]->modes[place]->content_folder;
            if (name) {
                char folder[PATH_MAX];
                snprintf(folder, sizeof folder, ASSET_DIR "/%s", name);
                folder_visit(folder, ".txt", add_file, &games[i].contents[place]);
            }
        }
    }
    return games;
}

int real_game_count(void)
{
    return game_type_count;
}
