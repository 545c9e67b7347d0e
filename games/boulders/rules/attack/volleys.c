// The boulders of a volley start close together, which rewards an early shot with a chain.
#include "volleys.h"

#include "../chance.h"
#include "hazards.h"

#define VOLLEY_SPACING 26
// A larger volley, as a team gets, comes as several rows in different places.
#define LONGEST_ROW 5

static enum hazard_kind choose_kind(struct battle *battle)
{
    int armoured_one_in = battle->plan.armoured_one_in;
    if (armoured_one_in > 0 && random_one_in(&battle->random, armoured_one_in)) {
        return ARMOURED_BOULDER;
    }
    if (chance(battle, battle->plan.large_percent)) {
        return LARGE_BOULDER;
    }
    return chance(battle, 60) ? MEDIUM_BOULDER : SMALL_BOULDER;
}

static bool send_boulder(struct battle *battle, int32_t x)
{
    enum hazard_kind kind = choose_kind(battle);
    struct vector from = {hazard_keep_inside(&battle->field, x),
                          -UNITS(hazard_traits[kind].radius)};
    struct hazard *boulder = hazard_drop(battle, kind, from, hazard_choose_goal(battle));
    if (boulder && kind == LARGE_BOULDER && chance(battle, battle->plan.crumbling_percent)) {
        boulder->crumble_level = field_stretch(&battle->field, random_units(battle, 80, 110));
    }
    return boulder != NULL;
}

static void send_row(struct battle *battle, int size)
{
    int room = battle->field.width - EDGE_MARGIN - (size - 1) * VOLLEY_SPACING;
    int32_t left = random_units(battle, EDGE_MARGIN, room);
    for (int i = 0; i < size; i++) {
        battle->boulders_to_come -= send_boulder(battle, left + i * UNITS(VOLLEY_SPACING));
    }
}

void volleys_tick(struct battle *battle)
{
    if (battle->boulders_to_come == 0 || battle->slow_ticks % 2 != 0) {
        return;
    }
    // The wait is shorter under an empty sky.
    battle->volley_wait -= hazards_boulder_count(battle) == 0 ? 3 : 1;
    if (battle->volley_wait > 0) {
        return;
    }
    battle->volley_wait = battle->plan.volley_ticks;
    int size = random_between(&battle->random, 1, battle->plan.volley_size);
    for (size = min_int(size, battle->boulders_to_come); size > 0; size -= LONGEST_ROW) {
        send_row(battle, min_int(size, LONGEST_ROW));
    }
}
