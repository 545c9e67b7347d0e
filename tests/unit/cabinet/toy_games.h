// Two tiny games for testing the cabinet. Fire scores 100, and Down costs a life.
// The files in tests/fixtures were played by these rules, so they must never change.
#pragma once

#include "game/game_type.h"

#define TOY_POINTS 100
#define TOY_FIELD ((struct rect){60, 20, 200, 100})

struct toy_state {
    uint64_t history; // A hash of the options, the content and every input.
    struct game_input latest;
    struct game_status status;
    int32_t lives[MAX_PLAYERS];
    bool takes_turns;
    int seats; // Whose input goes into the history.
};

// "relay" is played in turns, on content; "team" is played together. Team's second mode,
// "brawl", is a contest for four that anyone can join, with computers in the empty seats.
enum { TOY_RELAY, TOY_TEAM, TOY_COUNT };

extern const struct game_type *const toy_games[TOY_COUNT];
