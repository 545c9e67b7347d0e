// Prints the score tables, for people or for scripts.
#include "commands.h"

#include <flipcade/base/log.h>
#include <flipcade/base/text.h>
#include <flipcade/cabinet/records.h>
#include <flipcade/platform/storage.h>
#include <stdlib.h>
#include <string.h>

#define REPLAY_PATH_SIZE (PATH_MAX + STORE_NAME_SIZE)

// Empty if the score has no replay.
static void replay_path(char path[REPLAY_PATH_SIZE], const char *folder, const char *table,
                        const struct score *score)
{
    path[0] = '\0';
    if (score->replay != 0) {
        char name[STORE_NAME_SIZE];
        replay_file_name(name, table, score->replay);
        snprintf(path, REPLAY_PATH_SIZE, "%s/%s", folder, name);
    }
}

static void print_table(const char *title, const char *name, const struct score_table *table,
                        const char *folder)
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
        replay_path(path, folder, name, score);
        printf("%4d  %-4s %10d  %5d  %s\n", rank + 1, score->initials, score->points, score->level,
               path);
    }
}

static void print_json_table(const char *name, const struct score_table *table, const char *folder)
{
    printf("  \"%s\": [", name);
    for (int rank = 0; rank < table->count; rank++) {
        const struct score *score = &table->rows[rank];
        printf("%s\n    {\"rank\": %d, \"initials\": ", rank > 0 ? "," : "", rank + 1);
        json_write_string(stdout, score->initials);
        printf(", \"score\": %d, \"level\": %d, \"player\": %d, \"replay\": ", score->points,
               score->level, score->player + 1);
        char path[REPLAY_PATH_SIZE];
        replay_path(path, folder, name, score);
        if (path[0] != '\0') {
            json_write_string(stdout, path);
        } else {
            printf("null");
        }
        printf("}");
    }
    printf("%s]", table->count > 0 ? "\n  " : "");
}

static void print_one(const struct options *options, const char *title, const char *name,
                      const struct scores *scores, bool is_first)
{
    if (options->json) {
        puts(is_first ? "{" : ",");
        print_json_table(name, scores_of(scores, name), options->state_dir);
    } else {
        fputs(is_first ? "" : "\n", stdout);
        print_table(title, name, scores_of(scores, name), options->state_dir);
    }
}

// Each game's classic table, and after it those of its other tables that have scores.
static void print_all(const struct options *options, const struct scores *scores)
{
    for (int game = 0; game < installed_games->count; game++) {
        const struct game_type *type = installed_games->games[game];
        print_one(options, type->title, type->id, scores, game == 0);
        size_t length = strlen(type->id);
        for (int i = 0; i < scores->count; i++) {
            const char *name = scores->tables[i].name;
            if (strncmp(name, type->id, length) == 0 && name[length] == '-') {
                print_one(options, type->title, name, scores, false);
            }
        }
    }
    fputs(options->json ? "\n}\n" : "", stdout);
}

int command_scores(const struct options *options)
{
    struct scores scores;
    struct error error;
    games_list(options, &error); // For their titles.
    struct store *store =
        storage_open_to_report(options->state_dir, options->state_dir_given, &error);
    bool readable =
        store && (options->week ? week_scores_read : scores_read)(store, &scores, &error);
    storage_close(store);
    if (!readable) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    print_all(options, &scores);
    return EXIT_SUCCESS;
}
