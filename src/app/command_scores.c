#include "commands.h"

#include <flipcade/base/log.h>
#include <flipcade/base/text.h>
#include <flipcade/cabinet/records.h>
#include <flipcade/platform/storage.h>
#include <stdlib.h>

#define REPLAY_PATH_SIZE (PATH_MAX + STORE_NAME_SIZE)

// Empty if the score has no replay.
static void replay_path(char path[REPLAY_PATH_SIZE], const char *folder, const char *game,
                        const struct score *score)
{
    path[0] = '\0';
    if (score->replay != 0) {
        char name[STORE_NAME_SIZE];
        replay_file_name(name, game, score->replay);
        snprintf(path, REPLAY_PATH_SIZE, "%s/%s", folder, name);
    }
}

static void print_table(const struct game_type *type, const struct score_table *table,
                        const char *folder)
{
    printf("%s (%s)\n", type->title, type->id);
    if (table->count == 0) {
        printf("No scores yet in %s.\n", folder);
        return;
    }
    puts("Rank  Name      Score  Level  Replay");
    for (int rank = 0; rank < table->count; rank++) {
        const struct score *score = &table->rows[rank];
        char path[REPLAY_PATH_SIZE];
        replay_path(path, folder, type->id, score);
        printf("%4d  %-4s %10d  %5d  %s\n", rank + 1, score->initials, score->points, score->level,
               path);
    }
}

static void print_json_table(const struct game_type *type, const struct score_table *table,
                             const char *folder)
{
    printf("  \"%s\": [", type->id);
    for (int rank = 0; rank < table->count; rank++) {
        const struct score *score = &table->rows[rank];
        printf("%s\n    {\"rank\": %d, \"initials\": ", rank > 0 ? "," : "", rank + 1);
        json_write_string(stdout, score->initials);
        printf(", \"score\": %d, \"level\": %d, \"player\": %d, \"replay\": ", score->points,
               score->level, score->player + 1);
        char path[REPLAY_PATH_SIZE];
        replay_path(path, folder, type->id, score);
        if (path[0] != '\0') {
            json_write_string(stdout, path);
        } else {
            printf("null");
        }
        printf("}");
    }
    printf("%s]", table->count > 0 ? "\n  " : "");
}

int command_scores(const struct options *options)
{
    struct store *store = storage_open_read_only(options->state_dir);
    struct scores scores;
    struct error error;
    bool readable = scores_read(store, &scores, &error);
    storage_close(store);
    if (!readable) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    for (int i = 0; i < game_type_count; i++) {
        const struct score_table *table = scores_of(&scores, game_types[i]->id);
        if (options->json) {
            puts(i == 0 ? "{" : ",");
            print_json_table(game_types[i], table, options->state_dir);
        } else {
            fputs(i == 0 ? "" : "\n", stdout);
            print_table(game_types[i], table, options->state_dir);
        }
    }
    fputs(options->json ? "\n}\n" : "", stdout);
    return EXIT_SUCCESS;
}
