// `flipcade check-maze`: asks a game whether a file of content, such as a maze, can be played on.
#include "app/games.h"
#include "base/log.h"
#include "commands.h"

#include <stdio.h>
#include <stdlib.h>

// Without --game, the first that takes an owner's files.
static const struct game_type *choose_game(const struct options *options)
{
    for (int i = 0; !options->game_name && i < installed_games->count; i++) {
        const struct game_type *game = installed_games->games[i];
        for (int place = 0; place < game_mode_count(game); place++) {
            if (game->modes[place]->owners_folder) {
                return game;
            }
        }
    }
    return games_named(options);
}

// It is enough that one mode accepts the file.
static bool ask_game(const struct game_type *game, struct content_file file, struct error *error)
{
    if (game->code.check_any_content) {
        return game->code.check_any_content(file, error);
    }
    fail(error, "the game %s checks no files", game->id);
    for (int place = game_mode_count(game) - 1; place >= 0; place--) {
        const struct mode_code *code = &game->modes[place]->code;
        if (code->check_content && code->check_content(file, error)) {
            return true;
        }
    }
    return false;
}

static bool check_file(const struct options *options, struct error *error)
{
    const struct game_type *game = choose_game(options);
    if (!game) {
        return fail(error, "no game that is installed takes such files");
    }
    if (!game_load(game, GAME_CODE)) {
        return fail(error, "%s: not checked, as the game cannot be loaded", options->file);
    }
    struct bytes file;
    bool is_good = file_read(options->file, MAX_CONTENT_FILE_SIZE, &file, error) &&
                   (ask_game(game, (struct content_file){file.data, file.size}, error) ||
                    fail(error, "%s: %s", options->file, error->text));
    free(file.data);
    return is_good;
}

int command_check_maze(const struct options *options)
{
    struct error error;
    if (!games_list(options, &error) || !check_file(options, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    printf("%s: the maze is playable\n", options->file);
    return EXIT_SUCCESS;
}
