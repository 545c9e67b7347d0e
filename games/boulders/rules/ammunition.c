// Shots, personal or shared. The header describes both kinds.
#include "ammunition.h"

#include "bunkers.h"
#include "levels.h"

#define LOW_SHARED_SHOTS 6
#define SHOTS_FOR_PARTNER 4
#define RELOAD_SHOTS 6

static int shared_shots(const struct battle *battle)
{
    int count = 0;
    for (int i = 0; i < BUNKER_COUNT; i++) {
        count += battle->bunkers[i].shots;
    }
    return count;
}

int ammunition_left(const struct battle *battle, int seat)
{
    return battle->edition.personal_ammunition ? battle->players[seat].shots : shared_shots(battle);
}

int ammunition_bunker(const struct battle *battle, struct vector goal)
{
    int nearest = -1;
    int32_t least = INT32_MAX;
    for (int i = 0; i < BUNKER_COUNT; i++) {
        const struct bunker *bunker = &battle->bunkers[i];
        bool can_fire = battle->edition.personal_ammunition ? bunker->body.live : bunker->shots > 0;
        int32_t distance = vector_distance(bunker->body.at, goal);
        if (can_fire && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

void ammunition_spend(struct battle *battle, int seat, int bunker)
{
    if (battle->edition.personal_ammunition) {
        battle->players[seat].shots--;
        return;
    }
    battle->bunkers[bunker].shots--;
    if (shared_shots(battle) == LOW_SHARED_SHOTS) {
        battle_report(battle, (struct event){.kind = EVENT_SHOTS_LOW});
    }
}

void ammunition_refund(struct battle *battle, int seat, struct vector at)
{
    struct player *player = &battle->players[seat];
    if (battle->edition.personal_ammunition && player->shots < FULL_MAGAZINE) {
        player->shots++;
        battle_report(battle, (struct event){.kind = EVENT_REFUND, .at = at, .player = seat});
    }
}

// Fewer bunkers hold more each, so that players can recover from losing one.
static void restock_bunkers(struct battle *battle)
{
    static const int shots_each[BUNKER_COUNT + 1] = {0, 20, 16, 12};
    int shots = shots_each[bunkers_standing(battle)] + SHOTS_FOR_PARTNER * (battle->plan.team - 1);
    for (int i = 0; i < BUNKER_COUNT; i++) {
        if (battle->bunkers[i].body.live) {
            battle->bunkers[i].shots = shots;
        }
    }
    battle->reload_ticks = 0;
}

void ammunition_restock(struct battle *battle)
{
    if (!battle->edition.personal_ammunition) {
        restock_bunkers(battle);
        return;
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        battle->players[seat].shots = FULL_MAGAZINE;
        battle->players[seat].refill_ticks = 0;
    }
}

static void reload_bunkers(struct battle *battle)
{
    if (shared_shots(battle) > 0 || ++battle->reload_ticks < RELOAD_TICKS) {
        return;
    }
    battle->reload_ticks = 0;
    int supply = RELOAD_SHOTS * (battle->plan.team + level_has_boss(battle->level));
    for (int i = 0; i < BUNKER_COUNT; i++) {
        if (battle->bunkers[i].body.live) {
            battle->bunkers[i].shots = supply / bunkers_standing(battle);
        }
    }
    battle_report(battle, (struct event){.kind = EVENT_RELOAD});
}

static void refill_magazine(struct player *player)
{
    if (player->shots == FULL_MAGAZINE) {
        player->refill_ticks = 0;
    } else if (++player->refill_ticks == REFILL_TICKS) {
        player->refill_ticks = 0;
        player->shots++;
    }
}

void ammunition_tick(struct battle *battle)
{
    if (!battle->edition.personal_ammunition) {
        reload_bunkers(battle);
        return;
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        refill_magazine(&battle->players[seat]);
    }
}
