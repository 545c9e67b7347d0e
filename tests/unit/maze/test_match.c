// Whole games, through the interface that the cabinet uses.
#include "table.h"

#include "unit.h"

TEST(a_perfect_first_level_scores_14800)
{
    // The stick, eight ticks a letter. A beam search over the rules found it.
    static const char route[] =
        "ULLUUULUUULULUURUUUUULULUUUUUUUUULRUUURUDLUUUULUUURLRLDRUUUDLLLDLRLDLDLULDLLUUUURLUULUUL"
        "UUUUUUULUDUDLLDDLLLUDLLLLLLUUURUURDLRLRDUUUDUULULUUURUUUULRUUUUUURUUUDUUUUUUULDLUUDUUUUU"
        "UULUUUUUURLULLUUURUUULRLURLURLUUUURLUUUUDUUUUUUUUUDLLUDLUDULRLUUDRUUULURURRDLUDLUULLURUD"
        "LUULURLUULLRLLLUUUUUUUUUDLRUUUUUUUDRUDLLUUUUUUURUUUUUUUUUUULRUUULRLURDLLDDLLUDDLLLLDDLDL"
        "RDUUDLLRUUUUDRUUDLURDUUDRULLLDLDDLUDLLDLUUDLUUUUUUUUUULLUUDURUUUUUUUUUUUUULRUUUULRDLDLUU"
        "UUUUUURDUUURULRUUUUUUUUUUUUUDLRDDLRUUUUUUUUUDULUUUULUDRULLUDRUDLDRUUUULDLLRLUUULUUDLRDLR"
        "UUDLLRLRUUUUUUUUULRUUUUUUDDULUUULULLUUUUUUUUDLLUUUUUUUUDLLRUUUUUUUUUUUULUUURUUDUUUUUULUU"
        "UULLURLLDLLUUDLLLULLUDLLRUUDLULULUUDUULLLUUUULUUUUUURUUUUDDUUUUUUURUURUDUURUUUURUURUUUUU"
        "RUUUUDLLLLDLLLLDLURDLLRUUUUUUUUUUUUUULUUUU";
    struct table *table = table_start(usual_options(), shipped_mazes());
    const struct match *match = &table->state.match;
    table_run_to(table, PHASE_PLAY);
    for (int tick = 0; tick < 8 * (int)strlen(route) && match->phase == PHASE_PLAY; tick++) {
        char letter = route[tick / 8];
        table_tick(table, letter == 'U'   ? HELD_UP
                          : letter == 'D' ? HELD_DOWN
                          : letter == 'L' ? HELD_LEFT
                                          : HELD_RIGHT);
    }
    assert_int_equal(match->phase, PHASE_CLEARED);
    assert_true(names(&table->output.cues.played, "clear"));
    assert_int_equal(maze_classic.status(&table->state).scores[0], 14800);
    assert_int_equal(match->players[0].lives, 4);
}

TEST(a_game_left_alone_loses_each_life_and_ends)
{
    for (int lives = 1; lives <= MAX_LIVES; lives += 4) {
        struct game_options options = usual_options();
        options.lives = lives;
        struct table *table = table_start(options, shipped_mazes());
        int starts = 0;
        int deaths = 0;
        int rumbles = 0;
        int endings = 0;
        while (!maze_classic.status(&table->state).over) {
            assert_true(table->state.match.ticks < 30000);
            table_tick(table, 0);
            starts += names(&table->output.cues.played, "start");
            deaths += names(&table->output.cues.played, "death");
            endings += names(&table->output.cues.played, "game-over");
            rumbles += table->output.rumble[0].percent == 100;
        }
        assert_int_equal(starts, 1);
        assert_int_equal(deaths, lives);
        assert_int_equal(rumbles, lives);
        assert_int_equal(endings, 1);
        // The dots to the left of the start are eaten once and stay eaten.
        assert_int_equal(maze_classic.status(&table->state).scores[0], 120);
    }
}

TEST(a_direction_given_during_ready_counts)
{
    struct table *table = table_start(usual_options(), shipped_mazes());
    table_tick(table, HELD_RIGHT);
    table_run_to(table, PHASE_PLAY);
    table_tick(table, 0);
    assert_int_equal(table->state.match.round.hero.mover.heading, RIGHT);
}

TEST(there_is_one_extra_life_or_none)
{
    for (int goal = 0; goal <= 50; goal += 50) {
        struct game_options options = usual_options();
        options.extra_life_score = goal;
        struct table *table = table_start(options, shipped_mazes());
        const struct player *player = &table->state.match.players[0];
        while (player->score < 120) {
            table_tick(table, 0);
            assert_int_equal(player->lives, 3 + (goal > 0 && player->score >= goal));
        }
    }
}

TEST(the_score_stops_at_its_limit)
{
    struct table *table = table_start(usual_options(), shipped_mazes());
    table->state.match.players[0].score = MAX_SCORE - 15;
    table_run_to(table, PHASE_CAUGHT);
    assert_int_equal(maze_classic.status(&table->state).scores[0], MAX_SCORE);
}

// Makes the next dot the last one.
static void clear_level(struct table *table)
{
    table_run_to(table, PHASE_PLAY);
    table->state.match.round.board.dots_left = 1;
    while (table->state.match.phase == PHASE_PLAY) {
        table_autoplay(table);
    }
    assert_int_equal(table->state.match.phase, PHASE_CLEARED);
}

TEST(mazes_take_turns_and_level_256_is_like_any_other)
{
    struct game_options options = usual_options();
    options.first_level = 254;
    struct table *table = table_start(options, shipped_mazes());
    static const char *const expected[] = {"CORAL", "KELP", "WRECK", "LAGOON", "CORAL"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(maze_classic.status(&table->state).levels[0], 254 + i);
        assert_string_equal(match_plan(&table->state.match)->name, expected[i]);
        assert_int_equal(table->state.match.round.board.dots_left, 244);
        clear_level(table);
        table_run_to(table, PHASE_READY);
    }
}

TEST(intermissions_come_in_turn_and_a_fresh_press_skips_one)
{
    static const int acts[] = {-1, 0, -1, -1, 1, -1, -1, -1, 2, -1, -1, -1, 0, -1, -1, -1, 1};
    for (int level = 1; level <= COUNT_OF(acts); level++) {
        assert_int_equal(maze_match_intermission_after(level), acts[level - 1]);
    }
    struct game_options options = usual_options();
    options.first_level = 2;
    struct table *table = table_start(options, shipped_mazes());
    clear_level(table);
    for (int tick = 0; tick < CLEARED_TICKS + WIPE_TICKS + 100; tick++) {
        table_tick(table, HELD_FIRE);
    }
    assert_true(names(&table->output.cues.held, "intermission"));
    table_tick(table, 0);
    for (int tick = 0; tick < CURTAIN_TICKS; tick++) {
        table_tick(table, HELD_FIRE);
    }
    assert_int_equal(table->state.match.phase, PHASE_READY);
    assert_int_equal(maze_classic.status(&table->state).levels[0], 3);
}

static struct table *start_for_two(void)
{
    struct game_options options = usual_options();
    options.seats = FIRST_SEATS(2);
    return table_start(options, shipped_mazes());
}

static void lose_a_life(struct table *table)
{
    table_run_to(table, PHASE_DYING);
    table_run_to(table, PHASE_READY);
}

TEST(two_players_keep_their_own_dots_level_and_lives)
{
    struct table *table = start_for_two();
    const struct match *match = &table->state.match;
    lose_a_life(table);
    assert_int_equal(maze_classic.status(&table->state).turn, 1);
    assert_int_equal(match->round.board.dots_left, 244);
    clear_level(table);
    lose_a_life(table);

    struct game_status status = maze_classic.status(&table->state);
    assert_int_equal(status.turn, 0);
    assert_int_equal(status.levels[0], 1);
    assert_int_equal(status.levels[1], 2);
    assert_int_equal(status.scores[0], 120);
    assert_int_equal(match->round.board.dots_left, 232);

    // Player 2 plays on alone after player 1's last life.
    table->state.match.players[0].lives = 1;
    lose_a_life(table);
    lose_a_life(table);
    assert_int_equal(match->turn, 1);
    assert_int_equal(match->players[1].lives, 1);
    table_run_to(table, PHASE_FINISHED);
    assert_int_equal(match->players[1].lives, 0);
}

static int heading_after(struct table *table, int first, int second)
{
    struct game_input input = {{{first}, {second}}};
    maze_classic.tick(&table->state, &input, &(struct game_output){0});
    return table->state.match.round.hero.mover.heading;
}

TEST(only_the_player_whose_turn_it_is_steers)
{
    struct table *table = start_for_two();
    table_run_to(table, PHASE_PLAY);
    assert_int_equal(heading_after(table, 0, HELD_RIGHT), LEFT);
    lose_a_life(table);
    table_run_to(table, PHASE_PLAY);
    assert_int_equal(heading_after(table, HELD_RIGHT, 0), LEFT);
    assert_int_equal(heading_after(table, 0, HELD_RIGHT), RIGHT);
}

static uint64_t hash_of_demo(uint32_t seed, const char *maze)
{
    struct game_options options = usual_options();
    options.seed = seed;
    struct game_content content = content_of(maze);
    struct table *table = table_start(options, &content);
    for (int tick = 0; tick < 2000; tick++) {
        table_autoplay(table);
    }
    return maze_classic.hash(&table->state);
}

TEST(the_hash_follows_seed_and_tiles_but_not_looks)
{
    char drawing[DRAWING_SIZE];
    draw_lagoon(drawing);
    uint64_t hash = hash_of_demo(1, drawing);
    assert_int_equal(hash_of_demo(1, shipped_mazes()->files[0].text), hash);
    assert_int_not_equal(hash_of_demo(2, drawing), hash);
    draw_over(drawing, 10, 17, "~");
    assert_int_not_equal(hash_of_demo(1, drawing), hash);
}

TEST(the_siren_rises_as_the_maze_empties)
{
    struct table *table = table_start(usual_options(), shipped_mazes());
    float pitch = 0;
    while (table->state.match.phase != PHASE_CLEARED) {
        assert_false(maze_classic.status(&table->state).over);
        table_autoplay(table);
        if (names(&table->output.cues.held, "siren")) {
            assert_between(table->output.cues.held.cues[1].pitch, pitch, 9);
            pitch = table->output.cues.held.cues[1].pitch;
        }
    }
    assert_between(pitch, 6, 9);
}

TEST(the_autopilot_clears_level_1_on_most_seeds)
{
    int cleared = 0;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        struct game_options options = usual_options();
        options.seed = seed;
        struct table *table = table_start(options, shipped_mazes());
        const struct match *match = &table->state.match;
        while (match->phase != PHASE_CLEARED && match->ticks < 5 * 60 * TICKS_PER_SECOND) {
            table_autoplay(table);
        }
        cleared += match->phase == PHASE_CLEARED;
    }
    assert_between(cleared, 17, 20);
}

static int total_score_at(enum skill skill)
{
    int total = 0;
    for (uint32_t seed = 1; seed <= 6; seed++) {
        struct game_options options = usual_options();
        options.seed = seed;
        options.seats = FIRST_SEATS(2);
        options.lives = 1;
        struct table *table = table_start(options, shipped_mazes());
        while (!maze_classic.status(&table->state).over) {
            assert_true(table->state.match.ticks < 200000);
            struct game_input input = {0};
            maze_classic.autopilot(&table->state, &table->pilot,
                                   (enum skill[MAX_PLAYERS]){skill, skill}, &input);
            maze_classic.tick(&table->state, &input, &(struct game_output){0});
        }
        for (int seat = 0; seat < 2; seat++) {
            assert_true(table->state.match.players[seat].score > 120); // More than by drifting.
            total += table->state.match.players[seat].score;
        }
    }
    return total;
}

TEST(the_autopilot_plays_both_seats_and_better_with_more_skill)
{
    int novice = total_score_at(SKILL_NOVICE);
    assert_true(novice < total_score_at(SKILL_REGULAR));
    assert_true(novice < total_score_at(SKILL_EXPERT));
}

TEST(a_game_needs_good_mazes)
{
    static struct classic_state state;
    struct game_options options = usual_options();
    struct game_content content = {0};
    struct error error;
    assert_false(maze_classic.start(&state, &options, &content, &error));
    assert_contains(error.text, "needs 1 to 32 mazes");
    content = (struct game_content){2, {shipped_mazes()->files[0], {"#", 1}}};
    assert_false(maze_classic.start(&state, &options, &content, &error));
    assert_contains(error.text, "maze 2: row 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_perfect_first_level_scores_14800),
        cmocka_unit_test(a_game_left_alone_loses_each_life_and_ends),
        cmocka_unit_test(a_direction_given_during_ready_counts),
        cmocka_unit_test(there_is_one_extra_life_or_none),
        cmocka_unit_test(the_score_stops_at_its_limit),
        cmocka_unit_test(mazes_take_turns_and_level_256_is_like_any_other),
        cmocka_unit_test(intermissions_come_in_turn_and_a_fresh_press_skips_one),
        cmocka_unit_test(two_players_keep_their_own_dots_level_and_lives),
        cmocka_unit_test(only_the_player_whose_turn_it_is_steers),
        cmocka_unit_test(the_hash_follows_seed_and_tiles_but_not_looks),
        cmocka_unit_test(the_siren_rises_as_the_maze_empties),
        cmocka_unit_test(the_autopilot_clears_level_1_on_most_seeds),
        cmocka_unit_test(the_autopilot_plays_both_seats_and_better_with_more_skill),
        cmocka_unit_test(a_game_needs_good_mazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
