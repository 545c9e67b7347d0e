// How the cabinet keeps the takings of flipcade/cabinet/takings.h up to date, and stores them.
#pragma once

#include "document.h"

#include <flipcade/cabinet/takings.h>

// The value of the first is a struct game_meters, and of the second a struct takings.
extern const struct document_type meters_document, days_document;

// A struct meters is nothing but counts, so that they can be treated alike.
#define METER_COUNT ((int)(sizeof(struct meters) / sizeof(int64_t)))
union meter_values {
    struct meters meters;
    int64_t values[METER_COUNT];
};

struct meters meters_of(const struct books *books, const struct game_meters *games);
// Finds or adds a game. NO_GAME if there is no room.
#define NO_GAME (-1)
int game_meters_find(struct game_meters *games, const char *name);

// Gives the game its share of the coins and money behind the credits that were just spent, and
// counts its plays. Returns whether the meters have changed.
bool takings_share_out(struct game_meters *games, struct books *books, const char *game, int plays);

// Brings `now` up to date, after a reading if this begins a new day. Returns whether it took one.
bool takings_advance(struct takings *takings, struct meters meters);
// Once there are too many, the oldest joins the takings from before there were dates.
void takings_add_reading(struct takings *takings, struct reading reading);

// One stretch of time. They are walked from the latest to the oldest.
struct stretch {
    int index; // Of the reading that began it; -1 for all before the first.
    int day;
    struct meters start, taken;
};

struct stretch latest_stretch(const struct takings *takings);
// False after the oldest.
bool earlier_stretch(const struct takings *takings, struct stretch *stretch);
void meters_add(struct meters *sum, const struct meters *more);
