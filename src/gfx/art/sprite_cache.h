// The frame thread's side of the sprites: finds a bitmap, asks the worker for one that is missing,
// and gives up the longest unused when there are too many. It never allocates.
#pragma once

#include "gfx/render/viewport.h"
#include "sprite_worker.h"

#define SPRITE_BUCKETS 4096

struct sprite_cache {
    struct sprite_worker worker;
    struct sprite_screen screen;
    struct cached_sprite *buckets[SPRITE_BUCKETS];
    struct cached_sprite *last_shown[512]; // By picture, size and tint. They may have gone since.
    int next_free;                         // Where to start looking for a free place in the table.
    uint32_t frame;

    // Since the last sprite_cache_settle().
    bool is_rehearsing, has_grown, has_news;
    int64_t bytes_asked;
};

// Gives up every bitmap, so no mark may be painted until it has been placed again.
void sprite_cache_set_viewport(struct sprite_cache *cache, const struct viewport *viewport);

// NULL until the bitmap has been made. It is asked for if need be, with its other frames.
struct cached_sprite *sprite_cache_get(struct sprite_cache *cache, const struct sprite_key *key);

// Another frame or angle of the same sprite, to show meanwhile so that it does not blink. Or NULL.
struct cached_sprite *sprite_cache_stand_in(struct sprite_cache *cache,
                                            const struct sprite_key *key);

// A rehearsal asks for the bitmaps that a game will need, and ends the claim of the game before.
void sprite_cache_begin_rehearsal(struct sprite_cache *cache);
void sprite_cache_expect(struct sprite_cache *cache, const struct sprite_key *key);

static inline void sprite_cache_touch(const struct sprite_cache *cache,
                                      struct cached_sprite *sprite)
{
    sprite->last_frame = cache->frame;
}

// Ends a frame: makes room, if the cache has grown, and sets the worker going. A sprite that was
// got, expected or touched in this frame is never given up.
void sprite_cache_settle(struct sprite_cache *cache);
