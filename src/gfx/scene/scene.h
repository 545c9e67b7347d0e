// The inside of a scene, which games do not see.
#pragma once

#include "base/box.h"
#include "text/language.h"

#include <flipcade/scene.h>

#define SCENE_BACKDROPS 16
#define SCENE_BACKDROP_ITEMS 3072
#define SCENE_FOREGROUND_ITEMS 4096
#define SCENE_TEXT_BYTES 8192

// Where a game's pictures are. It is recognised by its address.
struct art_folder {
    const char *game; // An owner's "maze-hero.png" replaces "hero.png" of the game "maze".
    const char *path;
};

// An owner's own picture.
struct picture {
    struct art art;
    float aspect; // Width over height.
};

// How much of a text's width lies before its x.
static inline float align_share(enum align align)
{
    return align == ALIGN_LEFT ? 0 : align == ALIGN_RIGHT ? 1 : 0.5F;
}

struct scene_item {
    enum item_kind { ITEM_FILL, ITEM_SPRITE, ITEM_TEXT } kind;
    union { // In canvas units.
        struct fill fill;
        struct {
            struct sprite sprite;
            const struct art_folder *folder; // As it was in the scene.
        };
        struct {
            struct label label;
            const char *text;
            float narrowing; // The letters' width, as a share of their usual width.
            bool cut;        // It did not fit, and ends in an ellipsis.
        };
    };
};

// Later items cover earlier ones.
struct scene_layer {
    struct scene_item *items;
    int count, capacity;
    char text[SCENE_TEXT_BYTES];
    int text_used;

    // Of a backdrop.
    uint32_t edition; // Changes whenever its items may have.
    const void *owner;
    uint64_t key;
    bool is_miniature, is_fresh;
};

struct scene {
    float width, height; // Of the canvas.
    struct scene_layer backdrops[SCENE_BACKDROPS], foreground;
    struct rect field; // See scene_mark_field().
    int dropped;       // Items of this frame that found no room.
    struct scene_units units;
    float darkness;                  // That of the deepest fade with no sprite over it.
    const struct art_folder *folder; // That of the game that is drawing, or NULL.

    // The rest is private.
    struct scene_layer *layer;
    bool in_miniature;
    int backdrops_claimed;
    int language; // That the backdrops were described in.
};

struct scene *scene_create(void);
void scene_destroy(struct scene *scene);

// Bracket the description of a frame.
void scene_begin(struct scene *scene, float width, float height);
void scene_end(struct scene *scene);

// Bracket the first things of a frame, which are then shrunk from the whole canvas into `window`.
// That has the canvas's shape, and stays the same from frame to frame. What overhung still does.
void scene_begin_miniature(struct scene *scene);
void scene_end_miniature(struct scene *scene, struct rect window);

// From the units in use.
struct rect scene_rect_to_canvas(const struct scene *scene, struct rect rect);

// Fails, and names the first such character, if no font has a character of the text.
bool text_can_be_drawn(const char *text, struct error *error);
