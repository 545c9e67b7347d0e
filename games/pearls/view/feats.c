// Pearl Snatch's feats, the most telling first.
#include "feats.h"

#include <flipcade/feats.h>

struct feat pool_feat(const struct pool *pool, int seat)
{
    struct feat feats[MAX_PLAYERS][MAX_FEATS] = {0};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct deeds *deeds = &pool->octopuses[i].deeds;
        feats[i][0] = (struct feat){TRANSLATABLE("PEARLS STOLEN"), deeds->pearls_stolen};
        feats[i][1] = (struct feat){TRANSLATABLE("HAULS OF SIX"), deeds->full_hauls};
        feats[i][2] = (struct feat){TRANSLATABLE("BIGGEST HAUL"), deeds->best_haul};
        feats[i][3] = (struct feat){TRANSLATABLE("PEARLS BANKED"), deeds->pearls_banked};
    }
    return outstanding_feat(feats, seat);
}
