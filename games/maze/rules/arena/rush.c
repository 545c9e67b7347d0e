// One tick of Rush or Shoal: who moves, what is eaten, and what a catch costs.
#include "rush.h"

#include "escapes.h"
#include "hunters.h"
#include "leads.h"
#include "shoal.h"
#include "shrimps.h"
#include "wings.h"

#define SPEED_STEP 4
#define STEPS_LOST 2 // By a catch.
#define LAST_LOOK_TICKS 40
#define FULL_PACE_TICKS SECONDS(30) // The floor is at its highest for so long at the end.
#define FRIGHT_TICKS SECONDS(6)

// The streak multiplies these.
#define BIG_GLIMMER_POINTS 50
#define TREASURE_POINTS 100 // For the first kind, and as much again for each later one.
#define MEAL_POINTS 100     // For the first meal of a fright, and as much again for each later one.

void rush_add_fish(struct arena *arena, int seat)
{
    // A shoal starts on the edges of the spine, above and below the house, facing outwards.
    struct spot start = arena->maze.start;
    bool right = seat % 2 == 1;
    struct spot tile = {right ? WING_COLUMNS + SPINE_COLUMNS - 1 : WING_COLUMNS,
                        seat < 2 ? start.y : WING_ROWS - 1 - start.y};
    bool alone = arena->mode == MODE_RUSH;
    arena_put_fish(arena, seat, alone ? seam_of(start) : centre_of(tile),
                   right && !alone ? RIGHT : LEFT);
    shrimps_extend_wake(&arena->fish[seat]);
    hunters_add(arena, SECONDS(arena->hunter_count + 1));
}

void rush_begin(struct arena *arena)
{
    arena->clock = arena->edition.game_ticks;
    arena->speed = arena->edition.first_floor;
    arena->bombs = arena->edition.first_bombs;
    arena->lives = TEAM_LIVES;
    wings_begin(arena);
    for (int i = 0; i < SPARE_HUNTERS; i++) {
        hunters_add(arena, SECONDS(i + 1));
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (arena->people & SEAT(seat)) {
            rush_add_fish(arena, seat);
        }
    }
}

int rush_treasure_kind(const struct arena *arena)
{
    return (arena->speed - FIRST_SPEED) * (TREASURE_KINDS - 1) / (TOP_SPEED - FIRST_SPEED);
}

static void wake_sleepers(struct arena *arena, int seat, struct wing *wing, struct spot tile)
{
    for (struct bed *bed = wing->beds; bed < wing->beds + BEDS_PER_TRAIL; bed++) {
        if (bed->occupied && same_spot(bed->tile, tile) && shrimps_wake(arena, seat, bed->wall)) {
            bed->occupied = false;
            arena_note(arena, (struct happening){SHRIMP_WOKE, seat, centre_of(bed->wall),
                                                 .rank = arena->shrimp_count - 1});
        }
    }
}

static void eat_glimmer(struct arena *arena, int seat, struct spot tile)
{
    struct streak *streak = &arena->streak;
    bool big = arena_take_glimmer(arena, tile);
    bool of_a_lead = leads_give_up(arena, tile);
    int points = (big ? BIG_GLIMMER_POINTS : arena->edition.glimmer_points) *
                 (of_a_lead ? 1 : streak_multiplier(streak));
    arena->fish[seat].glimmers_eaten++;
    arena_note(arena,
               (struct happening){big ? ATE_BIG_GLIMMER : ATE_GLIMMER, seat, centre_of(tile),
                                  points, streak->steps * STREAK_GLIMMERS + streak->glimmers});

    if (streak_feed(streak)) {
        arena_note(arena,
                   (struct happening){STREAK_ROSE, seat, centre_of(tile), .rank = streak->steps});
    }
    if (big) {
        arena->chain = 0;
        hunters_frighten(arena, FRIGHT_TICKS);
    }

    if (of_a_lead) {
        return;
    }
    enum side side = side_of(tile);
    wake_sleepers(arena, seat, &arena->wings[side], tile);
    if (--arena->wings[side].glimmers_left == 0) {
        arena_note(arena, (struct happening){PRIZE_APPEARED, NO_SEAT,
                                             centre_of(arena->wings[!side].trail_end)});
    }
}

static void eat_treasure(struct arena *arena, int seat, struct spot tile)
{
    int points = TREASURE_POINTS * (rush_treasure_kind(arena) + 1) *
                 (arena->edition.flat_treasures ? 1 : streak_multiplier(&arena->streak));
    arena_note(arena, (struct happening){ATE_TREASURE, seat, centre_of(tile), points});
    arena->treasures_eaten++;
    escapes_earn_bomb(arena, seat);
    arena->streak.idle_ticks = 0;
    arena->speed = min_int(arena->speed + SPEED_STEP, TOP_SPEED);
    enum side cleared = !side_of(tile);
    leads_clear(arena);
    wings_renew(arena, cleared);
    arena_note(arena, (struct happening){WING_RENEWED, NO_SEAT,
                                         centre_of(arena->wings[cleared].trail_end)});
}

static void swim(struct arena *arena, int seat)
{
    struct fish *fish = &arena->fish[seat];
    if (arena_move_fish(arena, seat,
                        fish->state == FISH_BUBBLED ? arena->speed / 3 : arena->speed)) {
        shrimps_extend_wake(fish);
        if (arena->edition.leads && fish->state == FISH_SWIMMING && arena->fright_ticks == 0) {
            leads_follow(arena, seat);
        }
    }
    if (fish->state != FISH_SWIMMING) {
        return;
    }
    struct spot tile = fish_tile(fish);
    if (arena_has_glimmer(arena, tile)) {
        eat_glimmer(arena, seat, tile);
    }
    enum side side = side_of(tile);
    if (wing_has_treasure(arena, side) && same_spot(tile, arena->wings[side].trail_end)) {
        eat_treasure(arena, seat, tile);
    }
}

static void eat_meal(struct arena *arena, int seat, struct spot at)
{
    struct fish *fish = &arena->fish[seat];
    arena->chain++;
    bool is_rich =
        arena->edition.richer_meals_from > 0 && arena->chain >= arena->edition.richer_meals_from;
    arena->streak.idle_ticks = 0;
    fish->longest_chain = max_int(fish->longest_chain, arena->chain);
    arena_note_meal(arena, (struct happening){ATE_CHASER, seat, at,
                                              MEAL_POINTS * arena->chain * (is_rich ? 3 : 1),
                                              arena->chain - 1});
}

static int speed_floor(const struct arena *arena)
{
    const struct edition *edition = &arena->edition;
    int rise = (edition->last_floor - edition->first_floor) *
               (arena->edition.game_ticks - arena->clock) /
               (arena->edition.game_ticks - FULL_PACE_TICKS);
    return min_int(edition->first_floor + rise, edition->last_floor);
}

static void lose_momentum(struct arena *arena)
{
    arena->streak = (struct streak){0};
    arena->speed = max_int(arena->speed - STEPS_LOST * SPEED_STEP, speed_floor(arena));
}

// A fish alone pays at once, and the hunters go home. A shoal pays only if the bubble bursts.
static void catch_fish(struct arena *arena, int seat, struct culprit culprit)
{
    struct fish *fish = &arena->fish[seat];
    shrimps_disperse(arena, seat);
    arena_note(arena,
               (struct happening){WAS_CAUGHT, seat, fish->hero.mover.at, .culprit = culprit});
    arena->slow_ticks = 0;
    if (arena->mode == MODE_SHOAL) {
        fish->state = FISH_BUBBLED;
        fish->timer = BUBBLE_TICKS;
        return;
    }
    fish->state = FISH_CAUGHT;
    fish->timer = arena->edition.caught_out_ticks;
    arena->freeze_ticks = max_int(arena->freeze_ticks, arena->edition.catch_freeze_ticks);
    lose_momentum(arena);
    for (int id = 0; id < arena->hunter_count; id++) {
        hunter_send_home(&arena->hunters[id]);
    }
}

static void meet_hunters(struct arena *arena, int seat)
{
    const struct fish *fish = &arena->fish[seat];
    for (int id = 0; id < arena->hunter_count && fish->state == FISH_SWIMMING; id++) {
        struct hunter *hunter = &arena->hunters[id];
        if (hunter->state != HUNTER_ROAMING ||
            !arena_touch(arena, fish->hero.mover.at, hunter->mover.at)) {
            continue;
        }
        if (hunter->frightened) {
            hunter_send_home(hunter);
            eat_meal(arena, seat, hunter->mover.at);
        } else if (hunter_is_deadly(hunter) && fish_can_be_caught(fish)) {
            hunter_send_home(hunter); // It must not guard a bubble.
            catch_fish(arena, seat, (struct culprit){BY_HUNTER, id, hunter->mover.at});
        }
    }
}

// Returns after the first meeting, which may have changed the list.
static void meet_shrimps(struct arena *arena)
{
    for (int i = 0; i < arena->shrimp_count; i++) {
        const struct shrimp *shrimp = &arena->shrimps[i];
        struct spot at = shrimp_mover(arena, shrimp->seat, shrimp->along).at;
        for (int seat = 0; seat < MAX_PLAYERS && shrimp->age >= SHRIMP_WAKING_TICKS; seat++) {
            const struct fish *fish = &arena->fish[seat];
            if (fish->state != FISH_SWIMMING || !arena_touch(arena, fish->hero.mover.at, at)) {
                continue;
            }
            if (arena->fright_ticks > 0) {
                shrimps_remove(arena, i);
                eat_meal(arena, seat, at);
                return;
            }
            if (fish_can_be_caught(fish)) {
                catch_fish(arena, seat, (struct culprit){BY_SHRIMP, i, at});
                return;
            }
        }
    }
}

static void lose_life(struct arena *arena)
{
    arena->lives = max_int(arena->lives - 1, 0);
    lose_momentum(arena);
}

static void set_free(struct arena *arena, int seat, enum happening_kind how)
{
    struct fish *fish = &arena->fish[seat];
    fish->state = FISH_SWIMMING;
    fish->timer = 0;
    fish->safe_ticks = SAFE_TICKS;
    arena_note(arena, (struct happening){how, seat, fish->hero.mover.at});
}

static void run_fish_timer(struct arena *arena, int seat)
{
    struct fish *fish = &arena->fish[seat];
    if (!count_down(&fish->timer)) {
        return;
    }
    bool bursts = fish->state == FISH_BUBBLED;
    if (bursts) {
        lose_life(arena);
    }
    set_free(arena, seat, bursts ? BUBBLE_BURST : FISH_ARRIVED);
}

// With nobody left to rescue them, there is nothing to wait for but a look at what happened.
static void burst_together(struct arena *arena)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct fish *fish = &arena->fish[seat];
        if (fish->state == FISH_SWIMMING || fish->timer > BUBBLE_TICKS - LAST_LOOK_TICKS) {
            return;
        }
    }
    lose_life(arena);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (arena->fish[seat].state == FISH_BUBBLED) {
            set_free(arena, seat, BUBBLE_BURST);
        }
    }
}

void rush_tick(struct arena *arena)
{
    if (streak_wait(&arena->streak)) {
        arena_note(arena, (struct happening){STREAK_FELL, NO_SEAT, seam_of(arena->maze.start)});
    }
    arena->speed = max_int(arena->speed, speed_floor(arena));
    escapes_watch(arena);
    if (arena->mode == MODE_SHOAL && arena->edition.bursts_together) {
        burst_together(arena);
    }
    seat_set prey = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        run_fish_timer(arena, seat);
        prey |= arena->fish[seat].state == FISH_SWIMMING ? SEAT(seat) : 0;
    }
    for (int i = 0; i < SUBSTEPS; i++) {
        hunters_advance(arena, prey);
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            if (arena->fish[seat].state == FISH_SWIMMING ||
                arena->fish[seat].state == FISH_BUBBLED) {
                swim(arena, seat);
                meet_hunters(arena, seat);
            }
        }
    }
    shrimps_advance(arena);
    meet_shrimps(arena);
    if (arena->mode == MODE_SHOAL) {
        shoal_help_each_other(arena);
    }
}
