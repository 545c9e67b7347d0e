// The rules of Food Chain. Every pond of ours has a corridor from column 17 to 23 of row 10.
#include "games/maze/rules/arena/food_chain.h"
#include "pool.h"

#include "unit.h"

static struct pool *pool;

// An empty pond, in which every fish rests in its corner.
static struct arena *still_pond(void)
{
    struct arena *arena = pool_open(&pool, &maze_food_chain, SEAT(0));
    memset(arena->glimmers, 0, sizeof arena->glimmers);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        arena->fish[seat].hero.mover.heading = fish_tile(&arena->fish[seat]).y == 1 ? UP : DOWN;
    }
    return arena;
}

static struct arena *meet(int first, int first_belly, int second, int second_belly)
{
    struct arena *arena = still_pond();
    put_fish(arena, first, 18, 10, RIGHT);
    put_fish(arena, second, 22, 10, LEFT);
    arena->fish[first].belly = first_belly;
    arena->fish[second].belly = second_belly;
    return arena;
}

TEST(bigger_eats_smaller_from_any_seat_and_the_leader_pays_double)
{
    for (int i = 0; i < 2 * MAX_PLAYERS; i++) {
        int eater = i % MAX_PLAYERS;
        int eaten = (eater + 1) % MAX_PLAYERS;
        bool leads = i >= MAX_PLAYERS;
        struct arena *arena = meet(eater, 15, eaten, 14);
        struct fish *leader = &arena->fish[leads ? eaten : (eater + 2) % MAX_PLAYERS];
        leader->score = leader->round_score = 1;
        pool_run(pool, 20);
        assert_int_equal(arena->fish[eater].score, leads ? 80 : 40);
        assert_int_equal(arena->fish[eaten].state, FISH_CAUGHT);
        pool_run(pool, SECONDS(2));
        assert_int_equal(arena->fish[eaten].state, FISH_SWIMMING);
        assert_int_equal(arena->fish[eaten].belly, 0);
        assert_false(fish_can_be_caught(&arena->fish[eaten]));
    }
}

TEST(equals_bounce_apart_even_against_their_sticks)
{
    struct arena *arena = meet(0, 15, 1, 39);
    pool->held[0] = HELD_RIGHT;
    pool->held[1] = HELD_LEFT;
    pool_run(pool, 20);
    assert_int_equal(arena->fish[0].hero.mover.heading, LEFT);
    assert_int_equal(arena->fish[1].hero.mover.heading, RIGHT);
    assert_int_equal(arena->fish[0].score + arena->fish[1].score, 0);
}

TEST(equals_on_the_same_spot_can_still_steer_apart)
{
    struct arena *arena = meet(0, 0, 1, 0);
    put_fish(arena, 1, 18, 10, RIGHT);
    pool_run(pool, 2);
    pool->held[0] = HELD_LEFT;
    pool_run(pool, 20);
    assert_false(arena_touch(arena, arena->fish[0].hero.mover.at, arena->fish[1].hero.mover.at));
}

TEST(fish_that_reach_a_glimmer_together_each_get_it_and_it_regrows)
{
    struct arena *arena = pool_open(&pool, &maze_food_chain, SEAT(0));
    struct spot tile = {1, 4};
    put_fish(arena, 0, tile.x, tile.y, UP);
    put_fish(arena, 3, tile.x, tile.y, DOWN);
    pool_run(pool, 1);
    assert_int_equal(arena->fish[0].score, 1);
    assert_int_equal(arena->fish[3].score, 1);
    pool_run(pool, SECONDS(10) - 7);
    assert_false(arena_has_glimmer(arena, tile));
    pool_run(pool, 7);
    assert_true(arena_has_glimmer(arena, tile));
}

TEST(a_dash_takes_a_fresh_press_and_five_glimmers_and_can_shrink_a_fish)
{
    struct arena *arena = still_pond();
    struct fish *fish = &arena->fish[0];
    fish->belly = 16;
    assert_int_equal(food_chain_speed(arena, fish), 92);
    pool->held[0] = HELD_FIRE;
    pool_run(pool, 1);
    assert_int_equal(food_chain_speed(arena, fish), 150);
    pool_run(pool, 60);
    assert_int_equal(fish->belly, 11);
    assert_int_equal(food_chain_speed(arena, fish), 100);

    fish->belly = 4;
    fish->fire_held = false;
    pool_run(pool, 1);
    assert_int_equal(food_chain_speed(arena, fish), 100);
}

TEST(the_big_glimmer_comes_after_20_seconds_and_outranks_everything)
{
    struct arena *arena = still_pond();
    pool_run(pool, SECONDS(20) - 1);
    assert_false(arena_has_glimmer(arena, arena->maze.doorstep));
    pool_run(pool, 2);
    put_fish(arena, 0, 20, 10, RIGHT);
    put_fish(arena, 1, 23, 10, LEFT);
    arena->fish[1].belly = arena->edition.large_belly;
    put_hunter(arena, 21, 10, LEFT);
    pool_run(pool, 30);
    assert_int_equal(arena->fish[0].fish_eaten, 1);
    assert_int_not_equal(arena->hunters[0].state, HUNTER_ROAMING);
    pool_run(pool, SECONDS(5));
    assert_int_equal(arena->fish[0].mighty_ticks, 0);
}

static void end_round_with(struct arena *arena, const int scores[MAX_PLAYERS])
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        arena->fish[seat].score = arena->fish[seat].round_score = scores[seat];
    }
    arena->clock = 1;
    pool_run(pool, 1 + ROUND_OVER_TICKS + ARENA_READY_TICKS);
}

TEST(tied_leaders_both_win_a_round_and_two_rounds_take_the_match)
{
    struct arena *arena = still_pond();
    assert_int_equal(maze_food_chain.status(&pool->state).final_ticks, 0);
    end_round_with(arena, (int[]){50, 10, 50, 0});
    struct game_status status = maze_food_chain.status(&pool->state);
    assert_int_equal(status.final_ticks, arena->edition.round_ticks);
    assert_int_equal(status.winners, 0);
    assert_int_equal(status.levels[0], 2);
    assert_int_equal(status.rivals, 1); // A person has won a round.
    end_round_with(arena, (int[]){10, 10, 70, 70});
    status = maze_food_chain.status(&pool->state);
    assert_int_equal(status.winners, SEAT(2));
    assert_true(status.over);
    assert_int_equal(status.open_seats, 0);
}

TEST(a_newcomer_takes_over_a_computer_with_its_points_and_is_safe)
{
    struct arena *arena = meet(0, 40, 2, 0);
    arena->fish[2].score = 33;
    assert_int_equal(maze_food_chain.status(&pool->state).computers, SEAT(1) | SEAT(2) | SEAT(3));
    pool->held[2] = HELD_JOIN;
    pool_run(pool, 30);
    struct game_status status = maze_food_chain.status(&pool->state);
    assert_int_equal(status.computers, SEAT(1) | SEAT(3));
    assert_int_equal(status.players, SEAT(0) | SEAT(2));
    assert_int_equal(status.scores[2], 33);
    assert_int_equal(arena->fish[2].state, FISH_SWIMMING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bigger_eats_smaller_from_any_seat_and_the_leader_pays_double),
        cmocka_unit_test(equals_bounce_apart_even_against_their_sticks),
        cmocka_unit_test(equals_on_the_same_spot_can_still_steer_apart),
        cmocka_unit_test(fish_that_reach_a_glimmer_together_each_get_it_and_it_regrows),
        cmocka_unit_test(a_dash_takes_a_fresh_press_and_five_glimmers_and_can_shrink_a_fish),
        cmocka_unit_test(the_big_glimmer_comes_after_20_seconds_and_outranks_everything),
        cmocka_unit_test(tied_leaders_both_win_a_round_and_two_rounds_take_the_match),
        cmocka_unit_test(a_newcomer_takes_over_a_computer_with_its_points_and_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
