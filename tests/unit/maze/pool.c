// The test bench of Rush, Shoal and Food Chain.
#include "pool.h"

#include "games/maze/rules/arena/shrimps.h"

#include "unit.h"

struct pool *pool_start(const struct mode_code *mode, struct game_options options,
                        const struct game_content *content)
{
    static struct pool pool;
    memset(&pool, 0, sizeof pool);
    pool.mode = mode;
    struct error error;
    if (!mode->start(&pool.state, &options, content, &error)) {
        fail_test("%s", error.text);
    }
    return &pool;
}

struct arena *pool_open(struct pool **pool, const struct mode_code *mode, seat_set seats)
{
    struct game_options options = usual_options();
    options.seats = seats;
    *pool = pool_start(mode, options, shipped_content(mode));
    pool_run(*pool, ARENA_READY_TICKS);
    (*pool)->state.arena.hunter_count = 0;
    return &(*pool)->state.arena;
}

void pool_tick(struct pool *pool, const struct game_input *input)
{
    pool->output = (struct game_output){0};
    pool->mode->tick(&pool->state, input, &pool->output);
}

void pool_run(struct pool *pool, int ticks)
{
    struct game_input input = {0};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        input.players[seat].held = pool->held[seat];
    }
    for (int i = 0; i < ticks; i++) {
        pool_tick(pool, &input);
    }
}

void pool_autoplay(struct pool *pool, enum skill skill)
{
    struct game_input input = {0};
    pool->mode->autopilot(&pool->state, &pool->pilot, (enum skill[]){skill, skill, skill, skill},
                          &input);
    pool_tick(pool, &input);
}

const struct happening *happened(const struct arena *arena, enum happening_kind kind)
{
    for (int i = 0; i < arena->happenings.count; i++) {
        if (arena->happenings.list[i].kind == kind) {
            return &arena->happenings.list[i];
        }
    }
    return NULL;
}

void put_fish(struct arena *arena, int seat, int x, int y, enum direction heading)
{
    arena_put_fish(arena, seat, centre_of((struct spot){x, y}), heading);
    shrimps_extend_wake(&arena->fish[seat]);
}

struct hunter *put_hunter(struct arena *arena, int x, int y, enum direction heading)
{
    struct hunter *hunter = &arena->hunters[arena->hunter_count++];
    *hunter = (struct hunter){{centre_of((struct spot){x, y}), heading}, HUNTER_ROAMING};
    return hunter;
}
