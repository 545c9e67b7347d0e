// `flipcade check-game`: plays a game's folder unseen, and says what is wrong with it.
#include "app/games.h"
#include "app/named_game.h"
#include "base/log.h"
#include "check/check.h"
#include "commands.h"
#include "text/text_files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define USUAL_SECONDS 130
#define FEWEST_SECONDS 4
#define MOST_SECONDS 3600

static void load_language(void *context __attribute__((unused)), const char *path)
{
    struct error error;
    if (!language_load(path, false, &error)) {
        log_warning("%s", error.text);
    }
}

static int count_faults(const struct options *options, const struct named_game *named,
                        const char *assets)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/languages", assets);
    folder_visit(folder, ".po", load_language, NULL);
    snprintf(folder, sizeof folder, "%s/art", assets);
    int seconds = options->duration > 0 ? (int)(options->duration / SECOND) : USUAL_SECONDS;
    struct check_setup setup = {named->game, folder, FONT_PATH,
                                clamp_int(seconds, FEWEST_SECONDS, MOST_SECONDS),
                                options->has_seed ? options->seed : 1};

    int faults = check_library(named->game);
    for (int i = 0; i < game_mode_count(named->game); i++) {
        if (!options->mode_name || named->game->modes[i] == named->mode) {
            faults += check_mode(&setup, named->game->modes[i]);
        }
    }
    languages_forget();
    return faults;
}

static int measure_medals(const struct options *options, const struct named_game *named)
{
    if (!game_load(named->game, GAME_WHOLE)) {
        return EXIT_FAILURE; // The cause has been logged.
    }
    for (int i = 0; i < game_mode_count(named->game); i++) {
        const struct game_mode *mode = named->game->modes[i];
        if (!mode->code.autopilot) {
            printf("; the mode %s has no autopilot to measure\n", mode->id);
        } else if (!options->mode_name || mode == named->mode) {
            print_medals(named->game, mode);
        }
    }
    return EXIT_SUCCESS;
}

int command_check_game(const struct options *options)
{
    char folder[PATH_MAX], assets[PATH_MAX];
    if (!realpath(options->file, folder)) {
        log_error("%s: %s", options->file, strerror(errno));
        return EXIT_FAILURE;
    }
    // With no settings there are no owner's files, which are not the game's fault.
    struct options alone = {.game_name = folder, .mode_name = options->mode_name};
    struct named_game named;
    struct error error;
    if (!find_assets(&alone, assets, &error) || !games_list(&alone, &error) ||
        !find_named_game(&alone, &named, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    if (options->medals) {
        return measure_medals(options, &named);
    }
    int faults = count_faults(options, &named, assets);
    if (faults == 0) {
        printf("%s is ready for a cabinet.\n", named.game->id);
    } else {
        printf("%s has %d fault%s.\n", named.game->id, faults, faults == 1 ? "" : "s");
    }
    return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
