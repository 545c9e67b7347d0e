// A score's `contest` is 0 in a table of all time. A contest that is over gives its leader to the
// winners, which are never written anew, and so have no limit.
#include "score_rows.h"

#include "ledger.h"
#include "schema.h"

#include <flipcade/text.h>
#include <stdio.h>
#include <string.h>

#define SCORE_FIELDS                                                                               \
    "score_table, initials, score, level, player, replay, day, s.lives, s.difficulty"
#define LEADERS                                                                                    \
    "SELECT %d, " CONTEST_KEY ", prize, " SCORE_FIELDS " FROM contests JOIN scores AS s"           \
    " USING (contest) WHERE state = 2 AND place = 1"

void scores_note_rows(struct ledger *ledger)
{
    sql_run(ledger,
            "REPLACE INTO dropped_replays SELECT %d, * FROM (" SCORES_REPLAYS ");"
            "CREATE TEMP TABLE leaders AS " LEADERS,
            PART_DROPPED, PART_WINNERS);
}

// `place` is that of the row before.
static void write_table(struct ledger *ledger, const struct score_table *table, int contest,
                        int place)
{
    for (const struct score *row = table->rows; row < table->rows + table->count; row++) {
        sql_run(ledger,
                "INSERT INTO scores VALUES (%d, %d, %d, %Q, %Q, %d, %d, %d, %u, %d, %d, %d)",
                PART_SCORES, contest, ++place, score_replay(table, row).table.text, row->initials,
                row->points, row->level, row->player + 1, row->replay, row->day, row->lives,
                row->difficulty);
    }
}

void scores_write_rows(struct ledger *ledger, const struct records *records)
{
    for (int i = 0, place = 0; i < records->scores.count; i++) {
        write_table(ledger, &records->scores.tables[i], 0, place);
        place += records->scores.tables[i].count;
    }
    for (int i = 0; i < records->contests.count; i++) {
        const struct contest *contest = &records->contests.items[i];
        sql_run(ledger,
                "INSERT INTO contests VALUES (%d, %d, %d, %Q, %lld, %lld, %Q, %d, %d, %d, %d)",
                PART_SCORES, i + 1, contest->kind, contest->standings.name, contest->starts,
                contest->ends, contest->prize, contest->state, contest->terms.lives,
                contest->terms.extra_life_score, contest->terms.difficulty);
        write_table(ledger, &contest->standings, i + 1, 0);
    }
    sql_run(ledger,
            "DELETE FROM winners WHERE (" CONTEST_KEY ", replay) IN (SELECT " CONTEST_KEY
            ", replay FROM leaders JOIN contests USING (" CONTEST_KEY ") WHERE state = 2);"
            "DROP TABLE leaders; INSERT OR IGNORE INTO winners " LEADERS ";"
            "DELETE FROM dropped_replays WHERE (score_table, replay) IN (" NAMED_REPLAYS ")",
            PART_WINNERS);
    ledger_seal_part(ledger, PART_WINNERS);
    ledger_seal_part(ledger, PART_DROPPED);
}

// From SCORE_FIELDS, which begin at that column.
static void enter_row(struct score_table *table, sqlite3_stmt *row, int column)
{
    int64_t numbers[7];
    sql_copy_numbers(row, column + 2, numbers, COUNT_OF(numbers));
    struct score score = {min_int((int)numbers[0], MAX_SCORE),
                          (int32_t)numbers[1],
                          (int)numbers[2] - 1,
                          .replay = (uint32_t)numbers[3],
                          (uint16_t)numbers[4],
                          (uint8_t)numbers[5],
                          (uint8_t)numbers[6]};
    sql_copy_text(row, column + 1, score.initials, sizeof score.initials);
    const char *name = sql_text(row, column);
    snprintf(score.table_ending, sizeof score.table_ending, "%s",
             name + strnlen(name, strlen(table->name)));
    score_table_enter(table, score);
}

// From CONTEST_KEY and the prize, which are the first columns.
static struct contest contest_at(sqlite3_stmt *row, enum contest_state state)
{
    struct contest contest = {sqlite3_column_int(row, 0), state, sqlite3_column_int64(row, 2),
                              sqlite3_column_int64(row, 3)};
    sql_copy_text(row, 1, contest.standings.name, sizeof contest.standings.name);
    text_copy_printable(contest.prize, sizeof contest.prize, sql_text(row, 4));
    return contest;
}

void scores_read_rows(struct ledger *ledger, struct records *records)
{
    records->scores.count = records->contests.count = 0;
    FOR_EACH_ROW (row, ledger,
                  "SELECT substr(score_table, 1, %d), " SCORE_FIELDS
                  " FROM scores AS s WHERE contest = 0 ORDER BY place",
                  TABLE_NAME_SIZE - 1) {
        struct score_table *table = scores_edit(&records->scores, sql_text(row, 0));
        if (table) {
            enter_row(table, row, 1);
        }
    }
    FOR_EACH_ROW (row, ledger,
                  "SELECT " CONTEST_KEY ", prize, state, lives, extra_life, difficulty, contest"
                  " FROM contests ORDER BY contest") {
        struct contest contest = contest_at(row, sqlite3_column_int(row, 5));
        contest.terms = (struct terms){sqlite3_column_int(row, 6), sqlite3_column_int(row, 7),
                                       sqlite3_column_int(row, 8)};
        FOR_EACH_ROW (score, ledger,
                      "SELECT " SCORE_FIELDS " FROM scores AS s WHERE contest = %d ORDER BY place",
                      sqlite3_column_int(row, 9)) {
            enter_row(&contest.standings, score, 0);
        }
        contests_add(&records->contests, &contest);
    }
}

void ledger_visit_past_contests(struct ledger *ledger, contest_visitor *visit, void *context)
{
    FOR_EACH_ROW (row, ledger,
                  "SELECT " CONTEST_KEY ", prize, " SCORE_FIELDS " FROM winners AS s"
                  " WHERE (" CONTEST_KEY ", replay) NOT IN (SELECT " CONTEST_KEY ", replay"
                  " FROM (" LEADERS ")) ORDER BY ends",
                  PART_WINNERS) {
        struct contest contest = contest_at(row, CONTEST_OVER);
        enter_row(&contest.standings, row, 5);
        contest.terms = (struct terms){contest.standings.rows[0].lives, 0,
                                       contest.standings.rows[0].difficulty};
        visit(context, &contest);
    }
}

void ledger_drop_replay(struct ledger *ledger, struct replay_key replay)
{
    sql_run(ledger, "REPLACE INTO dropped_replays VALUES (%d, %Q, %u)", PART_DROPPED,
            replay.table.text, replay.id);
    ledger_seal_part(ledger, PART_DROPPED);
}

int ledger_remove_dropped_replays(struct ledger *ledger, struct store *store)
{
    int cause = 0, count = 0;
    FOR_EACH_ROW (
        row, ledger,
        "SELECT score_table, replay FROM dropped_replays EXCEPT SELECT * FROM (" NAMED_REPLAYS
        ")") {
        char name[STORE_NAME_SIZE];
        replay_file_name(name, sql_text(row, 0), (uint32_t)sqlite3_column_int64(row, 1));
        cause = cause != 0 ? cause : store_remove(store, name);
        count++;
    }
    if (cause == 0 && count > 0) {
        ledger_empty_part(ledger, PART_DROPPED);
        ledger_seal_part(ledger, PART_DROPPED);
    }
    return cause;
}
