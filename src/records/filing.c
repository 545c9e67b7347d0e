// Enters the scores of a game that has ended. save_round.c says how they then reach the disk.
#include "filing.h"

#include <string.h>

// The last CRC depends on every byte before it, so it serves as a name.
static uint32_t replay_id(const struct recorder *recorder)
{
    return recorder->full ? 0 : recorder->crc ? recorder->crc : 1;
}

// Returns whether any score made the table.
static bool enter_scores(struct score_table *table, const struct session *session, uint32_t replay,
                         int ranks[MAX_PLAYERS])
{
    bool entered = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!(session->status.players & SEAT(seat))) {
            continue;
        }
        struct score score = {.points = min_int(session->status.scores[seat], MAX_SCORE),
                              .level = max_int(session->status.levels[seat], 1),
                              .player = seat,
                              .initials = NO_INITIALS,
                              .replay = replay};
        ranks[seat] = score_table_enter(table, score);
        entered |= ranks[seat] != NO_RANK;
        for (int earlier = 0; earlier < seat && ranks[seat] != NO_RANK; earlier++) {
            if (ranks[earlier] >= ranks[seat] && ++ranks[earlier] == TABLE_ROWS) {
                ranks[earlier] = NO_RANK;
            }
        }
        if (session->mode->company == COMPANY_TEAM) {
            break;
        }
    }
    return entered;
}

// The tables of all time, and those of this week.
enum span_of_time { ALL_TIME, THIS_WEEK, SPANS_OF_TIME };

static struct score_table *table_in(struct archive *archive, enum span_of_time span,
                                    const char *name)
{
    return scores_edit(span == ALL_TIME ? &archive->records.scores : &archive->records.week.scores,
                       name);
}

struct placing file_game(struct archive *archive, struct saved_game *saved,
                         struct recorder *recorder, const struct session *session,
                         bool may_be_entered)
{
    struct placing placing = {session_table(session),
                              {NO_RANK, NO_RANK, NO_RANK, NO_RANK},
                              {NO_RANK, NO_RANK, NO_RANK, NO_RANK}};
    recorder_end(recorder, session);
    struct replay_key key = {placing.table, replay_id(recorder)};
    placing.replay = saved_game_end(saved, key) ? key.id : 0;

    int spans = archive->settings->scores_weekly ? SPANS_OF_TIME : THIS_WEEK;
    for (int span = ALL_TIME; span < spans; span++) {
        struct score_table *table = table_in(archive, span, placing.table.text);
        if (table && !(may_be_entered && score_table_has_replay(table, placing.replay)) &&
            enter_scores(table, session, placing.replay,
                         span == ALL_TIME ? placing.ranks : placing.week_ranks)) {
            archive_changed(archive, PART_SCORES);
        }
    }
    placing.is_best =
        placing.replay != 0 &&
        scores_of(&archive->records.scores, placing.table.text)->rows[0].replay == placing.replay;
    saved_game_trust(saved);
    archive_save_hours(archive);
    return placing;
}

bool is_placed(const struct placing *placing, int seat)
{
    return placing->ranks[seat] != NO_RANK || placing->week_ranks[seat] != NO_RANK;
}

void file_initials(struct archive *archive, const struct placing *placing, int seat,
                   const char *initials, int count)
{
    for (int span = ALL_TIME; span < SPANS_OF_TIME; span++) {
        int rank = (span == ALL_TIME ? placing->ranks : placing->week_ranks)[seat];
        struct score_table *table =
            rank != NO_RANK ? table_in(archive, span, placing->table.text) : NULL;
        // A stored table that was taken up since may have moved the row down, or out.
        for (; table && rank < table->count; rank++) {
            struct score *row = &table->rows[rank];
            if (row->replay == placing->replay && row->player == seat) {
                memcpy(row->initials, initials, count);
                archive_changed(archive, PART_SCORES);
                break;
            }
        }
    }
}

// Removes the score if `initials` is NULL.
static void correct_score(struct archive *archive, const char *name, struct score score,
                          const char *initials)
{
    for (int span = ALL_TIME; span < SPANS_OF_TIME; span++) {
        struct score_table *table = table_in(archive, span, name);
        struct score *row = table ? score_table_find(table, &score) : NULL;
        if (!row) {
            continue;
        }
        if (initials) {
            memcpy(row->initials, initials, INITIALS_LENGTH);
        } else {
            score_table_remove(table, row);
        }
        archive_changed(archive, PART_SCORES);
    }
}

void archive_remove_score(struct archive *archive, const char *table, struct score score)
{
    correct_score(archive, table, score, NULL);
}

void archive_rename_score(struct archive *archive, const char *table, struct score score,
                          const char initials[INITIALS_LENGTH])
{
    correct_score(archive, table, score, initials);
}
