// Counts how far the rules are ahead of the screen. Near a simple ratio to 60 Hz, ticks lock to
// scanouts, so that every frame shows the same step of motion.
#include "tick_clock.h"

#include <stdlib.h>

#define TICK SECOND
// Modes sold as 60 Hz run from 59.7 to 60.3. Nobody sees that in the speed; everybody sees a slip.
#define LOCK_TOLERANCE_PER_MILLE 6

// The part of a tick that one beat should count for exactly, or 0 if it is near no simple one.
static int64_t locked_share(nanos beat)
{
    static const int64_t shares[] = {TICK / 4, TICK / 2, TICK, 2 * TICK, 3 * TICK};
    for (size_t i = 0; i < sizeof shares / sizeof *shares; i++) {
        if (llabs(beat * TICKS_PER_SECOND - shares[i]) <
            shares[i] / 1000 * LOCK_TOLERANCE_PER_MILLE) {
            return shares[i];
        }
    }
    return 0;
}

struct frame_step tick_clock_advance(struct tick_clock *clock, nanos elapsed, nanos beat)
{
    int64_t share = locked_share(beat);
    if (share != 0) {
        clock->ahead -= clock->ahead % share; // Ticks fall on scanouts, not between them.
        clock->ahead -= (elapsed + beat / 2) / beat * share;
    } else {
        clock->ahead -= elapsed * TICKS_PER_SECOND;
    }
    int ticks = (int)((TICK - 1 - clock->ahead) / TICK);
    clock->ahead += ticks * TICK;
    return (struct frame_step){ticks, 1 - (float)clock->ahead / TICK};
}
