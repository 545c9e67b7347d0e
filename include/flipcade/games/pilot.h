// What the autopilots of all games have in common: how well they can be asked to play.
#pragma once

#include <flipcade/games/rules.h>

enum skill {
    SKILL_NONE, // The seat is a person's, or empty.
    SKILL_NOVICE,
    SKILL_REGULAR,
    SKILL_EXPERT,
    SKILL_DEMO, // The autopilot at its best, to show the game off.
};

// How old the picture is on which a player of that skill acts: 400, 250 and 130 ms.
static inline int skill_reaction_ticks(enum skill skill)
{
    return skill == SKILL_NOVICE ? 24 : skill == SKILL_REGULAR ? 15 : skill == SKILL_EXPERT ? 8 : 0;
}
