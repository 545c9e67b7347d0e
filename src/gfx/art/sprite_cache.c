// A hash table over the worker's sprites, with eviction by age.
#include "sprite_cache.h"

#include "packed_sprite.h"

#include <string.h>

// What the table and the allocator add to each bitmap. It also keeps the table from filling.
#define BITMAP_OVERHEAD 400
// Spare room is a byte for each pixel of the screen, and no less than this.
#define LEAST_SPARE_ROOM (2 << 20)
#define OLDEST_AGE 4096

static int64_t spare_room(const struct sprite_cache *cache)
{
    struct size screen = cache->screen.size;
    return max_int(screen.width * screen.height, LEAST_SPARE_ROOM);
}

static int64_t bytes_of(const struct cached_sprite *sprite)
{
    if (sprite->state != SPRITE_READY) {
        return BITMAP_OVERHEAD + sprite_bitmap_estimate(&sprite->key, &sprite->screen);
    }
    if (sprite->bitmap.packed) {
        return BITMAP_OVERHEAD + (int64_t)sprite->bitmap.packed->bytes;
    }
    struct pixels pixels =
        sprite->bitmap.image ? pixels_of(sprite->bitmap.image) : (struct pixels){0};
    return BITMAP_OVERHEAD + (int64_t)pixels.pitch * pixels.height;
}

// Fails while the worker is making it.
static bool discard(struct cached_sprite *sprite)
{
    enum sprite_state state = sprite->state;
    return state != SPRITE_MAKING &&
           atomic_compare_exchange_strong(&sprite->state, &state, SPRITE_DISCARDED);
}

// Gives up sprites that have been unused for `age` frames or more, until `excess` bytes are freed.
// Returns the bytes freed.
static int64_t evict(struct sprite_cache *cache, uint32_t age, int64_t excess)
{
    int64_t freed = 0;
    for (int i = 0; i < SPRITE_BUCKETS && freed < excess; i++) {
        for (struct cached_sprite **link = &cache->buckets[i]; *link;) {
            struct cached_sprite *sprite = *link;
            int64_t bytes = bytes_of(sprite);
            if (cache->frame - sprite->last_frame >= age && discard(sprite)) {
                *link = sprite->next;
                freed += bytes;
            } else {
                link = &sprite->next;
            }
        }
    }
    return freed;
}

void sprite_cache_set_viewport(struct sprite_cache *cache, const struct viewport *viewport)
{
    evict(cache, 0, INT64_MAX);
    cache->screen =
        (struct sprite_screen){{box_width(viewport->upright), box_height(viewport->upright)},
                               viewport->rotation,
                               viewport->scale.x / viewport->scale.y};
    cache->has_news = true;
}

static struct cached_sprite **bucket_of(struct sprite_cache *cache, const struct sprite_key *key)
{
    uint32_t mixed = (uint32_t)(uintptr_t)key->art + key->tint + key->frame * 7919U +
                     key->width * 104729U + key->angle * 1299709U;
    return &cache->buckets[(mixed * 0x9e3779b9U >> 16) % SPRITE_BUCKETS];
}

// The one that was being made when the viewport changed is still in the table, for the old screen.
static bool is_for_screen(const struct cached_sprite *sprite, const struct sprite_screen *screen)
{
    return sprite->screen.rotation == screen->rotation &&
           sprite->screen.stretch == screen->stretch &&
           sprite->screen.size.width == screen->size.width &&
           sprite->screen.size.height == screen->size.height;
}

static struct cached_sprite *find(struct sprite_cache *cache, const struct sprite_key *key)
{
    struct cached_sprite *sprite = *bucket_of(cache, key);
    while (sprite && (memcmp(&sprite->key, key, sizeof *key) != 0 ||
                      !is_for_screen(sprite, &cache->screen))) {
        sprite = sprite->next;
    }
    return sprite;
}

// NULL if the table is full.
static struct cached_sprite *add(struct sprite_cache *cache, const struct sprite_key *key)
{
    struct sprite_worker *worker = &cache->worker;
    cache->has_grown = cache->has_news = true;
    while (cache->next_free < MAX_SPRITES &&
           worker->sprites[cache->next_free].state != SPRITE_FREE) {
        cache->next_free++;
    }
    if (cache->next_free == MAX_SPRITES) {
        return NULL;
    }
    struct cached_sprite *sprite = &worker->sprites[cache->next_free];
    struct cached_sprite **bucket = bucket_of(cache, key);
    sprite->key = *key;
    sprite->screen = cache->screen;
    sprite->last_frame = cache->frame;
    sprite->is_rehearsed = false;
    sprite->next = *bucket;
    *bucket = sprite;
    sprite->state = SPRITE_WANTED;
    cache->bytes_asked += bytes_of(sprite);
    worker->used = max_int(worker->used, cache->next_free + 1);
    return sprite;
}

// An animation will soon want its other frames, and their picture is being decoded anyway.
static void expect_other_frames(struct sprite_cache *cache, struct sprite_key key)
{
    for (key.frame = 0; (int)key.frame < key.art->frames; key.frame++) {
        if (!find(cache, &key)) {
            add(cache, &key);
        }
    }
}

static struct cached_sprite **last_of_kind(struct sprite_cache *cache, const struct sprite_key *key)
{
    uint32_t mixed = (uint32_t)(uintptr_t)key->art + key->tint + key->width * 104729U;
    return &cache->last_shown[(mixed * 0x9e3779b9U >> 16) % COUNT_OF(cache->last_shown)];
}

struct cached_sprite *sprite_cache_stand_in(struct sprite_cache *cache,
                                            const struct sprite_key *key)
{
    struct cached_sprite *other = *last_of_kind(cache, key);
    if (key->tile || !other || other->state != SPRITE_READY || other->key.tile ||
        other->key.art != key->art || other->key.tint != key->tint ||
        other->key.width != key->width || other->key.height != key->height ||
        !is_for_screen(other, &cache->screen)) {
        return NULL;
    }
    sprite_cache_touch(cache, other);
    return other;
}

struct cached_sprite *sprite_cache_get(struct sprite_cache *cache, const struct sprite_key *key)
{
    struct cached_sprite *sprite = find(cache, key);
    if (!sprite) {
        sprite = add(cache, key);
        expect_other_frames(cache, *key);
    }
    if (!sprite) {
        return NULL;
    }
    sprite_cache_touch(cache, sprite);
    enum sprite_state state = sprite->state;
    if (state == SPRITE_WANTED) {
        cache->has_news |= atomic_compare_exchange_strong(&sprite->state, &state, SPRITE_URGENT);
    }
    if (state != SPRITE_READY) {
        return NULL;
    }
    *last_of_kind(cache, key) = sprite;
    return sprite;
}

void sprite_cache_expect(struct sprite_cache *cache, const struct sprite_key *key)
{
    struct cached_sprite *sprite = find(cache, key);
    sprite = sprite ? sprite : add(cache, key);
    if (sprite) {
        sprite->is_rehearsed = true;
        sprite_cache_touch(cache, sprite);
    }
}

void sprite_cache_begin_rehearsal(struct sprite_cache *cache)
{
    for (int i = 0; i < cache->worker.used; i++) {
        cache->worker.sprites[i].is_rehearsed = false;
    }
    cache->is_rehearsing = cache->has_grown = cache->has_news = true;
}

struct census {
    int64_t all, shown, shown_and_rehearsed; // Bytes.
};

static struct census take_census(const struct sprite_cache *cache)
{
    struct census census = {0};
    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        for (const struct cached_sprite *sprite = cache->buckets[i]; sprite;
             sprite = sprite->next) {
            int64_t bytes = bytes_of(sprite);
            bool is_shown = sprite->last_frame == cache->frame;
            census.all += bytes;
            census.shown += is_shown ? bytes : 0;
            census.shown_and_rehearsed += is_shown && sprite->is_rehearsed ? bytes : 0;
        }
    }
    return census;
}

// What is on the screen stays, and so does all that was rehearsed while its game is there. Beside
// them there is some room for the moving things that come and go, or they would be made again and
// again, and would flicker. A new screen needs none of what the last one left.
static void make_room(struct sprite_cache *cache)
{
    struct census census = take_census(cache);
    if (census.shown_and_rehearsed > census.shown / 4) {
        for (int i = 0; i < cache->worker.used; i++) {
            if (cache->worker.sprites[i].is_rehearsed) {
                sprite_cache_touch(cache, &cache->worker.sprites[i]);
            }
        }
        census = take_census(cache);
    }
    bool is_new_screen = cache->is_rehearsing || cache->bytes_asked > spare_room(cache) / 2;
    bool is_full = cache->next_free == MAX_SPRITES;
    int64_t limit = is_new_screen || is_full ? 0 : census.shown + spare_room(cache);
    for (uint32_t age = OLDEST_AGE; age > 0 && census.all > limit; age /= 2) {
        census.all -= evict(cache, age, census.all - limit);
    }
}

void sprite_cache_settle(struct sprite_cache *cache)
{
    if (cache->has_grown) {
        make_room(cache);
        cache->next_free = 0;
    }
    if (cache->has_news) {
        sprite_worker_call(&cache->worker, cache->screen.size);
    }
    cache->is_rehearsing = cache->has_grown = cache->has_news = false;
    cache->bytes_asked = 0;
    cache->frame++;
}
