#include "stamp_cache.h"

#include "font.h"
#include "sprite_stamp.h"

#include <flipcade/base/memory.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

// What pixman and the allocator add to each stamp, roughly.
#define STAMP_OVERHEAD 400
#define LEAST_BUDGET (4 << 20)

struct cached_stamp {
    struct stamp_key key;
    struct stamp stamp;
    struct cached_stamp *next;
    uint32_t last_frame;
};

static int64_t bytes_of(const struct cached_stamp *entry)
{
    return STAMP_OVERHEAD + box_area(entry->stamp.extent) * (entry->key.art ? 4 : 1);
}

static int64_t budget(const struct stamp_cache *cache)
{
    return max_int(3 * cache->viewport.width * cache->viewport.height, LEAST_BUDGET);
}

static void forget_unused_for(struct stamp_cache *cache, uint32_t frames)
{
    for (int i = 0; i < STAMP_BUCKETS; i++) {
        for (struct cached_stamp **link = &cache->buckets[i]; *link;) {
            struct cached_stamp *entry = *link;
            if (cache->frame - entry->last_frame < frames) {
                link = &entry->next;
                continue;
            }
            *link = entry->next;
            cache->bytes -= bytes_of(entry);
            if (entry->stamp.image) {
                pixman_image_unref(entry->stamp.image);
            }
            free(entry);
        }
    }
}

// What one frame or one game needs is kept even past the budget, with room for a pause menu.
static void allow_for_present_stamps(struct stamp_cache *cache)
{
    int64_t wanted = cache->bytes + budget(cache) / 8;
    cache->limit = wanted > budget(cache) ? wanted : budget(cache);
}

static void make_room(struct stamp_cache *cache, int64_t needed)
{
    int64_t target = budget(cache) * 3 / 4 - needed;
    for (uint32_t frames = 4096; frames > 0 && cache->bytes > target; frames /= 4) {
        forget_unused_for(cache, frames);
    }
    malloc_trim(0);
    allow_for_present_stamps(cache);
}

bool stamp_cache_init(struct stamp_cache *cache, const char *art_folder, const char *font_path,
                      struct error *error)
{
    *cache = (struct stamp_cache){.art = art_library_create(art_folder, error)};
    return cache->art && font_open(font_path, error);
}

void stamp_cache_finish(struct stamp_cache *cache)
{
    forget_unused_for(cache, 0);
    art_library_destroy(cache->art);
}

void stamp_cache_set_viewport(struct stamp_cache *cache, const struct viewport *viewport)
{
    forget_unused_for(cache, 0);
    cache->viewport = *viewport;
    allow_for_present_stamps(cache);
}

static struct stamp glyph_stamp(const struct stamp_key *key, enum rotation rotation)
{
    struct glyph_picture picture = font_draw(key->frame, key->width, key->height);
    struct stamp stamp = stamp_cut(picture.pixels, PIXMAN_a8, picture.pitch, picture.place,
                                   rotation_sum(rotation, key->angle));
    stamp.extent = box_turned(stamp.extent, 0, 0, key->angle);
    return stamp;
}

static struct stamp make_stamp(struct stamp_cache *cache, const struct stamp_key *key)
{
    if (!key->art) {
        return glyph_stamp(key, cache->viewport.rotation);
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

static struct cached_stamp *find(struct stamp_cache *cache, const struct stamp_key *key)
{
    struct cached_stamp *entry = *bucket_of(cache, key);
    while (entry && memcmp(&entry->key, key, sizeof *key) != 0) {
        entry = entry->next;
    }
    return entry;
}

static struct cached_stamp *add(struct stamp_cache *cache, const struct stamp_key *key)
{
    // While a stamp is being made, its sheet and its untrimmed self are in memory too.
    int64_t needed = (int64_t)3 * 4 * key->width * key->height;
    if (cache->bytes + needed > cache->limit) {
        make_room(cache, needed);
    }
    struct cached_stamp **bucket = bucket_of(cache, key);
    struct cached_stamp *entry = allocate(sizeof *entry);
    *entry = (struct cached_stamp){*key, make_stamp(cache, key), *bucket, cache->frame};
    entry->stamp.serial = ++cache->serial;
    *bucket = entry;
    cache->bytes += bytes_of(entry);
    return entry;
}

// Unpacking a sheet costs far more than scaling it, and an animation will want the other frames.
static void add_other_frames(struct stamp_cache *cache, struct stamp_key key)
{
    for (key.frame = 0; (int)key.frame < key.art->frames; key.frame++) {
        if (!find(cache, &key)) {
            add(cache, &key)->last_frame--; // Not in use yet, so it may go if room is short.
        }
    }
}

const struct stamp *stamp_cache_get(struct stamp_cache *cache, const struct stamp_key *key)
{
    struct cached_stamp *entry = find(cache, key);
    if (!entry) {
        entry = add(cache, key);
        if (key->art && !cache->rehearsing) {
            add_other_frames(cache, *key);
        }
    }
    entry->last_frame = cache->frame;
    return &entry->stamp;
}

void stamp_cache_end(struct stamp_cache *cache)
{
    if (cache->rehearsing) {
        make_room(cache, 0);
    }
    art_library_rest(cache->art);
    cache->rehearsing = false;
    cache->frame++;
}
