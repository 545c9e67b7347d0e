// Files a game that has ended: its scores go into the table, and the saved game becomes their
// replay or is removed.
#pragma once

#include "saved_game.h"

// A game's scores, as the tables have them.
struct placing {
    struct table_name table;
    struct score
        scores[MAX_PLAYERS]; // A team's is under its first player. The rest have no points.
    seat_set placed;         // The players with a row that wants initials.
    bool is_best;            // The recorder holds the replay of the table's first row.
};

// The scores are entered without initials. `may_be_entered` is for a game that was found finished
// on the disk, whose scores the tables may have already.
struct placing file_game(struct archive *archive, struct saved_game *saved,
                         struct recorder *recorder, const struct session *session,
                         bool may_be_entered);

void file_initials(struct archive *archive, struct placing *placing, int player,
                   const char initials[INITIALS_LENGTH]);
// Once they have all been given, each set of initials counts once in a contest.
void archive_settle_contests(struct archive *archive);

// Every table: those of all time, and then the contests' standings. NULL after the last.
struct score_table *archive_table(const struct archive *archive, int place);

// The operator's corrections. A score is treated in every table that has it. A replay is removed
// with its last score.
void archive_remove_score(struct archive *archive, struct score score);
void archive_rename_score(struct archive *archive, struct score score,
                          const char initials[INITIALS_LENGTH]);
void archive_clear_table(struct archive *archive, struct score_table *table);
// Those of all time, of this week and of the days. The operator's contest and the winners stay.
void archive_clear_scores(struct archive *archive);
