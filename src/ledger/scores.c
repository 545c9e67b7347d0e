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

int score_table_enter(struct score_table *table, struct score score)
{
    int rank = 0;
    while (rank < table->count && table->rows[rank].points >= score.points) {
        rank++;
    }
    if (rank == TABLE_ROWS || score.points <= 0) {
        return NO_RANK;
    }
    table->count = min_int(table->count + 1, TABLE_ROWS);
    memmove(&table->rows[rank + 1], &table->rows[rank], (table->count - 1 - rank) * sizeof score);
    table->rows[rank] = score;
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

bool scores_have_replay(const struct scores *scores, struct replay_key replay)
{
    return replay.id != 0 &&
           score_table_has_replay(scores_of(scores, replay.table.text), replay.id);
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

void scores_merge(struct scores *scores, const struct scores *more)
{
    for (const struct score_table *from = more->tables; from < more->tables + more->count; from++) {
        struct score_table *table = scores_edit(scores, from->name);
        for (int rank = 0; table && rank < from->count; rank++) {
            if (!score_table_find(table, &from->rows[rank])) {
                score_table_enter(table, from->rows[rank]);
            }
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

void week_merge(struct week *week, const struct week *other)
{
    if (other->first_day > week->first_day) {
        *week = *other;
    } else if (other->first_day == week->first_day) {
        scores_merge(&week->scores, &other->scores);
    }
}
