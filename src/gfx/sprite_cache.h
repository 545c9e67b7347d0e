// The frame thread's side of the sprites: finds a bitmap, asks the worker for one that is missing,
// and gives up the longest unused when they outgrow a budget set by the screen. It never allocates.
#pragma once

#include "sprite_worker.h"

#include <flipcade/gfx/viewport.h>

#define SPRITE_BUCKETS 4096

struct sprite_cache {
    struct sprite_worker worker;
    struct sprite_screen screen;
    struct cached_sprite *buckets[SPRITE_BUCKETS];
    int next_free; // Where to start looking for a free place in the table.
    uint32_t frame;
    bool has_grown, has_news; // Since the last sprite_cache_settle().
    int64_t limit;            // In bytes.
};

// Gives up every bitmap, so no mark may be painted until it has been placed again.
void sprite_cache_set_viewport(struct sprite_cache *cache, const struct viewport *viewport);

// NULL until the bitmap has been made. It is asked for if need be, with its other frames.
struct cached_sprite *sprite_cache_get(struct sprite_cache *cache, const struct sprite_key *key);

// Asks for a bitmap that is not on the screen yet.
void sprite_cache_expect(struct sprite_cache *cache, const struct sprite_key *key);
// After those calls: all else goes, and what has been expected stays for as long as its game is
// shown, even if it is over the budget.
void sprite_cache_keep_expected(struct sprite_cache *cache);

static inline void sprite_cache_touch(const struct sprite_cache *cache,
                                      struct cached_sprite *sprite)
{
    sprite->last_frame = cache->frame;
}

// Ends a frame: makes room, if the cache has grown, and sets the worker going. A sprite that was
// got, expected or touched in this frame is never given up.
void sprite_cache_settle(struct sprite_cache *cache);
