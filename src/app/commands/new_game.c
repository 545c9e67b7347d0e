// `flipcade new-game`: copies the sources of a small game into a new folder, and names it.
#include "app/games.h"
#include "base/log.h"
#include "commands.h"
#include "shelf/manifest.h"

#include <ctype.h>
#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#define MAX_FILE_SIZE (1 << 20)

// Their names in the assets, and in the new folder.
static const char *const files[][2] = {
    {"game.ini", "game.ini"},
    {"game.c", "game.c"},
    {"meson.build.in", "meson.build"},
    {"hopper.png", "art/hopper.png"},
    {"effects.txt", "sounds/effects.txt"},
};

struct new_game {
    const char *folder, *id;
    char title[LONGEST_ID + 1];
    char assets[PATH_MAX];
};

static bool make_folder(const char *parent, const char *name, struct error *error)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", parent, name);
    return mkdir(path, 0777) == 0 ||
           fail(error, "%s: %s", path,
                errno == EEXIST ? "is there already; choose another name" : strerror(errno));
}

// Returns the text with the game's names in place of @ID@ and @TITLE@. The caller frees its data.
static struct bytes with_names(const struct new_game *game, struct bytes text)
{
    struct bytes named = {0};
    FILE *stream = open_memstream(&named.data, &named.size);
    for (const char *at = text.data; at < text.data + text.size;) {
        bool is_id = strncmp(at, "@ID@", strlen("@ID@")) == 0;
        if (is_id || strncmp(at, "@TITLE@", strlen("@TITLE@")) == 0) {
            fputs(is_id ? game->id : game->title, stream);
            at = strchr(at + 1, '@') + 1;
        } else {
            fputc(*at++, stream);
        }
    }
    fclose(stream);
    return named;
}

static bool copy_file(const struct new_game *game, const char *from, const char *to,
                      struct error *error)
{
    char path[PATH_MAX];
    struct bytes contents;
    snprintf(path, sizeof path, "%s/new-game/%s", game->assets, from);
    if (!file_read(path, MAX_FILE_SIZE, &contents, error)) {
        return false;
    }
    struct bytes named = with_names(game, contents);
    snprintf(path, sizeof path, "%s/%s", game->folder, to);
    bool written = file_write(path, named.data, named.size, error);
    free(named.data);
    free(contents.data);
    return written;
}

static bool write_game(struct new_game *game, struct error *error)
{
    struct options no_settings = {0};
    if (!check_game_id(game->id, error) || !find_assets(&no_settings, game->assets, error) ||
        !games_list(&no_settings, error)) {
        return false;
    }
    if (shelf_find(installed_games, game->id)) {
        return fail(error, "flipcade has a game called %s already; choose another name", game->id);
    }
    for (int i = 0; game->id[i]; i++) {
        game->title[i] = (char)(game->id[i] == '-' ? ' ' : toupper(game->id[i]));
    }
    bool written = make_folder(game->folder, "", error) &&
                   make_folder(game->folder, "/art", error) &&
                   make_folder(game->folder, "/sounds", error);
    for (int i = 0; i < COUNT_OF(files) && written; i++) {
        written = copy_file(game, files[i][0], files[i][1], error);
    }
    return written;
}

int command_new_game(const struct options *options)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", options->file);
    struct new_game game = {options->file, basename(path)};
    struct error error;
    if (!write_game(&game, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    printf("Made %s. Its rules and drawing are in game.c. Next:\n\n"
           "    cd %s\n"
           "    meson setup build && meson compile -C build\n"
           "    flipcade check-game build/%s\n"
           "    flipcade-window --game build/%s\n",
           game.title, game.folder, game.id, game.id);
    return EXIT_SUCCESS;
}
