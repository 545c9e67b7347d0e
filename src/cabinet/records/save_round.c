// The order in which things reach the disk. After a power cut at any point, the next start finds
// enough to finish the job:
//
//   1. the last blocks of a game that has ended
//   2. the score table, which therefore never names a replay that is not on the disk
//   3. that game's new name; and only now are the replays of displaced scores removed
//   4. the game in progress
//   5. the other documents, and the books last. They follow the game, so a cut in between favours
//      the player; and they follow the days, so a coin is never given to the day before.
#include "save_round.h"

#include <errno.h>

static bool succeeds(struct save_round *round, int cause)
{
    if (round->failure == 0 && cause != EINPROGRESS) {
        round->failure = cause;
    }
    return cause == 0;
}

// Leaves the scores of that text in `table`.
static void list_replays_of(struct save_round *round, const struct draft *text)
{
    round->table.count = 0;
    scores_document.parse(&round->table, document_body(text));
    replay_list_add_all(&round->replays, &round->table);
}

void save_round_find_replays(struct save_round *round)
{
    struct document_file *scores = round->scores;
    // A power cut may have come between the saving of a table and the removal of a replay. The
    // previous table still names that replay.
    const char *const suffixes[] = {STORE_PREVIOUS, MEANWHILE};
    bool is_wanted[] = {scores->use == USE_OWN_NAME && scores->base.size > 0,
                        scores->holds_meanwhile};
    for (int i = 0; i < 2; i++) {
        if (is_wanted[i]) {
            document_read_copy(&scores_document, suffixes[i], NULL, round->store, &scores->found);
            list_replays_of(round, &scores->found);
        }
    }
    scores->found.size = 0;
    round->table = *(const struct scores *)scores->value;
    replay_list_add_all(&round->replays, &round->table);
}

static void save_scores_and_ended_games(struct save_round *round)
{
    struct document_file *scores = round->scores;
    struct store *store = round->store;
    if (scores->next.size > 0) {
        list_replays_of(round, &scores->base);
        list_replays_of(round, &scores->next);
    }
    bool has_games = round->games.handed_count > 0 && round->games.games[0].handed.has_ended;
    if ((scores->next.size > 0 || has_games || round->looks_at_all) &&
        !succeeds(round, document_file_look(scores, store))) {
        return;
    }
    if (scores->use == USE_NONE) {
        // No table will name the replays of these games.
        round->table.count = round->replays.count = 0;
    }
    if (succeeds(round,
                 game_files_store_ended(&round->games, &round->table, &round->replays, store)) &&
        succeeds(round, document_file_write(scores, store))) {
        succeeds(round,
                 game_files_file_ended(&round->games, &round->table, &round->replays, store));
        succeeds(round, replay_list_sweep(&round->replays, &round->table, store));
    }
}

void save_round_run(void *context)
{
    struct save_round *round = context;
    struct store *store = round->store;
    round->failure = store->prepare(store);
    if (round->failure != 0) {
        return;
    }
    save_scores_and_ended_games(round);
    succeeds(round, game_files_save_current(&round->games, store));
    for (int i = round->document_count - 1; i >= 0; i--) {
        struct document_file *file = &round->documents[i];
        if (file != round->scores && (file->next.size > 0 || round->looks_at_all) &&
            succeeds(round, document_file_look(file, store))) {
            succeeds(round, document_file_write(file, store));
        }
    }
    if (round->removes_marker) {
        round->removes_marker = !succeeds(round, store->remove(store, TRIAL_MARKER));
    }
}
