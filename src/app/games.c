// Lists the games, without running any.
#include "games.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct shelf *installed_games;
static const struct game_type *game_of_folder;

// No id has a slash or a dot.
bool names_game_folder(const struct options *options)
{
    return options->game_name && strpbrk(options->game_name, "/.");
}

static bool add_named_folder(const char *name, struct error *error)
{
    char folder[PATH_MAX];
    if (!realpath(name, folder)) {
        return fail(error, "%s: %s", name, strerror(errno));
    }
    game_of_folder = shelf_add(installed_games, folder, error);
    return game_of_folder != NULL;
}

bool games_list(const struct options *options, struct error *error)
{
    shelf_destroy(installed_games);
    installed_games = shelf_create(options->config);
    game_of_folder = NULL;
    char assets[PATH_MAX], folder[PATH_MAX];
    if (!find_assets(options, assets, error) ||
        (names_game_folder(options) && !add_named_folder(options->game_name, error))) {
        return false;
    }
    char ours[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/games", assets);
    shelf_add_all(installed_games, realpath(folder, ours) ? ours : folder, game_of_folder);
    if (options->config) {
        path_beside_settings(folder, options, "games");
        shelf_add_all(installed_games, folder, game_of_folder);
    }
    return true;
}

const struct game_type *games_named(const struct options *options)
{
    return game_of_folder || !options->game_name ? game_of_folder
                                                 : shelf_find(installed_games, options->game_name);
}
