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

struct placing file_game(struct archive *archive, struct saved_game *saved,
                         struct recorder *recorder, const struct session *session,
                         bool may_be_entered)
{
    struct placing placing = {session_table(session), {NO_RANK, NO_RANK, NO_RANK, NO_RANK}};
    recorder_end(recorder, session);
    struct replay_key key = {placing.table, replay_id(recorder)};
    uint32_t replay = saved_game_end(saved, key) ? key.id : 0;
    placing.replay = replay;

    struct score_table *table = scores_edit(&archive->scores, placing.table.text);
    if (table && !(may_be_entered && score_table_has_replay(table, replay)) &&
        enter_scores(table, session, replay, placing.ranks)) {
        archive_changed(archive, DOCUMENT_SCORES);
    }
    placing.is_best = table && replay != 0 && table->rows[0].replay == replay;
    saved_game_trust(saved);
    archive_changed(archive, DOCUMENT_BOOKS);
    return placing;
}

void file_initials(struct archive *archive, const struct placing *placing, int seat,
                   const char *initials, int count)
{
    struct score_table *table = scores_edit(&archive->scores, placing->table.text);
    // A stored table that was taken up since may have moved the row down, or out.
    for (int rank = placing->ranks[seat]; table && rank < table->count; rank++) {
        struct score *row = &table->rows[rank];
        if (row->replay == placing->replay && row->player == seat) {
            memcpy(row->initials, initials, count);
            archive_changed(archive, DOCUMENT_SCORES);
            return;
        }
    }
}
