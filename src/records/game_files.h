// Takes games to the disk. A game in progress is a save file, to which its blocks are added. When
// the game has ended and the score table is saved, that file becomes its replay or is removed.
//
// Each game waits here until all that is done, so a slow or failing disk only causes delay.
#pragma once

#include "ledger/records.h"
#include "ledger/rows.h"
#include "replay/recorder.h"

#define MAX_WAITING_GAMES 64

// A game takes the first of these names that is free: "game.save", "game-1.save" and so on.
#define SAVE_NAMES 4
#define NO_SAVE_NAME (-1)
void save_file_name(char name[STORE_NAME_SIZE], int number);

struct game_progress {
    size_t size;
    bool has_ended;
    struct replay_key replay; // Once it has ended.
};

struct waiting_game {
    char *data;
    struct game_progress now;    // The frame thread's.
    struct game_progress handed; // As it was when the worker set out. The rest is the worker's too.
    int save_name;
    size_t stored;           // Bytes that are safely in the save file.
    bool needs_rewrite;      // What follows them in the file is in doubt.
    bool passes_over_errors; // On its second try, it takes an unreadable name as being in use.
    bool is_filed;
};

struct game_files {
    char *buffer;                                 // Holds the games end to end.
    struct waiting_game games[MAX_WAITING_GAMES]; // The oldest first.
    int count, handed_count;
    const struct recorder *recorder; // Unless NULL, is recording the last of them.
    bool has_news;                   // Since the games were handed over.
};

// For the frame thread, at any time.

void game_files_init(struct game_files *files);
void game_files_finish(struct game_files *files);
// Starts to follow a recorder. Does nothing if too many games are waiting.
void game_files_begin(struct game_files *files, const struct recorder *recorder);
// The same before the first round, for a recorder that holds the good part of that save file.
void game_files_resume(struct game_files *files, const struct recorder *recorder, int save_name,
                       bool has_bad_tail);
// Copies what the recorder has added.
void game_files_follow(struct game_files *files);
// False if the game was not being followed, so that no replay can be kept.
bool game_files_end(struct game_files *files, struct replay_key replay);

// For the frame thread, while the worker is idle.

// Forgets the games that are filed. Returns whether any of the rest has ended.
bool game_files_hand_over(struct game_files *files);

// For the worker, in this order. Each returns 0 or an errno value.

// Before the table is saved: makes sure that every replay which it names is on the disk.
int game_files_store_ended(struct game_files *files, const struct records *records,
                           struct ledger *ledger, struct store *store);
// Once the table is saved.
int game_files_file_ended(struct game_files *files, const struct records *records,
                          struct ledger *ledger, struct store *store);
// Does nothing while an earlier game is waiting: its save file is not to be replaced.
int game_files_save_current(struct game_files *files, struct store *store);
