// The versions of the rules, oldest first.
#include "editions.h"

#include <assert.h>

static const struct edition editions[NEWEST_RULES] = {
    {
        .version = 1,
        .seats = 2,
        .hazards = 40,
        .missiles = 8,
        .blasts = 32,
        .speed_per_level = 3,
        .each_partner = {.boulders_percent = 50, .boss_health_thirds = 1, .volley_boulders = 1},
    },
    {
        .version = 2,
        .seats = 4,
        .hazards = 64,
        .missiles = 24,
        .blasts = 48,
        .open = true,
        .personal_ammunition = true,
        .shared_chains = true,
        .speed_per_level = 4,
        .armoured_one_in = 8,
        .each_partner = {.boulders_percent = 75,
                         .fall_speed_percent = 19,
                         .spare_cost_percent = 75,
                         .boss_health_thirds = 2,
                         .volley_percent = 75},
    },
    {
        .version = 3,
        .seats = 4,
        .hazards = 64,
        .missiles = 40,
        .blasts = 64,
        .open = true,
        .personal_ammunition = true,
        .shared_chains = true,
        .flowing = true,
        .prizes = true,
        .last_stand = true,
        .ignores_idlers = true,
        .dearer_spares = true,
        .head_start = 2,
        .speed_per_level = 6,
        .armoured_one_in = 8,
        .each_partner = {.boulders_percent = 95,
                         .fall_speed_percent = 21,
                         .spare_cost_percent = 75,
                         .boss_health_thirds = 2,
                         .volley_percent = 75},
    },
};

struct edition edition_of(uint32_t version)
{
    assert(version >= 1 && version <= NEWEST_RULES);
    return editions[version - 1];
}

struct edition edition_twisted(struct edition edition, uint32_t twist)
{
    edition.armoured_one_in = twist == TWIST_ARMOUR ? 2 : edition.armoured_one_in;
    edition.head_start += twist == TWIST_DOWNPOUR ? 9 : 0;
    edition.speed_per_level *= twist == TWIST_METEORS ? 2 : 1;
    edition.first_rank = twist == TWIST_FULLY_ARMED ? 2 : 0;
    return edition;
}
