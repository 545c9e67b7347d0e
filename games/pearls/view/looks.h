// The look of each thing, in field units. Sizes, angles and tints come from small sets, which
// pool_looks_rehearse() goes through.
#pragma once

#include "decor.h"

#define BEAD_SIZES 3
#define REEF_KINDS 4
#define EEL_PIECES 14
#define POOL_LOGO_ASPECT 2.0F

enum bead_layer { BEAD_EDGE, BEAD_SKIN, BEAD_SUCKER, BEAD_LAYERS };

struct octopus_pose {
    int seat;
    enum mood mood;
    struct point at;
    float angle; // In quarter turns only.
    struct point looking_at;
    bool crowned;
};

void draw_octopus(struct scene *scene, struct octopus_pose pose);
// To be translated.
const char *octopus_name(int seat);

// `size` goes from 0, at the tip, to BEAD_SIZES - 1.
struct sprite look_bead(int seat, enum bead_layer layer, int size, struct point at);
struct sprite look_pearl(bool golden, struct point at);
struct sprite look_prize_pearl(bool golden, struct point at);
struct sprite look_urchin(struct point at);
// It lies along a circle round `centre`. `way` is 1 if it swims clockwise, and -1 if not.
void draw_eel(struct scene *scene, struct point centre, float distance, float bearing, float way,
              float fade);
struct sprite look_scald(void);
struct sprite look_ink(struct point at);
// `step` is 0 or 1, as it spreads.
struct sprite look_ripple(int step, struct point at);
struct sprite look_foam(struct point at, float angle);
struct sprite look_glint(int seat, struct point at);
struct sprite look_lamp(bool lit, bool urgent, struct point at);
struct sprite look_pool(enum waters waters, struct point at, float radius);
struct sprite look_reef(int kind, struct point at);
struct sprite look_pool_logo(struct point at, float width);

void pool_looks_rehearse(struct scene *scene, bool cocktail);

// A seat's colour, light enough for small text.
static inline colour seat_ink(int seat)
{
    return colour_blended(theme_player(seat), THEME_WHITE, 0.4F);
}
