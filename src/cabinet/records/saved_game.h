// Keeps the game in progress on disk, by appending the recorder's blocks to a file. When the game
// ends, that file becomes the score's replay or is removed.
#pragma once

#include "../replay/recorder.h"
#include "archive.h"

struct saved_game {
    struct archive *archive;
    const struct recorder *recorder;
    const char *name;

    enum saving {
        SAVING_NOTHING,
        SAVING_AFRESH, // Into another file, which takes the name once it has caught up.
        SAVING_ONWARDS,
    } saving;
    size_t stored; // Bytes of the recorder that have been queued.
    int retry_in;  // After a failed write the file may have a gap: ticks until it is rewritten.
    bool damaged;  // The file of that name is to be kept aside.
    bool marked;   // See saved_game_restore().
    char replay_name[STORE_NAME_SIZE]; // Unless empty, the file's name once it is complete.
};

enum restored { RESTORED_NOTHING, RESTORED_UNFINISHED, RESTORED_FINISHED };

void saved_game_init(struct saved_game *saved, struct archive *archive,
                     const struct recorder *recorder);

// Plays the stored game, if any, into the session and the recorder. First it leaves a marker that
// holds `boot_id`: to find that marker again in the same boot is to have crashed on this game.
enum restored saved_game_restore(struct saved_game *saved, const char *boot_id,
                                 const struct catalogue *catalogue, struct session *session,
                                 struct recorder *recorder);
// The restored game has done no harm: removes the marker.
void saved_game_trust(struct saved_game *saved);

// For a recorder that has just begun.
void saved_game_begin(struct saved_game *saved);
// Queues what the recorder has added. Call it every tick.
void saved_game_update(struct saved_game *saved);
// Queues as much as the store will take.
void saved_game_flush(struct saved_game *saved);

// One of these follows the recorder's end.
void saved_game_keep_as(struct saved_game *saved, const char *replay_name);
void saved_game_discard(struct saved_game *saved);
