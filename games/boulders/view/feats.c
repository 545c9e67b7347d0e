// Stone Rain's feats, the most telling first.
#include "feats.h"

#include <flipcade/feats.h>

struct feat battle_feat(const struct battle *battle, int seat)
{
    struct feat feats[MAX_PLAYERS][MAX_FEATS] = {0};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct record *record = &battle->players[i].record;
        feats[i][0] = (struct feat){TRANSLATABLE("HITS IN A ROW"), record->best_streak};
        feats[i][1] = (struct feat){TRANSLATABLE("LONGEST CHAIN"), record->best_chain};
        feats[i][2] = (struct feat){TRANSLATABLE("ARMOUR BROKEN"), record->armour_broken};
        feats[i][3] = (struct feat){TRANSLATABLE("SAUCERS DOWN"), record->saucers};
        feats[i][4] = (struct feat){TRANSLATABLE("CLOSE SAVES"), record->close_saves};
    }
    return outstanding_feat(feats, seat);
}
