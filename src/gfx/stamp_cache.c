#include "stamp_cache.h"

#include "sprite_stamp.h"

#include <flipcade/base/memory.h>
#include <stdlib.h>
#include <string.h>

// Long enough to keep every frame of a slow animation.
#define IDLE_FRAMES 240
// What pixman and the allocator add to each stamp, roughly.
#define STAMP_OVERHEAD 400

struct cached_stamp {
    struct stamp_key key;
    struct stamp stamp;
    struct cached_stamp *next;
    uint32_t last_frame, rehearsal;
};

static void sweep(struct stamp_cache *cache, bool everything)
{
    for (int i = 0; i < STAMP_BUCKETS; i++) {
        for (struct cached_stamp **link = &cache->buckets[i]; *link;) {
            struct cached_stamp *entry = *link;
            if (!everything && (entry->rehearsal == cache->rehearsal ||
                                cache->frame - entry->last_frame < IDLE_FRAMES)) {
                link = &entry->next;
                continue;
            }
            *link = entry->next;
            if (entry->stamp.image) {
                pixman_image_unref(entry->stamp.image);
            }
            free(entry);
        }
    }
    cache->fresh_bytes = 0;
}

bool stamp_cache_init(struct stamp_cache *cache, const char *art_folder, const char *font_path,
                      struct error *error)
{
    *cache = (struct stamp_cache){.rehearsal = 1};
    cache->art = art_library_create(art_folder, error);
    cache->font = cache->art ? font_create(font_path, error) : NULL;
    return cache->font != NULL;
}

void stamp_cache_finish(struct stamp_cache *cache)
{
    sweep(cache, true);
    font_destroy(cache->font);
    art_library_destroy(cache->art);
}

void stamp_cache_set_viewport(struct stamp_cache *cache, const struct viewport *viewport)
{
    sweep(cache, true);
    cache->viewport = *viewport;
}

void stamp_cache_begin_rehearsal(struct stamp_cache *cache)
{
    cache->rehearsal++;
    cache->rehearsing = true;
}

static struct stamp make_stamp(struct stamp_cache *cache, const struct stamp_key *key)
{
    if (!key->art) {
        return font_stamp(cache->font, key, cache->viewport.rotation);
    }
    pixman_image_t *sheet = art_library_unpack(cache->art, key->art->name);
    return sheet ? sprite_stamp(sheet, key, &cache->viewport) : (struct stamp){0};
}

static struct cached_stamp **bucket_of(struct stamp_cache *cache, const struct stamp_key *key)
{
    uint32_t mixed = (uint32_t)(uintptr_t)key->art + key->tint + key->frame * 7919U +
                     key->width * 104729U + key->angle * 1299709U;
    return &cache->buckets[(mixed * 0x9e3779b9U >> 16) % STAMP_BUCKETS];
}

const struct stamp *stamp_cache_get(struct stamp_cache *cache, const struct stamp_key *key)
{
    struct cached_stamp **bucket = bucket_of(cache, key);
    struct cached_stamp *entry = *bucket;
    while (entry && memcmp(&entry->key, key, sizeof *key) != 0) {
        entry = entry->next;
    }
    if (!entry) {
        entry = allocate(sizeof *entry);
        *entry = (struct cached_stamp){*key, make_stamp(cache, key), *bucket};
        entry->stamp.serial = ++cache->serial;
        *bucket = entry;
        cache->fresh_bytes += STAMP_OVERHEAD + box_area(entry->stamp.extent) * (key->art ? 4 : 1);
    }
    entry->last_frame = cache->frame;
    if (cache->rehearsing) {
        entry->rehearsal = cache->rehearsal;
    }
    return &entry->stamp;
}

void stamp_cache_end(struct stamp_cache *cache)
{
    // Sweeping after a quarter of a screenful keeps the cache in proportion to the screen.
    if (cache->fresh_bytes > (int64_t)cache->viewport.width * cache->viewport.height) {
        sweep(cache, false);
    }
    art_library_rest(cache->art);
    cache->rehearsing = false;
    cache->frame++;
}
