// What happened in a tick, for the view to show and sound. The rules never read these back.
#pragma once

#include "grid.h"

#define MAX_HAPPENINGS 32
#define NO_SEAT (-1)

enum happening_kind {
    ATE_GLIMMER,
    ATE_BIG_GLIMMER,
    ATE_CHASER, // Or a shrimp.
    ATE_TREASURE,
    ATE_FISH,
    WAS_CAUGHT,
    GOT_EXTRA_LIFE,
    PRIZE_APPEARED,
    STREAK_ROSE,
    STREAK_FELL,
    SHRIMP_WOKE,
    WING_RENEWED,
    PARTNER_RESCUED,
    BUBBLE_BURST,
    CHASER_STUNNED,
    FISH_ARRIVED,
    FISH_GREW,
    FISH_DASHED,
    FISH_BOUNCED,
    BOMB_EARNED,
    BOMB_BURST,
    NO_BOMB,
    NEARLY_CAUGHT,
    CROWN_TAKEN,
    POND_CLOSING,
    ATE_ALL_FOUR,
    HAPPENING_KINDS,
};

struct happening {
    enum happening_kind kind;
    int seat;       // Of the fish that did or suffered it, or NO_SEAT.
    struct spot at; // A pixel.
    int points;
    int rank; // How far a streak or a chain of meals has got, from 0. The pitch rises with it.
    // Of a catch in Rush, Shoal or Food Chain.
    struct culprit {
        enum { BY_NOBODY, BY_HUNTER, BY_SHRIMP, BY_FISH } kind;
        int id;
        struct spot at;
    } culprit;
};

struct happenings {
    int count;
    struct happening list[MAX_HAPPENINGS];
};

static inline void happenings_add(struct happenings *happenings, struct happening happening)
{
    if (happenings->count < MAX_HAPPENINGS) {
        happenings->list[happenings->count++] = happening;
    }
}
