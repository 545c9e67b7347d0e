// All controllers as one control panel: what their switches and axes do goes in, and the players'
// actions come out. It touches no device.
#pragma once

#include "axis.h"
#include "layout.h"
#include "seats.h"
#include <flipcade/base/geometry.h>
#include <flipcade/platform/input.h>

// A click of a wheel is worth this many counts of a trackball.
#define COUNTS_PER_CLICK 8

struct controller {
    struct identity identity;
    struct layout layout;
    int seat;
    bool seat_is_fixed;

    struct switch_state {
        bool closed;
        bool reported;      // Not so if it was closed before we were listening.
        struct role acting; // What the press did, which the release must undo.
    } switches[CONTROL_COUNT];
    struct axis axes[ABS_CNT];
    bool stick_moved;
    struct point stick; // As last reported.
};

struct panel {
    control_handler *handler;
    void *context;
    struct seats seats;
    bool suspended;
    int held[MAX_PLAYERS][ACTION_COUNT];          // How many switches hold each action down.
    const struct controller *in_use[MAX_PLAYERS]; // The one that each player used last.
};

// The controller is zeroed but for its identity and layout, and stays where it is until unplugged.
void panel_plug(struct panel *panel, struct controller *controller,
                const struct capabilities *capabilities);
void panel_unplug(struct panel *panel, struct controller *controller, nanos time);

// Gives up the seat and finds one as if newly plugged in, for when the rules have changed.
void panel_reseat(struct panel *panel, struct controller *controller);

// What is still held afterwards does nothing until it is pressed anew.
void panel_release_all(struct panel *panel, struct controller *controller, nanos time);

void panel_key(struct panel *panel, struct controller *controller, int code, bool pressed,
               nanos time);
void panel_axis(struct panel *panel, struct controller *controller, int code, int value,
                nanos time);
// After the axes of one report.
void panel_end_report(struct panel *panel, struct controller *controller, nanos time);

// For CONTROL_MOTION and CONTROL_POINT.
void panel_aim(struct panel *panel, struct controller *controller, enum control_kind kind,
               struct point where, nanos time);
