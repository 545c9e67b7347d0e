// Plays Rush, Shoal and Food Chain. It knows where its own fish is, but sees all the others as they
// were a moment ago, as a person does. It thinks once a tile, and only where there is a choice to
// make or somebody is near.
#include "arena_pilot.h"

#include "../rules/arena/food_chain.h"
#include "../rules/arena/hunters.h"
#include "../rules/arena/murk.h"
#include "../rules/arena/shrimps.h"
#include "../rules/arena/wings.h"
#include "outlook.h"

#include <stdlib.h>

#define RETHINK_TICKS 12
#define NEAR 7                  // Tiles.
#define DASH_RANGE 4            // Tiles.
#define LAST_CHANCE SECONDS(25) // No later fright can be counted on.

#define TREASURE_WORTH 1500
#define MEAL_WORTH 9000
#define RESCUE_WORTH 40000
#define PREY_WORTH 5000
#define MIGHT_WORTH 9000

// One seat's turn to think.
struct thought {
    const struct arena *arena;
    const struct habits *habits;
    const struct sighting *seen;
    int seat;
    const struct fish *fish;
    struct helm *helm;
    int age; // Of the sighting, as far as it is allowed for.
};

const struct habits *maze_habits_of(enum skill skill)
{
    static const struct habits all[] = {
        {SKILL_NOVICE, 90, 11, 6, 14, .slip_odds = 7, .line_goal = 1},
        {SKILL_REGULAR, 80, 10, 4, 14, .slip_odds = 20, .line_goal = 12, .dashes = true},
        {SKILL_EXPERT, 100, 10, 3, 18, .line_goal = 17, .dashes = true},
        {SKILL_DEMO, 100, 10, 3, 16, .line_goal = MAX_SHRIMPS, .dashes = true},
    };
    return skill == SKILL_NONE ? NULL : &all[skill - SKILL_NOVICE];
}

static void record_sighting(struct sighting *sighting, const struct arena *arena)
{
    for (int id = 0; id < MAX_HUNTERS; id++) {
        sighting->hunters[id] = id < arena->hunter_count ? arena->hunters[id] : (struct hunter){0};
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct fish *fish = &arena->fish[seat];
        sighting->fish[seat] =
            (struct seen_fish){fish->hero.mover, fish_rank(arena, fish),
                               food_chain_speed(arena, fish), fish_can_be_caught(fish)};
    }
}

// In tiles, across and down, as if there were no walls.
static int distance_to(const struct thought *thought, const struct mover *mover)
{
    struct spot own = fish_tile(thought->fish);
    struct spot tile = tile_at(mover->at);
    int across = abs(tile.x - own.x);
    return min_int(across, thought->arena->maze.columns - across) + abs(tile.y - own.y);
}

static void add_prize(struct outlook *outlook, struct spot tile, int worth)
{
    outlook->prizes[tile.y][tile.x] = max_int(outlook->prizes[tile.y][tile.x], worth);
}

static void add_hunters(struct outlook *outlook, const struct thought *thought)
{
    const struct arena *arena = thought->arena;
    bool eats = arena->mode != MODE_FOOD_CHAIN || thought->fish->mighty_ticks > 0;
    for (int id = 0; id < arena->hunter_count; id++) {
        const struct hunter *hunter = &thought->seen->hunters[id];
        bool emerging = hunter->state == HUNTER_RESTING && hunter->rest_ticks > 0;
        if ((hunter->state != HUNTER_ROAMING && !emerging) ||
            distance_to(thought, &hunter->mover) > outlook->horizon + outlook->room_to_run / 2) {
            continue;
        }
        struct threat threat =
            maze_threat_of(&hunter->mover, hunter_speed(arena, hunter), thought->age);
        int delay = emerging ? hunter->rest_ticks - hunter->state_ticks : hunter->stunned_ticks;
        threat.arrival += delay * SUBSTEPS;
        threat.barred = emerging ? NO_DIRECTION : threat.barred;
        threat.harmless = SUBSTEPS * max_int(hunter->frightened ? arena->fright_ticks : 0,
                                             thought->fish->safe_ticks);
        maze_outlook_add_threat(outlook, threat);
        if (hunter->frightened && !emerging && eats && arena->fright_ticks > 0) {
            add_prize(outlook, threat.tile, MEAL_WORTH / 3);
        }
    }
}

// Lines are as bad as walls, unless they are to be eaten.
static void add_shrimps(struct outlook *outlook, const struct thought *thought)
{
    const struct arena *arena = thought->arena;
    struct helm *helm = thought->helm;
    helm->feasting = arena->fright_ticks > 0 &&
                     (helm->feasting || arena->shrimp_count >= thought->habits->line_goal ||
                      arena->clock < LAST_CHANCE);
    seat_set lines = 0;
    int fright = arena->fright_ticks * SUBSTEPS;
    for (int i = 0; i < arena->shrimp_count; i++) {
        const struct shrimp *shrimp = &arena->shrimps[i];
        const struct wake *wake = &arena->fish[shrimp->seat].wake;
        int first = shrimp->along / (TILE_SIZE * STRIDE);
        // The head of a line will soon be anywhere on the rest of the wake.
        int end = lines & SEAT(shrimp->seat) ? min_int(first + 2, wake->length) : wake->length;
        lines |= SEAT(shrimp->seat);
        for (int at = first; at < end; at++) {
            struct spot tile = wake_tile(wake, at);
            int arrival = fright + max_int(at - first - 3, 0) * TILE_TIME(STRIDE);
            uint16_t *deadly = &outlook->deadly[tile.y][tile.x];
            *deadly = min_int(*deadly, helm->feasting || at >= first + 2 ? arrival : 0);
        }
        if (helm->feasting) {
            add_prize(outlook, wake_tile(wake, first), MEAL_WORTH);
        }
    }
}

// Partners take a wing each. A fish alone clears the wing that it is in.
static void add_wings(struct outlook *outlook, const struct thought *thought)
{
    const struct arena *arena = thought->arena;
    const uint64_t left_half = (UINT64_C(1) << WINGED_COLUMNS / 2) - 1;
    enum side own = arena->mode == MODE_SHOAL
                        ? seat_count(arena->people & FIRST_SEATS(thought->seat)) % 2
                        : (int)side_of(fish_tile(thought->fish));
    if (arena->wings[own].glimmers_left > 0) {
        for (int y = 0; y < WING_ROWS; y++) {
            outlook->dots[y] &=
                (own == SIDE_LEFT ? left_half : ~left_half) | thought->fish->lead[y];
        }
    }
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        if (wing_has_treasure(arena, side)) {
            add_prize(outlook, arena->wings[side].trail_end, TREASURE_WORTH);
        }
    }
}

// A bubbled fish makes for a partner, and a partner for it.
static void add_partners(struct outlook *outlook, const struct thought *thought)
{
    int wanted = thought->fish->state == FISH_BUBBLED ? FISH_SWIMMING : FISH_BUBBLED;
    for (int seat = 0; seat < MAX_PLAYERS && !thought->habits->ignores_partners; seat++) {
        if (thought->arena->fish[seat].state == wanted) {
            add_prize(outlook, fish_tile(&thought->arena->fish[seat]), RESCUE_WORTH);
        }
    }
}

// Returns whether to dash: at prey that will still be prey afterwards, or away from a bigger fish.
static bool add_rivals(struct outlook *outlook, const struct thought *thought)
{
    const struct arena *arena = thought->arena;
    const struct fish *fish = thought->fish;
    int rank = fish_rank(arena, fish);
    int rank_after_dash = fish->mighty_ticks > 0
                              ? rank
                              : size_for_belly(arena, fish->belly - arena->edition.dash_cost);
    struct spot ahead = step_of(fish->hero.mover.heading);
    bool dash = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct seen_fish *rival = &thought->seen->fish[seat];
        int distance = distance_to(thought, &rival->mover);
        if (seat == thought->seat || !rival->in_play || distance > outlook->horizon) {
            continue;
        }
        struct spot tile = tile_at(rival->mover.at);
        struct spot own = fish_tile(fish);
        int lead = (tile.x - own.x) * ahead.x + (tile.y - own.y) * ahead.y;
        if (rival->rank > rank) {
            struct threat threat = maze_threat_of(&rival->mover, rival->speed, thought->age);
            threat.barred = NO_DIRECTION;
            threat.harmless = fish->safe_ticks * SUBSTEPS;
            maze_outlook_add_threat(outlook, threat);
            dash |=
                distance < DASH_RANGE && lead < 0 && rival->speed > food_chain_speed(arena, fish);
        } else if (rival->rank < rank && !thought->habits->ignores_prey) {
            add_prize(outlook, tile, PREY_WORTH);
            dash |= distance <= DASH_RANGE && lead == distance && rival->rank < rank_after_dash;
        }
    }
    return dash && thought->habits->dashes;
}

// The murk is shunned, and a fish that is in it makes for the middle.
static void add_murk(struct outlook *outlook, const struct thought *thought)
{
    const struct arena *arena = thought->arena;
    int soon = arena->clock - SECONDS(1);
    bool is_in_it = murk_covers(arena, fish_tile(thought->fish), soon);
    for (struct spot tile = {0, 0}; tile.y < arena->maze.rows && murk_depth(arena, soon).x > 0;
         tile = maze_tile_after(&arena->maze, tile)) {
        if (murk_covers(arena, tile, soon)) {
            outlook->dots[tile.y] &= ~(UINT64_C(1) << tile.x);
            outlook->prizes[tile.y][tile.x] = 0;
            outlook->deadly[tile.y][tile.x] = is_in_it ? outlook->deadly[tile.y][tile.x] : 0;
        } else if (is_in_it && !murk_covers(arena, tile, 0)) {
            add_prize(outlook, tile, RESCUE_WORTH);
        }
    }
}

// A bomb is for when slow motion has not been enough.
static bool needs_bomb(const struct thought *thought)
{
    const struct arena *arena = thought->arena;
    bool cornered = false;
    for (int id = 0; id < arena->hunter_count && arena->slow_ticks > 0; id++) {
        cornered |= hunter_is_deadly(&arena->hunters[id]) &&
                    distance_to(thought, &arena->hunters[id].mover) <= 1;
    }
    return cornered && thought->habits->dashes &&
           arena->edition.slow_ticks - arena->slow_ticks >=
               skill_reaction_ticks(thought->habits->skill);
}

static int think(const struct thought *thought)
{
    const struct arena *arena = thought->arena;
    const struct fish *fish = thought->fish;
    bool in_pond = arena->mode == MODE_FOOD_CHAIN;
    struct outlook outlook;
    maze_outlook_begin(&outlook, &arena->maze, &fish->hero,
                       in_pond ? food_chain_speed(arena, fish) : arena->speed);
    outlook.horizon = thought->habits->horizon;
    outlook.room_to_run = thought->habits->room_to_run;
    outlook.margin = thought->habits->margin;
    outlook.energizer_worth = in_pond ? MIGHT_WORTH * !thought->habits->ignores_prey : DOT_WORTH;
    outlook.energizer_is_refuge = true;
    outlook.cannot_turn_back = arena->shrimp_count > 0;

    bool dash = false;
    if (fish->state == FISH_SWIMMING) {
        for (int y = 0; y < arena->maze.rows && !thought->habits->ignores_glimmers; y++) {
            outlook.dots[y] = arena->glimmers[y];
        }
        add_hunters(&outlook, thought);
        if (in_pond) {
            dash = add_rivals(&outlook, thought);
            add_murk(&outlook, thought);
        } else {
            add_shrimps(&outlook, thought);
            add_wings(&outlook, thought);
        }
    }
    add_partners(&outlook, thought);
    return held_for(maze_outlook_best_way(&outlook, &thought->helm->whim)) | (dash ? HELD_FIRE : 0);
}

static bool is_anyone_near(const struct thought *thought)
{
    bool near = thought->arena->fright_ticks > 0;
    for (int id = 0; id < thought->arena->hunter_count; id++) {
        near |= distance_to(thought, &thought->seen->hunters[id].mover) <= NEAR;
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        near |= seat != thought->seat && thought->arena->fish[seat].state != FISH_ABSENT &&
                distance_to(thought, &thought->seen->fish[seat].mover) <= NEAR;
    }
    return near;
}

static void steer(const struct thought *thought)
{
    const struct maze *maze = &thought->arena->maze;
    struct helm *helm = thought->helm;
    struct spot tile = fish_tile(thought->fish);
    enum direction heading = thought->fish->hero.mover.heading;
    helm->held = (helm->held & ~HELD_FIRE) | (needs_bomb(thought) ? HELD_FIRE : 0);
    if (same_spot(tile, helm->tile) && --helm->patience > 0) {
        return;
    }
    bool moving = !same_spot(tile, helm->tile);
    helm->tile = tile;
    helm->patience = RETHINK_TICKS;
    bool straight = maze->exits[tile.y][tile.x] == (1 << heading | 1 << opposite(heading));
    int odds = thought->habits->slip_odds;
    bool slips = !straight && odds > 0 && random_one_in(&helm->whim, odds);
    bool coasts = moving && (slips || (straight && !is_anyone_near(thought)));
    helm->held = coasts ? held_for(heading) : think(thought);
}

void maze_arena_pilot_steer(struct arena_pilot *pilot, const struct arena *arena,
                            const struct habits *const habits[MAX_PLAYERS],
                            struct game_input *input)
{
    if (arena->phase != ARENA_PLAY) {
        pilot->ticks = 0;
        return;
    }
    record_sighting(&pilot->sightings[pilot->ticks % ARENA_SIGHTINGS], arena);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct fish *fish = &arena->fish[seat];
        struct helm *helm = &pilot->helms[seat];
        if (pilot->ticks == 0) {
            *helm = (struct helm){.whim = random_seeded(arena->random.state + seat)};
        }
        if (!habits[seat] || fish->state == FISH_ABSENT || fish->state == FISH_CAUGHT) {
            continue;
        }
        int age = min_int(skill_reaction_ticks(habits[seat]->skill), pilot->ticks);
        steer(&(struct thought){arena, habits[seat],
                                &pilot->sightings[(pilot->ticks - age) % ARENA_SIGHTINGS], seat,
                                fish, helm, age * habits[seat]->percent_of_age / 100});
        input->players[seat].held = arena->tall ? transposed_stick(helm->held) : helm->held;
    }
    pilot->ticks++;
}
