// A shrimp has no will of its own. It moves along the wake of its fish, and stops a fixed distance
// behind the one in front, so a line is like a snake's tail. In a fright the lines stand still.
#include "shrimps.h"

#include <string.h>

// Distances along a wake.
#define TILE_ALONG (TILE_SIZE * STRIDE)
#define HEAD_GAP (20 * STRIDE)

#define CATCHING_UP 40 // How much faster than its fish a shrimp can be.

void shrimps_extend_wake(struct fish *fish)
{
    struct wake *wake = &fish->wake;
    wake->x[wake->length % WAKE_TILES] = fish_tile(fish).x;
    wake->y[wake->length % WAKE_TILES] = fish_tile(fish).y;
    wake->length++;
}

// The furthest that the head of a fish's line may go.
static int32_t head_limit(const struct fish *fish)
{
    const struct mover *mover = &fish->hero.mover;
    return (fish->wake.length - 1) * TILE_ALONG +
           mover_past_centre(mover, mover->heading) * STRIDE + mover->progress - HEAD_GAP;
}

// The start of what is still in the ring.
static int32_t oldest_place(const struct wake *wake)
{
    return max_int(wake->length - WAKE_TILES + 2, 0) * TILE_ALONG;
}

bool shrimps_wake(struct arena *arena, int seat, struct spot bed)
{
    if (arena->shrimp_count == MAX_SHRIMPS) {
        return false;
    }
    const struct fish *fish = &arena->fish[seat];
    int32_t along = head_limit(fish);
    for (int i = 0; i < arena->shrimp_count; i++) {
        along = arena->shrimps[i].seat == seat ? arena->shrimps[i].along - SHRIMP_SPACING : along;
    }
    arena->shrimps[arena->shrimp_count++] = (struct shrimp){
        .seat = seat, .along = max_int(along, oldest_place(&fish->wake)), .bed = bed};
    return true;
}

void shrimps_advance(struct arena *arena)
{
    int32_t limits[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        limits[seat] = head_limit(&arena->fish[seat]);
    }
    int most = arena->fright_ticks > 0 ? 0 : (arena->speed + CATCHING_UP) * SUBSTEPS;
    for (int i = 0; i < arena->shrimp_count; i++) {
        struct shrimp *shrimp = &arena->shrimps[i];
        shrimp->age++;
        shrimp->moved = clamp_int(limits[shrimp->seat] - shrimp->along, 0, most);
        shrimp->along =
            max_int(shrimp->along + shrimp->moved, oldest_place(&arena->fish[shrimp->seat].wake));
        limits[shrimp->seat] = shrimp->along - SHRIMP_SPACING;
    }
}

void shrimps_remove(struct arena *arena, int index)
{
    arena->shrimp_count--;
    memmove(&arena->shrimps[index], &arena->shrimps[index + 1],
            (arena->shrimp_count - index) * sizeof *arena->shrimps);
}

void shrimps_disperse(struct arena *arena, int seat)
{
    for (int i = arena->shrimp_count - 1; i >= 0; i--) {
        if (arena->shrimps[i].seat == seat) {
            shrimps_remove(arena, i);
        }
    }
}

struct mover shrimp_mover(const struct arena *arena, int seat, int32_t along)
{
    const struct wake *wake = &arena->fish[seat].wake;
    int index = along / TILE_ALONG;
    struct spot from = wake_tile(wake, index);
    struct spot to = wake_tile(wake, index + 1);
    struct mover mover = {centre_of(from), NO_DIRECTION};
    for (enum direction way = UP; way < NO_DIRECTION; way++) {
        if (same_spot(maze_beside(&arena->maze, from, way), to)) {
            int pixels = along % TILE_ALONG / STRIDE;
            mover.heading = way;
            mover.progress = along % STRIDE;
            mover_shift(&mover, &arena->maze,
                        (struct spot){step_of(way).x * pixels, step_of(way).y * pixels});
        }
    }
    return mover; // With no heading where a new wall pushed the fish aside.
}
