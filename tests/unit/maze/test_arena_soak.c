// Long runs: any input, on any playable wings, keeps the promises of Rush, Shoal and Food Chain.
#include "games/maze/rules/arena/shrimps.h"
#include "games/maze/rules/arena/wings.h"
#include "pool.h"

#include "unit.h"

#define SOAK_TICKS 400000
#define WING_ROW_BYTES (WING_COLUMNS + 1)

// Starts from an open room, and keeps each change that the checks allow.
static struct content_file random_wing(char text[1024], struct random *random)
{
    char *top = stpcpy(text, "kind = wing\n");
    char *end = top;
    for (int y = 0; y < WING_ROWS; y++) {
        end = stpcpy(end, y % (WING_ROWS - 1) == 0 ? "#####################\n"
                          : y == 13                ? "~....................\n"
                                                   : "#....................\n");
    }
    struct content_file file = content_of(text).files[0];
    for (int tries = random_between(random, 0, 700); tries > 0; tries--) {
        char *tile = &top[random_between(random, 1, WING_ROWS - 2) * WING_ROW_BYTES +
                          random_between(random, 1, WING_COLUMNS - 2)];
        char before[] = {tile[0], tile[1]};
        memset(tile, '#', random_between(random, 1, 2));
        if (!maze_rush.check_content(file, &(struct error){""})) {
            memcpy(tile, before, sizeof before);
        }
    }
    return file;
}

static void assert_on_a_path(const struct maze *maze, const struct mover *mover)
{
    assert_between(mover->at.x, 0, maze->columns * TILE_SIZE - 1);
    assert_true(maze_is_path(maze, tile_at(mover->at)));
    assert_between(mover->heading, UP, RIGHT);
}

static void assert_sound(const struct arena *arena)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_int_equal(arena->fish[seat].state != FISH_ABSENT, arena_seats(arena) >> seat & 1);
        if (arena->fish[seat].state != FISH_ABSENT) {
            assert_on_a_path(&arena->maze, &arena->fish[seat].hero.mover);
        }
    }
    for (int id = 0; id < arena->hunter_count; id++) {
        const struct hunter *hunter = &arena->hunters[id];
        assert_on_a_path(&arena->maze, &hunter->mover);
        assert_true(hunter->state != HUNTER_RETURNING || hunter->state_ticks < SECONDS(15));
    }
    int glimmers = 0;
    for (int y = 0; y < MAX_ROWS; y++) {
        glimmers += __builtin_popcountll(arena->glimmers[y]);
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            glimmers -= __builtin_popcountll(arena->fish[seat].lead[y]);
        }
    }
    assert_true(arena->mode == MODE_FOOD_CHAIN ||
                glimmers == arena->wings[0].glimmers_left + arena->wings[1].glimmers_left);
}

// Noise, with long spells of the autopilot so that wings get renewed.
static void soak_game(struct pool *pool, struct random *random, struct scene *scene)
{
    const struct arena *arena = &pool->state.arena;
    int noisy_ticks = random_between(random, 0, 100);
    while (arena->phase != ARENA_FINISHED) {
        assert_true(arena->ticks < SECONDS(360));
        if ((int)arena->ticks % 300 < noisy_ticks) {
            for (int seat = 0; seat < MAX_PLAYERS && arena->ticks % 7 == 0; seat++) {
                pool->held[seat] = (int)(random_next(random) &
                                         (random_one_in(random, 200) ? 0xff : 0xff & ~HELD_JOIN));
            }
            pool_run(pool, 1);
        } else {
            pool_autoplay(pool, SKILL_EXPERT);
        }
        assert_sound(arena);
        if (arena->ticks % 128 == 0) {
            scene_begin(scene, 320, 240);
            pool->mode->draw(&pool->state, &(struct game_view){0.5F}, scene);
            scene_end(scene);
            assert_int_equal(scene->dropped, 0);
        }
    }
}

TEST(any_input_keeps_the_invariants)
{
    struct random random = random_seeded(1);
    struct scene *scene = scene_create();
    int renewals = 0;
    for (int game = 0, ticks = 0; ticks < SOAK_TICKS; game++) {
        const struct mode_code *mode = flipcade_game.modes[1 + game % 3];
        struct game_content content = *shipped_content(mode);
        char wings[3][1024];
        for (int i = 0; i < COUNT_OF(wings) && mode != &maze_food_chain; i++) {
            content.files[i] = random_wing(wings[i], &random);
        }
        static int games;
        struct game_options options = usual_options();
        options.rules_version = games++ % 4 == 0 ? 1 : 2;
        options.seed = random_next(&random);
        options.seats = real_mode("maze", mode->id)->open ? random_between(&random, 1, 15) : 1;
        options.difficulty = random_between(&random, DIFFICULTY_EASY, DIFFICULTY_HARD);
        options.tall = game % 2;
        struct pool *pool = pool_start(mode, options, &content);
        soak_game(pool, &random, scene);
        ticks += (int)pool->state.arena.ticks;
        renewals += pool->state.arena.treasures_eaten;
    }
    scene_destroy(scene);
    assert_true(renewals > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_input_keeps_the_invariants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
