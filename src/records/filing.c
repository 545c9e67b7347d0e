// Enters the scores of a game that has ended. save_round.c says how they then reach the disk.
#include "filing.h"
#include "contest_rules.h"

#include <stdio.h>
#include <string.h>

// The last CRC depends on every byte before it, so it serves as a name.
static uint32_t replay_id(const struct recorder *recorder)
{
    return recorder->full ? 0 : recorder->crc ? recorder->crc : 1;
}

static struct placing scores_of_game(const struct session *session, uint32_t replay, int today)
{
    struct placing placing = {session_table(session)};
    for (seat_set left = session->status.players; left != 0;
         left &= session->mode->company == COMPANY_TEAM ? 0 : left - 1) {
        int player = __builtin_ctz(left);
        placing.scores[player] = (struct score){.points = session->status.scores[player],
                                                .level = max_int(session->status.levels[player], 1),
                                                .player = player,
                                                .initials = NO_INITIALS,
                                                .replay = replay,
                                                .day = (uint16_t)max_int(today, 0),
                                                .lives = (uint8_t)session->options.lives,
                                                .difficulty = (uint8_t)session->options.difficulty};
    }
    return placing;
}

static void enter_scores(struct score_table *table, struct placing *placing, bool may_be_entered)
{
    score_table_trim(table);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct score score = placing->scores[player];
        snprintf(score.table_ending, sizeof score.table_ending, "%s",
                 placing->table.text + strlen(table->name));
        if (!may_be_entered || !score_table_find(table, &score)) {
            score_table_insert(table, score);
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct score *row = score_table_find(table, &placing->scores[player]);
        if (row && row < table->rows + TABLE_ROWS && strcmp(row->initials, NO_INITIALS) == 0) {
            placing->placed |= SEAT(player);
        }
    }
}

struct placing file_game(struct archive *archive, struct saved_game *saved,
                         struct recorder *recorder, const struct session *session,
                         bool may_be_entered)
{
    recorder_end(recorder, session);
    struct replay_key key = {session_table(session), replay_id(recorder)};
    key.id = saved_game_end(saved, key) ? key.id : 0;
    struct placing placing = scores_of_game(session, key.id, archive->calendar.today);

    struct score_table *table =
        session->challenge_day == 0 ? scores_edit(&archive->records.scores, key.table.text) : NULL;
    if (table) {
        enter_scores(table, &placing, may_be_entered);
        score_table_trim(table);
        placing.is_best = key.id != 0 && table->rows[0].replay == key.id;
    }
    archive_open_contests(archive, session);
    for (enum contest_kind kind = CONTEST_SET; kind <= CONTEST_DAILY; kind++) {
        struct contest *contest = contest_of_game(archive, session, kind);
        if (contest) {
            enter_scores(&contest->standings, &placing, may_be_entered);
        }
    }
    if (placing.placed != 0) {
        archive_changed(archive, PART_SCORES);
    }
    saved_game_trust(saved);
    archive_save_hours(archive);
    return placing;
}

struct score_table *archive_table(const struct archive *archive, int place)
{
    struct records *records = (struct records *)&archive->records;
    int contest = place - records->scores.count;
    return contest < 0                         ? &records->scores.tables[place]
           : contest < records->contests.count ? &records->contests.items[contest].standings
                                               : NULL;
}

// Removes the score if `initials` is NULL.
static void correct_score(struct archive *archive, struct score score, const char *initials)
{
    struct score_table *table;
    for (int place = 0; (table = archive_table(archive, place)); place++) {
        struct score *row = score_table_find(table, &score);
        if (row && initials) {
            memcpy(row->initials, initials, INITIALS_LENGTH);
        } else if (row) {
            score_table_remove(table, row);
        }
    }
    archive_changed(archive, PART_SCORES);
}

void file_initials(struct archive *archive, struct placing *placing, int player,
                   const char initials[INITIALS_LENGTH])
{
    correct_score(archive, placing->scores[player], initials);
    memcpy(placing->scores[player].initials, initials, INITIALS_LENGTH);
}

void archive_settle_contests(struct archive *archive)
{
    for (int i = 0; i < archive->records.contests.count; i++) {
        struct contest *contest = &archive->records.contests.items[i];
        int count = contest->standings.count;
        if (contest->state == CONTEST_RUNNING) {
            contest_settle(contest);
        }
        if (contest->standings.count != count) {
            archive_changed(archive, PART_SCORES);
        }
    }
}

void archive_remove_score(struct archive *archive, struct score score)
{
    correct_score(archive, score, NULL);
}

void archive_rename_score(struct archive *archive, struct score score,
                          const char initials[INITIALS_LENGTH])
{
    correct_score(archive, score, initials);
}

void archive_clear_table(struct archive *archive, struct score_table *table)
{
    memset(table->rows, 0, sizeof table->rows);
    table->count = 0;
    archive_changed(archive, PART_SCORES);
}

void archive_clear_scores(struct archive *archive)
{
    struct contests *contests = &archive->records.contests;
    for (int i = contests->count - 1; i >= 0; i--) {
        if (contests->items[i].kind != CONTEST_SET && contests->items[i].state != CONTEST_OVER) {
            contests_remove(contests, &contests->items[i]);
        }
    }
    archive->records.scores.count = 0;
    archive_changed(archive, PART_SCORES);
}
