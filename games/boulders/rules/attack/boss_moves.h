// The moves that all bosses are made of. Every boss goes round the same moods: it roams, warns,
// attacks, and reels when it is thwarted.
#pragma once

#include "../state.h"

#define BOSS_PHASES 3

// From 0 to BOSS_PHASES - 1, as its health runs down.
int boss_phase(const struct boss *boss);
void boss_enter_mood(struct battle *battle, enum boss_mood mood);

// Where it stops on arriving.
struct vector boss_home(const struct field *field);
// Picks a goal high up on the other side of the field.
void boss_choose_goal(struct battle *battle);
// Eases towards the boss's goal, at no more than `speed`. True when it is there.
bool boss_fly(struct boss *boss, int32_t speed);

// Shortens a wait as the boss is hurt and as the fight goes on, so that every fight ends.
int boss_hurried(const struct battle *battle, int ticks);
