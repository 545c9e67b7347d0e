// What makes one computer player different from another.
#pragma once

#include <flipcade/game.h>

struct habits {
    int reaction_ticks; // It looks up this often, and takes this long to notice anything new.
    float aim_error;    // In units, on each axis.
    float lead;         // The share of a pearl's movement that it allows for.
    int rest_ticks;     // Between one reach and the next, at most.
    int least_haul;     // It never lets go with fewer pearls, if it has any.
    int most_haul;      // It always lets go with this many.
    float detour;       // How far it will go for one more pearl, in units.
    int least_theft;    // The fewest pearls that it will go out of its way to steal.
    int caution_ticks;  // The time that it keeps in hand before the eel or the vent.
    bool only_steals;
    bool wary; // It lets go when a rival's tip comes near its laden arm.
};

struct habits habits_of(enum skill skill);
// The computers of a first match against novices, who give a beginner room.
struct habits gentle_habits(void);
