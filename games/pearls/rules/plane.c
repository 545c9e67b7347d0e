// Finds a heading with integers alone.
#include "plane.h"

// Tries ever smaller turns, each towards the side on which the goal lies.
int heading_towards(struct vector from, struct vector to)
{
    int heading = 0;
    for (int turn = TURN / 4; turn > 0; turn /= 2) {
        struct vector ahead = place_from_centre(heading, UNITS(1));
        int64_t to_the_right =
            (int64_t)ahead.x * (to.y - from.y) - (int64_t)ahead.y * (to.x - from.x);
        heading += to_the_right >= 0 ? turn : -turn;
    }
    return heading;
}
