// The picture of Rush, Shoal and Food Chain, as read from the scene's items.
#include "games/maze/view/arena/scores.h"
#include "pool.h"
#include "rehearsal.h"

#include "unit.h"

#define WIDE (CANVAS_SHORT_SIDE * 16 / 9)

static const struct mode_code *const modes[] = {&maze_rush, &maze_shoal, &maze_food_chain};

static struct pool *start_full(const struct mode_code *mode, bool tall)
{
    struct game_options options = usual_options();
    options.rules_version = 2;
    options.seats = FIRST_SEATS(real_mode("maze", mode->id)->max_players);
    options.tall = tall;
    return pool_start(mode, options, shipped_content(mode));
}

static void describe(struct scene *scene, const struct pool *pool, struct game_view view)
{
    bool tall = pool->state.arena.tall;
    scene_begin(scene, tall ? CANVAS_SHORT_SIDE : WIDE, tall ? WIDE : CANVAS_SHORT_SIDE);
    pool->mode->draw(&pool->state, &view, scene);
    scene_end(scene);
    assert_int_equal(scene->dropped, 0);
}

TEST(a_game_shows_only_what_was_rehearsed)
{
    struct scene *scene = scene_create();
    for (int i = 0; i < COUNT_OF(modes); i++) {
        struct pool *pool = start_full(modes[i], i == 1);
        describe(scene, pool, (struct game_view){1});
        rehearsal_note(modes[i], &pool->state, scene->width, scene->height);
        for (int tick = 0; tick < 6000; tick++) {
            pool_autoplay(pool, SKILL_REGULAR);
            if (tick % 5 == 0) {
                describe(scene, pool, (struct game_view){0.5F});
                assert_rehearsed(scene, tick % 200 == 0);
            }
        }
    }
    scene_destroy(scene);
}

static const struct scene_item *find_text(const struct scene *scene, const char *text)
{
    for (const struct scene_layer *layer = scene->backdrops;
         layer < scene->backdrops + SCENE_BACKDROPS; layer++) {
        for (const struct scene_item *item = layer->items; item < layer->items + layer->count;
             item++) {
            if (item->kind == ITEM_TEXT && strcmp(item->text, text) == 0) {
                return item;
            }
        }
    }
    fail_test("%s is not on the screen", text);
    return NULL;
}

TEST(each_score_faces_its_seat_on_a_table)
{
    static const char *const scores[] = {"101", "102", "103", "104"};
    struct scene *scene = scene_create();
    struct pool *pool = start_full(&maze_food_chain, false);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        pool->state.arena.fish[seat].round_score = 101 + seat;
    }
    for (int cocktail = 0; cocktail <= 1; cocktail++) {
        describe(scene, pool, (struct game_view){1, .cocktail = cocktail});
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            assert_int_equal(find_text(scene, scores[seat])->label.turn,
                             cocktail * seat_quarter_turns(seat));
        }
    }
    assert_true(find_text(scene, "101")->label.y > scene->field.y + scene->field.height);
    assert_true(find_text(scene, "102")->label.y < scene->field.y);
    assert_true(find_text(scene, "103")->label.x < scene->field.x);
    assert_true(find_text(scene, "104")->label.x > scene->field.x + scene->field.width);
    scene_destroy(scene);
}

TEST(the_gap_to_the_pace_of_the_record_is_shown)
{
    struct scene *scene = scene_create();
    struct pool *pool = start_full(&maze_rush, false);
    pool->state.arena.fish[0].score = 1000;
    describe(scene, pool, (struct game_view){1, .has_pace = true, .record_pace = 1250});
    find_text(scene, "-250");
    describe(scene, pool, (struct game_view){1, .has_pace = true, .record_pace = 400});
    find_text(scene, "+600");
    scene_destroy(scene);
}

TEST(the_maze_fills_a_wide_screen_and_fits_any_other)
{
    for (int i = 0; i < 2 * COUNT_OF(modes); i++) {
        bool tall = i % 2;
        const struct arena *arena = &start_full(modes[i / 2], tall)->state.arena;
        for (int length = 240; length <= 600; length += 6) {
            struct rect canvas = {0, 0, tall ? 240 : length, tall ? length : 240};
            struct rect field = maze_arena_lay_out(canvas, arena, length % 12 == 0).field;
            assert_between(field.x, 0, canvas.width - field.width);
            assert_between(field.y, 0, canvas.height - GAME_FOOTER + 2.01 - field.height);
        }
        struct rect field = maze_arena_lay_out((struct rect){0, 0, WIDE, 240}, arena, false).field;
        assert_true(tall || field.width > 0.92F * WIDE);
    }
}

// Counts the plates that show `text` at this tick, after two meals that were `gap` ticks apart.
static int plates_shown(const char *text, int gap, int tick)
{
    struct scene *scene = scene_create();
    const struct stage stage = {&start_full(&maze_shoal, false)->state.arena.maze, .ticks = tick};
    const struct effects meals = {
        2, {{{ATE_CHASER, 0, {80, 80}, 100}, 0}, {{ATE_CHASER, 1, {190, 80}, 200}, gap}}};
    const struct point one_score[MAX_PLAYERS] = {0};
    scene_begin(scene, WIDE, CANVAS_SHORT_SIDE);
    maze_effects_describe_points(&(struct tags){scene, &stage}, &meals, one_score);
    int count = 0;
    for (int i = 0; i < scene->foreground.count; i++) {
        const struct scene_item *item = &scene->foreground.items[i];
        count += item->kind == ITEM_TEXT && strcmp(item->text, text) == 0;
    }
    scene_destroy(scene);
    return count;
}

TEST(only_the_last_points_of_a_quick_run_fly_to_the_score)
{
    assert_int_equal(plates_shown("100", 5, 20), 1);
    assert_int_equal(plates_shown("100", 5, 40), 0);
    assert_int_equal(plates_shown("200", 5, 40), 1);
    assert_int_equal(plates_shown("100", 30, 40), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_shows_only_what_was_rehearsed),
        cmocka_unit_test(each_score_faces_its_seat_on_a_table),
        cmocka_unit_test(the_gap_to_the_pace_of_the_record_is_shown),
        cmocka_unit_test(the_maze_fills_a_wide_screen_and_fits_any_other),
        cmocka_unit_test(only_the_last_points_of_a_quick_run_fly_to_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
