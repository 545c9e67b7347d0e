// Long runs: any input on any playable maze keeps the rules' promises.
#include "demo_input.h"
#include "table.h"

#include "unit.h"

#define SOAK_TICKS 1000000

static int cell_under(const struct maze *maze, const struct mover *mover)
{
    assert_between(mover->at.x, 0, FIELD_WIDTH - 1);
    assert_between(mover->at.y, 0, FIELD_HEIGHT - 1);
    assert_between(mover->heading, UP, RIGHT);
    assert_between(mover->progress, 0, STRIDE - 1);
    return maze_cell(maze, tile_at(mover->at));
}

static void assert_round_sound(const struct round *round, const struct maze *maze)
{
    assert_true(cell_under(maze, &round->hero.mover) & CELL_PATH);
    for (int id = 0; id < CHASERS; id++) {
        const struct chaser *chaser = &round->chasers[id];
        bool outside = chaser->state == ROAMING || chaser->state == RETURNING;
        int allowed = outside                    ? CELL_PATH
                      : chaser->state == WAITING ? CELL_HOUSE
                                                 : CELL_PATH | CELL_HOUSE;
        assert_true(cell_under(maze, &chaser->mover) & allowed);
        assert_false(chaser->frightened && (round->fright == 0 || chaser_is_eyes(chaser)));
        assert_between(chaser->tiles_homeward, 0, 300);
        enum direction sideways = is_horizontal(chaser->mover.heading) ? UP : LEFT;
        assert_true(!outside || mover_past_centre(&chaser->mover, sideways) == 0);
    }
    int dots = 0;
    for (int y = 0; y < CLASSIC_ROWS; y++) {
        dots += __builtin_popcount(round->board.dots[y]);
    }
    assert_int_equal(dots, round->board.dots_left);
    assert_between(round->chain, 0, CHASERS);
}

static struct game_options any_options(struct random *random)
{
    struct game_options options = {.seed = random_next(random)};
    options.seats = FIRST_SEATS(random_between(random, 1, CLASSIC_PLAYERS));
    options.first_level = random_between(random, 1, random_one_in(random, 4) ? MAX_FIRST_LEVEL : 9);
    options.lives = random_between(random, 1, MAX_LIVES);
    options.extra_life_score = random_between(random, 0, 3) * 1000;
    options.difficulty = random_between(random, DIFFICULTY_EASY, DIFFICULTY_HARD);
    return options;
}

// Noise, with spells of the autopilot in some games so that levels get cleared. Returns the ticks.
static int soak_game(struct table *table, struct random *random, struct scene *scene, int *cleared)
{
    const struct match *match = &table->state.match;
    int restlessness = random_between(random, 1, 30);
    bool helped = random_one_in(random, 2);
    struct game_input noise = {0};
    while (match->phase != PHASE_FINISHED && match->ticks < 30000) {
        for (size_t i = 0; i < sizeof noise; i++) {
            if (match->ticks % restlessness == 0) {
                ((uint8_t *)&noise)[i] = (uint8_t)random_next(random);
            }
        }
        struct game_input input = helped && match->ticks % 300 > 20
                                      ? demo_input(&maze_classic, &table->state, &table->pilot)
                                      : noise;
        struct game_status before = maze_classic.status(&table->state);
        maze_classic.tick(&table->state, &input, &(struct game_output){0});

        assert_round_sound(&match->round, table_maze(table));
        for (int i = 0; i < CLASSIC_PLAYERS; i++) {
            const struct player *player = &match->players[i];
            assert_between(player->score - before.scores[i], 0, i == before.turn ? 7000 : 0);
            assert_between(player->level - before.levels[i], 0, i == before.turn);
            assert_between(player->lives, 0, match->first_lives + 1);
            *cleared += player->level - before.levels[i];
        }
        if (match->ticks % 64 == 0) {
            scene_begin(scene, 320, 240);
            maze_classic.draw(&table->state, &(struct game_view){0.5F}, scene);
            scene_end(scene);
            assert_int_equal(scene->dropped, 0);
        }
    }
    return (int)match->ticks;
}

TEST(a_million_ticks_of_any_input_keep_the_invariants)
{
    struct random random = random_seeded(1);
    struct scene *scene = scene_create();
    int cleared = 0;
    for (int ticks = 0; ticks < SOAK_TICKS;) {
        char drawing[DRAWING_SIZE];
        struct game_content content = *shipped_mazes();
        if (random_one_in(&random, 2)) {
            draw_at_random(drawing, &random);
            content = content_of(drawing);
        }
        ticks += soak_game(table_start(any_options(&random), &content), &random, scene, &cleared);
    }
    scene_destroy(scene);
    assert_true(cleared > 20);
}

TEST(the_autopilot_empties_any_playable_maze_when_left_in_peace)
{
    struct random random = random_seeded(2);
    for (int i = 0; i < 20; i++) {
        char drawing[DRAWING_SIZE];
        draw_at_random(drawing, &random);
        struct game_content content = content_of(drawing);
        struct table *table = table_start(usual_options(), &content);
        lock_house(&table->state.match.round, true);
        while (table->state.match.phase != PHASE_CLEARED) {
            if (table->state.match.ticks > 30000) {
                fail_test("%d dots are left in\n%s", table->state.match.round.board.dots_left,
                          drawing);
            }
            table_autoplay(table);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_ticks_of_any_input_keep_the_invariants),
        cmocka_unit_test(the_autopilot_empties_any_playable_maze_when_left_in_peace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
