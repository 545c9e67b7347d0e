// Draws our scenes with SDL2's software renderer, to compare the cost.
//
// SDL is given every advantage: textures already scaled and tinted, a target in calloc memory,
// which it draws into faster than its own, and the better of two ways to draw the backdrop.
#include "sdl_peer.h"

#include "base/log.h"
#include "base/memory.h"
#include "gfx/render/painter.h"
#include "median.h"

#include <SDL.h>

#define MAX_COPIES 16384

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
    struct art_library *library;
    struct bitmaps bitmaps;
    struct painter painter;
    struct mark_list marks;
    const struct mark *chosen[MAX_COPIES];
    SDL_Surface *target;
    SDL_Renderer *renderer;
    struct copy_list pieces, flattened, foreground;
};

struct sdl_peer *sdl_peer_create(const struct viewport *viewport)
{
    struct sdl_peer *peer = allocate(sizeof *peer);
    struct error error;
    peer->library = art_library_create(ASSET_DIR "/art", &error);
    if (!peer->library ||
        !sprite_worker_start(&peer->bitmaps.sprites.worker, peer->library, &error)) {
        log_error("%s", error.text);
        exit(EXIT_FAILURE);
    }
    peer->bitmaps.viewport = *viewport;
    sprite_cache_set_viewport(&peer->bitmaps.sprites, viewport);
    glyph_atlas_set_viewport(&peer->bitmaps.glyphs, viewport);
    painter_init(&peer->painter, viewport);
    mark_list_init(&peer->marks, MAX_COPIES - SCENE_TEXT_BYTES);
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
    sprite_worker_stop(&peer->bitmaps.sprites.worker);
    glyph_atlas_finish(&peer->bitmaps.glyphs);
    art_library_destroy(peer->library);
    free(peer);
}

// SDL blends straight alpha.
static void unpremultiply(uint8_t *bgra, int64_t pixels)
{
    for (uint8_t *pixel = bgra; pixel < bgra + 4 * pixels; pixel += 4) {
        for (int channel = 0; channel < 3 && pixel[3] % 255 != 0; channel++) {
            pixel[channel] = min_int(pixel[channel] * 255 / pixel[3], 255);
        }
    }
}

static SDL_Texture *texture_of(struct sdl_peer *peer, struct mark_choice marks, struct box box,
                               bool on_black)
{
    int width = box_width(box);
    struct target target = target_create(width, box_height(box));
    struct pixels pixels = target.pixels;
    target.left = box.left;
    target.top = box.top;
    memset(pixels.first, 0, (size_t)pixels.pitch * pixels.height);
    painter_paint(&peer->painter, &target, marks, box);
    unpremultiply(pixels.first, on_black ? 0 : (int64_t)pixels.width * pixels.height);
    bool blends = !on_black && !pixels_are_opaque(pixels);

    SDL_Texture *texture = SDL_CreateTexture(
        peer->renderer, blends ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888,
        SDL_TEXTUREACCESS_STREAMING, width, box_height(box));
    SDL_UpdateTexture(texture, NULL, pixels.first, pixels.pitch);
    SDL_SetTextureBlendMode(texture, blends ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    target_finish(&target);
    return texture;
}

static SDL_Rect rect_of(struct box box)
{
    return (SDL_Rect){box.left, box.top, box_width(box), box_height(box)};
}

static void list_marks(struct sdl_peer *peer, struct copy_list *list)
{
    for (int i = 0; i < peer->marks.count; i++) {
        const struct mark *mark = &peer->marks.marks[i];
        struct box box = mark->look.box;
        struct copy copy = {.place = rect_of(box), .look = mark->look};
        copy.look.box = box_moved(box, -box.left, -box.top);
        copy.look.whole = box_moved(mark->look.whole, -box.left, -box.top);
        for (int other = 0; other < i && !copy.shared; other++) {
            copy.shared = memcmp(&list->copies[other].look, &copy.look, sizeof copy.look) == 0;
            copy.texture = list->copies[other].texture;
        }
        if (!copy.shared) {
            copy.texture = texture_of(peer, (struct mark_choice){&mark, 1}, box, false);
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

static void prepare_bitmaps(struct sdl_peer *peer, const struct scene *scene)
{
    struct sprite_cache *sprites = &peer->bitmaps.sprites;
    for (int i = 0; i < SCENE_BACKDROPS; i++) {
        marks_expect(&scene->backdrops[i], &peer->bitmaps);
    }
    marks_expect(&scene->foreground, &peer->bitmaps);
    sprite_cache_settle(sprites);
    sprite_worker_finish_work(&sprites->worker);
    glyph_atlas_clear(&peer->bitmaps.glyphs);
}

nanos sdl_peer_draw(struct sdl_peer *peer, const struct scene *scene, struct surface screen)
{
    prepare_bitmaps(peer, scene);
    peer->marks.count = 0;
    for (int i = 0; i < SCENE_BACKDROPS; i++) {
        marks_place(&peer->marks, &scene->backdrops[i], &peer->bitmaps);
    }
    list_marks(peer, &peer->pieces);
    struct mark_choice backdrop = {peer->chosen};
    marks_choose(&backdrop, &peer->marks, peer->screen);
    peer->flattened.copies[peer->flattened.count++] =
        (struct copy){texture_of(peer, backdrop, peer->screen, true), rect_of(peer->screen)};
    peer->marks.count = 0;
    marks_place(&peer->marks, &scene->foreground, &peer->bitmaps);
    list_marks(peer, &peer->foreground);

    nanos by_pieces[ATTEMPTS];
    nanos flattened[ATTEMPTS];
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        by_pieces[attempt] = time_frame(peer, &peer->pieces, screen);
    }
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        flattened[attempt] = time_frame(peer, &peer->flattened, screen);
    }
    release(&peer->pieces);
    release(&peer->flattened);
    release(&peer->foreground);
    return min_nanos(median_of(by_pieces), median_of(flattened));
}
