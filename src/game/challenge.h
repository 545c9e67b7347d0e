// The daily challenge: the mode, twist and seed that a date picks. docs/contests.md has the rule.
#pragma once

#include "session.h"

struct challenge {
    int day; // From 0 for 1 January 1970.
    const struct game_type *game;
    const struct game_mode *mode;
    const struct twist *twist; // NULL if no game has any.
    uint32_t seed;
};

struct challenge challenge_of_day(struct catalogue catalogue, int day);

// All but the seats, the field and the assists, which are the cabinet's to fill in.
struct game_options challenge_options(const struct challenge *challenge);

// The mode's own files and never the owner's, or else a new one, which is written into `text`. The
// game must have been loaded.
struct game_content challenge_content(const struct challenge *challenge,
                                      char text[MAX_CONTENT_FILE_SIZE]);
