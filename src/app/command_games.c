// `flipcade games`: the games, their modes and the seats of each.
#include "commands.h"

#include <flipcade/base/log.h>
#include <flipcade/base/text.h>
#include <stdlib.h>

static const char *const company_names[] = {[COMPANY_IN_TURNS] = "turns",
                                            [COMPANY_TOGETHER] = "together",
                                            [COMPANY_TEAM] = "team",
                                            [COMPANY_VERSUS] = "versus"};

static void print_game(const struct game_type *game)
{
    printf("%s (%s)\n", game->title, game->id);
    puts("  Mode        Players  Play      Join late");
    for (int i = 0; i < game_mode_count(game); i++) {
        const struct game_mode *mode = game->modes[i];
        printf("  %-11s %d to %d   %-9s %s\n", mode->id, mode->min_players, mode->max_players,
               company_names[mode->company], mode->open ? "yes" : "no");
    }
}

static void print_json_names(const char *id, const char *title)
{
    printf("{\"id\": \"%s\", \"title\": ", id);
    json_write_string(stdout, title);
}

static void print_json_game(const struct game_type *game)
{
    print_json_names(game->id, game->title);
    fputs(", \"modes\": [", stdout);
    for (int i = 0; i < game_mode_count(game); i++) {
        const struct game_mode *mode = game->modes[i];
        fputs(i > 0 ? ",\n    " : "\n    ", stdout);
        print_json_names(mode->id, mode->title);
        printf(", \"min_players\": %d, \"max_players\": %d, \"play\": \"%s\", \"join_late\": %s, "
               "\"rules_version\": %u}",
               mode->min_players, mode->max_players, company_names[mode->company],
               mode->open ? "true" : "false", mode->rules_version);
    }
    fputs("\n  ]}", stdout);
}

int command_games(const struct options *options)
{
    struct error error;
    if (!games_list(options, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    for (int i = 0; i < installed_games->refusal_count; i++) {
        log_warning("%s", installed_games->refusals[i].cause);
    }
    fputs(options->json ? "{\"games\": [" : "", stdout);
    for (int i = 0; i < installed_games->count; i++) {
        if (options->json) {
            fputs(i == 0 ? "\n  " : ",\n  ", stdout);
            print_json_game(installed_games->games[i]);
        } else {
            fputs(i == 0 ? "" : "\n", stdout);
            print_game(installed_games->games[i]);
        }
    }
    fputs(options->json ? "\n]}\n" : "", stdout);
    return EXIT_SUCCESS;
}
