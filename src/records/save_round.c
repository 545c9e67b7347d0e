// The order in which things reach the disk. After a power cut at any point, the next start finds
// enough to finish the job:
//
//   1. the last blocks of a game that has ended, so the scores never name a replay that is missing
//   2. the game in progress, so a cut before its credit is spent favours the player
//   3. the ledger
//   4. the ended game's new name; and only now are the replays of displaced scores removed
#include "save_round.h"
#include "ledger/score_rows.h"

static bool succeeds(struct save_round *round, int cause)
{
    round->failure = round->failure != 0 ? round->failure : cause;
    return cause == 0;
}

static void write_ledger(struct save_round *round, bool has_replays)
{
    struct ledger *ledger = round->files.ledger;
    unsigned waiting = has_replays ? 0 : round->changed & PART_BIT(PART_SCORES);
    ledger_write(ledger, &round->records, round->changed & ~waiting);
    round->changed = waiting;
    for (int i = 0; i < round->shift_count; i++) {
        ledger_write_shift(ledger, round->records.cabinet, &round->shifts[i]);
    }
    round->has_news = ledger_files_look(&round->files);
    if (round->has_news) {
        ledger_read(ledger, &round->records);
    }
}

void save_round_run(void *context)
{
    struct save_round *round = context;
    struct store *store = round->files.store;
    struct ledger *ledger = round->files.ledger;
    struct game_files *games = &round->games;
    const struct records *records = &round->records;

    round->failure = store_prepare(store);
    bool can_write = round->failure == 0;
    bool has_replays =
        can_write && succeeds(round, game_files_store_ended(games, records, ledger, store));
    write_ledger(round, has_replays);
    if (can_write) {
        succeeds(round, game_files_save_current(games, store));
        if (succeeds(round, ledger_files_save(&round->files, round->with_spare)) && has_replays) {
            succeeds(round, game_files_file_ended(games, records, ledger, store));
            succeeds(round, ledger_remove_dropped_replays(ledger, store));
        }
    }
    if (round->removes_marker) {
        round->removes_marker = !succeeds(round, store_remove(store, TRIAL_MARKER));
    }
    if (round->sums_takings) {
        takings_read(ledger, round->takings.today, &round->takings);
    }
}
