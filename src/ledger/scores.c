// Ranks scores, and merges tables.
#include "scores.h"

#include "game/game_type.h"

#include <stdio.h>
#include <string.h>

struct table_name table_name_for(const char *game, const char *mode, int team_size, bool tall,
                                 bool assisted)
{
    static const char *const teams[MAX_PLAYERS + 1] = {"", "", "-2p", "-3p", "-4p"};
    bool classic = strcmp(mode, CLASSIC_MODE) == 0;
    struct table_name name;
    snprintf(name.text, sizeof name.text, "%s%s%s%s%s%s", game, classic ? "" : "-",
             classic ? "" : mode, teams[team_size], tall ? "-tall" : "",
             assisted ? "-assisted" : "");
    return name;
}

static int find_table(const struct scores *scores, const char *name)
{
    int index = 0;
    while (index < scores->count && strcmp(scores->tables[index].name, name) != 0) {
        index++;
    }
    return index;
}

const struct score_table *scores_of(const struct scores *scores, const char *name)
{
    static const struct score_table empty;
    int index = find_table(scores, name);
    return index < scores->count ? &scores->tables[index] : &empty;
}

struct score_table *scores_edit(struct scores *scores, const char *name)
{
    int index = find_table(scores, name);
    if (index == MAX_TABLES) {
        return NULL;
    }
    struct score_table *table = &scores->tables[index];
    if (index == scores->count) {
        *table = (struct score_table){0};
        snprintf(table->name, sizeof table->name, "%s", name);
        scores->count++;
    }
    return table;
}

int score_table_insert(struct score_table *table, struct score score)
{
    int rank = 0;
    while (rank < table->count && table->rows[rank].points >= score.points) {
        rank++;
    }
    if (rank >= TABLE_ROWS || score.points <= 0) {
        return NO_RANK;
    }
    table->count = min_int(table->count + 1, COUNT_OF(table->rows));
    memmove(&table->rows[rank + 1], &table->rows[rank], (table->count - 1 - rank) * sizeof score);
    table->rows[rank] = score;
    return rank;
}

void score_table_trim(struct score_table *table)
{
    while (table->count > TABLE_ROWS) {
        table->rows[--table->count] = (struct score){0};
    }
}

int score_table_enter(struct score_table *table, struct score score)
{
    int rank = score_table_insert(table, score);
    score_table_trim(table);
    return rank;
}

void score_table_remove(struct score_table *table, const struct score *row)
{
    int rank = (int)(row - table->rows);
    table->count--;
    memmove(&table->rows[rank], &table->rows[rank + 1], (table->count - rank) * sizeof *row);
    table->rows[table->count] = (struct score){0};
}

bool score_table_has_replay(const struct score_table *table, uint32_t replay)
{
    for (int i = 0; i < table->count; i++) {
        if (table->rows[i].replay == replay) {
            return true;
        }
    }
    return false;
}

struct replay_key score_replay(const struct score_table *table, const struct score *score)
{
    struct replay_key key = {.id = score->replay};
    if (snprintf(key.table.text, sizeof key.table.text, "%s%s", table->name, score->table_ending) >=
        TABLE_NAME_SIZE) {
        key.id = 0;
    }
    return key;
}

void replay_file_name(char name[STORE_NAME_SIZE], const char *table, uint32_t replay)
{
    snprintf(name, STORE_NAME_SIZE, "%s-%08x.replay", table, replay);
}

struct score *score_table_find(const struct score_table *table, const struct score *score)
{
    for (const struct score *row = table->rows; row < table->rows + table->count; row++) {
        if (row->points == score->points && row->player == score->player &&
            row->replay == score->replay &&
            (row->replay != 0 || strcmp(row->initials, score->initials) == 0)) {
            return (struct score *)row;
        }
    }
    return NULL;
}

int score_table_rank(const struct score_table *table, const struct score *score)
{
    const struct score *row = score_table_find(table, score);
    return row && row < table->rows + TABLE_ROWS ? (int)(row - table->rows) : NO_RANK;
}

void score_table_merge(struct score_table *table, const struct score_table *more)
{
    for (int rank = 0; rank < more->count; rank++) {
        if (!score_table_find(table, &more->rows[rank])) {
            score_table_enter(table, more->rows[rank]);
        }
    }
}

void scores_merge(struct scores *scores, const struct scores *more)
{
    for (int i = 0; i < more->count; i++) {
        struct score_table *table = scores_edit(scores, more->tables[i].name);
        if (table) {
            score_table_merge(table, &more->tables[i]);
        }
    }
}

int scores_count(const struct scores *scores, const struct scores *except)
{
    int count = 0;
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count;
         table++) {
        for (int rank = 0; rank < table->count; rank++) {
            count +=
                !except || !score_table_find(scores_of(except, table->name), &table->rows[rank]);
        }
    }
    return count;
}

bool score_has_other_terms(const struct score *score)
{
    return score->lives != 0 &&
           (score->lives != STANDARD_TERMS.lives || score->difficulty != STANDARD_TERMS.difficulty);
}

char initial_after(char letter, int steps)
{
    static const char alphabet[] = INITIALS_ALPHABET;
    int place = (int)strcspn(alphabet, (char[]){letter, '\0'});
    return alphabet[wrap_int(place + steps, sizeof alphabet - 1)];
}
