// How every autopilot of the maze game picks its way. The mode's own pilot lists what threatens the
// fish and what is worth having, and the outlook answers with the best exit from the fish's tile.
#pragma once

#include "../rules/hero.h"

#include <flipcade/random.h>

// Times are in sub-steps from now.
#define TILE_TIME(speed) (TILE_SIZE * STRIDE / (speed))

// A prize's worth is divided by its distance, and compared with this.
#define DOT_WORTH 1000

struct outlook {
    const struct maze *maze;
    const struct hero *hero;
    int speed;
    int horizon;     // How many tiles ahead threats are followed.
    int room_to_run; // A safe run of this many tiles is as good as any longer one.
    int margin;      // The least time to leave between the fish and a threat.

    uint64_t dots[MAX_ROWS]; // A bit for each column.
    int dot_stall, energizer_stall, energizer_worth;
    bool energizer_is_refuge;
    bool cannot_turn_back; // Then a run is safe only if it gets to a junction.

    uint16_t deadly[MAX_ROWS][MAX_COLUMNS]; // The time from which each tile is.
    uint16_t prizes[MAX_ROWS][MAX_COLUMNS]; // Their worth, apart from dots.
};

struct threat {
    struct spot tile;
    int arrival;           // When it gets to that tile; before now if it is there.
    int pace;              // The time that it takes over a tile.
    int harmless;          // The time until which it can do no harm.
    enum direction barred; // The way that it cannot set out, or NO_DIRECTION.
};

// Starts an outlook with no dots, threats or prizes, and the care of the best player.
void maze_outlook_begin(struct outlook *outlook, const struct maze *maze, const struct hero *hero,
                        int speed);
void maze_outlook_add_threat(struct outlook *outlook, struct threat threat);
// `whim` decides between ways that are nearly as good as each other.
enum direction maze_outlook_best_way(const struct outlook *outlook, struct random *whim);

// A chaser in a corridor, as it was seen `age` ticks ago.
struct threat maze_threat_of(const struct mover *mover, int speed, int age);

static inline int held_for(enum direction way)
{
    static const int switches[] = {
        [UP] = HELD_UP, [LEFT] = HELD_LEFT, [DOWN] = HELD_DOWN, [RIGHT] = HELD_RIGHT};
    return switches[way];
}
