// `flipcade games`: the games, their modes and the seats of each.
#include "app/games.h"
#include "app/json.h"
#include "base/log.h"
#include "commands.h"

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

static void add_game(struct json_object *games, const struct game_type *game)
{
    struct json_object *entry = json_append_object(games);
    json_add_text(entry, "id", game->id);
    json_add_text(entry, "title", game->title);
    struct json_object *modes = json_add(entry, "modes", json_object_new_array());
    for (int i = 0; i < game_mode_count(game); i++) {
        const struct game_mode *mode = game->modes[i];
        entry = json_append_object(modes);
        json_add_text(entry, "id", mode->id);
        json_add_text(entry, "title", mode->title);
        json_add_number(entry, "min_players", mode->min_players);
        json_add_number(entry, "max_players", mode->max_players);
        json_add_text(entry, "play", company_names[mode->company]);
        json_add(entry, "join_late", json_object_new_boolean(mode->open));
        json_add_number(entry, "rules_version", mode->rules_version);
    }
}

static void print_json(void)
{
    struct json_object *all = json_object_new_object();
    struct json_object *games = json_add(all, "games", json_object_new_array());
    for (int i = 0; i < installed_games->count; i++) {
        add_game(games, installed_games->games[i]);
    }
    json_finish(all, stdout);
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
    if (options->json) {
        print_json();
    }
    for (int i = 0; !options->json && i < installed_games->count; i++) {
        fputs(i == 0 ? "" : "\n", stdout);
        print_game(installed_games->games[i]);
    }
    return EXIT_SUCCESS;
}
