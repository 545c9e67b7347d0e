#include "scores.h"

#include <flipcade/games/game.h>
#include <string.h>

// A game's id becomes part of file names.
#define GAME_ID_ALPHABET "abcdefghijklmnopqrstuvwxyz0123456789-_"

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

bool score_table_has_replay(const struct score_table *table, uint32_t replay)
{
    for (int i = 0; i < table->count; i++) {
        if (table->rows[i].replay == replay) {
            return true;
        }
    }
    return false;
}

void replay_file_name(char name[STORE_NAME_SIZE], const char *table, uint32_t replay)
{
    snprintf(name, STORE_NAME_SIZE, "%s-%08x.replay", table, replay);
}

static bool take_word(struct span *line, const char *alphabet, char *to, size_t capacity)
{
    return copy_text(span_take(line, ' '), to, capacity) && to[strspn(to, alphabet)] == '\0';
}

static bool parse_row(struct scores *scores, struct span line)
{
    char game[TABLE_NAME_SIZE];
    struct score score = {0};
    long long points, level, player;
    if (!take_word(&line, GAME_ID_ALPHABET, game, sizeof game) ||
        !take_word(&line, INITIALS_ALPHABET, score.initials, sizeof score.initials) ||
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

const struct document_type scores_document = {"scores", parse, print};

bool scores_read(struct store *store, struct scores *scores, struct error *error)
{
    *scores = (struct scores){0};
    return document_read(&scores_document, scores, store, error);
}
