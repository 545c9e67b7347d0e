// Each rank of an upgrade adds as much again. bench/balance holds the three to the same worth.
#include "upgrades.h"

#include "../ammunition.h"
#include "../attack/missiles.h"
#include "../bunkers.h"

#define CHOICE_LEVEL 96
#define SENTRY_TICKS (11 * TICKS_PER_SECOND)
#define SENTRY_HEIGHT 90
#define MENDING_TICKS (24 * TICKS_PER_SECOND)

struct vector upgrade_place(const struct field *field, enum upgrade upgrade)
{
    return (struct vector){UNITS(field->width / 2 + ((int)upgrade - 1) * field->width * 5 / 16),
                           field_stretch(field, UNITS(CHOICE_LEVEL))};
}

static void grant(struct battle *battle, enum upgrade upgrade, int seat)
{
    battle->ranks[upgrade] = min_int(battle->ranks[upgrade] + 1, MAX_RANK);
    battle_report(battle, (struct event){EVENT_UPGRADED, upgrade_place(&battle->field, upgrade),
                                         upgrade, seat});
}

bool choice_tick(struct battle *battle)
{
    int weakest = 0;
    for (int upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
        weakest = battle->ranks[upgrade] < battle->ranks[weakest] ? upgrade : weakest;
        for (int i = 0; i < battle->edition.blasts && battle->stage_ticks > CHOICE_DEAF_TICKS;
             i++) {
            const struct blast *blast = &battle->blasts[i];
            if (blast->body.live && blast->age == 1 &&
                vector_distance(blast->body.at, upgrade_place(&battle->field, upgrade)) <
                    UNITS(UPGRADE_RADIUS + 10)) {
                grant(battle, upgrade, blast->player);
                return true;
            }
        }
    }
    if (battle->stage_ticks == CHOICE_TICKS) {
        grant(battle, weakest, __builtin_ctz(battle->seats));
    }
    return battle->stage_ticks == CHOICE_TICKS;
}

// It fires at the lowest hazard, once one is low. Its points go to the player who has fewest.
static bool fire_sentry(struct battle *battle)
{
    const struct body *lowest = NULL;
    for (int i = 0; i < battle->edition.hazards; i++) {
        const struct body *body = &battle->hazards[i].body;
        lowest = body->live && (!lowest || body->at.y > lowest->at.y) ? body : lowest;
    }
    if (!lowest || lowest->at.y < UNITS(battle->field.ground) -
                                      field_stretch(&battle->field, UNITS(SENTRY_HEIGHT))) {
        return false;
    }
    int poorest = __builtin_ctz(battle->seats);
    for (int seat = poorest; seat < MAX_PLAYERS; seat++) {
        poorest =
            is_playing(battle, seat) && battle->players[seat].score < battle->players[poorest].score
                ? seat
                : poorest;
    }
    return missile_launch(battle, poorest, body_ahead(lowest, 10)) != NULL;
}

static bool mend_weakest(struct battle *battle)
{
    for (int armour = 1; armour < BUNKER_ARMOUR; armour++) {
        for (int i = 0; i < BUNKER_COUNT; i++) {
            if (battle->bunkers[i].armour == armour) {
                bunker_mend(battle, i, 1);
                return true;
            }
        }
    }
    return false;
}

// Each charges up, and then waits until it is needed.
static void charge(struct battle *battle, int32_t *ticks, int rank, int full,
                   bool (*act)(struct battle *))
{
    *ticks = min_int(*ticks + rank, full);
    if (*ticks == full && act(battle)) {
        *ticks = 0;
    }
}

void upgrades_tick(struct battle *battle)
{
    charge(battle, &battle->sentry_ticks, battle->ranks[UPGRADE_SENTRY], SENTRY_TICKS, fire_sentry);
    charge(battle, &battle->mending_ticks, battle->ranks[UPGRADE_MENDING], MENDING_TICKS,
           mend_weakest);
}
