// Files a game that has ended: its scores go into the table, and the saved game becomes their
// replay or is removed.
#pragma once

#include "saved_game.h"

// Where a game's scores went.
struct placing {
    struct table_name table;
    int ranks[MAX_PLAYERS];      // Rows of the table, or NO_RANK. A team's is under its first seat.
    int week_ranks[MAX_PLAYERS]; // The same in this week's table, if the settings ask for one.
    bool is_best;                // The recorder holds the replay of the table's first row.
    uint32_t replay;
};

// The scores are entered without initials. `may_be_entered` is for a game that was found finished
// on the disk, whose scores the table may have already.
struct placing file_game(struct archive *archive, struct saved_game *saved,
                         struct recorder *recorder, const struct session *session,
                         bool may_be_entered);

// Whether that seat has a row in either table, and so has initials to give.
bool is_placed(const struct placing *placing, int seat);
// Stores the first `count` letters of a placed player's initials.
void file_initials(struct archive *archive, const struct placing *placing, int seat,
                   const char *initials, int count);

// The operator's corrections. `score` is a row of the table of that name, of all time or of this
// week, and is treated in both. A replay is removed with its last score.
void archive_remove_score(struct archive *archive, const char *table, struct score score);
void archive_rename_score(struct archive *archive, const char *table, struct score score,
                          const char initials[INITIALS_LENGTH]);
