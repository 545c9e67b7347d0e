// Picks the feat in which a player stands out most from the rest of the team.
#include "feats.h"

#define FEAT_COUNT 5

static struct feat feat_of(const struct record *record, int index)
{
    const struct feat feats[FEAT_COUNT] = {
        {TRANSLATABLE("HITS IN A ROW"), record->best_streak},
        {TRANSLATABLE("LONGEST CHAIN"), record->best_chain},
        {TRANSLATABLE("ARMOUR BROKEN"), record->armour_broken},
        {TRANSLATABLE("SAUCERS DOWN"), record->saucers},
        {TRANSLATABLE("CLOSE SAVES"), record->close_saves},
    };
    return feats[index];
}

struct feat battle_feat(const struct battle *battle, int seat)
{
    struct feat best = {0};
    int best_percent = 0;
    for (int i = 0; i < FEAT_COUNT; i++) {
        int team_count = 0;
        for (int other = 0; other < MAX_PLAYERS; other++) {
            team_count += feat_of(&battle->players[other].record, i).count;
        }
        struct feat feat = feat_of(&battle->players[seat].record, i);
        int percent = 100 * feat.count / max_int(team_count, 1);
        if (percent > best_percent) {
            best = feat;
            best_percent = percent;
        }
    }
    return best;
}
