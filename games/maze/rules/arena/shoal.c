// The two ways in which the fish of a shoal help each other.
#include "shoal.h"

#include "hunters.h"

#include <stdlib.h>

#define BEAM_HALF_WIDTH 5 // Pixels.
#define RESCUE_POINTS 500
#define STUN_POINTS 200

static bool lantern_is_ready(const struct fish *fish)
{
    return fish->state == FISH_SWIMMING && fish->recharge_ticks == 0;
}

bool shoal_has_beam(const struct arena *arena, int first, int second)
{
    if (!lantern_is_ready(&arena->fish[first]) || !lantern_is_ready(&arena->fish[second])) {
        return false;
    }
    struct spot tile = fish_tile(&arena->fish[first]);
    struct spot end = fish_tile(&arena->fish[second]);
    int longest = arena->edition.beam_tiles;
    if (arena->edition.free_beams) {
        return squared_distance(tile, end) >= 2 * 2 &&
               squared_distance(tile, end) <= longest * longest;
    }
    int length = abs(end.x - tile.x) + abs(end.y - tile.y);
    if ((tile.x != end.x && tile.y != end.y) || length < 2 || length > longest) {
        return false;
    }
    while (!same_spot(tile, end) && maze_is_path(&arena->maze, tile)) {
        tile = (struct spot){tile.x + sign_int(end.x - tile.x), tile.y + sign_int(end.y - tile.y)};
    }
    return same_spot(tile, end);
}

static bool is_between(struct spot tile, struct spot a, struct spot b)
{
    return (tile.x - a.x) * (tile.x - b.x) <= 0 && (tile.y - a.y) * (tile.y - b.y) <= 0;
}

static bool is_on_line(struct spot at, struct spot a, struct spot b)
{
    int64_t along = (at.x - a.x) * (b.x - a.x) + (at.y - a.y) * (b.y - a.y);
    int64_t aside = (at.x - a.x) * (b.y - a.y) - (at.y - a.y) * (b.x - a.x);
    int64_t length_squared = squared_distance(a, b);
    return along >= 0 && along <= length_squared &&
           aside * aside <= length_squared * BEAM_HALF_WIDTH * BEAM_HALF_WIDTH;
}

static void shine_beam(struct arena *arena, int first, int second)
{
    struct fish *a = &arena->fish[first];
    struct fish *b = &arena->fish[second];
    for (int id = 0; id < arena->hunter_count; id++) {
        struct hunter *hunter = &arena->hunters[id];
        bool is_lit = arena->edition.free_beams
                          ? is_on_line(hunter->mover.at, a->hero.mover.at, b->hero.mover.at)
                          : is_between(tile_at(hunter->mover.at), fish_tile(a), fish_tile(b));
        if (hunter_is_deadly(hunter) && is_lit) {
            hunter->stunned_ticks = STUN_TICKS;
            a->recharge_ticks = b->recharge_ticks = arena->edition.recharge_ticks;
            arena_note(arena,
                       (struct happening){CHASER_STUNNED, first, hunter->mover.at, STUN_POINTS});
        }
    }
}

static void try_rescue(struct arena *arena, int seat, struct fish *partner)
{
    struct fish *fish = &arena->fish[seat];
    if (fish->state == FISH_SWIMMING && partner->state == FISH_BUBBLED &&
        arena_touch(arena, fish->hero.mover.at, partner->hero.mover.at)) {
        partner->state = FISH_SWIMMING;
        partner->timer = 0;
        partner->safe_ticks = SAFE_TICKS;
        fish->rescues++;
        arena->streak.idle_ticks = 0;
        arena_note(arena, (struct happening){PARTNER_RESCUED, seat, partner->hero.mover.at,
                                             RESCUE_POINTS});
    }
}

void shoal_help_each_other(struct arena *arena)
{
    for (int first = 0; first < MAX_PLAYERS; first++) {
        count_down(&arena->fish[first].recharge_ticks);
        for (int second = first + 1; second < MAX_PLAYERS; second++) {
            try_rescue(arena, first, &arena->fish[second]);
            try_rescue(arena, second, &arena->fish[first]);
            if (shoal_has_beam(arena, first, second)) {
                shine_beam(arena, first, second);
            }
        }
    }
}
