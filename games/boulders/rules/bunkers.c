// Where the bunkers stand, and how they are damaged and mended.
#include "bunkers.h"

#define MUZZLE_HEIGHT 18

struct bunker bunker_built(const struct field *field, int index)
{
    struct vector at = {UNITS(field->width / 2 + (index - 1) * field->bunker_spacing),
                        UNITS(field->ground)};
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

void bunkers_mend(struct battle *battle)
{
    for (int i = 0; i < BUNKER_COUNT; i++) {
        struct bunker *bunker = &battle->bunkers[i];
        if (bunker->body.live) {
            bunker->armour = min_int(bunker->armour + 1, BUNKER_ARMOUR);
        }
    }
}

void bunker_mend(struct battle *battle, int index, int armour)
{
    struct bunker *bunker = &battle->bunkers[index];
    if (bunker->body.live && bunker->armour < BUNKER_ARMOUR) {
        bunker->armour = min_int(bunker->armour + armour, BUNKER_ARMOUR);
        battle_report(battle, (struct event){EVENT_BUNKER_MENDED, bunker_muzzle(bunker), index});
    }
}

bool bunker_rebuild(struct battle *battle)
{
    for (int i = 0; i < BUNKER_COUNT; i++) {
        struct bunker *bunker = &battle->bunkers[i];
        if (!bunker->body.live) {
            *bunker = bunker_built(&battle->field, i);
            battle_report(battle, (struct event){EVENT_BUNKER_REBUILT, bunker_muzzle(bunker), i});
            return true;
        }
    }
    return false;
}
