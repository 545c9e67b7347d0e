// Ranks scores, and stores them: a line for each, table after table, the best first.
#include "scores.h"

#include <flipcade/games/game.h>
#include <string.h>

// What version 1 of the document can hold.
#define VERSION_1_TABLES 8
#define VERSION_1_NAME_SIZE 24
#define VERSION_1_PLAYERS 2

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

static bool parse_row(struct scores *scores, struct span line)
{
    char game[TABLE_NAME_SIZE];
    struct score score = {0};
    long long points, level, player;
    if (!take_name(&line, NAME_ALPHABET, game, sizeof game) ||
        !take_name(&line, INITIALS_ALPHABET, score.initials, sizeof score.initials) ||
        strlen(score.initials) != INITIALS_LENGTH || !take_number(&line, 1, MAX_SCORE, &points) ||
        !take_number(&line, 1, INT32_MAX, &level) || !take_number(&line, 1, MAX_PLAYERS, &player) ||
        !take_hex(&line, &score.replay) || line.length > 0) {
        return false;
    }
    score.points = (int32_t)points;
    score.level = (int32_t)level;
    score.player = (int)player - 1;

    struct score_table *table = scores_edit(scores, game);
    if (!table) {
        return false;
    }
    int last = table->count;
    return score_table_enter(table, score) == last;
}

static bool parse(void *value, struct span body)
{
    struct scores scores = {0};
    while (body.length > 0) {
        if (!parse_row(&scores, span_take(&body, '\n'))) {
            return false;
        }
    }
    *(struct scores *)value = scores;
    return true;
}

static void print(const void *value, struct draft *draft)
{
    const struct scores *scores = value;
    for (int i = 0; i < scores->count; i++) {
        const struct score_table *table = &scores->tables[i];
        for (const struct score *row = table->rows; row < table->rows + table->count; row++) {
            draft_add(draft, "%s %s %d %d %d %08x\n", table->name, row->initials, row->points,
                      row->level, row->player + 1, row->replay);
        }
    }
}

static int version_for(const void *value)
{
    const struct scores *scores = value;
    int tables = 0;
    bool fits = true;
    for (int i = 0; i < scores->count; i++) {
        const struct score_table *table = &scores->tables[i];
        tables += table->count > 0;
        for (int rank = 0; rank < table->count; rank++) {
            fits &= strlen(table->name) < VERSION_1_NAME_SIZE &&
                    table->rows[rank].player < VERSION_1_PLAYERS;
        }
    }
    return fits && tables <= VERSION_1_TABLES ? 1 : 2;
}

struct score *score_table_find(struct score_table *table, const struct score *score)
{
    for (struct score *row = table->rows; row < table->rows + table->count; row++) {
        if (row->points == score->points && row->player == score->player &&
            row->replay == score->replay &&
            (row->replay != 0 || strcmp(row->initials, score->initials) == 0)) {
            return row;
        }
    }
    return NULL;
}

// Each table takes the best of both.
static bool merge(void *value, struct span base, struct span found)
{
    (void)base;
    struct scores *own = value;
    struct scores all;
    if (!parse(&all, found)) {
        return false;
    }
    for (int i = 0; i < own->count; i++) {
        struct score_table *table = scores_edit(&all, own->tables[i].name);
        for (int rank = 0; table && rank < own->tables[i].count; rank++) {
            const struct score *score = &own->tables[i].rows[rank];
            struct score *same = score_table_find(table, score);
            if (same) {
                *same = *score;
            } else {
                score_table_enter(table, *score);
            }
        }
    }
    *own = all;
    return true;
}

const struct document_type scores_document = {
    "scores", parse, print, .version = 2, .version_for = version_for, .merge = merge};

bool scores_read(struct store *store, struct scores *scores, struct error *error)
{
    *scores = (struct scores){0};
    return document_read(&scores_document, scores, store, error);
}
