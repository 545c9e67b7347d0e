// A cache of the backdrop's tiles. When it is full, a hand goes round the kept tiles and reuses the
// first that has not been needed lately.
#include "backdrop.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define TILE_WIDTH 64
#define TILE_HEIGHT 32
#define KEPT_PERCENT 22
// Enough for the whole of a 720x576 screen.
#define LEAST_KEPT 220
// A tile that was needed within this many frames is not reused.
#define RECENT_FRAMES 4
// pixman paints into no taller image.
#define MOST_KEPT (INT16_MAX / TILE_HEIGHT)
#define NOT_KEPT (-1)
#define BLACK 0xff000000U

void backdrop_finish(struct backdrop *backdrop)
{
    if (backdrop->pool.image) {
        target_finish(&backdrop->pool);
    }
    free(backdrop->kept);
    free(backdrop->slots);
    free(backdrop->visible);
}

void backdrop_set_screen(struct backdrop *backdrop, struct box screen)
{
    backdrop_finish(backdrop);
    backdrop->screen = screen;
    backdrop->columns = (screen.right + TILE_WIDTH - 1) / TILE_WIDTH;
    int places = backdrop->columns * ((screen.bottom + TILE_HEIGHT - 1) / TILE_HEIGHT);
    backdrop->slots = allocate(places * sizeof *backdrop->slots);
    for (int i = 0; i < places; i++) {
        backdrop->slots[i] = NOT_KEPT;
    }
    backdrop->kept_count =
        min_int(clamp_int(places * KEPT_PERCENT / 100, LEAST_KEPT, MOST_KEPT), places);
    backdrop->kept = allocate(backdrop->kept_count * sizeof *backdrop->kept);
    for (int i = 0; i < backdrop->kept_count; i++) {
        backdrop->kept[i].place = NOT_KEPT;
    }
    backdrop->next_to_reuse = 0;
    backdrop->pool = target_create(TILE_WIDTH, TILE_HEIGHT * backdrop->kept_count);
    backdrop->visible =
        allocate(sizeof(struct mark *) * SCENE_BACKDROPS * backdrop->layers[0]->capacity);
}

static void paint(struct backdrop *backdrop, const struct target *target, struct box area)
{
    struct mark_choice all = {backdrop->visible};
    for (int layer = 0; layer < SCENE_BACKDROPS; layer++) {
        marks_choose(&all, backdrop->layers[layer], area);
    }
    int first = all.count - 1; // The last mark that covers the area hides those before it.
    while (first >= 0 && !mark_covers(all.marks[first], area)) {
        first--;
    }
    if (first < 0) {
        first = 0;
        for (int y = area.top; y < area.bottom; y++) {
            wmemset((wchar_t *)target_pixel(target, area.left, y), (wchar_t)BLACK, box_width(area));
        }
    }
    painter_paint(backdrop->painter, target,
                  (struct mark_choice){all.marks + first, all.count - first}, area);
}

// The columns and rows of the tiles that an area touches.
static struct box tiles_under(struct box area)
{
    return (struct box){area.left / TILE_WIDTH, area.top / TILE_HEIGHT,
                        (area.right - 1) / TILE_WIDTH + 1, (area.bottom - 1) / TILE_HEIGHT + 1};
}

static struct box tile_box(int column, int row)
{
    return box_moved((struct box){0, 0, TILE_WIDTH, TILE_HEIGHT}, column * TILE_WIDTH,
                     row * TILE_HEIGHT);
}

// The pool, placed so that a slot lies on the tile's box.
static struct target tile_in(const struct backdrop *backdrop, int slot, struct box box)
{
    return (struct target){backdrop->pool.image, backdrop->pool.pixels, box.left,
                           box.top - slot * TILE_HEIGHT};
}

static void forget(struct backdrop *backdrop, int slot)
{
    struct kept_tile *tile = &backdrop->kept[slot];
    if (tile->place != NOT_KEPT) {
        backdrop->slots[tile->place] = NOT_KEPT;
        tile->place = NOT_KEPT;
    }
}

void backdrop_repaint(struct backdrop *backdrop, struct box area)
{
    struct box tiles = tiles_under(area);
    for (int row = tiles.top; row < tiles.bottom; row++) {
        for (int column = tiles.left; column < tiles.right; column++) {
            int slot = backdrop->slots[row * backdrop->columns + column];
            struct box box = tile_box(column, row);
            if (slot != NOT_KEPT && box_contains(area, box)) {
                forget(backdrop, slot);
            } else if (slot != NOT_KEPT) {
                struct target tile = tile_in(backdrop, slot, box);
                paint(backdrop, &tile, box_intersection(box, area));
            }
        }
    }
}

// NOT_KEPT if all have been needed lately, as in a frame that repaints the whole screen.
static int take_slot(struct backdrop *backdrop)
{
    const int most_tries = 32;
    for (int tries = 0; tries < most_tries; tries++) {
        int slot = backdrop->next_to_reuse;
        const struct kept_tile *tile = &backdrop->kept[slot];
        backdrop->next_to_reuse = (slot + 1) % backdrop->kept_count;
        if (tile->place == NOT_KEPT || backdrop->frame - tile->last_frame > RECENT_FRAMES) {
            forget(backdrop, slot);
            return slot;
        }
    }
    return NOT_KEPT;
}

// Returns the tile's slot, after painting it if there is room to keep it.
static int fetch(struct backdrop *backdrop, int column, int row)
{
    int place = row * backdrop->columns + column;
    int slot = backdrop->slots[place];
    if (slot == NOT_KEPT) {
        slot = take_slot(backdrop);
        if (slot == NOT_KEPT) {
            return slot;
        }
        struct box box = tile_box(column, row);
        struct target tile = tile_in(backdrop, slot, box);
        paint(backdrop, &tile, box_intersection(box, backdrop->screen));
        backdrop->slots[place] = (int16_t)slot;
    }
    backdrop->kept[slot] = (struct kept_tile){place, backdrop->frame};
    return slot;
}

static INLINED void copy_lines(const struct target *to, const struct target *from, struct box part,
                               int lines)
{
    pixel_group *row = (pixel_group *)target_pixel(to, part.left, part.top);
    const pixel_group *kept = (const pixel_group *)target_pixel(from, part.left, part.top);
    const size_t stride = to->pixels.pitch / sizeof *row;
    for (int y = part.top; y < part.bottom; y++, row += stride, kept += TILE_WIDTH / GROUP) {
        for (int i = 0; i < lines * LINE_PIXELS / GROUP; i++) {
            row[i] = kept[i];
        }
    }
}

// A row is so short that a loop along it would cost as much as the copying. With a constant length
// the compiler makes none.
static INLINED void copy(const struct target *to, const struct target *from, struct box part)
{
    _Static_assert(TILE_WIDTH == 4 * LINE_PIXELS, "each length needs a branch");
    if (box_width(part) <= LINE_PIXELS) {
        copy_lines(to, from, part, 1);
    } else if (box_width(part) <= 2 * LINE_PIXELS) {
        copy_lines(to, from, part, 2);
    } else if (box_width(part) <= 3 * LINE_PIXELS) {
        copy_lines(to, from, part, 3);
    } else {
        copy_lines(to, from, part, 4);
    }
}

WITH_WIDE_VECTORS void backdrop_copy(struct backdrop *backdrop, const struct target *target,
                                     struct box area)
{
    struct box tiles = tiles_under(area);
    for (int row = tiles.top; row < tiles.bottom; row++) {
        for (int column = tiles.left; column < tiles.right; column++) {
            int slot = fetch(backdrop, column, row);
            struct box box = tile_box(column, row);
            if (slot != NOT_KEPT) {
                struct target tile = tile_in(backdrop, slot, box);
                copy(target, &tile, box_intersection(box, area));
            } else {
                paint(backdrop, target, box_intersection(box, area));
            }
        }
    }
}

void backdrop_end_frame(struct backdrop *backdrop)
{
    backdrop->frame++;
}
