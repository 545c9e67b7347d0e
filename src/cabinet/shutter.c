// The limit is three flashes in a second, which are six changes. Five leave room for a fade, or
// for the start of a game.
#include "shutter.h"

#include "base/seconds.h"

#define CLOSED_TICKS (SECONDS(1) / 5)
#define QUIET_TICKS SECONDS(1)

static void let_through(struct shutter *shutter)
{
    *shutter = (struct shutter){CLOSED_TICKS, QUIET_TICKS, .is_fresh = true,
                                .may_fade = shutter->quiet_in == 0};
}

bool shutter_is_open(const struct shutter *shutter)
{
    return shutter->open_in == 0;
}

void shutter_change(struct shutter *shutter)
{
    shutter->is_held = !shutter->is_fresh && !shutter_try_change(shutter);
}

bool shutter_try_change(struct shutter *shutter)
{
    bool is_open = shutter_is_open(shutter);
    if (is_open) {
        let_through(shutter);
    }
    return is_open;
}

void shutter_tick(struct shutter *shutter, bool is_urgent)
{
    shutter->open_in -= shutter->open_in > 0;
    shutter->quiet_in -= shutter->quiet_in > 0;
    if (shutter->is_held && (is_urgent || shutter_is_open(shutter))) {
        let_through(shutter);
    }
    shutter->is_fresh = false;
}
