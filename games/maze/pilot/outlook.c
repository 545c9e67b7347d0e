// Two kinds of breadth-first search. One spreads from each threat, to learn how soon each tile can
// be deadly. The other spreads from each of the fish's exits, through the tiles that the fish
// reaches first. The best exit is the one with the best prize among those that leave room to run.
#include "outlook.h"

#include <assert.h>
#include <string.h>

#define NEVER UINT16_MAX

struct flood {
    struct visit {
        uint8_t x, y;
        uint16_t onward;      // A bit for each direction but the one that it was reached from.
        uint16_t tiles, time; // From the origin.
    } queue[MAX_ROWS * MAX_COLUMNS];
    int count;
    uint64_t seen[MAX_ROWS]; // A bit for each column.
};

struct prospect {
    int room;  // The longest safe run, in tiles.
    int worth; // Of the best prize within it.
};

static void flood_begin(struct flood *flood, struct spot origin)
{
    flood->count = 0;
    memset(flood->seen, 0, sizeof flood->seen);
    flood->seen[origin.y] = UINT64_C(1) << origin.x;
}

// Queues each tile not yet seen that lies onward.
static inline void flood_spread(struct flood *flood, const struct maze *maze, struct visit from,
                                int time)
{
    for (unsigned exits = maze->exits[from.y][from.x] & from.onward; exits != 0;
         exits &= exits - 1) {
        enum direction way = __builtin_ctz(exits);
        struct spot next = maze_beside(maze, (struct spot){from.x, from.y}, way);
        assert(next.x >= 0 && next.x < MAX_COLUMNS);
        uint64_t bit = UINT64_C(1) << next.x;
        flood->queue[flood->count] =
            (struct visit){next.x, next.y, ~(1U << opposite(way)), from.tiles + 1, time};
        flood->count += !(flood->seen[next.y] & bit);
        flood->seen[next.y] |= bit;
    }
}

void maze_outlook_begin(struct outlook *outlook, const struct maze *maze, const struct hero *hero,
                        int speed)
{
    *outlook = (struct outlook){
        .maze = maze, .hero = hero, .speed = speed, .horizon = 20, .room_to_run = 14, .margin = 10};
    memset(outlook->deadly, 0xff, sizeof outlook->deadly);
}

struct threat maze_threat_of(const struct mover *mover, int speed, int age)
{
    int pace = TILE_TIME(speed);
    int since_centre = mover_past_centre(mover, mover->heading) * pace / TILE_SIZE;
    return (struct threat){.tile = tile_at(mover->at),
                           .arrival = -since_centre - pace / 2 - age * SUBSTEPS,
                           .pace = pace,
                           .barred = opposite(mover->heading)};
}

void maze_outlook_add_threat(struct outlook *outlook, struct threat threat)
{
    const struct maze *maze = outlook->maze;
    struct flood flood;
    flood_begin(&flood, threat.tile);
    flood.queue[flood.count++] =
        (struct visit){threat.tile.x, threat.tile.y, ~(1U << threat.barred)};
    for (int i = 0; i < flood.count && flood.queue[i].tiles < outlook->horizon; i++) {
        struct visit visit = flood.queue[i];
        uint16_t *deadly = &outlook->deadly[visit.y][visit.x];
        *deadly =
            min_int(*deadly, max_int(threat.arrival + visit.tiles * threat.pace, threat.harmless));
        flood_spread(&flood, maze, visit, 0);
    }
}

static struct prospect explore(const struct outlook *outlook, enum direction first)
{
    const struct maze *maze = outlook->maze;
    const struct mover *mover = &outlook->hero->mover;
    int pace = TILE_TIME(outlook->speed);
    struct spot origin = tile_at(mover->at);
    struct prospect prospect = {0, 0};
    bool threatened = false;

    struct flood flood;
    flood_begin(&flood, origin);
    int to_edge = TILE_SIZE / 2 - mover_past_centre(mover, first);
    flood_spread(&flood, maze, (struct visit){origin.x, origin.y, 1U << first},
                 outlook->hero->stall + to_edge * pace / TILE_SIZE);

    for (int i = 0; i < flood.count; i++) {
        struct visit visit = flood.queue[i];
        bool dot = outlook->dots[visit.y] >> visit.x & 1;
        bool energizer = dot && (maze->cells[visit.y][visit.x] & CELL_ENERGIZER);
        int stall = energizer ? outlook->energizer_stall : dot ? outlook->dot_stall : 0;
        if (visit.time + stall + outlook->margin >= outlook->deadly[visit.y][visit.x]) {
            threatened = true;
            continue;
        }
        int worth = energizer ? outlook->energizer_worth : dot ? DOT_WORTH : 0;
        worth += outlook->prizes[visit.y][visit.x];
        if (worth > 0) {
            prospect.worth = max_int(prospect.worth, worth * 16 / (visit.tiles + 2));
        }
        bool refuge = energizer && outlook->energizer_is_refuge;
        bool may_be_trapped =
            outlook->cannot_turn_back && maze_exit_count(maze, (struct spot){visit.x, visit.y}) < 3;
        int room = refuge           ? outlook->room_to_run
                   : may_be_trapped ? min_int(visit.tiles / 3, 2)
                                    : visit.tiles;
        prospect.room = max_int(prospect.room, room);
        if (visit.tiles >= outlook->horizon && prospect.worth > 0 &&
            prospect.room >= outlook->room_to_run) {
            break;
        }
        flood_spread(&flood, maze, visit, visit.time + pace + stall);
    }
    // A short loop is safe enough while no threat is near its mouth.
    if (!threatened && outlook->deadly[origin.y][origin.x] == NEVER) {
        prospect.room = outlook->room_to_run;
    }
    return prospect;
}

enum direction maze_outlook_best_way(const struct outlook *outlook, struct random *whim)
{
    const struct mover *mover = &outlook->hero->mover;
    enum direction best = mover->heading;
    int64_t best_merit = -1;
    for (enum direction way = UP; way < NO_DIRECTION; way++) {
        if (!maze_leads(outlook->maze, tile_at(mover->at), way)) {
            continue;
        }
        struct prospect prospect = explore(outlook, way);
        // Turning back counts for less, which stops the fish from dithering between two prizes.
        int percent = way == opposite(mover->heading) ? 70 : 100;
        int64_t merit = ((int64_t)min_int(prospect.room, outlook->room_to_run) << 32) +
                        (int64_t)(prospect.worth + 1) * (percent + random_between(whim, 0, 3));
        if (merit > best_merit) {
            best_merit = merit;
            best = way;
        }
    }
    return best;
}
