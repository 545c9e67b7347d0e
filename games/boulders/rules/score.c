// Points, and the spare bunkers that they earn. The whole team saves for those together.
#include "score.h"

static int64_t spare_price(const struct battle *battle)
{
    return 100 * (int64_t)battle->extra_life_score;
}

static void save_for_spare(struct battle *battle, int points)
{
    battle->spare_savings += 100 * 100 * (int64_t)points / battle->plan.spare_cost_percent;
    int64_t earned = battle->spare_savings / spare_price(battle);
    earned = earned < INT32_MAX ? earned : INT32_MAX;
    battle->spare_bunkers =
        min_int(battle->spare_bunkers + (int)(earned - battle->spares_earned), MAX_SPARE_BUNKERS);
    battle->spares_earned = (int32_t)earned;
}

void score_add(struct battle *battle, int seat, int points)
{
    int32_t *score = &battle->players[seat].score;
    points = min_int(points, MAX_SCORE - *score);
    *score += points;
    if (battle->extra_life_score > 0) {
        save_for_spare(battle, points);
    }
}

void score_reward(struct battle *battle, struct event event)
{
    event.points *= max_int(event.chain, 1) * battle->plan.multiplier;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (event.paid & SEAT(seat)) {
            struct record *record = &battle->players[seat].record;
            record->best_chain = max_int(record->best_chain, event.chain);
            score_add(battle, seat, event.points);
        }
    }
    battle_report(battle, event);
}

int score_spare_percent(const struct battle *battle)
{
    int64_t price = spare_price(battle);
    return price > 0 ? (int)(100 * (battle->spare_savings % price) / price) : 0;
}

seat_set score_leaders(const struct battle *battle)
{
    int best = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        best = max_int(best, battle->players[seat].score);
    }
    seat_set leaders = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        leaders |= battle->players[seat].score == best ? SEAT(seat) : 0;
    }
    return leaders & battle->seats;
}
