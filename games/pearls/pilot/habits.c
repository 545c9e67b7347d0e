// The habits of novices, regulars and experts. bench/balance measures how they fare.
#include "habits.h"

#include "../rules/state.h"

struct habits habits_of(enum skill skill)
{
    static const struct habits table[] = {
        [SKILL_NOVICE] = {.aim_error = 5,
                          .lead = 0.5F,
                          .rest_ticks = 110,
                          .most_haul = 4,
                          .detour = 35,
                          .least_theft = 4},
        [SKILL_REGULAR] = {.aim_error = 3.5F,
                           .lead = 0.8F,
                           .rest_ticks = 34,
                           .most_haul = MAX_HAUL,
                           .detour = 45,
                           .least_theft = 3,
                           .caution_ticks = 10,
                           .wary = true},
        [SKILL_EXPERT] = {.aim_error = 2,
                          .lead = 1,
                          .rest_ticks = 18,
                          .most_haul = MAX_HAUL,
                          .detour = 45,
                          .least_theft = 2,
                          .caution_ticks = 8,
                          .wary = true},
    };
    enum skill nearest = skill == SKILL_DEMO ? SKILL_EXPERT : skill;
    struct habits habits = table[nearest];
    habits.reaction_ticks = skill_reaction_ticks(nearest);
    return habits;
}

struct habits gentle_habits(void)
{
    struct habits habits = habits_of(SKILL_NOVICE);
    habits.rest_ticks = 150;
    habits.least_theft = MAX_HAUL;
    return habits;
}
