// The game on the screen, whoever plays it: people, the autopilot or a replay. The stage starts it
// with the operator's settings, and draws it.
#pragma once

#include "base/seconds.h"
#include "cabinet/boards.h"
#include "cabinet/cabinet.h"
#include "cabinet/lineup.h"
#include "replay/playback.h"
#include "showcases.h"

// The least play that a credit buys someone who joins a game.
#define FAIR_TICKS SECONDS(45)

struct stage {
    const struct settings *settings;
    const struct lineup *lineup;
    const struct archive *archive;
    const struct machine_report *machine;
    const struct showcases *showcases;

    struct session session;
    struct game_content content;             // Of a game that was started afresh.
    char new_content[MAX_CONTENT_FILE_SIZE]; // What a challenge made for it.
    struct playback playback;                // If it is a replay.
    bool attended;                           // People play it.
    bool is_new; // The cabinet clears this when it has asked for a rehearsal.

    // In a mode that races the record, the best game is played unseen beside this one.
    bool has_pace;
    struct session record;
    struct playback record_playback;
};

void stage_init(struct stage *stage, const struct cabinet_setup *setup, const struct lineup *lineup,
                const struct archive *archive, const struct showcases *showcases);
void stage_finish(struct stage *stage);

// The order's seats are taken as they are in an open mode, and otherwise only counted. A challenge
// has its own seed and level.
bool stage_start(struct stage *stage, struct order order, uint32_t seed, int level,
                 struct error *error);
// Has the autopilot start the mode, for the attract cycle and the choice. False if it has none.
bool stage_start_demo(struct stage *stage, struct order order, uint32_t seed, int level);
void stage_step_demo(struct stage *stage, struct game_output *output);

// On failure `playback.error` has the cause.
bool stage_start_replay(struct stage *stage, struct bytes file);

// Starts the best game of the session's table, if its mode races the record.
void stage_race_record(struct stage *stage);
// Brings that game up to the session's tick.
void stage_keep_pace(struct stage *stage);

// Ticks until the operator's time limit ends the game; INT64_MAX if there is none.
int64_t stage_time_left(const struct stage *stage);
// The players whose places are on offer: none if a clock may end the game within FAIR_TICKS.
seat_set stage_places_on_offer(const struct stage *stage);

// The score of the person who is playing, or of the best of them.
int32_t stage_score(const struct stage *stage);

// For the stage's game, or a copy of it.
struct game_view stage_view(const struct stage *stage, float blend);

// `blend` is as in struct game_view. Leaves the scene in canvas units.
void stage_describe(const struct stage *stage, float blend, struct scene *scene);
