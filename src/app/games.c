// Lists the games, without running any.
#include "games.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct shelf *installed_games;
const struct game_type *game_being_made;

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
    game_being_made = shelf_add(installed_games, folder, true, error);
    return game_being_made != NULL;
}

bool games_list(const struct options *options, struct error *error)
{
    shelf_destroy(installed_games);
    installed_games = shelf_create(options->config);
    game_being_made = NULL;
    char assets[PATH_MAX], folder[PATH_MAX];
    if (!find_assets(options, assets, error) ||
        (names_game_folder(options) && !add_named_folder(options->game_name, error))) {
        return false;
    }
    char ours[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/games", assets);
    shelf_add_all(installed_games, realpath(folder, ours) ? ours : folder, false, game_being_made);
    if (options->config) {
        path_beside_settings(folder, options, "games");
        shelf_add_all(installed_games, folder, true, game_being_made);
    }
    return true;
}

const struct game_type *games_named(const struct options *options)
{
    return game_being_made || !options->game_name ? game_being_made
                                                  : shelf_find(installed_games, options->game_name);
}

struct challenge installed_challenge(int day)
{
    return challenge_of_day((struct catalogue){installed_games->games, installed_games->count},
                            day);
}
