// The inside of the cabinet, shared by its screens. One screen is up at a time: it takes each
// tick's presses, describes the picture, and shows another screen when it is done.
#pragma once

#include "coin_switch.h"
#include "controls.h"
#include "records/filing.h"
#include "replay/playback.h"
#include "screens/screens.h"

#include <flipcade/base/random.h>
#include <flipcade/cabinet/cabinet.h>

// How much of the best game the attract cycle shows, and the bytes that this can take.
#define SHOWCASE_SECONDS 90
#define SHOWCASE_SIZE                                                                              \
    (MAX_REPLAY_PREAMBLE + (SECONDS(SHOWCASE_SECONDS) / BLOCK_TICKS + 1) * MAX_INPUTS_BLOCK)

struct cabinet {
    struct cabinet_setup setup;
    struct settings *settings;
    struct catalogue catalogue; // In the order of setup.games.
    struct random random;
    unsigned requests;

    const struct screen *screen;
    int64_t clock;        // Ticks since the start.
    int64_t screen_ticks; // Since the screen was shown.
    int64_t idle_ticks;   // Since anyone touched a control.
    bool touched;     // Since the screen was shown; what is still held from before does not count.
    struct cues cues; // The cabinet's own, gathered for the next tick_sound.
    struct game_output game_output;

    struct controls controls;
    struct coin_switch coin_switches[MAX_PLAYERS];
    int coin_glow; // Ticks for which the credits stay lit.

    struct archive archive;
    struct session session;
    struct recorder recorder;
    struct saved_game saved_game;
    struct playback playback;
    bool game_is_live;                 // A person's game has begun and not ended.
    int64_t restored_ticks;            // How far it had got when it was restored.
    int32_t best_score;                // Of the session's game, when the session began.
    struct bytes showcases[MAX_GAMES]; // The opening of each game's best replay.

    struct attract attract;
    struct choice choice;
    struct pause pause;
    struct results results;
    struct service service;
    struct wizard wizard;
};

void cabinet_show(struct cabinet *cabinet, const struct screen *screen);
void cabinet_play_sound(struct cabinet *cabinet, const char *name);
// Ticks for which the present screen has been left alone.
int64_t cabinet_neglect(const struct cabinet *cabinet);
bool cabinet_is_dimmed(const struct cabinet *cabinet);

// Games are numbered by their place in the catalogue.
bool game_is_offered(const struct cabinet *cabinet, int game);
// The next game on offer in that direction, going round.
int game_after(const struct cabinet *cabinet, int game, int direction);
int game_number(const struct cabinet *cabinet, const struct game_type *type);

// Starts the session, with the options that the settings give.
bool game_load(struct cabinet *cabinet, int game, const struct game_mode *mode,
               struct game_options options, struct error *error);
const struct game_content *game_content(const struct cabinet *cabinet, int game,
                                        const struct game_mode *mode);
// Starts the session from a replay.
bool game_load_replay(struct cabinet *cabinet, struct bytes file);
// Makes a person's game of the session: recorded, saved and counted.
void game_go_live(struct cabinet *cabinet);
// Ends a person's game, and enters its scores without initials. Fills in cabinet->results.
void game_conclude(struct cabinet *cabinet);
// Brings back the game that was interrupted, if any, and shows the screen that follows from it.
void game_restore(struct cabinet *cabinet);

void showcases_load(struct cabinet *cabinet);
// Empty unless the game's best score has a replay.
struct bytes showcase_of(const struct cabinet *cabinet, int game);
