// A panel with made-up controllers, whose events are written down as text.
#pragma once

#include "platform/input/seats/panel.h"

struct trial {
    struct panel panel;
    struct controller controllers[10];
    int controller_count;
    nanos now;
    // Used for each controller as it is plugged in.
    struct layout_rules rules;

    char actions[512]; // Such as "+p1.left -p1.left gone.p1 tty3 ".
    char raw[512];     // Such as "+key304 -low0 +high0 ".
    struct point stick;
    struct control_event latest_raw;
    enum button_mix buttons; // Of the latest event that has them.
    int coin_switch;         // Of the latest coin event.
};

extern struct trial trial;

void start_trial(void);
struct controller *plug(struct capabilities node, const char *port);
// Starts a trial with only this node, and these SDL mappings.
struct controller *plug_alone(struct capabilities node, const char *mappings);
void unplug(struct controller *controller);

// Each returns the actions since the last was asked for, until the next call. No key is
// left held back.
const char *actions(void);
const char *key(struct controller *controller, int code, bool pressed);
const char *move(struct controller *controller, int code, int value);
// A press and a release; returns only what the press did.
const char *tap(struct controller *controller, int code);
