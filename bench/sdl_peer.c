// SDL is given every advantage: textures already scaled and tinted, a target in calloc memory,
// which it draws into faster than its own, and the better of two ways to draw the backdrop.
#include "sdl_peer.h"

#include "gfx/painter.h"

#include <SDL.h>
#include <flipcade/base/log.h>
#include <flipcade/base/memory.h>

#define ATTEMPTS 2
#define MAX_COPIES (SCENE_BACKDROP_ITEMS + SCENE_FOREGROUND_ITEMS + 2 * SCENE_TEXT_BYTES)

struct copy {
    SDL_Texture *texture;
    SDL_Rect place;
    bool shared; // With an earlier copy, which owns the texture.
    struct mark_look look;
};

struct copy_list {
    struct copy copies[MAX_COPIES];
    int count;
};

struct sdl_peer {
    struct box screen;
    struct stamp_cache cache;
    struct painter painter;
    struct mark_list marks;
    SDL_Surface *target;
    SDL_Renderer *renderer;
    struct copy_list pieces, flattened, foreground;
};

struct sdl_peer *sdl_peer_create(const struct viewport *viewport)
{
    struct sdl_peer *peer = allocate(sizeof *peer);
    struct error error;
    if (!stamp_cache_init(&peer->cache, ASSET_DIR "/art", FONT_PATH, &error)) {
        log_error("%s", error.text);
        exit(EXIT_FAILURE);
    }
    stamp_cache_set_viewport(&peer->cache, viewport);
    painter_init(&peer->painter, viewport);
    mark_list_init(&peer->marks, MAX_COPIES);
    peer->screen = (struct box){0, 0, viewport->width, viewport->height};
    peer->target = SDL_CreateRGBSurfaceWithFormatFrom(allocate(box_area(peer->screen) * 4),
                                                      viewport->width, viewport->height, 32,
                                                      viewport->width * 4, SDL_PIXELFORMAT_RGB888);
    peer->renderer = SDL_CreateSoftwareRenderer(peer->target);
    return peer;
}

void sdl_peer_destroy(struct sdl_peer *peer)
{
    SDL_DestroyRenderer(peer->renderer);
    free(peer->target->pixels);
    SDL_FreeSurface(peer->target);
    mark_list_finish(&peer->marks);
    painter_finish(&peer->painter);
    stamp_cache_finish(&peer->cache);
    free(peer);
}

// SDL blends straight alpha. Returns whether there is anything to blend.
static bool unpremultiply(uint8_t *bgra, int64_t pixels)
{
    bool translucent = false;
    for (uint8_t *pixel = bgra; pixel < bgra + 4 * pixels; pixel += 4) {
        translucent |= pixel[3] != 255;
        for (int channel = 0; channel < 3 && pixel[3] % 255 != 0; channel++) {
            pixel[channel] = min_int(pixel[channel] * 255 / pixel[3], 255);
        }
    }
    return translucent;
}

static SDL_Texture *texture_of(struct sdl_peer *peer, const struct mark_list *marks, struct box box,
                               bool on_black)
{
    int width = box_width(box);
    pixman_image_t *image =
        pixman_image_create_bits(PIXMAN_a8r8g8b8, width, box_height(box), NULL, 0);
    painter_paint(&peer->painter, (struct sheet){image, box.left, box.top}, marks, box);
    uint8_t *pixels = (uint8_t *)pixman_image_get_data(image);
    bool blends = !on_black && unpremultiply(pixels, box_area(box));

    SDL_Texture *texture = SDL_CreateTexture(
        peer->renderer, blends ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888,
        SDL_TEXTUREACCESS_STREAMING, width, box_height(box));
    SDL_UpdateTexture(texture, NULL, pixels, width * 4);
    SDL_SetTextureBlendMode(texture, blends ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    pixman_image_unref(image);
    return texture;
}

static SDL_Rect rect_of(struct box box)
{
    return (SDL_Rect){box.left, box.top, box_width(box), box_height(box)};
}

static struct box moved_by(struct box box, int x, int y)
{
    return (struct box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static void list_marks(struct sdl_peer *peer, struct copy_list *list)
{
    for (int i = 0; i < peer->marks.count; i++) {
        struct mark *mark = &peer->marks.marks[i];
        struct box box = mark->look.box;
        struct copy copy = {.place = rect_of(box), .look = mark->look};
        copy.look.box = moved_by(box, -box.left, -box.top);
        copy.look.whole = moved_by(mark->look.whole, -box.left, -box.top);
        for (int other = 0; other < i && !copy.shared; other++) {
            copy.shared = memcmp(&list->copies[other].look, &copy.look, sizeof copy.look) == 0;
            copy.texture = list->copies[other].texture;
        }
        if (!copy.shared) {
            copy.texture =
                texture_of(peer, &(struct mark_list){.marks = mark, .count = 1}, box, false);
        }
        list->copies[list->count++] = copy;
    }
}

static void release(struct copy_list *list)
{
    for (int i = 0; i < list->count; i++) {
        if (!list->copies[i].shared) {
            SDL_DestroyTexture(list->copies[i].texture);
        }
    }
    list->count = 0;
}

static void draw_list(struct sdl_peer *peer, const struct copy_list *list)
{
    for (int i = 0; i < list->count; i++) {
        SDL_RenderCopy(peer->renderer, list->copies[i].texture, NULL, &list->copies[i].place);
    }
}

static nanos time_frame(struct sdl_peer *peer, const struct copy_list *backdrop,
                        struct surface screen)
{
    nanos began = processor_time();
    if (backdrop == &peer->pieces) {
        SDL_RenderClear(peer->renderer);
    }
    draw_list(peer, backdrop);
    draw_list(peer, &peer->foreground);
    SDL_RenderPresent(peer->renderer);
    memcpy(screen.pixels, peer->target->pixels, (size_t)screen.pitch * screen.height);
    return processor_time() - began;
}

nanos sdl_peer_draw(struct sdl_peer *peer, const struct scene *scene, struct surface screen)
{
    peer->marks.count = 0;
    for (int i = 0; i < SCENE_BACKDROPS; i++) {
        marks_place(&peer->marks, &scene->backdrops[i], &peer->cache);
    }
    list_marks(peer, &peer->pieces);
    peer->flattened.copies[peer->flattened.count++] =
        (struct copy){texture_of(peer, &peer->marks, peer->screen, true), rect_of(peer->screen)};
    peer->marks.count = 0;
    marks_place(&peer->marks, &scene->foreground, &peer->cache);
    list_marks(peer, &peer->foreground);
    stamp_cache_end(&peer->cache);

    nanos best = INT64_MAX;
    for (int attempt = 0; attempt < 2 * ATTEMPTS; attempt++) {
        const struct copy_list *backdrop = attempt < ATTEMPTS ? &peer->pieces : &peer->flattened;
        best = min_nanos(best, time_frame(peer, backdrop, screen));
    }
    release(&peer->pieces);
    release(&peer->flattened);
    release(&peer->foreground);
    return best;
}
