// The disk gets the game's end, then the table, then the replay's new name. After a power cut at
// any point, the next start finds enough to finish the job.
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
    saved_game_flush(saved);

    uint32_t replay = replay_id(recorder);
    struct score_table *table = scores_edit(&archive->scores, placing.table.text);
    if (table && !(may_be_entered && score_table_has_replay(table, replay))) {
        struct score_table before = *table;
        if (enter_scores(table, session, replay, placing.ranks)) {
            archive_drop_replays(archive, &before);
        }
    }
    if (table && replay != 0 && score_table_has_replay(table, replay)) {
        char name[STORE_NAME_SIZE];
        replay_file_name(name, table->name, replay);
        saved_game_keep_as(saved, name);
        placing.is_best = table->rows[0].replay == replay;
    } else {
        saved_game_discard(saved);
    }
    saved_game_trust(saved);
    archive_changed(archive, DOCUMENT_BOOKS);
    return placing;
}

void file_initials(struct archive *archive, const struct placing *placing, int seat,
                   const char *initials, int count)
{
    struct score_table *table = scores_edit(&archive->scores, placing->table.text);
    memcpy(table->rows[placing->ranks[seat]].initials, initials, count);
    archive_changed(archive, DOCUMENT_SCORES);
}
