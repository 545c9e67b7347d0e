// What all three modes do with their fish.
#include "arena.h"

#include <stdlib.h>

#define REACH 5 // Pixels.
#define FREEZE_TICKS 4

seat_set arena_seats(const struct arena *arena)
{
    return arena->mode == MODE_FOOD_CHAIN ? FIRST_SEATS(MAX_PLAYERS) : arena->people;
}

int arena_team_score(const struct arena *arena)
{
    int score = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        score += arena->fish[seat].score;
    }
    return score;
}

void arena_note(struct arena *arena, struct happening happening)
{
    if (happening.seat != NO_SEAT) {
        struct fish *fish = &arena->fish[happening.seat];
        fish->score = min_int(fish->score + happening.points, MAX_SCORE / MAX_PLAYERS);
        fish->round_score = min_int(fish->round_score + happening.points, fish->score);
        if (arena->mode == MODE_FOOD_CHAIN && arena->edition.best_rounds_count &&
            happening.points > 0) {
            fish->score = fish->best_rounds[0] + max_int(fish->best_rounds[1], fish->round_score);
        }
    }
    happenings_add(&arena->happenings, happening);
}

void arena_note_meal(struct arena *arena, struct happening happening)
{
    arena->freeze_ticks = max_int(arena->freeze_ticks, FREEZE_TICKS);
    arena_note(arena, happening);
}

void arena_put_fish(struct arena *arena, int seat, struct spot at, enum direction heading)
{
    struct fish *fish = &arena->fish[seat];
    fish->hero = (struct hero){.mover = {at, heading}, .wanted = NO_DIRECTION};
    fish->state = FISH_SWIMMING;
    fish->timer = 0;
}

bool arena_move_fish(struct arena *arena, int seat, int speed)
{
    return maze_hero_advance(&arena->fish[seat].hero, &arena->maze, arena_paced(arena, speed));
}

bool arena_within(const struct arena *arena, struct spot a, struct spot b, int pixels)
{
    int across = abs(a.x - b.x);
    return abs(a.y - b.y) <= pixels &&
           (across <= pixels || across >= arena->maze.columns * TILE_SIZE - pixels);
}

bool arena_touch(const struct arena *arena, struct spot a, struct spot b)
{
    return arena_within(arena, a, b, REACH);
}

struct spot nearest_path(const struct maze *maze, struct spot from)
{
    struct spot nearest = maze->start;
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        if (maze_is_path(maze, tile) &&
            squared_distance(tile, from) < squared_distance(nearest, from)) {
            nearest = tile;
        }
    }
    return nearest;
}
