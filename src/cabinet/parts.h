// The inside of the cabinet. Only three files see it: cabinet.c, which faces the loop; flow.c,
// which goes from screen to screen; and picture.c, which draws what lies over every screen.
#pragma once

#include "ending/ending.h"
#include "screens/attract.h"
#include "screens/choice.h"
#include "screens/pause.h"
#include "screens/playing.h"
#include "screens/scripted.h"
#include "service/service.h"
#include "shutter.h"
#include "teaching/teaching.h"

// With no touch for this long, whatever the public has left on the screen gives way to the attract
// cycle.
#define DESERTED_TICKS SECONDS(85)

struct cabinet {
    struct cabinet_setup setup;
    struct random random;
    unsigned requests;
    struct cues cues; // The cabinet's own, gathered for the next tick's output.

    const struct screen *screen;
    void *screen_state;
    int64_t clock;                     // Ticks since the start.
    int64_t screen_ticks;              // Since the screen was shown.
    int64_t idle_ticks;                // Since anyone touched a control.
    bool touched;                      // Since the screen was shown.
    char languages[SETTING_TEXT_SIZE]; // The setting, as it was last applied.
    bool asks_for_pin;                 // The screen is the one that stands before a locked menu.
    struct shutter shutter;
    bool overlay_toggled, overlay_wanted; // The key's change waits for the shutter.
    bool muted;
    int volume_shown; // Ticks for which the volume stays on the screen.

    // A game that the command line asked for waits for the first tick, when the shape of the
    // screen is known.
    struct order named_game;

    struct lineup lineup;
    struct controls controls;
    struct archive archive;
    struct coin_door coin_door;
    struct showcases showcases;
    struct stage stage;
    struct play play;
    struct script script;

    struct attract attract;
    struct choice choice;
    struct playing playing;
    struct pause pause;
    struct ending ending;
    struct service service;
    struct teaching teaching;
};

// Ticks for which the present screen has been left alone.
static inline int64_t screen_idle_ticks(const struct cabinet *cabinet)
{
    return cabinet->idle_ticks < cabinet->screen_ticks ? cabinet->idle_ticks
                                                       : cabinet->screen_ticks;
}

static inline bool cabinet_is_dimmed(const struct cabinet *cabinet)
{
    int minutes = cabinet->setup.settings->cabinet_dim_minutes;
    return cabinet->screen->group == GROUP_ATTRACT && minutes > 0 &&
           cabinet->idle_ticks >= MINUTES(minutes);
}

// flow.c

// Gives each screen what it needs, and shows the first. False if the command line's game or replay
// is refused.
bool flow_start(struct cabinet *cabinet, struct error *error);
// Sets going the game that the command line asked for, if it is still waiting.
void flow_begin_named_game(struct cabinet *cabinet);
// Runs the present screen, and whatever can take over from any screen.
void flow_tick(struct cabinet *cabinet, struct presses presses, struct game_output *game);
void flow_follow(struct cabinet *cabinet, struct answer answer);
// Does nothing unless a live game is on the screen.
void flow_pause(struct cabinet *cabinet, enum pause_reason reason);

// Ticks that those who are asked "still there?" have left to answer; INT64_MAX if nobody is asked.
int64_t flow_ticks_to_answer(const struct cabinet *cabinet);

// picture.c

// Changes nothing in the cabinet. `map` is filled in with where things were drawn.
void picture_describe(const struct cabinet *cabinet, float blend, struct scene *scene,
                      struct touch_map *map);
