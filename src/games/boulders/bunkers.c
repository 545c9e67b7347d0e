#include "battle.h"

#define BUNKER_SPACING 106
#define MUZZLE_HEIGHT 18
#define SHOTS_FOR_COMPANY 4
#define RELOAD_SHOTS 6

struct bunker bunker_built(int index)
{
    struct vector at = {UNITS(FIELD_WIDTH / 2 + (index - 1) * BUNKER_SPACING), UNITS(GROUND_LEVEL)};
    return (struct bunker){.body = body_placed(at, UNITS(BUNKER_RADIUS)), .armour = BUNKER_ARMOUR};
}

struct vector bunker_muzzle(const struct bunker *bunker)
{
    return (struct vector){bunker->body.at.x, bunker->body.at.y - UNITS(MUZZLE_HEIGHT)};
}

int bunkers_standing(const struct battle *battle)
{
    int count = 0;
    for (int i = 0; i < BUNKER_COUNT; i++) {
        count += battle->bunkers[i].body.live;
    }
    return count;
}

int bunkers_shots(const struct battle *battle)
{
    int count = 0;
    for (int i = 0; i < BUNKER_COUNT; i++) {
        count += battle->bunkers[i].shots;
    }
    return count;
}

int bunker_to_fire(const struct battle *battle, struct vector goal)
{
    int nearest = -1;
    int32_t least = INT32_MAX;
    for (int i = 0; i < BUNKER_COUNT; i++) {
        int32_t distance = vector_distance(battle->bunkers[i].body.at, goal);
        if (battle->bunkers[i].shots > 0 && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

int bunker_at_random(struct battle *battle)
{
    int skip = random_between(&battle->random, 0, max_int(bunkers_standing(battle) - 1, 0));
    for (int i = 0; i < BUNKER_COUNT; i++) {
        if (battle->bunkers[i].body.live && skip-- == 0) {
            return i;
        }
    }
    return 0;
}

void bunker_damage(struct battle *battle, int index, int damage)
{
    struct bunker *bunker = &battle->bunkers[index];
    if (!bunker->body.live) {
        return;
    }
    bunker->armour = max_int(bunker->armour - damage, 0);
    if (bunker->armour == 0) {
        bunker->body.live = false;
        bunker->shots = 0;
    }
    battle_report(battle,
                  (struct event){.kind = bunker->body.live ? EVENT_BUNKER_HIT : EVENT_BUNKER_LOST,
                                 .at = bunker_muzzle(bunker),
                                 .detail = index});
}

// Fewer bunkers hold more each, so that losing one is not the beginning of the end.
void bunkers_prepare(struct battle *battle)
{
    static const int shots_each[BUNKER_COUNT + 1] = {0, 20, 16, 12};
    int shots =
        shots_each[bunkers_standing(battle)] + SHOTS_FOR_COMPANY * (battle->options.players - 1);
    for (int i = 0; i < BUNKER_COUNT; i++) {
        struct bunker *bunker = &battle->bunkers[i];
        if (bunker->body.live) {
            bunker->armour = min_int(bunker->armour + 1, BUNKER_ARMOUR);
            bunker->shots = shots;
        }
    }
    battle->reload_ticks = 0;
}

void bunkers_reload(struct battle *battle)
{
    if (bunkers_shots(battle) > 0 || ++battle->reload_ticks < RELOAD_TICKS) {
        return;
    }
    battle->reload_ticks = 0;
    int supply = RELOAD_SHOTS * (battle->options.players + level_has_boss(battle->level));
    for (int i = 0; i < BUNKER_COUNT; i++) {
        if (battle->bunkers[i].body.live) {
            battle->bunkers[i].shots = supply / bunkers_standing(battle);
        }
    }
    battle_report(battle, (struct event){.kind = EVENT_RELOAD});
}
