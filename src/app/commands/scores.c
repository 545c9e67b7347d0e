// Prints the score tables, for people or for scripts.
#include "app/games.h"
#include "app/json.h"
#include "app/stored.h"
#include "base/log.h"
#include "commands.h"

#include <stdlib.h>
#include <string.h>

#define REPLAY_PATH_SIZE (PATH_MAX + STORE_NAME_SIZE)

// Empty if the score has no replay, or if there is no folder.
static void replay_path(char path[REPLAY_PATH_SIZE], const char *folder, const char *table,
                        const struct score *score)
{
    path[0] = '\0';
    if (folder && score->replay != 0) {
        char name[STORE_NAME_SIZE];
        replay_file_name(name, table, score->replay);
        snprintf(path, REPLAY_PATH_SIZE, "%s/%s", folder, name);
    }
}

static void print_table(const char *title, const char *name, const struct score_table *table,
                        const char *folder, const char *replay_folder)
{
    printf("%s (%s)\n", title, name);
    if (table->count == 0) {
        printf("No scores yet in %s.\n", folder);
        return;
    }
    puts("Rank  Name      Score  Level  Replay");
    for (int rank = 0; rank < table->count; rank++) {
        const struct score *score = &table->rows[rank];
        char path[REPLAY_PATH_SIZE];
        replay_path(path, replay_folder, name, score);
        printf("%4d  %-4s %10d  %5d  %s\n", rank + 1, score->initials, score->points, score->level,
               path);
    }
}

static void add_table(struct json_object *all, const struct score_table *table, const char *name,
                      const char *folder)
{
    struct json_object *rows = json_add(all, name, json_object_new_array());
    for (int rank = 0; rank < table->count; rank++) {
        const struct score *score = &table->rows[rank];
        char path[REPLAY_PATH_SIZE];
        replay_path(path, folder, name, score);
        struct json_object *row = json_append_object(rows);
        json_add_number(row, "rank", rank + 1);
        json_add_text(row, "initials", score->initials);
        json_add_number(row, "score", score->points);
        json_add_number(row, "level", score->level);
        json_add_number(row, "player", score->player + 1);
        json_add_text(row, "replay", path[0] != '\0' ? path : NULL);
    }
}

struct listing {
    const struct scores *scores;
    const char *folder, *replay_folder; // This week's scores have no replays.
    struct json_object *json;           // NULL to print for people.
    int count;
};

static void list_table(struct listing *listing, const char *title, const char *name)
{
    const struct score_table *table = scores_of(listing->scores, name);
    if (listing->json) {
        add_table(listing->json, table, name, listing->replay_folder);
    } else {
        fputs(listing->count++ == 0 ? "" : "\n", stdout);
        print_table(title, name, table, listing->folder, listing->replay_folder);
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
    struct listing listing = {options.week ? &stored->records.week.scores : &stored->records.scores,
                              options.state_dir, options.week ? NULL : options.state_dir,
                              options.json ? json_object_new_object() : NULL};
    list_all(&listing);
    if (listing.json) {
        json_finish(listing.json, stdout);
    }
    stored_close(stored);
    return EXIT_SUCCESS;
}
