// Prints the score tables, for people or for scripts.
#include "app/configuration.h"
#include "app/games.h"
#include "app/json.h"
#include "app/stored.h"
#include "base/log.h"
#include "commands.h"
#include "ledger/csv.h"
#include "score_listing.h"

#include <stdlib.h>
#include <string.h>

struct listing {
    const struct scores *scores;
    const char *folder, *replay_folder; // This week's are listed without their replays.
    struct json_object *json;           // NULL to print for people.
    int count;
};

static void list_table(struct listing *listing, const char *title, const char *name)
{
    const struct score_table *table = scores_of(listing->scores, name);
    if (listing->json) {
        add_score_rows(json_add(listing->json, name, json_object_new_array()), table,
                       listing->replay_folder);
        return;
    }
    printf("%s%s (%s)\n", listing->count++ == 0 ? "" : "\n", title, name);
    if (table->count == 0) {
        printf("No scores yet in %s.\n", listing->folder);
    } else {
        print_score_rows(table, listing->replay_folder);
    }
}

static bool is_table_of(const char *name, const struct game_type *game)
{
    struct span rest = span_of(name);
    return span_is(span_take(&rest, '-'), game->id);
}

// Each game's classic table, and after it those of its other tables that have scores. The tables of
// games that have been removed come last.
static void list_all(struct listing *listing)
{
    const struct scores *scores = listing->scores;
    bool is_listed[MAX_TABLES] = {false};
    for (int game = 0; game < installed_games->count; game++) {
        const struct game_type *type = installed_games->games[game];
        list_table(listing, type->title, type->id);
        for (int i = 0; i < scores->count; i++) {
            const char *name = scores->tables[i].name;
            is_listed[i] |= is_table_of(name, type);
            if (is_table_of(name, type) && strcmp(name, type->id) != 0) {
                list_table(listing, type->title, name);
            }
        }
    }
    for (int i = 0; i < scores->count; i++) {
        if (!is_listed[i]) {
            list_table(listing, "Not installed", scores->tables[i].name);
        }
    }
}

int command_scores(const struct options *given)
{
    struct options options = *given;
    struct error error;
    games_list(&options, &error); // For their titles.
    struct stored *stored = stored_open_whole(&options, &error);
    if (!stored) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    static struct scores week;
    contests_week(&stored->records.contests, &week);
    struct listing listing = {options.week ? &week : &stored->records.scores, options.state_dir,
                              options.week ? NULL : options.state_dir,
                              options.json ? json_object_new_object() : NULL};
    if (options.csv) {
        static struct configuration configuration;
        configuration_load(&configuration, &options);
        scores_write_csv(listing.scores,
                         cabinet_name(stored->records.cabinet, &configuration.settings).text,
                         stdout);
    } else {
        list_all(&listing);
    }
    if (listing.json) {
        json_finish(listing.json, stdout);
    }
    stored_close(stored);
    return EXIT_SUCCESS;
}
