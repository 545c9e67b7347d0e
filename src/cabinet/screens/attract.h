// The attract cycle: the pages that an idle cabinet shows, for each mode on offer in turn.
#pragma once

#include "cabinet/coin_door.h"
#include "cabinet/play/stage.h"
#include "score_table.h"

#include <flipcade/random.h>

struct attract {
    const struct lineup *lineup;
    const struct coin_door *coin_door;
    const struct archive *archive;
    struct stage *stage; // For the demo and the best game.
    struct random random;
    const struct picture *pictures;
    int picture_count;

    const struct offer *featured;
    struct table_name table; // Of the featured mode: the one that its pages of scores are about.
    int page;
    int pictures_shown; // Going round.
    int rounds;         // Through all the modes.
    int turns;          // Of the page, going round. Things are placed differently each time.
};

// Starts with the title. A NULL `offer` features the same mode as before.
struct answer attract_open(struct attract *attract, const struct offer *offer);
