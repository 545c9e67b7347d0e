// The chasers and the level table, against figures worked out from the rules of the 1980 game.
#include "table.h"

#include "unit.h"

// The worked figures count rows from the top of that game's screen, three above the maze.
#define ROW(y) ((y)-3)
#define ALL_WAYS 15

#define assert_tile(tile, column, screen_row)                                                      \
    do {                                                                                           \
        struct spot got = (tile);                                                                  \
        assert_between(got.x, column, column);                                                     \
        assert_between(got.y, ROW(screen_row), ROW(screen_row));                                   \
    } while (0)

static struct spot screen_tile(int x, int y)
{
    return (struct spot){x, ROW(y)};
}

static struct round chasing(int x, int y, enum direction facing)
{
    struct round round = round_at_level(1, false);
    round.wave = 1;
    put(&round.hero.mover, x, ROW(y), facing);
    return round;
}

static struct spot target_of(struct round round, enum chaser_id id)
{
    return maze_chaser_target(&round, id, (struct spot){0, 0});
}

TEST(red_aims_at_the_hero_and_pink_ahead_of_it)
{
    assert_tile(target_of(chasing(10, 20, UP), RED), 10, 20);
    assert_tile(target_of(chasing(10, 20, LEFT), PINK), 6, 20);
    assert_tile(target_of(chasing(10, 20, RIGHT), PINK), 14, 20);
    assert_tile(target_of(chasing(10, 20, DOWN), PINK), 10, 24);
    assert_tile(target_of(chasing(10, 20, UP), PINK), 6, 16);
}

TEST(cyan_aims_opposite_red)
{
    struct round round = chasing(14, 26, RIGHT);
    put(&round.chasers[RED].mover, 10, ROW(23), LEFT);
    assert_tile(target_of(round, CYAN), 22, 29);

    round = chasing(6, 20, UP);
    put(&round.chasers[RED].mover, 21, ROW(8), LEFT);
    assert_tile(target_of(round, CYAN), -13, 28);
}

TEST(orange_shies_within_eight_tiles)
{
    struct round round = chasing(14, 26, LEFT);
    assert_tile(maze_chaser_target(&round, ORANGE, screen_tile(6, 26)), 14, 26);
    assert_tile(maze_chaser_target(&round, ORANGE, screen_tile(7, 23)), 0, 34);
}

TEST(all_scatter_to_their_corners_but_a_hurrying_red)
{
    struct round round = chasing(10, 20, UP);
    round.wave = 2;
    assert_tile(target_of(round, RED), 25, 0);
    round.board.dots_left = 20;
    assert_tile(target_of(round, RED), 10, 20);
    assert_tile(target_of(round, PINK), 2, 0);
    assert_tile(target_of(round, CYAN), 27, 34);
    assert_tile(target_of(round, ORANGE), 0, 34);
}

static const struct maze *junction(struct spot tile, int exits, int cell)
{
    static struct maze maze;
    maze.exits[tile.y][tile.x] = exits;
    maze.cells[tile.y][tile.x] = CELL_PATH | cell;
    return &maze;
}

TEST(the_nearest_exit_wins_and_ties_go_up_left_down_right)
{
    struct spot tile = screen_tile(6, 8);
    const struct maze *maze = junction(tile, ALL_WAYS, 0);
    assert_int_equal(maze_steering_towards(maze, tile, RIGHT, screen_tile(21, 26), true), DOWN);
    assert_int_equal(maze_steering_towards(maze, tile, DOWN, screen_tile(3, 11), true), LEFT);
    assert_int_equal(maze_steering_towards(maze, tile, RIGHT, screen_tile(2, 8), true), UP);
}

TEST(only_hunters_heed_a_no_up_zone)
{
    struct spot tile = screen_tile(12, 14);
    const struct maze *maze = junction(tile, ALL_WAYS & ~(1 << DOWN), CELL_NO_UP);
    assert_int_equal(maze_steering_towards(maze, tile, LEFT, screen_tile(12, 8), true), LEFT);
    assert_int_equal(maze_steering_towards(maze, tile, LEFT, screen_tile(12, 8), false), UP);
    assert_int_equal(maze_steering_frightened(maze, tile, RIGHT, DOWN), UP);

    struct round round = chasing(12, 8, LEFT);
    assert_int_equal(maze_chaser_plan(&round, maze, RED, tile), LEFT);
}

// The hero stands out of reach in a wall.
static struct round without_hero(int level, bool life_lost)
{
    struct round round = round_at_level(level, life_lost);
    put(&round.hero.mover, 0, 0, LEFT);
    return round;
}

// A chaser in the house keeps an order to reverse, so its flag shows each one.
static bool tick_orders_reversal(struct round *round)
{
    round->chasers[ORANGE].reversing = false;
    maze_round_tick(round, lagoon(), 0);
    return round->chasers[ORANGE].reversing;
}

TEST(waves_change_on_the_clock)
{
    static const int changes[][WAVES + 1] = {{420, 1620, 2040, 3240, 3540, 4740, 5040},
                                             {420, 1620, 2040, 3240, 3540, 65534, 65535},
                                             {300, 1500, 1800, 3000, 3300, 65534, 65535}};
    static const int levels[] = {1, 4, 5};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        struct round round = without_hero(levels[i], false);
        lock_house(&round, true);
        const int *next = changes[i];
        for (int tick = 1; tick < 66000; tick++) {
            if (tick_orders_reversal(&round)) {
                assert_int_equal(tick, *next++);
            }
        }
        assert_int_equal(next - changes[i], WAVES);
        assert_int_equal(round.wave % 2, 1);
    }
}

// The hero is set to enter the energizer at (1, 3) in the second half of the next tick.
static void approach_energizer(struct round *round)
{
    put(&round->hero.mover, 1, 4, UP);
    round->hero.mover.at.y = 4 * TILE_SIZE;
    memset(round->board.dots, 0, sizeof round->board.dots);
    round->board.dots[3] = 1 << 1;
}

TEST(fright_halts_the_clock)
{
    struct round round = without_hero(1, false);
    lock_house(&round, true);
    for (int tick = 1; tick <= 800; tick++) {
        if (tick == 300) {
            approach_energizer(&round);
        }
        assert_int_equal(tick_orders_reversal(&round), tick == 300 || tick == 780);
        assert_int_equal(round.chasers[ORANGE].frightened, tick >= 300 && tick < 660);
        assert_int_equal(round.wave, tick >= 780);
    }
}

TEST(the_level_table_holds)
{
    // Speeds of hero and chasers, both in fright, in the tunnel; red's first stage; fright seconds;
    // warning flashes; bonus.
    static const int table[][9] = {
        {80, 75, 90, 50, 40, 20, 6, 5, 100},     {90, 85, 95, 55, 45, 30, 5, 5, 300},
        {90, 85, 95, 55, 45, 40, 4, 5, 500},     {90, 85, 95, 55, 45, 40, 3, 5, 500},
        {100, 95, 100, 60, 50, 40, 2, 5, 700},   {100, 95, 100, 60, 50, 50, 5, 5, 700},
        {100, 95, 100, 60, 50, 50, 2, 5, 1000},  {100, 95, 100, 60, 50, 50, 2, 5, 1000},
        {100, 95, 100, 60, 50, 60, 1, 3, 2000},  {100, 95, 100, 60, 50, 60, 5, 5, 2000},
        {100, 95, 100, 60, 50, 60, 2, 5, 3000},  {100, 95, 100, 60, 50, 80, 1, 3, 3000},
        {100, 95, 100, 60, 50, 80, 1, 3, 5000},  {100, 95, 100, 60, 50, 80, 3, 5, 5000},
        {100, 95, 100, 60, 50, 100, 1, 3, 5000}, {100, 95, 100, 60, 50, 100, 1, 3, 5000},
        {100, 95, 100, 60, 50, 100, 0, 0, 5000}, {100, 95, 100, 60, 50, 100, 1, 3, 5000},
        {100, 95, 100, 60, 50, 120, 0, 0, 5000}, {100, 95, 100, 60, 50, 120, 0, 0, 5000},
        {90, 95, 100, 60, 50, 120, 0, 0, 5000},
    };
    for (int number = 1; number <= 257; number++) {
        const int *row = table[min_int(number, COUNT_OF(table)) - 1];
        struct round round = without_hero(number, false);
        lock_house(&round, true);
        approach_energizer(&round);
        assert_true(tick_orders_reversal(&round));
        int flashes = 0;
        for (bool lit = false; round.fright > 0; maze_round_tick(&round, lagoon(), 0)) {
            flashes += maze_round_fright_blinks(&round) && !lit;
            lit = maze_round_fright_blinks(&round);
        }
        const struct level *level = &round.level;
        const int found[] = {level->hero_speed,
                             level->chaser_speed,
                             level->hero_fright_speed,
                             level->chaser_fright_speed,
                             level->tunnel_speed,
                             level->hurry_dots[0],
                             level->fright_ticks / TICKS_PER_SECOND,
                             flashes,
                             maze_bonus_points(level->bonus_kind)};
        assert_memory_equal(found, row, sizeof found);
        assert_int_equal(level->hurry_dots[1], row[5] / 2);
        assert_int_equal(level->hurry_speeds[0], row[1] + 5);
        assert_int_equal(level->hurry_speeds[1], row[1] + 10);
    }
}

TEST(perfect_play_through_level_255_scores_3326600)
{
    int total = 0;
    for (int number = 1; number <= 255; number++) {
        struct level level = maze_level(number, DIFFICULTY_NORMAL, 244);
        total += 240 * DOT_POINTS + 4 * ENERGIZER_POINTS;
        total += BONUSES_PER_LEVEL * maze_bonus_points(level.bonus_kind);
        for (int chain = 1; chain <= CHASERS && level.fright_ticks > 0; chain++) {
            total += 4 * chain_points(chain);
        }
    }
    assert_int_equal(total, 3326600);
}

TEST(hard_skips_rows_and_easy_lingers)
{
    static const int hard_rows[] = {2, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 21, 21};
    for (int number = 1; number <= COUNT_OF(hard_rows); number++) {
        struct level expected = maze_level(hard_rows[number - 1], DIFFICULTY_NORMAL, 244);
        expected.bonus_kind = maze_level(number, DIFFICULTY_NORMAL, 244).bonus_kind;
        struct level hard = maze_level(number, DIFFICULTY_HARD, 244);
        assert_memory_equal(&hard, &expected, sizeof hard);
    }
    struct level easy = maze_level(2, DIFFICULTY_EASY, 244);
    assert_int_equal(easy.hero_speed, 80);
    assert_int_equal(easy.chaser_speed, 65);
    assert_int_equal(easy.fright_ticks, 8 * TICKS_PER_SECOND);
}

TEST(dot_thresholds_scale_with_the_maze)
{
    struct level half = maze_level(1, DIFFICULTY_NORMAL, 122);
    assert_memory_equal(half.bonus_dots, ((int32_t[]){35, 85}), sizeof half.bonus_dots);
    assert_memory_equal(half.hurry_dots, ((int32_t[]){10, 5}), sizeof half.hurry_dots);
    assert_memory_equal(half.own_limits, ((int32_t[]){0, 0, 15, 30}), sizeof half.own_limits);
    assert_memory_equal(half.shared_limits, ((int32_t[]){0, 4, 9, 16}), sizeof half.shared_limits);
}

static void note_departures(const struct round *round, int now, int departures[CHASERS])
{
    for (int id = PINK; id < CHASERS; id++) {
        if (departures[id] < 0 && round->chasers[id].state != WAITING) {
            departures[id] = now;
        }
    }
}

// -1 for a chaser that stays in.
static void assert_leave_on_dots(struct round *round, int dots, int pink, int cyan, int orange)
{
    int departures[CHASERS] = {0, -1, -1, -1};
    for (int dot = 0; dot <= dots; dot++) {
        if (dot > 0) {
            maze_house_count_dot(round);
        }
        maze_house_check_counts(round, lagoon());
        note_departures(round, dot, departures);
    }
    assert_memory_equal(departures, ((int[]){0, pink, cyan, orange}), sizeof departures);
}

TEST(dots_open_the_house)
{
    struct round round = round_at_level(1, false);
    assert_leave_on_dots(&round, 100, 0, 30, 90);
    round = round_at_level(2, false);
    assert_leave_on_dots(&round, 100, 0, 0, 50);
    round = round_at_level(3, false);
    assert_leave_on_dots(&round, 100, 0, 0, 0);
}

TEST(after_a_death_they_share_a_count)
{
    struct round first = round_at_level(1, false);
    assert_leave_on_dots(&first, 50, 0, 30, -1);
    struct round second = round_at_level(1, true);
    memcpy(second.board.own_counts, first.board.own_counts, sizeof first.board.own_counts);
    assert_leave_on_dots(&second, 100, 7, 17, 72);

    second = round_at_level(3, true);
    assert_leave_on_dots(&second, 100, 7, 17, 32);
}

TEST(the_shared_count_stays_on_if_orange_is_out_at_32)
{
    struct round round = round_at_level(3, true);
    maze_chaser_release(&round, lagoon(), ORANGE);
    assert_leave_on_dots(&round, 40, 7, 17, 0);
    maze_chaser_place(&round, lagoon(), PINK);
    assert_leave_on_dots(&round, 100, -1, 0, 0);
}

static void assert_leave_on_ticks(struct round round, int pink, int cyan, int orange)
{
    int departures[CHASERS] = {0, -1, -1, -1};
    for (int tick = 1; tick <= 800; tick++) {
        maze_round_tick(&round, lagoon(), 0);
        note_departures(&round, tick, departures);
    }
    assert_memory_equal(departures, ((int[]){0, pink, cyan, orange}), sizeof departures);
}

TEST(idling_opens_the_house)
{
    assert_leave_on_ticks(without_hero(1, false), 1, 240, 480);
    assert_leave_on_ticks(without_hero(5, true), 180, 360, 540);
}

TEST(a_chaser_leaves_to_the_right_after_an_order_to_reverse)
{
    for (int ordered = 0; ordered <= 1; ordered++) {
        struct round round = without_hero(1, false);
        round.chasers[PINK].reversing = ordered;
        while (round.chasers[PINK].state != ROAMING) {
            maze_round_tick(&round, lagoon(), 0);
        }
        assert_int_equal(round.chasers[PINK].mover.heading, ordered ? RIGHT : LEFT);
    }
}

TEST(a_reversal_waits_for_the_next_centre)
{
    struct round round = without_hero(1, false);
    struct chaser *red = &round.chasers[RED];
    red->reversing = true;
    int leftmost = FIELD_WIDTH;
    for (int i = 0; i < 20; i++) {
        maze_chaser_advance(&round, lagoon(), RED);
        leftmost = min_int(leftmost, red->mover.at.x);
    }
    assert_int_equal(leftmost, centre_of(lagoon()->doorstep).x);
    assert_int_equal(red->mover.heading, RIGHT);
}

TEST(red_hurries_at_the_end_but_not_just_after_a_death)
{
    struct round round = without_hero(1, false);
    for (int eaten = 0; eaten < 244; eaten++) {
        round.board.dots_left = 244 - eaten;
        assert_int_equal(maze_chaser_speed(&round, lagoon(), RED), eaten >= 234   ? 85
                                                                   : eaten >= 224 ? 80
                                                                                  : 75);
    }
    round = without_hero(1, true);
    round.board.dots_left = 8;
    for (int tick = 1; tick <= 720; tick++) {
        maze_round_tick(&round, lagoon(), 0);
        assert_int_equal(maze_chaser_hurry(&round), tick < 720 ? 0 : 2);
    }
}

static int pixels_in_16_ticks(int x, int y, enum chaser_state state, bool frightened)
{
    struct round round = without_hero(1, false);
    struct chaser *red = &round.chasers[RED];
    *red = (struct chaser){.state = state, .planned = RIGHT, .frightened = frightened};
    put(&red->mover, x, y, RIGHT);
    round.fright = frightened ? 100 : 0;
    for (int tick = 0; tick < 16; tick++) {
        maze_round_tick(&round, lagoon(), 0);
    }
    return red->mover.at.x - centre_of((struct spot){x, y}).x;
}

TEST(chasers_keep_their_speeds)
{
    assert_int_equal(pixels_in_16_ticks(2, 29, ROAMING, false), 15);
    assert_int_equal(pixels_in_16_ticks(2, 29, ROAMING, true), 10);
    assert_int_equal(pixels_in_16_ticks(0, 14, ROAMING, false), 8);
    assert_int_equal(pixels_in_16_ticks(0, 14, ROAMING, true), 8);
    assert_int_equal(pixels_in_16_ticks(2, 29, RETURNING, false), 32);
}

static void assert_eyes_get_home(const struct maze *maze, struct spot tile, enum direction way)
{
    enum chaser_id id = (tile.x + tile.y) % CHASERS;
    struct round round = {0};
    struct chaser *chaser = &round.chasers[id];
    put(&chaser->mover, tile.x, tile.y, way);
    chaser->state = ROAMING;
    chaser->planned = maze_steering_frightened(maze, maze_beside(maze, tile, way), way, UP);
    maze_chaser_send_home(&round, maze, id);
    int limit = (100 + maze->steps_home[tile.y][tile.x]) * TILE_SIZE;
    for (int moves = 0; chaser_is_eyes(chaser); moves++) {
        assert_true(moves < limit);
        maze_chaser_advance(&round, maze, id);
    }
    assert_int_equal(chaser->state, id == RED ? LEAVING : WAITING);
    assert_true(maze_cell(maze, tile_at(chaser->mover.at)) & CELL_HOUSE);
}

TEST(eyes_get_home_from_anywhere_in_any_maze)
{
    struct random random = random_seeded(5);
    for (int i = 0; i < shipped_mazes()->count + 3; i++) {
        char drawing[DRAWING_SIZE];
        struct content_file file = shipped_mazes()->files[i];
        if (i >= shipped_mazes()->count) {
            draw_at_random(drawing, &random);
            file = content_of(drawing).files[0];
        }
        struct maze maze = maze_of(file.text);
        for (int at = 0; at < CLASSIC_ROWS * CLASSIC_COLUMNS * 4; at++) {
            struct spot tile = {at / 4 % CLASSIC_COLUMNS, at / 4 / CLASSIC_COLUMNS};
            if (maze_leads(&maze, tile, at % 4)) {
                assert_eyes_get_home(&maze, tile, at % 4);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(red_aims_at_the_hero_and_pink_ahead_of_it),
        cmocka_unit_test(cyan_aims_opposite_red),
        cmocka_unit_test(orange_shies_within_eight_tiles),
        cmocka_unit_test(all_scatter_to_their_corners_but_a_hurrying_red),
        cmocka_unit_test(the_nearest_exit_wins_and_ties_go_up_left_down_right),
        cmocka_unit_test(only_hunters_heed_a_no_up_zone),
        cmocka_unit_test(waves_change_on_the_clock),
        cmocka_unit_test(fright_halts_the_clock),
        cmocka_unit_test(the_level_table_holds),
        cmocka_unit_test(perfect_play_through_level_255_scores_3326600),
        cmocka_unit_test(hard_skips_rows_and_easy_lingers),
        cmocka_unit_test(dot_thresholds_scale_with_the_maze),
        cmocka_unit_test(dots_open_the_house),
        cmocka_unit_test(after_a_death_they_share_a_count),
        cmocka_unit_test(the_shared_count_stays_on_if_orange_is_out_at_32),
        cmocka_unit_test(idling_opens_the_house),
        cmocka_unit_test(a_chaser_leaves_to_the_right_after_an_order_to_reverse),
        cmocka_unit_test(a_reversal_waits_for_the_next_centre),
        cmocka_unit_test(red_hurries_at_the_end_but_not_just_after_a_death),
        cmocka_unit_test(chasers_keep_their_speeds),
        cmocka_unit_test(eyes_get_home_from_anywhere_in_any_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
