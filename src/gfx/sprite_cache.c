// A hash table over the worker's sprites, with eviction by age.
#include "sprite_cache.h"

#include "packed_sprite.h"

#include <math.h>
#include <string.h>

// What the table and the allocator add to each bitmap. It also keeps the table from filling.
#define BITMAP_OVERHEAD 400
#define BUDGET_BYTES_A_PIXEL 2
#define LEAST_BUDGET (4 << 20)
#define OLDEST_AGE 4096

static int64_t budget(const struct sprite_cache *cache)
{
    struct size screen = cache->screen.size;
    return max_int(BUDGET_BYTES_A_PIXEL * screen.width * screen.height, LEAST_BUDGET);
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

// Gives up the sprites that have been unused for `age` frames or more, until `excess` bytes are
// freed. Returns the bytes of all that remain.
static int64_t evict(struct sprite_cache *cache, uint32_t age, int64_t excess)
{
    int64_t remaining = 0;
    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        for (struct cached_sprite **link = &cache->buckets[i]; *link;) {
            struct cached_sprite *sprite = *link;
            int64_t bytes = bytes_of(sprite);
            if (excess > 0 && cache->frame - sprite->last_frame >= age && discard(sprite)) {
                *link = sprite->next;
                excess -= bytes;
            } else {
                link = &sprite->next;
                remaining += bytes;
            }
        }
    }
    return remaining;
}

// The oldest go first. Returns the bytes that remain.
static int64_t shrink_to(struct sprite_cache *cache, int64_t limit)
{
    int64_t bytes = evict(cache, 0, 0);
    for (uint32_t age = OLDEST_AGE; age > 0 && bytes > limit; age /= 8) {
        bytes = evict(cache, age, bytes - limit);
    }
    return bytes;
}

void sprite_cache_set_viewport(struct sprite_cache *cache, const struct viewport *viewport)
{
    evict(cache, 0, INT64_MAX);
    cache->screen =
        (struct sprite_screen){{box_width(viewport->upright), box_height(viewport->upright)},
                               viewport->rotation,
                               viewport->scale.x / viewport->scale.y};
    cache->limit = budget(cache);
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
    worker->used = max_int(worker->used, cache->next_free + 1);
    return sprite;
}

// An animation will soon want its other frames, and their picture is being decoded anyway.
static void expect_other_frames(struct sprite_cache *cache, struct sprite_key key)
{
    for (key.frame = 0; (int)key.frame < key.art->frames; key.frame++) {
        struct cached_sprite *other = find(cache, &key) ? NULL : add(cache, &key);
        if (other) {
            other->last_frame--; // Not in use yet, so it may go if room is short.
        }
    }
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
    return state == SPRITE_READY ? sprite : NULL;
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

void sprite_cache_keep_expected(struct sprite_cache *cache)
{
    cache->has_grown = cache->has_news = true;
    cache->limit = 0;
}

// A game is on the screen while most of what is there was rehearsed.
static bool is_game_shown(const struct sprite_cache *cache)
{
    int64_t balance = 0;
    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        for (const struct cached_sprite *sprite = cache->buckets[i]; sprite;
             sprite = sprite->next) {
            if (sprite->last_frame == cache->frame) {
                balance += sprite->is_rehearsed ? bytes_of(sprite) : -bytes_of(sprite);
            }
        }
    }
    return balance > 0;
}

void sprite_cache_settle(struct sprite_cache *cache)
{
    if (cache->has_grown) {
        if (cache->limit > budget(cache) && !is_game_shown(cache)) {
            cache->limit = budget(cache);
        }
        bool is_full = cache->next_free == MAX_SPRITES;
        int64_t bytes = shrink_to(cache, is_full ? 0 : cache->limit);
        if (cache->limit == 0) {
            // A game's sprites stay, with room beside them for a menu.
            cache->limit =
                (int64_t)fmax((double)budget(cache), (double)(bytes + budget(cache) / 8));
        }
        cache->next_free = 0;
    }
    if (cache->has_news) {
        sprite_worker_call(&cache->worker, cache->screen.size);
    }
    cache->has_grown = cache->has_news = false;
    cache->frame++;
}
