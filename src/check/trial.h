// One game that a check plays, with seeded input; and what the checks have in common.
#pragma once

#include "check.h"
#include "game/session.h"

enum hands {
    HANDS_OFF,
    HANDS_RANDOM,   // Strangers who try every control, and join when they may.
    HANDS_CROWDING, // The same, but they all keep making for one corner, and hammer the button.
    HANDS_SKILLED,  // The autopilot, or in a mode without one, random hands.
};

struct trial_plan {
    enum hands hands;
    bool crowded; // With the most players, and not the fewest.
    int level, seconds;
    struct point canvas;
    bool cocktail;
    const struct twist *twist; // Unless NULL, it sets the level too.
};

struct trial {
    const struct check_setup *setup;
    const struct game_mode *mode;
    struct trial_plan plan;
    struct session session;
    struct scene *scene;
    struct random random;
    struct game_input input;   // Of the latest tick.
    struct game_output output; // Likewise.
};

#define WIDE_CANVAS ((struct point){426, 240})
#define TALL_CANVAS ((struct point){240, 426})
#define SQUAT_CANVAS ((struct point){320, 240})

void trial_init(struct trial *trial, const struct check_setup *setup, const struct game_mode *mode);
void trial_finish(struct trial *trial);

// The same plan gives the same game.
bool trial_start(struct trial *trial, struct trial_plan plan, struct error *error);
// Plays a tick. False, with nothing played, once the game or the plan's time is over.
bool trial_step(struct trial *trial);
// Draws the game, with the cabinet's line at its foot.
void trial_draw(struct trial *trial);
// Puts the moment and the plan after the error's text, and returns false.
bool trial_blame(const struct trial *trial, struct error *error);

// Says that the game's latest call has come back.
void trial_note_progress(void);

// play.c
bool check_start(struct trial *trial, struct error *error);
bool check_replays(struct trial *trial, struct error *error);
bool check_copies(struct trial *trial, struct error *error);
bool check_reports(struct trial *trial, struct error *error);
bool check_twists(struct trial *trial, struct error *error);
bool check_ending(struct trial *trial, struct error *error);

// pictures.c
// The largest share of a field that flashes too fast. The plan's canvas is the screen's size in
// pixels. The game stops at the first frame that is over `limit`.
bool measure_flashes(struct trial *trial, struct trial_plan plan, float limit, float *worst,
                     struct error *error);
bool check_flashes(struct trial *trial, struct error *error);
bool check_text(struct trial *trial, struct error *error);
bool check_pages(struct trial *trial, struct error *error);
bool check_speed(struct trial *trial, struct error *error);
