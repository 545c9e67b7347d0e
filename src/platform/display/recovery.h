// What to do when a flip is late or refused, or a hotplug event comes.
#pragma once

#include <flipcade/base/nanos.h>
#include <stdbool.h>

// Long enough for a USB adapter or a busy virtual machine to finish an honest flip.
#define FLIP_PATIENCE SECOND
#define FLIPS_TO_FORGIVE 120
// Some monitors answer a modeset with a hotplug pulse, which must not cause another modeset.
#define HOTPLUG_ECHO (3 * SECOND)

enum remedy { REMEDY_NONE, REMEDY_MODESET, REMEDY_REOPEN, REMEDY_GIVE_UP };

struct flip_watch {
    uint64_t tag; // Of the latest flip asked for.
    bool waiting;
    nanos deadline;
    int failures, successes;
};

// Returns the tag that the flip's event must carry.
uint64_t flip_watch_begin(struct flip_watch *watch, nanos now);
// False for the event of a flip that was given up: the buffer that it frees is not ours to take.
bool flip_watch_complete(struct flip_watch *watch, uint64_t tag);
void flip_watch_abandon(struct flip_watch *watch);

// Ask only after reading every event: a flip that is merely unread is not lost. Each failure in a
// row brings a stronger remedy.
enum remedy flip_watch_check(struct flip_watch *watch, nanos now);
enum remedy flip_watch_refused(struct flip_watch *watch, int cause);

struct hotplug_facts {
    bool same_choice; // Of device, connector, monitor and mode.
    bool link_is_bad;
    bool names_our_connector;
    nanos since_modeset;
};

enum remedy remedy_for_hotplug(struct hotplug_facts facts);
