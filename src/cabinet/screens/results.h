// After a game: who won, what each player did well and how far the next rank is; then the table.
// One press starts the same game again.
#pragma once

#include "cabinet/coin_door.h"
#include "cabinet/play/play.h"
#include "screen.h"

struct results {
    const struct session *session;
    const struct archive *archive;
    const struct coin_door *coin_door;
    const struct placing *placing;
    struct order again; // The same mode, seats and assists.
};

struct answer results_open(struct results *results, struct order again);
