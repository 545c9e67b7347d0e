// A growing list of control events. Nothing is ever dropped from it, but in a stall the endless
// reports of sticks and pointers are merged.
#include "backlog.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 256
#define MERGE_FROM (FIRST_CAPACITY / 2)

void backlog_init(struct backlog *backlog)
{
    *backlog = (struct backlog){allocate(FIRST_CAPACITY * sizeof *backlog->entries),
                                .capacity = FIRST_CAPACITY};
}

void backlog_finish(struct backlog *backlog)
{
    for (int i = 0; i < backlog->count; i++) {
        free(backlog->entries[i].commentary);
    }
    free(backlog->entries);
}

static struct backlog_entry *append(struct backlog *backlog)
{
    if (backlog->count == backlog->capacity) {
        size_t size = backlog->capacity * sizeof *backlog->entries;
        struct backlog_entry *larger = memcpy(allocate(2 * size), backlog->entries, size);
        free(backlog->entries);
        backlog->entries = larger;
        backlog->capacity *= 2;
    }
    return &backlog->entries[backlog->count++];
}

static bool is_movement(enum control_kind kind)
{
    return kind == CONTROL_STICK || kind == CONTROL_MOTION || kind == CONTROL_POINT;
}

// The same player's last movement of this kind, if nothing was pressed since; otherwise NULL.
static struct backlog_entry *earlier_movement(struct backlog *backlog,
                                              const struct control_event *event)
{
    for (int i = backlog->count - 1; i >= 0 && is_movement(backlog->entries[i].event.kind); i--) {
        const struct control_event *earlier = &backlog->entries[i].event;
        if (earlier->kind == event->kind && earlier->player == event->player) {
            return &backlog->entries[i];
        }
    }
    return NULL;
}

void backlog_add_event(void *context, const struct control_event *event)
{
    struct backlog *backlog = context;
    struct backlog_entry added = {*event};
    snprintf(added.device.model, sizeof added.device.model, "%s", event->model);
    snprintf(added.device.port, sizeof added.device.port, "%s", event->port);

    struct backlog_entry *earlier =
        backlog->count >= MERGE_FROM ? earlier_movement(backlog, event) : NULL;
    if (earlier && event->kind == CONTROL_MOTION) {
        added.event.x += earlier->event.x;
        added.event.y += earlier->event.y;
    }
    *(earlier ? earlier : append(backlog)) = added;
}

void backlog_add_commentary(struct backlog *backlog, char *text)
{
    *append(backlog) = (struct backlog_entry){.commentary = text};
}
