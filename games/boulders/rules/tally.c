// The tally is a list of steps. Each counts one thing at a time, until it has nothing left.
#include "tally.h"

#include "bunkers.h"
#include "score.h"

#define OPENING_TICKS 60

static void pay_shares(struct battle *battle, int points, int count)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (is_playing(battle, seat)) {
            score_add(battle, seat, points * battle->plan.multiplier / seat_count(battle->seats));
        }
    }
    battle_report(battle, (struct event){.kind = EVENT_TALLY, .detail = count});
}

int tally_aim_percent(const struct player *player)
{
    return 100 * player->record.level_hits / max_int(player->record.level_shots, 1);
}

int tally_aim_steps(const struct player *player)
{
    return max_int(tally_aim_percent(player) - 50, 0) / 10;
}

// Pays each player whose aim reaches the next step.
static bool count_aim(struct battle *battle)
{
    bool paid = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (tally_aim_steps(&battle->players[seat]) > battle->tally.shots) {
            score_add(battle, seat, AIM_STEP_POINTS * battle->plan.multiplier);
            paid = true;
        }
    }
    if (paid) {
        battle->tally.shots++;
        battle_report(battle,
                      (struct event){.kind = EVENT_TALLY, .detail = 4 * battle->tally.shots});
    }
    return paid;
}

static bool count_spare_shot(struct battle *battle)
{
    for (int i = 0; i < BUNKER_COUNT; i++) {
        if (battle->bunkers[i].shots > 0) {
            battle->bunkers[i].shots--;
            pay_shares(battle, SPARE_SHOT_POINTS, ++battle->tally.shots);
            return true;
        }
    }
    return false;
}

static bool count_shooting(struct battle *battle)
{
    return battle->edition.personal_ammunition ? count_aim(battle) : count_spare_shot(battle);
}

static bool count_bunker(struct battle *battle)
{
    if (battle->tally.bunkers == bunkers_standing(battle)) {
        return false;
    }
    pay_shares(battle, BUNKER_POINTS, ++battle->tally.bunkers);
    return true;
}

static bool rebuild_bunker(struct battle *battle)
{
    bool rebuilt = battle->spare_bunkers > 0 && bunker_rebuild(battle);
    battle->spare_bunkers -= rebuilt;
    battle->tally.rebuilt += rebuilt;
    return rebuilt;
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
        [TALLY_SHOTS] = {count_shooting, 3, 15},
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

void tally_pay_at_once(struct battle *battle)
{
    tally_start(battle);
    while (!tally_tick(battle)) {
    }
}
