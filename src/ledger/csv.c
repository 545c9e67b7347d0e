// Quotes text, and writes the scores.
#include "csv.h"

#include "takings.h"

#include <string.h>

// An apostrophe keeps a spreadsheet from taking the text for a formula, a number or a date.
void csv_write_text(const char *text, FILE *file)
{
    bool looks_like_a_value =
        text[0] != '\0' && (strchr("=+-@", text[0]) || text[strspn(text, "0123456789.-E")] == '\0');
    fputs(looks_like_a_value && text[0] != 'E' ? ",\"'" : ",\"", file);
    for (; *text; text++) {
        fprintf(file, *text == '"' ? "\"%c" : "%c", *text);
    }
    fputc('"', file);
}

static void write_score(const struct score_table *table, int rank, const char *cabinet, FILE *file)
{
    const struct score *score = &table->rows[rank];
    char date[DAY_TEXT_SIZE], replay[STORE_NAME_SIZE];
    day_format(score->day != 0 ? score->day : NO_DAY, date);
    replay_file_name(replay, table->name, score->replay);
    fprintf(file, "%s,%d", table->name, rank + 1);
    csv_write_text(score->initials, file);
    fprintf(file, ",%d,%s,%d,%d,%.0d,%s,%s", score->points, date, score->level, score->player + 1,
            score->lives, score->lives != 0 ? difficulty_name(score->difficulty) : "",
            score->replay != 0 ? replay : "");
    csv_write_text(cabinet, file);
    fputs("\r\n", file);
}

void scores_write_csv(const struct scores *scores, const char *cabinet, FILE *file)
{
    fputs("table,rank,initials,score,date,level,player,lives,difficulty,replay,cabinet\r\n", file);
    for (int i = 0; i < scores->count; i++) {
        for (int rank = 0; rank < scores->tables[i].count; rank++) {
            write_score(&scores->tables[i], rank, cabinet, file);
        }
    }
}
