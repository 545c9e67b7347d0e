// Between levels: spare shots and standing bunkers are counted one by one, and ruins rebuilt.
#include "battle.h"

#define OPENING_TICKS 60

// Two players share the bonus.
static void pay(struct battle *battle, int points, int count)
{
    int players = battle->options.players;
    for (int i = 0; i < players; i++) {
        battle_add_score(battle, i, points * battle->plan.multiplier / players);
    }
    battle_report(battle, (struct event){.kind = EVENT_TALLY, .detail = count});
}

static bool count_shot(struct battle *battle)
{
    for (int i = 0; i < BUNKER_COUNT; i++) {
        if (battle->bunkers[i].shots > 0) {
            battle->bunkers[i].shots--;
            pay(battle, SPARE_SHOT_POINTS, ++battle->tally.shots);
            return true;
        }
    }
    return false;
}

static bool count_bunker(struct battle *battle)
{
    if (battle->tally.bunkers == bunkers_standing(battle)) {
        return false;
    }
    pay(battle, BUNKER_POINTS, ++battle->tally.bunkers);
    return true;
}

static bool rebuild_bunker(struct battle *battle)
{
    for (int i = 0; i < BUNKER_COUNT && battle->spare_bunkers > 0; i++) {
        struct bunker *bunker = &battle->bunkers[i];
        if (!bunker->body.live) {
            *bunker = bunker_built(i);
            battle->spare_bunkers--;
            battle->tally.rebuilt++;
            battle_report(battle, (struct event){.kind = EVENT_BUNKER_REBUILT,
                                                 .at = bunker_muzzle(bunker),
                                                 .detail = i});
            return true;
        }
    }
    return false;
}

void tally_start(struct battle *battle)
{
    battle->tally = (struct tally){.step = TALLY_OPENING, .wait = OPENING_TICKS};
}

bool tally_tick(struct battle *battle)
{
    static const struct {
        bool (*count_one)(struct battle *battle);
        int ticks_each, ticks_after;
    } steps[TALLY_CLOSING] = {
        [TALLY_OPENING] = {NULL, 0, 15},
        [TALLY_SHOTS] = {count_shot, 3, 15},
        [TALLY_BUNKERS] = {count_bunker, 14, 1},
        [TALLY_REBUILDING] = {rebuild_bunker, 40, 60},
    };
    struct tally *tally = &battle->tally;
    if (--tally->wait > 0) {
        return false;
    }
    if (tally->step == TALLY_CLOSING) {
        return true;
    }
    if (steps[tally->step].count_one && steps[tally->step].count_one(battle)) {
        tally->wait = steps[tally->step].ticks_each;
    } else {
        tally->wait = steps[tally->step++].ticks_after;
    }
    return false;
}
