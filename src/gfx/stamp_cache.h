// Makes each stamp once, and forgets the longest unused when they outgrow a budget set by the
// screen.
#pragma once

#include "art_library.h"
#include "stamp.h"

#include <flipcade/gfx/viewport.h>

#define STAMP_BUCKETS 4096

struct stamp_cache {
    struct art_library *art;
    struct viewport viewport;

    struct cached_stamp *buckets[STAMP_BUCKETS];
    uint32_t serial, frame;
    bool rehearsing;
    int64_t bytes, limit;
};

bool stamp_cache_init(struct stamp_cache *cache, const char *art_folder, const char *font_path,
                      struct error *error);
void stamp_cache_finish(struct stamp_cache *cache);

// Empties the cache.
void stamp_cache_set_viewport(struct stamp_cache *cache, const struct viewport *viewport);

// A stamp lasts at least until stamp_cache_end(), which closes a frame or a rehearsal.
const struct stamp *stamp_cache_get(struct stamp_cache *cache, const struct stamp_key *key);
void stamp_cache_end(struct stamp_cache *cache);
