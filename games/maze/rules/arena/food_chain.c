// One tick of Food Chain. All fish move first, and are then judged as they stand, so that the order
// of the seats never decides who gets a glimmer or who eats whom.
#include "food_chain.h"

#include "hunters.h"
#include "murk.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define POND_HUNTERS 2
#define SPARE_BELLY 9 // Beyond the largest size.
#define SPILL_REACH 6 // Tiles.
#define DRAIN_TICKS 8
#define DASH_SPEED 150
#define DASH_TICKS 30
#define BOUNCE_TICKS 14
#define TENTH (TICKS_PER_SECOND / 10)
#define REGROWTH_TENTHS 100
#define CHASER_POINTS 10

// Seats 0 and 1 start in opposite corners, as do 2 and 3.
static struct spot start_tile(const struct arena *arena, int corner)
{
    const struct maze *maze = &arena->maze;
    struct spot start = maze->start;
    if (murk_depth(arena, arena->clock - CLOSING_WARNING_TICKS).x > 0) {
        struct spot depth = murk_depth(arena, 0);
        start = nearest_path(maze, (struct spot){depth.x + 2, depth.y + 2});
    }
    bool right = corner == 1 || corner == 3;
    bool bottom = corner == 0 || corner == 3;
    return (struct spot){right ? maze->columns - 1 - start.x : start.x,
                         bottom ? maze->rows - 1 - start.y : start.y};
}

static void put_small_fish(struct arena *arena, int seat, int corner)
{
    struct spot tile = start_tile(arena, corner);
    struct fish *fish = &arena->fish[seat];
    arena_put_fish(arena, seat, centre_of(tile), tile.x < arena->maze.columns / 2 ? RIGHT : LEFT);
    fish->belly = fish->dash_ticks = fish->mighty_ticks = fish->bounce_ticks = fish->murk_ticks = 0;
}

void food_chain_begin_round(struct arena *arena)
{
    struct maze *maze = &arena->maze;
    int count = arena->set.count;
    arena->pond = arena->round++ == 0 ? random_between(&arena->random, 0, count - 1)
                                      : (arena->pond + 1) % count;
    arena->clock = arena->edition.round_ticks;
    arena->fright_ticks = arena->freeze_ticks = arena->big_glimmers = 0;
    maze_build(maze, &arena->set.plans[arena->pond]);
    memset(arena->glimmers, 0, sizeof arena->glimmers);
    memset(arena->regrowth, 0, sizeof arena->regrowth);
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        if (maze_cell(maze, tile) & CELL_DOT) {
            arena_put_glimmer(arena, tile, false);
        }
    }
    int draw =
        arena->edition.draws_corners ? random_between(&arena->random, 0, MAX_PLAYERS - 1) : 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        put_small_fish(arena, seat, seat ^ draw);
        arena->fish[seat].round_score = arena->fish[seat].safe_ticks = 0;
    }
    arena->hunter_count = 0;
    for (int i = 0; i < POND_HUNTERS; i++) {
        hunters_add(arena, SECONDS(3 + 2 * i));
    }
}

seat_set food_chain_leaders(const struct arena *arena)
{
    seat_set leaders = 0;
    int best = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        int score = arena->fish[seat].round_score;
        leaders = score > best ? SEAT(seat) : score == best ? leaders | SEAT(seat) : leaders;
        best = max_int(best, score);
    }
    return leaders;
}

seat_set food_chain_winners(const struct arena *arena)
{
    seat_set winners = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        winners |= arena->fish[seat].rounds_won >= ROUNDS_TO_WIN ? SEAT(seat) : 0;
    }
    return winners;
}

void food_chain_end_round(struct arena *arena)
{
    int best_loser = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct fish *fish = &arena->fish[seat];
        fish->rounds_won += (food_chain_leaders(arena) & SEAT(seat)) != 0;
        fish->best_rounds[1] =
            clamp_int(fish->round_score, fish->best_rounds[1], fish->best_rounds[0]);
        fish->best_rounds[0] = max_int(fish->best_rounds[0], fish->round_score);
        best_loser = max_int(best_loser, fish->rounds_won < ROUNDS_TO_WIN ? fish->score : 0);
    }
    for (struct fish *fish = arena->fish; fish < arena->fish + MAX_PLAYERS; fish++) {
        if (arena->edition.best_rounds_count && fish->rounds_won >= ROUNDS_TO_WIN) {
            fish->score = max_int(fish->score, best_loser) + WINNERS_MARGIN;
        }
    }
}

int food_chain_speed(const struct arena *arena, const struct fish *fish)
{
    return fish->dash_ticks > 0 ? DASH_SPEED : arena->edition.speeds[fish_rank(arena, fish)];
}

void food_chain_dash(struct arena *arena, int seat)
{
    struct fish *fish = &arena->fish[seat];
    if (fish->state == FISH_SWIMMING && fish->dash_ticks == 0 &&
        fish->belly >= arena->edition.dash_cost) {
        fish->belly -= arena->edition.dash_cost;
        fish->dash_ticks = DASH_TICKS;
        arena_note(arena, (struct happening){FISH_DASHED, seat, fish->hero.mover.at});
    }
}

// The corner whose start is furthest from the nearest hunter or fish. Chance breaks a tie.
static int safest_corner(struct arena *arena)
{
    int first = random_between(&arena->random, 0, MAX_PLAYERS - 1);
    int safest = first;
    int most = -1;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        int corner = (first + i) % MAX_PLAYERS;
        struct spot tile = start_tile(arena, corner);
        int distance = INT_MAX;
        for (int id = 0; id < arena->hunter_count; id++) {
            distance =
                min_int(distance, squared_distance(tile, tile_at(arena->hunters[id].mover.at)));
        }
        for (const struct fish *fish = arena->fish; fish < arena->fish + MAX_PLAYERS; fish++) {
            if (fish->state == FISH_SWIMMING) {
                distance = min_int(distance, squared_distance(tile, fish_tile(fish)));
            }
        }
        safest = distance > most ? corner : safest;
        most = max_int(most, distance);
    }
    return safest;
}

static void run_fish_timers(struct arena *arena, int seat)
{
    struct fish *fish = &arena->fish[seat];
    count_down(&fish->dash_ticks);
    count_down(&fish->mighty_ticks);
    count_down(&fish->bounce_ticks);
    bool in_murk =
        fish->state == FISH_SWIMMING && murk_covers(arena, fish_tile(fish), arena->clock);
    fish->murk_ticks = in_murk ? fish->murk_ticks + 1 : 0;
    int hunger = arena->edition.hunger_ticks;
    bool burns =
        hunger > 0 && arena->clock % hunger == 0 && fish->belly >= arena->edition.large_belly;
    fish->belly -= fish->belly > 0 && (burns || (in_murk && fish->murk_ticks % DRAIN_TICKS == 0));
    if (count_down(&fish->timer)) {
        put_small_fish(arena, seat, safest_corner(arena));
        fish->safe_ticks = arena->edition.safe_ticks;
        arena_note(arena, (struct happening){FISH_ARRIVED, seat, fish->hero.mover.at});
    }
}

static void regrow(struct arena *arena)
{
    for (int y = 0; y < POND_ROWS; y++) {
        for (int x = 0; x < POND_COLUMNS; x++) {
            if (arena->regrowth[y][x] > 0 && --arena->regrowth[y][x] == 0) {
                arena_put_glimmer(arena, (struct spot){x, y}, false);
            }
        }
    }
}

static void eat_glimmer(struct arena *arena, int seat, struct spot tile)
{
    struct fish *fish = &arena->fish[seat];
    if (maze_cell(&arena->maze, tile) & CELL_ENERGIZER) {
        fish->mighty_ticks = MIGHTY_TICKS;
        arena_note(arena, (struct happening){ATE_BIG_GLIMMER, seat, centre_of(tile)});
        return;
    }
    int size = size_for_belly(arena, fish->belly);
    fish->belly = min_int(fish->belly + 1, arena->edition.large_belly + SPARE_BELLY);
    fish->glimmers_eaten++;
    arena_note(arena, (struct happening){ATE_GLIMMER, seat, centre_of(tile), 1, 3 * fish->belly});
    if (size_for_belly(arena, fish->belly) > size) {
        arena_note(arena, (struct happening){FISH_GREW, seat, fish->hero.mover.at, .rank = size});
    }
}

// Fish that reach a glimmer together each get it.
static void graze(struct arena *arena)
{
    seat_set eaters = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct fish *fish = &arena->fish[seat];
        if (fish->state == FISH_SWIMMING && arena_has_glimmer(arena, fish_tile(fish))) {
            eaters |= SEAT(seat);
            eat_glimmer(arena, seat, fish_tile(fish));
        }
    }
    for (; eaters != 0; eaters &= eaters - 1) {
        struct spot tile = fish_tile(&arena->fish[__builtin_ctz(eaters)]);
        if (arena_take_glimmer(arena, tile)) {
            hunters_frighten(arena, MIGHTY_TICKS);
        }
        arena->regrowth[tile.y][tile.x] =
            maze_cell(&arena->maze, tile) & CELL_DOT ? REGROWTH_TENTHS : 0;
    }
}

// A fish that is swimming towards the other turns back, and ignores its stick for a moment.
static void bounce(struct arena *arena, int seat, struct spot other)
{
    struct fish *fish = &arena->fish[seat];
    struct mover *mover = &fish->hero.mover;
    struct spot step = step_of(mover->heading);
    if (fish->bounce_ticks == 0 &&
        (other.x - mover->at.x) * step.x + (other.y - mover->at.y) * step.y > 0) {
        fish->hero =
            (struct hero){.mover = {mover->at, opposite(mover->heading)}, .wanted = NO_DIRECTION};
        fish->bounce_ticks = BOUNCE_TICKS;
        arena_note(arena, (struct happening){FISH_BOUNCED, seat, mover->at});
    }
}

static void eat_fish(struct arena *arena, int seat, struct spot at, bool is_leader)
{
    const struct edition *edition = &arena->edition;
    arena->fish[seat].fish_eaten++;
    arena_note_meal(arena,
                    (struct happening){ATE_FISH, seat, at,
                                       is_leader ? edition->leader_points : edition->fish_points});
    if (is_leader && edition->crown_freeze_ticks > 0) {
        arena->freeze_ticks = edition->crown_freeze_ticks;
        arena_note(arena, (struct happening){CROWN_TAKEN, seat, at});
    }
}

// Notes it as the culprit of those that it eats.
static void meet_fish(struct arena *arena, int seat, seat_set leaders,
                      struct culprit culprits[MAX_PLAYERS])
{
    const struct fish *fish = &arena->fish[seat];
    struct spot own = fish->hero.mover.at;
    int rank = fish_rank(arena, fish);
    for (int other = 0; other < MAX_PLAYERS && fish_can_be_caught(fish); other++) {
        const struct fish *rival = &arena->fish[other];
        struct spot at = rival->hero.mover.at;
        if (other == seat || !fish_can_be_caught(rival)) {
            continue;
        }
        if (rank == fish_rank(arena, rival) && arena_touch(arena, own, at)) {
            bounce(arena, seat, at);
        } else if (rank > fish_rank(arena, rival) &&
                   arena_within(arena, own, at, arena->edition.reaches[rank])) {
            culprits[other] = (struct culprit){BY_FISH, seat, own};
            eat_fish(arena, seat, at, leaders & SEAT(other));
        }
    }
}

static void meet_hunters(struct arena *arena, int seat, struct culprit *culprit)
{
    const struct fish *fish = &arena->fish[seat];
    for (int id = 0; id < arena->hunter_count && fish_can_be_caught(fish); id++) {
        struct hunter *hunter = &arena->hunters[id];
        if (hunter->state != HUNTER_ROAMING ||
            !arena_touch(arena, fish->hero.mover.at, hunter->mover.at)) {
            continue;
        }
        if (fish->mighty_ticks > 0) {
            hunter_send_home(hunter);
            arena_note_meal(arena,
                            (struct happening){ATE_CHASER, seat, hunter->mover.at, CHASER_POINTS});
        }
        if (hunter_is_deadly(hunter)) {
            *culprit = (struct culprit){BY_HUNTER, id, hunter->mover.at};
        }
    }
}

// The glimmers land on the nearest free paths, but not under the fish that is there. Chance
// decides from which corner they are sought, so that no seat is favoured.
static void spill(struct arena *arena, struct spot from, int count)
{
    const struct maze *maze = &arena->maze;
    int corner = count > 0 ? random_between(&arena->random, 0, 3) : 0;
    for (int distance = 2; distance <= SPILL_REACH && count > 0; distance++) {
        for (struct spot next = {0, 0}; next.y < maze->rows; next = maze_tile_after(maze, next)) {
            struct spot tile = {corner & 1 ? maze->columns - 1 - next.x : next.x,
                                corner & 2 ? maze->rows - 1 - next.y : next.y};
            if (abs(tile.x - from.x) + abs(tile.y - from.y) == distance && count > 0 &&
                maze_is_path(maze, tile) && !arena_has_glimmer(arena, tile) &&
                !same_spot(tile, maze->doorstep)) {
                arena_put_glimmer(arena, tile, false);
                count--;
            }
        }
    }
}

static void judge_meetings(struct arena *arena, seat_set leaders)
{
    struct culprit culprits[MAX_PLAYERS] = {0};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        meet_fish(arena, seat, leaders, culprits);
        meet_hunters(arena, seat, &culprits[seat]);
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct fish *fish = &arena->fish[seat];
        if (culprits[seat].kind != BY_NOBODY || fish->murk_ticks >= MURK_PATIENCE_TICKS) {
            fish->state = FISH_CAUGHT;
            fish->timer = arena->edition.caught_out_ticks;
            spill(arena, fish_tile(fish), arena->edition.spills ? fish->belly / 2 : 0);
            arena_note(arena, (struct happening){WAS_CAUGHT, seat, fish->hero.mover.at,
                                                 .culprit = culprits[seat]});
        }
    }
}

void food_chain_tick(struct arena *arena)
{
    struct spot centre = arena->maze.doorstep;
    if (arena->ticks % TENTH == 0) {
        regrow(arena);
    }
    if (arena->big_glimmers <
        (arena->edition.round_ticks - 1 - arena->clock) / arena->edition.big_glimmer_ticks) {
        arena->big_glimmers++;
        arena_put_glimmer(arena, centre, true);
        arena_note(arena, (struct happening){PRIZE_APPEARED, NO_SEAT, centre_of(centre)});
    }
    seat_set leaders = food_chain_leaders(arena);
    seat_set swimming = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        run_fish_timers(arena, seat);
        swimming |= arena->fish[seat].state == FISH_SWIMMING ? SEAT(seat) : 0;
    }
    for (int i = 0; i < SUBSTEPS; i++) {
        hunters_advance(arena, leaders & swimming);
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            if (swimming & SEAT(seat)) {
                arena_move_fish(arena, seat, food_chain_speed(arena, &arena->fish[seat]));
            }
        }
        graze(arena);
    }
    judge_meetings(arena, leaders);
}
