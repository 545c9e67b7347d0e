// Watches the one flip in flight, and counts failures to choose a remedy.
#include "recovery.h"

#include <errno.h>

uint64_t flip_watch_begin(struct flip_watch *watch, nanos now)
{
    watch->waiting = true;
    watch->deadline = now + FLIP_PATIENCE;
    return ++watch->tag;
}

bool flip_watch_complete(struct flip_watch *watch, uint64_t tag)
{
    if (!watch->waiting || tag != watch->tag) {
        return false;
    }
    watch->waiting = false;
    if (watch->failures > 0 && ++watch->successes == FLIPS_TO_FORGIVE) {
        watch->failures = 0;
    }
    return true;
}

void flip_watch_abandon(struct flip_watch *watch)
{
    watch->waiting = false;
}

static enum remedy escalate(struct flip_watch *watch)
{
    watch->waiting = false;
    watch->successes = 0;
    watch->failures++;
    return watch->failures < FAILURES_TO_GIVE_UP ? REMEDY_MODESET : REMEDY_GIVE_UP;
}

enum remedy flip_watch_check(struct flip_watch *watch, nanos now)
{
    return watch->waiting && now >= watch->deadline ? escalate(watch) : REMEDY_NONE;
}

enum remedy flip_watch_refused(struct flip_watch *watch, int cause)
{
    // A card that has gone, or has another master, is an ordinary state and no failure.
    if (cause == ENODEV || cause == EACCES || cause == EPERM) {
        watch->waiting = false;
        return REMEDY_REOPEN;
    }
    // Only one flip is ever in flight, so even EBUSY means a dark CRTC, which no retry would cure.
    return escalate(watch);
}
