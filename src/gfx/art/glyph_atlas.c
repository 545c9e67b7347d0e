// Packs glyphs on shelves. Nothing is evicted singly: a full atlas is cleared, and fills again with
// what is on the screen.
#include "glyph_atlas.h"

#include "text/font.h"

#include <string.h>

#define LEAST_SIDE 1024
#define SHELF_STEP 8

void glyph_atlas_finish(struct glyph_atlas *atlas)
{
    if (atlas->image) {
        pixman_image_unref(atlas->image);
    }
}

void glyph_atlas_set_viewport(struct glyph_atlas *atlas, const struct viewport *viewport)
{
    int side = max_int(min_int(viewport->width, viewport->height), LEAST_SIDE);
    if (!atlas->image || pixman_image_get_width(atlas->image) != side) {
        glyph_atlas_finish(atlas);
        atlas->image = pixman_image_create_bits(PIXMAN_a8, side, side * 2 / 3, NULL, 0);
    }
    atlas->rotation = viewport->rotation;
    glyph_atlas_clear(atlas);
}

void glyph_atlas_clear(struct glyph_atlas *atlas)
{
    atlas->overflowed = false;
    atlas->shelf_count = atlas->glyph_count = 0;
    memset(atlas->slots, 0, sizeof atlas->slots);
}

// Returns an empty box if there is no room.
static struct box take_room(struct glyph_atlas *atlas, int width, int height)
{
    int side = pixman_image_get_width(atlas->image);
    int shelf_height = round_up(height, SHELF_STEP);
    struct shelf *shelf = atlas->shelves;
    struct shelf *end = shelf + atlas->shelf_count;
    while (shelf < end && (shelf->height < height || shelf->height > shelf_height * 3 / 2 ||
                           shelf->used + width > side)) {
        shelf++;
    }
    if (shelf == end) {
        int top = atlas->shelf_count > 0 ? end[-1].top + end[-1].height : 0;
        if (atlas->shelf_count == MAX_SHELVES ||
            top + shelf_height > pixman_image_get_height(atlas->image) || width > side) {
            return (struct box){0};
        }
        *shelf = (struct shelf){top, shelf_height};
        atlas->shelf_count++;
    }
    shelf->used += width;
    return (struct box){shelf->used - width, shelf->top, shelf->used, shelf->top + height};
}

static bool draw(struct glyph_atlas *atlas, struct glyph_key key, struct bitmap *bitmap)
{
    struct glyph_picture picture =
        font_draw(key.glyph, key.em_width, key.em_height, (float)key.shift / GLYPH_SHIFTS);
    *bitmap = (struct bitmap){0};
    if (box_is_empty(picture.place)) {
        return true;
    }
    enum rotation turn = rotation_sum(key.turn, atlas->rotation);
    struct box turned = box_turned(picture.place, 0, 0, turn);
    struct box room = take_room(atlas, box_width(turned), box_height(turned));
    if (box_is_empty(room)) {
        return false;
    }
    struct pixels drawn = {picture.pixels, box_width(picture.place), box_height(picture.place), 1,
                           picture.pitch};
    pixels_copy_turned(pixels_within(pixels_of(atlas->image), room), drawn, turn);
    *bitmap = (struct bitmap){NULL,
                              atlas->image,
                              room.left,
                              room.top,
                              box_turned(picture.place, 0, 0, key.turn),
                              ++atlas->serial};
    return true;
}

const struct bitmap *glyph_atlas_get(struct glyph_atlas *atlas, struct glyph_key key)
{
    uint32_t mixed =
        key.glyph + key.em_width * 7919U + (key.turn * GLYPH_SHIFTS + key.shift) * 104729U;
    uint32_t slot = (mixed * 0x9e3779b9U >> 16) % GLYPH_SLOTS;
    for (; atlas->slots[slot] != 0; slot = (slot + 1) % GLYPH_SLOTS) {
        struct atlas_glyph *known = &atlas->glyphs[atlas->slots[slot] - 1];
        if (memcmp(&known->key, &key, sizeof key) == 0) {
            return &known->bitmap;
        }
    }
    struct atlas_glyph *added = &atlas->glyphs[atlas->glyph_count];
    if (atlas->glyph_count == COUNT_OF(atlas->glyphs) || !draw(atlas, key, &added->bitmap)) {
        atlas->overflowed = true;
        return NULL;
    }
    added->key = key;
    atlas->slots[slot] = (uint16_t)++atlas->glyph_count;
    return &added->bitmap;
}
