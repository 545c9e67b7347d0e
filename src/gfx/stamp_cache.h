// Makes each stamp once, and forgets those that have fallen out of use.
#pragma once

#include "art_library.h"
#include "font.h"

#include <flipcade/gfx/viewport.h>

#define STAMP_BUCKETS 4096

struct stamp_cache {
    struct art_library *art;
    struct font *font;
    struct viewport viewport;

    struct cached_stamp *buckets[STAMP_BUCKETS];
    uint32_t serial, frame, rehearsal;
    bool rehearsing;
    int64_t fresh_bytes; // Made since the last sweep.
};

bool stamp_cache_init(struct stamp_cache *cache, const char *art_folder, const char *font_path,
                      struct error *error);
void stamp_cache_finish(struct stamp_cache *cache);

// Empties the cache.
void stamp_cache_set_viewport(struct stamp_cache *cache, const struct viewport *viewport);

// A stamp lasts until the end of the frame or rehearsal that asked for it. A rehearsed one is kept
// until the next rehearsal ends.
void stamp_cache_begin_rehearsal(struct stamp_cache *cache);
const struct stamp *stamp_cache_get(struct stamp_cache *cache, const struct stamp_key *key);
void stamp_cache_end(struct stamp_cache *cache);
