// Prints scores, for people or for scripts.
#include "score_listing.h"

#include "ledger/takings.h"
#include "storage/disk.h"

// Empty if the score has no replay, or if there is no folder.
static struct path replay_path(const char *folder, const struct score_table *table,
                               const struct score *score)
{
    char name[STORE_NAME_SIZE];
    struct replay_key replay = score_replay(table, score);
    replay_file_name(name, replay.table.text, replay.id);
    return folder && replay.id != 0 ? path_join(folder, name) : (struct path){""};
}

void print_score_rows(const struct score_table *table, const char *folder)
{
    puts("Rank  Name      Score  Level  Replay");
    for (int rank = 0; rank < table->count; rank++) {
        const struct score *score = &table->rows[rank];
        printf("%4d  %-4s %10d  %5d  %s", rank + 1, score->initials, score->points, score->level,
               replay_path(folder, table, score).text);
        if (score_has_other_terms(score)) {
            printf("  (lives %d, %s)", score->lives, difficulty_name(score->difficulty));
        }
        putchar('\n');
    }
}

void add_score_rows(struct json_object *rows, const struct score_table *table, const char *folder)
{
    for (int rank = 0; rank < table->count; rank++) {
        const struct score *score = &table->rows[rank];
        struct path path = replay_path(folder, table, score);
        struct json_object *row = json_append_object(rows);
        json_add_number(row, "rank", rank + 1);
        json_add_text(row, "initials", score->initials);
        json_add_number(row, "score", score->points);
        json_add_number(row, "level", score->level);
        json_add_number(row, "player", score->player + 1);
        json_add_text(row, "replay", path.text[0] != '\0' ? path.text : NULL);
        if (score->day != 0) {
            char date[DAY_TEXT_SIZE];
            day_format(score->day, date);
            json_add_text(row, "date", date);
        }
        if (score_has_other_terms(score)) {
            json_add_number(row, "lives", score->lives);
            json_add_text(row, "difficulty", difficulty_name(score->difficulty));
        }
    }
}
