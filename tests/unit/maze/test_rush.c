// The rules of Rush and Shoal. Row 16 of the spine is a corridor from column 21 to column 30.
#include "games/maze/rules/arena/rush.h"
#include "games/maze/rules/arena/shoal.h"
#include "games/maze/rules/arena/shrimps.h"
#include "games/maze/rules/arena/wings.h"
#include "pool.h"

#include "unit.h"

static struct pool *pool;

static const struct happening *play_until(enum happening_kind kind)
{
    const struct arena *arena = &pool->state.arena;
    do {
        assert_int_equal(arena->phase, ARENA_PLAY);
        pool_autoplay(pool, SKILL_DEMO);
    } while (!happened(arena, kind));
    return happened(arena, kind);
}

static const struct happening *wait_for(enum happening_kind kind, int most_ticks)
{
    for (int tick = 0; tick < most_ticks; tick++) {
        pool_run(pool, 1);
        if (happened(&pool->state.arena, kind)) {
            return happened(&pool->state.arena, kind);
        }
    }
    fail_test("happening %d did not come in %d ticks", kind, most_ticks);
    return NULL;
}

static void remove_glimmers(struct arena *arena)
{
    memset(arena->glimmers, 0, sizeof arena->glimmers);
}

TEST(trails_grow_with_the_shoal)
{
    for (int fish = 1; fish <= MAX_PLAYERS; fish++) {
        struct game_options options = usual_options();
        options.seats = FIRST_SEATS(fish);
        const struct mode_code *mode = fish == 1 ? &maze_rush : &maze_shoal;
        const struct arena *arena = &pool_start(mode, options, shipped_content(mode))->state.arena;
        assert_int_equal(arena->wings[SIDE_LEFT].glimmers_left, 35 + 15 * fish);
        assert_int_equal(arena->wings[SIDE_RIGHT].glimmers_left, 35 + 15 * fish);
        assert_int_equal(arena->hunter_count, 3 + fish);
    }
}

TEST(clearing_a_wing_offers_a_treasure_that_renews_it)
{
    struct arena *arena = pool_open(&pool, &maze_rush, SEAT(0));
    enum side other = side_of(tile_at(play_until(PRIZE_APPEARED)->at));
    struct wing *cleared = &arena->wings[!other];
    int plan = cleared->plan;
    assert_int_equal(cleared->glimmers_left, 0);
    assert_int_equal(side_of(tile_at(play_until(ATE_TREASURE)->at)), other);
    assert_int_equal(cleared->glimmers_left, 50);
    assert_int_not_equal(cleared->plan, plan);
    assert_int_equal(arena->speed, 94);
    assert_int_equal(maze_rush.status(&pool->state).levels[0], 2);
}

TEST(a_streak_rises_every_30_glimmers_and_falls_in_a_pause)
{
    struct arena *arena = pool_open(&pool, &maze_rush, SEAT(0));
    play_until(STREAK_ROSE);
    assert_int_equal(maze_rush.status(&pool->state).scores[0], 300);
    assert_int_equal(play_until(ATE_GLIMMER)->points, 20);
    remove_glimmers(arena);
    arena->shrimp_count = 0;
    uint32_t last_bite = arena->ticks;
    wait_for(STREAK_FELL, SECONDS(4));
    assert_int_equal(arena->ticks - last_bite, SECONDS(3));
    assert_int_equal(streak_multiplier(&arena->streak), 1);
}

TEST(a_catch_costs_two_seconds_the_streak_the_line_and_some_speed)
{
    struct arena *arena = pool_open(&pool, &maze_rush, SEAT(0));
    play_until(SHRIMP_WOKE);
    arena->speed = 110;
    arena->streak.steps = 3;
    put_fish(arena, 0, 23, 16, RIGHT);
    put_hunter(arena, 26, 16, LEFT);
    wait_for(WAS_CAUGHT, 20);
    assert_int_equal(pool->output.rumble[0].percent, 100);
    assert_int_equal(arena->speed, 102);
    assert_int_equal(arena->streak.steps, 0);
    assert_int_equal(arena->shrimp_count, 0);
    struct spot at = arena->fish[0].hero.mover.at;
    pool_run(pool, SECONDS(2) - 1);
    assert_true(same_spot(arena->fish[0].hero.mover.at, at));
    pool_run(pool, 2);
    assert_false(same_spot(arena->fish[0].hero.mover.at, at));
}

// A fish that has swum to the right, with a line of three behind it.
static struct arena *tow_a_line(void)
{
    struct arena *arena = pool_open(&pool, &maze_rush, SEAT(0));
    remove_glimmers(arena);
    put_fish(arena, 0, 21, 16, RIGHT);
    pool_run(pool, 56);
    for (int i = 0; i < 3; i++) {
        shrimps_wake(arena, 0, (struct spot){22, 15});
        arena->shrimps[i].age = SHRIMP_WAKING_TICKS;
    }
    pool->held[0] = HELD_LEFT;
    return arena;
}

TEST(turning_back_into_the_line_is_deadly)
{
    tow_a_line();
    wait_for(WAS_CAUGHT, 20);
}

TEST(a_frightened_line_pays_100_200_300_with_a_freeze_for_each)
{
    struct arena *arena = tow_a_line();
    hunters_frighten(arena, SECONDS(6));
    for (int meal = 1; meal <= 3; meal++) {
        assert_int_equal(wait_for(ATE_CHASER, 30)->points, 100 * meal);
        struct spot at = arena->fish[0].hero.mover.at;
        pool_run(pool, 4);
        assert_true(same_spot(arena->fish[0].hero.mover.at, at));
    }
    assert_int_equal(arena->shrimp_count, 0);
    assert_int_equal(maze_rush.feat(&pool->state, 0).count, 3);
}

TEST(rush_lasts_five_minutes_whatever_happens_and_nobody_can_join)
{
    pool = pool_start(&maze_rush, usual_options(), shipped_content(&maze_rush));
    pool->held[1] = HELD_JOIN;
    pool_run(pool, ARENA_READY_TICKS + SECONDS(300) + ENDING_TICKS - 1);
    assert_false(maze_rush.status(&pool->state).over);
    pool_run(pool, 1);
    assert_true(maze_rush.status(&pool->state).over);
    assert_int_equal(maze_rush.status(&pool->state).players, SEAT(0));
}

TEST(on_a_tall_screen_the_stick_follows_the_picture)
{
    struct game_options options = usual_options();
    options.tall = true;
    pool = pool_start(&maze_rush, options, shipped_content(&maze_rush));
    pool->held[0] = HELD_DOWN;
    pool_run(pool, ARENA_READY_TICKS + 5);
    assert_int_equal(pool->state.arena.fish[0].hero.mover.heading, RIGHT);
    assert_int_equal(pool->state.swimmers[0].heading, DOWN);
}

static struct arena *bubble_the_second_fish(void)
{
    struct arena *arena = pool_open(&pool, &maze_shoal, FIRST_SEATS(2));
    remove_glimmers(arena);
    put_fish(arena, 0, 21, 1, UP);
    put_fish(arena, 1, 26, 16, UP);
    put_hunter(arena, 28, 16, LEFT);
    assert_int_equal(wait_for(WAS_CAUGHT, 20)->seat, 1);
    arena->hunter_count = 0;
    return arena;
}

TEST(a_partner_frees_a_bubbled_fish_at_no_cost)
{
    struct arena *arena = bubble_the_second_fish();
    put_fish(arena, 0, 22, 16, RIGHT);
    assert_int_equal(wait_for(PARTNER_RESCUED, 40)->seat, 0);
    assert_int_equal(arena->fish[1].state, FISH_SWIMMING);
    assert_false(fish_can_be_caught(&arena->fish[1]));
    assert_int_equal(arena->lives, 3);
    assert_string_equal(maze_shoal.feat(&pool->state, 0).name, "RESCUES");
    struct game_status status = maze_shoal.status(&pool->state);
    assert_int_equal(status.scores[0], 500);
    assert_int_equal(status.scores[1], 500);
}

TEST(a_burst_bubble_costs_a_life_and_the_last_life_ends_the_game)
{
    for (int lives = 1; lives <= 2; lives++) {
        struct arena *arena = bubble_the_second_fish();
        uint32_t caught = arena->ticks;
        arena->lives = lives;
        wait_for(BUBBLE_BURST, SECONDS(11));
        assert_int_equal(arena->ticks - caught, SECONDS(10));
        assert_int_equal(arena->lives, lives - 1);
        assert_int_equal(arena->phase, lives == 1 ? ARENA_ENDING : ARENA_PLAY);
    }
}

TEST(a_beam_needs_a_straight_corridor_stuns_and_must_recharge)
{
    struct arena *arena = pool_open(&pool, &maze_shoal, FIRST_SEATS(2));
    put_fish(arena, 0, 25, 16, UP);
    put_fish(arena, 1, 25, 19, UP);
    assert_false(shoal_has_beam(arena, 0, 1)); // A wall is between them.
    put_fish(arena, 0, 22, 16, UP);
    put_fish(arena, 1, 29, 16, UP);
    assert_false(shoal_has_beam(arena, 0, 1)); // Seven tiles.
    put_fish(arena, 1, 28, 16, UP);
    struct hunter *hunter = put_hunter(arena, 25, 16, LEFT);
    wait_for(CHASER_STUNNED, 1);
    pool_run(pool, SECONDS(2) - 1);
    assert_false(hunter_is_deadly(hunter));
    assert_int_equal(tile_at(hunter->mover.at).x, 25);
    wait_for(WAS_CAUGHT, SECONDS(1));
}

TEST(a_newcomer_joins_the_shoal_at_once_and_brings_a_hunter)
{
    struct game_options options = usual_options();
    options.seats = SEAT(1) | SEAT(3);
    pool = pool_start(&maze_shoal, options, shipped_content(&maze_shoal));
    pool_run(pool, 200);
    assert_int_equal(maze_shoal.status(&pool->state).open_seats, SEAT(0) | SEAT(2));
    pool->held[2] = HELD_JOIN;
    pool_run(pool, 3);
    struct game_status status = maze_shoal.status(&pool->state);
    assert_int_equal(status.open_seats, SEAT(0));
    assert_int_equal(status.team_size, 3);
    assert_int_equal(status.scores[2], status.scores[1]);
    assert_int_equal(pool->state.arena.hunter_count, 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trails_grow_with_the_shoal),
        cmocka_unit_test(clearing_a_wing_offers_a_treasure_that_renews_it),
        cmocka_unit_test(a_streak_rises_every_30_glimmers_and_falls_in_a_pause),
        cmocka_unit_test(a_catch_costs_two_seconds_the_streak_the_line_and_some_speed),
        cmocka_unit_test(turning_back_into_the_line_is_deadly),
        cmocka_unit_test(a_frightened_line_pays_100_200_300_with_a_freeze_for_each),
        cmocka_unit_test(rush_lasts_five_minutes_whatever_happens_and_nobody_can_join),
        cmocka_unit_test(on_a_tall_screen_the_stick_follows_the_picture),
        cmocka_unit_test(a_partner_frees_a_bubbled_fish_at_no_cost),
        cmocka_unit_test(a_burst_bubble_costs_a_life_and_the_last_life_ends_the_game),
        cmocka_unit_test(a_beam_needs_a_straight_corridor_stuns_and_must_recharge),
        cmocka_unit_test(a_newcomer_joins_the_shoal_at_once_and_brings_a_hunter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
