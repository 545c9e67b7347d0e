// A game that people are playing: fed from their controls, recorded, saved and at last filed.
//
// On a display faster than 60 Hz, several frames show the same tick. Each of them runs that tick
// again from a copy, with the newest input. So the latest tick is *open*: it is recorded and heard
// only when it is committed, just before the next one.
#pragma once

#include "assists.h"
#include "highlight.h"
#include "presence.h"
#include "records/filing.h"
#include "stage.h"

struct play {
    struct stage *stage;
    struct archive *archive;
    struct showcases *showcases;
    struct recorder recorder;
    struct saved_game saved_game;

    bool live; // A game has begun and not ended.
    struct seating seating;
    struct presence presence;
    struct highlight highlight;
    seat_set have_played;   // The players who have touched their controls.
    int64_t restored_ticks; // How far it had got when it was restored.
    struct fire_assist fire_assists[MAX_PLAYERS];
    struct slow_clock slow_clock;

    int ticks_since_revision; // Ticks are left open only while some frame asks to run one again.
    struct open_tick {
        bool is_open;
        struct session before;
        struct game_input input;
        struct game_output output;
    } open;
    struct session present; // Set aside while the stage runs ahead.
};

void play_init(struct play *play, struct stage *stage, struct archive *archive,
               struct showcases *showcases);
// The archive reads the recorder, so close that first.
void play_finish(struct play *play);

// Makes the game that has just started on the stage a live one. `seats` is as for seating_begin().
void play_begin(struct play *play, seat_set seats);
// Puts the game that was interrupted, if any, on the stage. An unfinished one is live.
enum restored play_restore(struct play *play, const char *boot_id);
// Ends the game and enters its scores. `was_restored` is for one that was found finished.
struct placing play_conclude(struct play *play, bool was_restored);

// Runs a tick, in which the people at the `joining` seats, who have paid, come in.
void play_tick(struct play *play, const struct controls *controls, seat_set joining,
               struct game_output *output);
// Runs the open tick again. Returns whether all input so far is now in it.
bool play_revise(struct play *play, struct controls *controls);
// Steps the stage with the latest input, unheard and unrecorded, until play_come_back().
void play_run_ahead(struct play *play, int ticks);
void play_come_back(struct play *play);
// Commits the open tick unheard.
void play_commit(struct play *play);
// The same, and lets the saved game catch up, as for a pause.
void play_checkpoint(struct play *play);

// The seats of the people in the game; all seats while it is unclaimed.
seat_set play_seats(const struct play *play);
// Whether everybody in the game is away.
bool play_is_deserted(const struct play *play);
// The seats whose Start would join the game.
seat_set play_open_seats(const struct play *play);
// The game's own blend, which differs from the cabinet's in a slow game.
float play_blend(const struct play *play, float blend);
