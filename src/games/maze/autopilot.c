// The demo's player. Once a tile it floods the maze from each chaser, to learn how soon each tile
// can be deadly, then from each of the hero's exits through the tiles that the hero reaches first.
// It takes the exit with the best prize among those that leave room to run.
#include "autopilot.h"

#include <string.h>

#define TILES (MAZE_ROWS * MAZE_COLUMNS)
#define NEVER UINT16_MAX

// Times are in sub-steps from now.
#define TILE_TIME(speed) (TILE_SIZE * STRIDE / (speed))
#define SAFETY_MARGIN 10
#define THREAT_HORIZON 20 // Tiles.
#define ROOM_TO_RUN 14    // Tiles.
#define RETHINK_TICKS 12

// Worth, before it is divided by the distance.
#define DOT_WORTH 1000
#define BONUS_WORTH 6000
#define PREY_WORTH 16000
#define RESCUE_WORTH 8000

struct outlook {
    const struct round *round;
    const struct maze *maze;
    uint16_t deadly[MAZE_ROWS][MAZE_COLUMNS]; // From this time on.
    uint16_t prizes[MAZE_ROWS][MAZE_COLUMNS]; // Other than dots.
    int energizer_worth;
};

struct flood {
    struct visit {
        uint8_t x, y;
        uint16_t tiles, time;
    } queue[TILES];
    int count;
    bool seen[MAZE_ROWS][MAZE_COLUMNS];
};

struct prospect {
    int room;  // The longest safe run, in tiles.
    int worth; // Of the best prize within it.
};

static void flood_begin(struct flood *flood)
{
    flood->count = 0;
    memset(flood->seen, 0, sizeof flood->seen);
}

// Returns whether the tile was new.
static bool flood_claim(struct flood *flood, struct spot tile)
{
    bool seen = flood->seen[tile.y][tile.x];
    flood->seen[tile.y][tile.x] = true;
    return !seen;
}

static void flood_add(struct flood *flood, struct spot tile, int tiles, int time)
{
    flood->queue[flood->count++] = (struct visit){tile.x, tile.y, tiles, time};
}

static void mark_threat(struct outlook *outlook, enum chaser_id id)
{
    const struct round *round = outlook->round;
    const struct maze *maze = outlook->maze;
    const struct chaser *chaser = &round->chasers[id];
    bool outside = chaser->state == ROAMING;
    struct spot origin = outside ? tile_at(chaser->mover.at) : maze->doorstep;
    int speed = chaser->frightened
                    ? round->level.chaser_fright_speed
                    : max_int(round->level.chaser_speed, maze_chaser_speed(round, maze, id));
    int pace = TILE_TIME(outside ? speed : round->level.chaser_speed);
    int harmless = chaser->frightened ? round->fright : 0;
    int start = outside
                    ? -mover_past_centre(&chaser->mover, chaser->mover.heading) * pace / TILE_SIZE -
                          pace / 2
                    : (chaser->mover.at.y - centre_of(origin).y - TILE_SIZE) * 4;
    // It cannot turn back unless ordered to.
    enum direction barred =
        outside && !chaser->reversing ? opposite(chaser->mover.heading) : NO_DIRECTION;

    struct flood flood;
    flood_begin(&flood);
    flood_claim(&flood, origin);
    flood_add(&flood, origin, 0, 0);
    for (int i = 0; i < flood.count && flood.queue[i].tiles < THREAT_HORIZON; i++) {
        struct visit visit = flood.queue[i];
        struct spot tile = {visit.x, visit.y};
        uint16_t *deadly = &outlook->deadly[tile.y][tile.x];
        *deadly = min_int(*deadly, max_int(start + visit.tiles * pace, harmless));
        for (enum direction way = UP; way < NO_DIRECTION; way++) {
            if (maze_leads(maze, tile, way) && (i > 0 || way != barred) &&
                flood_claim(&flood, tile_beside(tile, way))) {
                flood_add(&flood, tile_beside(tile, way), visit.tiles + 1, 0);
            }
        }
    }
}

static void look_around(struct outlook *outlook)
{
    const struct round *round = outlook->round;
    struct spot hero = tile_at(round->hero.mover.at);
    memset(outlook->deadly, 0xff, sizeof outlook->deadly);
    memset(outlook->prizes, 0, sizeof outlook->prizes);

    int pursuers = 0;
    for (int id = 0; id < CHASERS; id++) {
        const struct chaser *chaser = &round->chasers[id];
        struct spot tile = tile_at(chaser->mover.at);
        if (chaser->state == LEAVING || chaser->state == ROAMING) {
            mark_threat(outlook, id);
        }
        if (chaser->state == ROAMING && chaser->frightened) {
            outlook->prizes[tile.y][tile.x] = PREY_WORTH;
        } else if (chaser->state == ROAMING) {
            pursuers += squared_distance(tile, hero) < 9 * 9;
        }
    }
    if (round->bonus_ticks > 0) {
        struct spot bonus = outlook->maze->bonus;
        outlook->prizes[bonus.y][bonus.x] = outlook->prizes[bonus.y][bonus.x + 1] = BONUS_WORTH;
    }
    // Energizers are saved for a crowd.
    outlook->energizer_worth = pursuers >= 2 ? RESCUE_WORTH : DOT_WORTH / 4;
}

static struct prospect explore(const struct outlook *outlook, enum direction first)
{
    const struct round *round = outlook->round;
    const struct maze *maze = outlook->maze;
    const struct mover *hero = &round->hero.mover;
    int pace = TILE_TIME(maze_hero_speed(round));
    struct spot origin = tile_at(hero->at);
    struct prospect prospect = {0, 0};
    bool threatened = false;

    struct flood flood;
    flood_begin(&flood);
    flood_claim(&flood, origin);
    flood_claim(&flood, tile_beside(origin, first));
    int to_edge = TILE_SIZE / 2 - mover_past_centre(hero, first);
    flood_add(&flood, tile_beside(origin, first), 1,
              round->hero.stall + to_edge * pace / TILE_SIZE);

    for (int i = 0; i < flood.count; i++) {
        struct visit visit = flood.queue[i];
        struct spot tile = {visit.x, visit.y};
        int bite = maze_round_bite_at(round, maze, tile);
        if (visit.time + bite + SAFETY_MARGIN >= outlook->deadly[tile.y][tile.x]) {
            threatened = true;
            continue;
        }
        bool energizer = bite > 0 && (maze_cell(maze, tile) & CELL_ENERGIZER);
        int worth = energizer ? outlook->energizer_worth : bite > 0 ? DOT_WORTH : 0;
        worth += outlook->prizes[tile.y][tile.x];
        prospect.worth = max_int(prospect.worth, worth * 16 / (visit.tiles + 2));
        bool refuge = energizer && round->level.fright_ticks > 0;
        prospect.room = max_int(prospect.room, refuge ? ROOM_TO_RUN : visit.tiles);
        if (visit.tiles >= THREAT_HORIZON && prospect.worth > 0) {
            break;
        }
        for (enum direction way = UP; way < NO_DIRECTION; way++) {
            if (maze_leads(maze, tile, way) && flood_claim(&flood, tile_beside(tile, way))) {
                flood_add(&flood, tile_beside(tile, way), visit.tiles + 1,
                          visit.time + pace + bite);
            }
        }
    }
    // A cul-de-sac is safe enough while no chaser is near its mouth.
    if (!threatened && outlook->deadly[origin.y][origin.x] == NEVER) {
        prospect.room = ROOM_TO_RUN;
    }
    return prospect;
}

static enum direction think(struct maze_pilot *pilot, const struct round *round,
                            const struct maze *maze)
{
    struct outlook outlook;
    outlook.round = round;
    outlook.maze = maze;
    look_around(&outlook);

    enum direction best = round->hero.mover.heading;
    int64_t best_merit = -1;
    for (enum direction way = UP; way < NO_DIRECTION; way++) {
        if (!maze_leads(maze, pilot->tile, way)) {
            continue;
        }
        struct prospect prospect = explore(&outlook, way);
        // A dislike of turning back stops dithering, and a whim makes each seed's game its own.
        int percent = way == opposite(round->hero.mover.heading) ? 70 : 100;
        int64_t merit =
            ((int64_t)min_int(prospect.room, ROOM_TO_RUN) << 32) +
            (int64_t)(prospect.worth + 1) * (percent + random_between(&pilot->whim, 0, 3));
        if (merit > best_merit) {
            best_merit = merit;
            best = way;
        }
    }
    return best;
}

struct game_input maze_pilot_steer(struct maze_pilot *pilot, const struct match *match,
                                   const struct maze *maze)
{
    static const int switches[] = {
        [UP] = HELD_UP, [LEFT] = HELD_LEFT, [DOWN] = HELD_DOWN, [RIGHT] = HELD_RIGHT};
    struct game_input input = {0};
    if (match->phase != PHASE_PLAY) {
        return input;
    }
    if (pilot->round_number != match->rounds_begun) {
        *pilot =
            (struct maze_pilot){.whim = random_seeded(match->options.seed + match->rounds_begun),
                                .round_number = match->rounds_begun};
    }
    struct spot tile = tile_at(match->round.hero.mover.at);
    if (!same_spot(tile, pilot->tile) || --pilot->patience <= 0) {
        pilot->tile = tile;
        pilot->patience = RETHINK_TICKS;
        pilot->held = switches[think(pilot, &match->round, maze)];
    }
    input.players[match->turn].held = pilot->held;
    return input;
}
