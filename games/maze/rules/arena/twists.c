// Each twist is a few values of the edition.
#include "twists.h"

// Their numbers in game.ini.
enum {
    TWIST_TURBO = 1,
    TWIST_SPRINT,
    TWIST_BARE_FINS,
    TWIST_RICH_FEASTS,
    TWIST_SLOW_TIDE,
    TWIST_GROWTH_SPURT,
    TWIST_QUICK_FINS,
    TWIST_BOUNTY,
    TWIST_POWER_HOUR,
    TWIST_LEAN_TIMES,
};

struct edition edition_twisted(struct edition edition, uint32_t twist)
{
    switch (twist) {
    case TWIST_TURBO:
        edition.first_floor = edition.last_floor = 140;
        break;
    case TWIST_SPRINT:
        edition.game_ticks = SECONDS(120);
        break;
    case TWIST_BARE_FINS:
        edition.first_bombs = edition.most_bombs = edition.slow_ticks = 0;
        break;
    case TWIST_RICH_FEASTS:
        edition.richer_meals_from = 3;
        break;
    case TWIST_SLOW_TIDE:
        edition.first_bombs = edition.most_bombs;
        edition.slow_ticks *= 3;
        break;
    case TWIST_GROWTH_SPURT:
        edition.medium_belly = 3;
        edition.large_belly = 8;
        break;
    case TWIST_QUICK_FINS:
        for (int rank = 0; rank < COUNT_OF(edition.speeds); rank++) {
            edition.speeds[rank] += 20;
        }
        break;
    case TWIST_BOUNTY:
        edition.leader_points *= 4;
        break;
    case TWIST_POWER_HOUR:
        edition.big_glimmer_ticks /= 2;
        break;
    case TWIST_LEAN_TIMES:
        edition.hunger_ticks /= 2;
        break;
    default:
        break;
    }
    return edition;
}
