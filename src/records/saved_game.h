// The game in progress, as the cabinet sees it: kept on disk from its first tick (by game_files.h),
// and brought back after a power cut.
#pragma once

#include "archive.h"

struct saved_game {
    struct archive *archive;
    const struct recorder *recorder;
};

enum restored { RESTORED_NOTHING, RESTORED_UNFINISHED, RESTORED_FINISHED };

void saved_game_init(struct saved_game *saved, struct archive *archive,
                     const struct recorder *recorder);

// Plays the stored game, if any, into the session and the recorder. Call it before the first tick.
// The game is then on trial: a marker file holds `boot_id`, and to find that marker again in the
// same boot is to have crashed on this game.
enum restored saved_game_restore(struct saved_game *saved, const char *boot_id,
                                 const struct catalogue *catalogue, struct session *session,
                                 struct recorder *recorder);
// Keeps the stored game from being offered, as it has crashed. Call it before the above.
void saved_game_set_aside(struct saved_game *saved);
// The restored game has done no harm: removes the marker.
void saved_game_trust(struct saved_game *saved);

// For a recorder that has just begun. From now on archive_tick() saves what it adds.
void saved_game_begin(struct saved_game *saved);

// For a recorder that has ended. The game becomes that replay if a score names it. False if no
// replay can be kept, because the disk is too far behind.
bool saved_game_end(struct saved_game *saved, struct replay_key replay);
// Stops saving the game, and removes what was saved.
void saved_game_discard(struct saved_game *saved);
