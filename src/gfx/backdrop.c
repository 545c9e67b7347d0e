// A cache of the backdrop's tiles. When it is full, a hand goes round the kept tiles and reuses the
// first that has not been needed lately.
#include "backdrop.h"

#include <flipcade/base/memory.h>
#include <stdlib.h>
#include <string.h>

#define TILE_WIDTH 64
#define TILE_HEIGHT 32
#define KEPT_PERCENT 22
// Enough for the whole of a 720x576 screen.
#define LEAST_KEPT 220
// A tile that was needed within this many frames is not reused.
#define RECENT_FRAMES 4
#define BLACK 0xff000000U

void backdrop_finish(struct backdrop *backdrop)
{
    for (int i = 0; i < backdrop->kept_count; i++) {
        pixman_image_unref(backdrop->kept[i].target.image);
    }
    free(backdrop->kept);
    free(backdrop->tiles);
    free(backdrop->visible);
}

void backdrop_set_screen(struct backdrop *backdrop, struct box screen)
{
    backdrop_finish(backdrop);
    backdrop->screen = screen;
    backdrop->columns = (screen.right + TILE_WIDTH - 1) / TILE_WIDTH;
    int places = backdrop->columns * ((screen.bottom + TILE_HEIGHT - 1) / TILE_HEIGHT);
    backdrop->tiles = allocate(places * sizeof(struct kept_tile *));
    backdrop->kept_count = min_int(max_int(places * KEPT_PERCENT / 100, LEAST_KEPT), places);
    backdrop->kept = allocate(backdrop->kept_count * sizeof *backdrop->kept);
    backdrop->next_to_reuse = 0;
    for (int i = 0; i < backdrop->kept_count; i++) {
        backdrop->kept[i].target = target_create(TILE_WIDTH, TILE_HEIGHT);
    }
    backdrop->visible =
        allocate(sizeof(struct mark *) * SCENE_BACKDROPS * backdrop->layers[0]->capacity);
}

// Lists the marks that touch the area, from the last one that covers it. Returns their number.
static int find_visible(struct backdrop *backdrop, struct box area)
{
    int count = 0;
    for (int layer = 0; layer < SCENE_BACKDROPS; layer++) {
        const struct mark_list *list = backdrop->layers[layer];
        for (int i = 0; i < list->count; i++) {
            const struct mark *mark = &list->marks[i];
            if (box_is_empty(box_intersection(list->run_boxes[i / MARKS_IN_RUN], area))) {
                i += MARKS_IN_RUN - 1;
            } else if (!box_is_empty(box_intersection(mark->look.box, area))) {
                count = mark_covers(mark, area) ? 0 : count;
                backdrop->visible[count++] = mark;
            }
        }
    }
    return count;
}

static void paint(struct backdrop *backdrop, const struct target *target, struct box area)
{
    int count = find_visible(backdrop, area);
    if (count == 0 || !mark_covers(backdrop->visible[0], area)) {
        for (int y = area.top; y < area.bottom; y++) {
            wmemset((wchar_t *)target_pixel(target, area.left, y), (wchar_t)BLACK, box_width(area));
        }
    }
    for (int i = 0; i < count; i++) {
        painter_paint_mark(backdrop->painter, target, backdrop->visible[i], area);
    }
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

static void forget(struct kept_tile *tile)
{
    if (tile->place) {
        *tile->place = NULL;
        tile->place = NULL;
    }
}

void backdrop_repaint(struct backdrop *backdrop, struct box area)
{
    struct box tiles = tiles_under(area);
    for (int row = tiles.top; row < tiles.bottom; row++) {
        for (int column = tiles.left; column < tiles.right; column++) {
            struct kept_tile *tile = backdrop->tiles[row * backdrop->columns + column];
            struct box box = tile_box(column, row);
            if (tile && box_contains(area, box)) {
                forget(tile);
            } else if (tile) {
                paint(backdrop, &tile->target, box_intersection(box, area));
            }
        }
    }
}

// NULL if all have been needed lately, as in a frame that repaints the whole screen.
static struct kept_tile *take_tile(struct backdrop *backdrop)
{
    const int most_tries = 32;
    for (int tries = 0; tries < most_tries; tries++) {
        struct kept_tile *tile = &backdrop->kept[backdrop->next_to_reuse];
        backdrop->next_to_reuse = (backdrop->next_to_reuse + 1) % backdrop->kept_count;
        if (!tile->place || backdrop->frame - tile->last_frame > RECENT_FRAMES) {
            forget(tile);
            return tile;
        }
    }
    return NULL;
}

// Returns the tile, after painting it if there is room to keep it.
static struct kept_tile *fetch(struct backdrop *backdrop, int column, int row)
{
    struct kept_tile **place = &backdrop->tiles[row * backdrop->columns + column];
    if (!*place && (*place = take_tile(backdrop))) {
        struct box box = tile_box(column, row);
        (*place)->place = place;
        (*place)->target.left = box.left;
        (*place)->target.top = box.top;
        paint(backdrop, &(*place)->target, box_intersection(box, backdrop->screen));
    }
    if (*place) {
        (*place)->last_frame = backdrop->frame;
    }
    return *place;
}

// The rows are short, so whole groups are copied, and no call is made. What spills to the right is
// in the spare pixels, or is overwritten by the next tile.
static WITH_WIDE_VECTORS void copy(const struct target *to, const struct target *from,
                                   struct box part)
{
    uint32_t *row = target_pixel(to, part.left, part.top);
    const uint32_t *kept = target_pixel(from, part.left, part.top);
    const size_t stride = to->pixels.pitch / sizeof *row;
    const size_t kept_stride = from->pixels.pitch / sizeof *kept;
    for (int y = part.top; y < part.bottom; y++, row += stride, kept += kept_stride) {
        for (int x = 0; x < box_width(part); x += GROUP) {
            pixel_group group;
            memcpy(&group, kept + x, sizeof group);
            memcpy(row + x, &group, sizeof group);
        }
    }
}

void backdrop_copy(struct backdrop *backdrop, const struct target *target, struct box area)
{
    struct box tiles = tiles_under(area);
    for (int row = tiles.top; row < tiles.bottom; row++) {
        for (int column = tiles.left; column < tiles.right; column++) {
            struct kept_tile *tile = fetch(backdrop, column, row);
            struct box part = box_intersection(tile_box(column, row), area);
            if (tile) {
                copy(target, &tile->target, part);
            } else {
                paint(backdrop, target, part);
            }
        }
    }
}

void backdrop_end_frame(struct backdrop *backdrop)
{
    backdrop->frame++;
}
