// One tick of classic play: who moves when, what is eaten, and who catches whom.
#include "play.h"

#include "chaser.h"
#include "house.h"

#define FRIGHT_REACH 3 // Pixels.

void maze_round_begin(struct round *round, const struct maze *maze, const struct level *level,
                      const struct board *board, uint32_t seed)
{
    *round = (struct round){
        .level = *level,
        .board = *board,
        .hero = {.mover = {seam_of(maze->start), LEFT}, .wanted = NO_DIRECTION},
        .random = random_seeded(seed),
        .counting_shared = board->life_lost,
        .hurry_suspended = board->life_lost,
    };
    for (int id = 0; id < CHASERS; id++) {
        maze_chaser_place(round, maze, id);
    }
}

static void order_reversal(struct round *round)
{
    for (int id = 0; id < CHASERS; id++) {
        round->chasers[id].reversing = true;
    }
}

static void start_fright(struct round *round)
{
    order_reversal(round);
    round->fright = round->level.fright_ticks * SUBSTEPS;
    round->chain = 0;
    for (int id = 0; id < CHASERS; id++) {
        round->chasers[id].frightened = round->fright > 0 && !chaser_is_eyes(&round->chasers[id]);
    }
}

static void count_down_fright(struct round *round)
{
    bool felt = false;
    for (int id = 0; id < CHASERS; id++) {
        felt |= round->chasers[id].frightened || chaser_is_eyes(&round->chasers[id]);
    }
    round->fright = felt ? round->fright - 1 : 0;
    for (int id = 0; id < CHASERS && round->fright == 0; id++) {
        round->chasers[id].frightened = false;
    }
}

static void offer_bonus(struct round *round, int dots_eaten)
{
    for (int i = 0; i < BONUSES_PER_LEVEL; i++) {
        if (dots_eaten == round->level.bonus_dots[i]) {
            round->bonus_ticks =
                random_between(&round->random, 9 * TICKS_PER_SECOND, 10 * TICKS_PER_SECOND);
            round->events |= EVENT_BONUS_APPEARED;
        }
    }
}

static void eat_dot(struct round *round, const struct maze *maze, struct spot tile)
{
    round->board.dots[tile.y] &= ~(1U << tile.x);
    round->board.dots_left--;
    if (maze_cell(maze, tile) & CELL_ENERGIZER) {
        round->points += ENERGIZER_POINTS;
        round->events |= EVENT_ENERGIZER;
        start_fright(round);
    } else {
        round->points += DOT_POINTS;
        round->events |= EVENT_DOT;
    }
    maze_house_count_dot(round);
    offer_bonus(round, maze->dots - round->board.dots_left);
    if (round->board.dots_left == 0) {
        round->events |= EVENT_CLEARED;
    }
}

static void advance_hero(struct round *round, const struct maze *maze)
{
    struct hero *hero = &round->hero;
    bool entered = maze_hero_advance(hero, maze, maze_hero_speed(round));
    struct spot tile = tile_at(hero->mover.at);
    if (entered) {
        hero->stall = hero->bite = maze_round_bite_at(round, maze, tile);
        if (hero->bite > 0) {
            eat_dot(round, maze, tile);
        }
    }
    int reach = TILE_SIZE / 2;
    if (round->bonus_ticks > 0 &&
        squared_distance(hero->mover.at, seam_of(maze->bonus)) <= reach * reach) {
        round->bonus_ticks = 0;
        round->bonus_score_ticks = BONUS_SCORE_TICKS;
        round->points += maze_bonus_points(round->level.bonus_kind);
        round->events |= EVENT_BONUS_EATEN;
    }
}

static bool touches_hero(const struct round *round, const struct chaser *chaser)
{
    struct spot hero = round->hero.mover.at;
    struct spot at = chaser->mover.at;
    // The second test is lopsided as in the 1980 game, whose x ran from right to left.
    int left = hero.x - at.x;
    int below = at.y - hero.y;
    return same_spot(tile_at(hero), tile_at(at)) ||
           (round->fright > 0 && left >= 0 && left <= FRIGHT_REACH && below >= 0 &&
            below <= FRIGHT_REACH);
}

// Returns whether a collision stopped play.
static bool collide(struct round *round, const struct maze *maze)
{
    for (int id = 0; id < CHASERS; id++) {
        const struct chaser *chaser = &round->chasers[id];
        if (chaser_is_eyes(chaser) || !touches_hero(round, chaser)) {
            continue;
        }
        if (chaser->frightened) {
            maze_chaser_send_home(round, maze, id);
            round->points += chain_points(++round->chain);
            round->meal = id;
            round->meal_ticks = MEAL_TICKS;
            round->events |= EVENT_CHASER_EATEN;
        } else {
            round->events |= EVENT_CAUGHT;
        }
        return true;
    }
    return false;
}

static void advance_eyes(struct round *round, const struct maze *maze)
{
    for (int id = 0; id < CHASERS; id++) {
        bool being_eaten = round->meal_ticks > 0 && id == round->meal;
        if (chaser_is_eyes(&round->chasers[id]) && !being_eaten) {
            maze_chaser_advance(round, maze, id);
        }
    }
}

// Returns whether play goes on.
static bool substep(struct round *round, const struct maze *maze)
{
    advance_eyes(round, maze);
    if (round->meal_ticks > 0) {
        return true;
    }
    if (collide(round, maze)) {
        return false;
    }
    advance_hero(round, maze);
    for (int id = 0; id < CHASERS; id++) {
        if (!chaser_is_eyes(&round->chasers[id])) {
            maze_chaser_advance(round, maze, id);
        }
    }
    if (round->fright > 0) {
        count_down_fright(round);
    }
    maze_house_check_counts(round, maze);
    return round->board.dots_left > 0;
}

static void run_timers(struct round *round, const struct maze *maze)
{
    if (round->fright == 0 && round->wave < WAVES &&
        ++round->clock == round->level.wave_ends[round->wave]) {
        round->wave++;
        order_reversal(round);
    }
    maze_house_check_idling(round, maze);
    round->bonus_ticks -= round->bonus_ticks > 0;
}

void maze_round_tick(struct round *round, const struct maze *maze, int held)
{
    round->events = 0;
    round->points = 0;
    round->bonus_score_ticks -= round->bonus_score_ticks > 0;
    round->meal_ticks -= round->meal_ticks > 0;
    maze_hero_read_stick(&round->hero, held);
    if (round->meal_ticks == 0) {
        run_timers(round, maze);
    }
    for (int i = 0; i < SUBSTEPS; i++) {
        if (!substep(round, maze)) {
            break;
        }
    }
}
