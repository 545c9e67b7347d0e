// What every screen of the cabinet is. One is up at a time. Each tick it is told the presses, and
// answers with what should happen; flow.c then does that. A screen has a state of its own, which
// points to the few parts of the cabinet that it needs.
#pragma once

#include "base/seconds.h"
#include "cabinet/controls/controls.h"
#include "cabinet/lineup.h"

struct screen_tick {
    struct presses presses;
    const struct controls *controls;
    int64_t age;       // Ticks since the screen was shown.
    int64_t idle;      // Ticks since anyone touched a control; no more than `age`.
    bool touched;      // Since the screen was shown; what is still held from before does not count.
    struct cues *cues; // The cabinet's own sounds.
    struct game_output *game; // A game's, which stop when its screen goes.
};

// One frame's drawing.
struct view {
    struct scene *scene;
    struct touch_map *touch_map; // See ui_touch_item().
    float blend;
    float seconds;     // Since the screen was shown.
    int64_t age, idle; // As in struct screen_tick.
};

struct answer {
    enum next {
        STAY,
        SHOW, // `screen`, with `state`. Showing the same screen again restarts its clock.
        GO_ATTRACT,
        GO_CHOICE,  // With `order` chosen.
        START_GAME, // Takes the price of `order` and starts it, or failing that shows the choice.
        PAUSE_GAME,
        RESUME_GAME,
        END_GAME,     // Enters the scores, and shows the results. `order` has the seats that left.
        ABANDON_GAME, // Enters the scores, with nobody there to see them.
        GO_SERVICE,   // Back to the service menu, where it was.
        LEAVE_SERVICE,
    } next;
    const struct screen *screen;
    void *state;
    struct order order;
    unsigned requests; // Bits of enum cabinet_request, for the loop.
};

static inline struct answer answer(enum next next)
{
    return (struct answer){next};
}

static inline struct answer show(const struct screen *screen, void *state)
{
    return (struct answer){SHOW, screen, state};
}

struct screen {
    const char *name; // For --stats and the log.
    struct answer (*tick)(void *state, const struct screen_tick *tick);
    void (*describe)(const void *state, const struct view *view);
    enum screen_group {
        GROUP_ATTRACT,
        GROUP_LOBBY,   // Players are there, but no game is on.
        GROUP_GAME,    // A live game, running or paused.
        GROUP_SERVICE, // Has no footer.
        GROUP_CLOSED,  // The screen is switched off.
        GROUP_SCRIPT,  // --demo and --replay, which no control can leave.
    } group;
    bool fades_in;
    bool has_game_sound;
    // Unless NULL, gets every control event as it comes, mapped or not.
    struct answer (*control)(void *state, const struct control_event *event, struct cues *cues);
    // No press changes enough of it to flash, so presses do not go by the shutter.
    bool is_steady;
};
