// Finds the shortest way with a search that spreads from the fish, which does not turn round.
#include "leads.h"

#include "wings.h"

#define NEAR_STEPS 4

struct search {
    uint8_t came_by[MAX_ROWS][MAX_COLUMNS]; // A direction plus one; 0 until the tile is reached.
    struct spot goal;
    int steps_to_food, steps_to_goal; // Food may be of a lead. -1 for none.
};

static bool is_of_a_lead(const struct arena *arena, struct spot tile)
{
    uint64_t row = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        row |= arena->fish[seat].lead[tile.y];
    }
    return row >> tile.x & 1;
}

static void search_from(const struct arena *arena, const struct fish *fish, struct search *search)
{
    struct {
        uint8_t x, y;
        uint16_t steps;
    } queue[MAX_ROWS * MAX_COLUMNS];
    struct spot start = fish_tile(fish);
    *search = (struct search){.steps_to_food = -1, .steps_to_goal = -1};
    search->came_by[start.y][start.x] = fish->hero.mover.heading + 1;
    queue[0].x = start.x;
    queue[0].y = start.y;
    queue[0].steps = 0;
    for (int next = 0, end = 1; next < end; next++) {
        struct spot tile = {queue[next].x, queue[next].y};
        bool is_treasure = wing_has_treasure(arena, side_of(tile)) &&
                           same_spot(tile, arena->wings[side_of(tile)].trail_end);
        if (is_treasure || arena_has_glimmer(arena, tile)) {
            search->steps_to_food =
                search->steps_to_food < 0 ? queue[next].steps : search->steps_to_food;
            if (is_treasure || !is_of_a_lead(arena, tile) || search->steps_to_food <= NEAR_STEPS) {
                search->goal = tile;
                search->steps_to_goal = queue[next].steps;
                return;
            }
        }
        for (enum direction way = UP; way < NO_DIRECTION; way++) {
            struct spot beside = maze_beside(&arena->maze, tile, way);
            bool turns_round = next == 0 && way == opposite(fish->hero.mover.heading);
            if (maze_leads(&arena->maze, tile, way) && !turns_round &&
                search->came_by[beside.y][beside.x] == 0) {
                search->came_by[beside.y][beside.x] = way + 1;
                queue[end].x = beside.x;
                queue[end].y = beside.y;
                queue[end++].steps = queue[next].steps + 1;
            }
        }
    }
}

static void take_up(struct arena *arena, struct fish *fish)
{
    for (int y = 0; y < arena->maze.rows; y++) {
        arena->glimmers[y] &= ~fish->lead[y];
        fish->lead[y] = 0;
    }
}

void leads_follow(struct arena *arena, int seat)
{
    struct fish *fish = &arena->fish[seat];
    struct search search;
    search_from(arena, fish, &search);
    if (search.steps_to_food <= NEAR_STEPS || search.steps_to_goal < 0) {
        return;
    }
    take_up(arena, fish);
    struct spot tile = search.goal;
    for (int steps = search.steps_to_goal - 1; steps > 0; steps--) {
        tile = maze_beside(&arena->maze, tile, opposite(search.came_by[tile.y][tile.x] - 1));
        if (steps % 2 == 0 && !arena_has_glimmer(arena, tile)) {
            arena_put_glimmer(arena, tile, false);
            fish->lead[tile.y] |= UINT64_C(1) << tile.x;
        }
    }
}

bool leads_give_up(struct arena *arena, struct spot tile)
{
    bool was_led = is_of_a_lead(arena, tile);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        arena->fish[seat].lead[tile.y] &= ~(UINT64_C(1) << tile.x);
    }
    return was_led;
}

void leads_clear(struct arena *arena)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        take_up(arena, &arena->fish[seat]);
    }
}
