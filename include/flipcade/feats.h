// Picks a player's one feat for the results: that in which they stand out most from the others.
#pragma once

#include <flipcade/game.h>

#define MAX_FEATS 5

// Every seat's row has the same feats in the same order. Of equals, the first is picked.
static inline struct feat outstanding_feat(struct feat feats[MAX_PLAYERS][MAX_FEATS], int seat)
{
    struct feat best = {0};
    int64_t best_percent = 0;
    for (int i = 0; i < MAX_FEATS; i++) {
        int64_t all = 0;
        for (int other = 0; other < MAX_PLAYERS; other++) {
            all += feats[other][i].count;
        }
        int64_t percent = all > 0 ? 100 * (int64_t)feats[seat][i].count / all : 0;
        if (percent > best_percent) {
            best = feats[seat][i];
            best_percent = percent;
        }
    }
    return best;
}
