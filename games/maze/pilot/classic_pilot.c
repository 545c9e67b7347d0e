// Plays the classic mode. It thinks once a tile. Below SKILL_DEMO it acts on where the chasers were
// a moment ago, as a person does.
#include "classic_pilot.h"

#include "../rules/classic/chaser.h"
#include "outlook.h"

#define RETHINK_TICKS 12
#define CROWD_DISTANCE 9 // Tiles.

#define BONUS_WORTH 6000
#define PREY_WORTH 16000
#define RESCUE_WORTH 8000

// A better player looks further ahead, and allows for more of the time that the picture is old by.
static const struct care {
    int horizon, room_to_run;
    int percent_of_age;
} cares[] = {
    [SKILL_NOVICE] = {12, 6, 25},
    [SKILL_REGULAR] = {16, 10, 60},
    [SKILL_EXPERT] = {20, 14, 100},
    [SKILL_DEMO] = {20, 14, 100},
};

static struct threat threat_of(const struct match *match, const struct chaser *chaser,
                               enum chaser_id id, int age)
{
    const struct round *round = &match->round;
    const struct level *level = &round->level;
    struct threat threat;
    if (chaser->state == ROAMING) {
        int speed = max_int(level->chaser_speed, maze_chaser_speed(round, &match->maze, id));
        threat = maze_threat_of(&chaser->mover,
                                chaser->frightened ? level->chaser_fright_speed : speed, age);
        threat.barred = chaser->reversing ? NO_DIRECTION : threat.barred;
    } else { // It is on its way up to the door, at four sub-steps a pixel.
        int depth = chaser->mover.at.y - centre_of(match->maze.doorstep).y - TILE_SIZE;
        threat = (struct threat){.tile = match->maze.doorstep,
                                 .arrival = depth * 4,
                                 .pace = TILE_TIME(level->chaser_speed),
                                 .barred = NO_DIRECTION};
    }
    threat.harmless = chaser->frightened ? round->fright : 0;
    return threat;
}

static void add_chasers(struct outlook *outlook, const struct match *match,
                        const struct chaser seen[CHASERS], int age)
{
    struct spot hero = tile_at(match->round.hero.mover.at);
    int pursuers = 0;
    for (int id = 0; id < CHASERS; id++) {
        const struct chaser *chaser = &seen[id];
        struct spot tile = tile_at(chaser->mover.at);
        if (chaser->state == LEAVING || chaser->state == ROAMING) {
            maze_outlook_add_threat(outlook, threat_of(match, chaser, id, age));
        }
        if (chaser->state == ROAMING && chaser->frightened) {
            outlook->prizes[tile.y][tile.x] = PREY_WORTH;
        } else if (chaser->state == ROAMING) {
            pursuers += squared_distance(tile, hero) < CROWD_DISTANCE * CROWD_DISTANCE;
        }
    }
    // Energizers are saved for a crowd.
    outlook->energizer_worth = pursuers >= 2 ? RESCUE_WORTH : DOT_WORTH / 4;
}

static enum direction think(struct classic_pilot *pilot, const struct match *match,
                            enum skill skill)
{
    const struct round *round = &match->round;
    const struct care *care = &cares[skill];
    struct outlook outlook;
    maze_outlook_begin(&outlook, &match->maze, &round->hero, maze_hero_speed(round));
    outlook.horizon = care->horizon;
    outlook.room_to_run = care->room_to_run;
    outlook.dot_stall = DOT_STALL;
    outlook.energizer_stall = ENERGIZER_STALL;
    outlook.energizer_is_refuge = round->level.fright_ticks > 0;
    for (int y = 0; y < CLASSIC_ROWS; y++) {
        outlook.dots[y] = round->board.dots[y];
    }

    int age = min_int(skill_reaction_ticks(skill), pilot->ticks);
    add_chasers(&outlook, match, pilot->sightings[(pilot->ticks - age) % CLASSIC_SIGHTINGS],
                age * care->percent_of_age / 100);
    if (round->bonus_ticks > 0) {
        struct spot bonus = match->maze.bonus;
        outlook.prizes[bonus.y][bonus.x] = outlook.prizes[bonus.y][bonus.x + 1] = BONUS_WORTH;
    }
    return maze_outlook_best_way(&outlook, &pilot->whim);
}

int maze_classic_pilot_steer(struct classic_pilot *pilot, const struct match *match,
                             enum skill skill)
{
    if (match->phase != PHASE_PLAY) {
        return 0;
    }
    if (pilot->round_number != match->rounds_begun) {
        *pilot = (struct classic_pilot){.whim = random_seeded(match->seed + match->rounds_begun),
                                        .round_number = match->rounds_begun};
    }
    for (int id = 0; id < CHASERS; id++) {
        pilot->sightings[pilot->ticks % CLASSIC_SIGHTINGS][id] = match->round.chasers[id];
    }
    struct spot tile = tile_at(match->round.hero.mover.at);
    if (!same_spot(tile, pilot->tile) || --pilot->patience <= 0) {
        pilot->tile = tile;
        pilot->patience = RETHINK_TICKS;
        pilot->held = held_for(think(pilot, match, skill));
    }
    pilot->ticks++;
    return pilot->held;
}
