// The limit is three flashes in a second, which are six changes. Four leave room for a screen's own
// movement, and for the start of a game.
#include "shutter.h"

#include "seconds.h"

#define CLOSED_TICKS (SECONDS(1) / 4)
#define QUIET_TICKS SECONDS(1)

static void let_through(struct shutter *shutter)
{
    *shutter = (struct shutter){CLOSED_TICKS, QUIET_TICKS, .may_fade = shutter->quiet_in == 0};
}

void shutter_change(struct shutter *shutter)
{
    shutter->is_held = !shutter_try_change(shutter);
}

bool shutter_try_change(struct shutter *shutter)
{
    bool is_open = shutter->open_in == 0;
    if (is_open) {
        let_through(shutter);
    }
    return is_open;
}

void shutter_tick(struct shutter *shutter, bool is_urgent)
{
    shutter->open_in -= shutter->open_in > 0;
    shutter->quiet_in -= shutter->quiet_in > 0;
    if (shutter->is_held && (is_urgent || shutter->open_in == 0)) {
        let_through(shutter);
    }
}
