// All controllers as one control panel: what their switches and axes do goes in, and the players'
// actions come out. It touches no device.
#pragma once

#include "controller.h"

// A click of a wheel is worth this many counts of a trackball.
#define COUNTS_PER_CLICK 8

struct panel {
    control_handler *handler;
    void *context;
    struct seats seats[SEATING_SHARED]; // By enum seating. The fixed ports are with the pads'.
    struct controller *controllers;     // Those that are plugged in, the earliest first.
    struct coin_switches door;
    bool suspended;
    int held[MAX_PLAYERS][ACTION_COUNT];          // How many switches hold each action down.
    int second_buttons_held[MAX_PLAYERS];         // Of those that hold fire.
    const struct controller *in_use[MAX_PLAYERS]; // The one that each player used last.

    // The switches that have given coins. An event names one by its place here.
    struct coin_source {
        const struct controller *controller; // NULL for a free place.
        const struct switch_state *state;
        nanos used_at;
    } coin_sources[MAX_COIN_SWITCHES];
};

// The controller is zeroed but for its identity and layout, and stays where it is until unplugged.
void panel_plug(struct panel *panel, struct controller *controller,
                const struct capabilities *capabilities);
void panel_unplug(struct panel *panel, struct controller *controller, nanos time);

// Does nothing if they are the switches that the panel knows already.
void panel_teach_door(struct panel *panel, const struct coin_switches *switches);

// Gives up the seat and finds one as if newly plugged in, for when the rules have changed.
void panel_reseat(struct panel *panel, struct controller *controller);

// What is still held afterwards does nothing until it is pressed anew.
void panel_release_all(struct panel *panel, struct controller *controller, nanos time);

void panel_key(struct panel *panel, struct controller *controller, int code, bool pressed,
               nanos time);
// A key that may be part of a burst of typing is held back for a moment. This passes on those that
// are due, once all edges up to `now` have been given. Returns when to call again; 0 for no need.
nanos panel_end_typing(struct panel *panel, nanos now);
void panel_axis(struct panel *panel, struct controller *controller, int code, int value,
                nanos time);
// After the axes of one report.
void panel_end_report(struct panel *panel, struct controller *controller, nanos time);

void panel_roll(struct panel *panel, struct controller *controller, struct point counts,
                nanos time);
// `share` is the place on the screen, and `uncalibrated` the same place in the device's range.
void panel_point(struct panel *panel, struct controller *controller, struct point share,
                 struct point uncalibrated, nanos time);

void panel_overflow(struct panel *panel, struct controller *controller, nanos time);
