// A streak is eating without a pause. Every 30 glimmers raise its multiplier by one, and every
// three seconds without a bite lower it by one.
#pragma once

#include <flipcade/rules.h>
#include <stdbool.h>
#include <stdint.h>

#define STREAK_GLIMMERS 30
#define STREAK_PATIENCE (3 * TICKS_PER_SECOND)
#define TOP_MULTIPLIER 5

// Zeroed at first, and when it is lost.
struct streak {
    int32_t steps;    // The multiplier, less one.
    int32_t glimmers; // Towards the next step.
    int32_t idle_ticks;
};

static inline int streak_multiplier(const struct streak *streak)
{
    return streak->steps + 1;
}

// Counts a glimmer. Returns whether the multiplier rose.
static inline bool streak_feed(struct streak *streak)
{
    streak->idle_ticks = 0;
    streak->glimmers = (streak->glimmers + 1) % STREAK_GLIMMERS;
    bool rises = streak->glimmers == 0 && streak_multiplier(streak) < TOP_MULTIPLIER;
    streak->steps += rises;
    return rises;
}

// Counts a tick. Returns whether the multiplier fell.
static inline bool streak_wait(struct streak *streak)
{
    streak->idle_ticks = (streak->idle_ticks + 1) % STREAK_PATIENCE;
    bool falls = streak->idle_ticks == 0 && streak->steps > 0;
    streak->steps -= falls;
    return falls;
}
