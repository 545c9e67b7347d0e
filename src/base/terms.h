// The settings that make a game easier or harder.
#pragma once

#include <flipcade/rules.h>

struct terms {
    int lives, extra_life_score, difficulty;
};

#define STANDARD_TERMS ((struct terms){3, 10000, DIFFICULTY_NORMAL})

static inline const char *difficulty_name(enum difficulty difficulty)
{
    return difficulty == DIFFICULTY_EASY   ? "easy"
           : difficulty == DIFFICULTY_HARD ? "hard"
                                           : "normal";
}
