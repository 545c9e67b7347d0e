// Control events that have been read from devices, and not yet handed to the caller.
#pragma once

#include "platform/input/seats/seats.h"

struct backlog {
    struct backlog_entry {
        struct control_event event;
        struct identity device; // A copy, since the device may be gone by the time of delivery.
        char *commentary;       // Unless NULL, the entry is this text and no event. To be freed.
    } * entries;
    int count, capacity;
};

// Makes room for far more than a frame brings. Only a long stall makes a backlog grow.
void backlog_init(struct backlog *backlog);
void backlog_finish(struct backlog *backlog);

// A control_handler, whose context is the backlog.
void backlog_add_event(void *context, const struct control_event *event);
// Takes over the text, so that it is printed in its place among the events.
void backlog_add_commentary(struct backlog *backlog, char *text);
