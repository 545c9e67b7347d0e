// The game as the cabinet sees it: what it shows and sounds, whatever the input.
#include "../boulders/rehearsal.h"
#include "base/memory.h"
#include "demo_input.h"
#include "game/game_type.h"
#include "games/pearls/modes.h"
#include "games/pearls/rules/hash.h"
#include "still_pool.h"

#include <stdlib.h>

static const struct point canvases[] = {{320, 240}, {427, 240}, {240, 427},
                                        {240, 320}, {300, 240}, {560, 240}};

static void *game_started(seat_set people)
{
    void *state = allocate(pearls_classic.state_size);
    struct game_options options = options_for(people);
    options.rules_version = 2;
    assert_true(
        pearls_classic.start(state, &options, &(struct game_content){0}, &(struct error){0}));
    return state;
}

static void describe(const void *state, struct scene *scene, struct point canvas,
                     struct game_view view)
{
    scene_begin(scene, canvas.x, canvas.y);
    pearls_classic.draw(state, &view, scene);
    scene_end(scene);
}

TEST(every_screen_of_a_match_is_rehearsed_and_readable)
{
    struct scene *scene = scene_create();
    struct scene *rehearsal = scene_create();
    for (int i = 0; i < COUNT_OF(canvases); i++) {
        void *state = game_started(FIRST_SEATS(2 + i % 3));
        void *pilot = allocate(pearls_classic.pilot_size);
        scene_begin(rehearsal, canvases[i].x, canvases[i].y);
        bool cocktail = i % 2 == 0;
        pearls_classic.rehearse(state, &(struct game_view){.cocktail = cocktail}, rehearsal);
        for (int tick = 0; !pearls_classic.status(state).over; tick++) {
            struct game_input input = demo_input(&pearls_classic, state, pilot);
            pearls_classic.tick(state, &input, &(struct game_output){0});
            if (tick % 61 == 0) {
                describe(state, scene, canvases[i], (struct game_view){0.5F, .cocktail = cocktail});
                assert_rehearsed_and_readable(scene, rehearsal);
            }
        }
        free(pilot);
        free(state);
    }
    scene_destroy(rehearsal);
    scene_destroy(scene);
}

TEST(at_a_cocktail_table_each_score_faces_its_seat)
{
    struct pool *pool = game_started(SEAT(BOTTOM) | SEAT(LEFT));
    struct scene *scene = scene_create();
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        pool->octopuses[seat].points = 700 + seat;
    }
    describe(pool, scene, canvases[0], (struct game_view){.cocktail = true});
    int found = 0;
    for (int i = 0; i < scene->foreground.count; i++) {
        const struct scene_item *item = &scene->foreground.items[i];
        if (item->kind == ITEM_TEXT && atoi(item->text) >= 700) {
            assert_int_equal(item->label.turn, seat_quarter_turns(atoi(item->text) - 700));
            found++;
        }
    }
    assert_int_equal(found, MAX_PLAYERS);
    scene_destroy(scene);
    free(pool);
}

TEST(a_theft_is_heard_and_its_victim_feels_it_most)
{
    struct pool *pool = game_started(FIRST_SEATS(4));
    void *pilot = allocate(pearls_classic.pilot_size);
    struct game_output output;
    do {
        assert_false(pearls_classic.status(pool).over);
        struct game_input input = demo_input(&pearls_classic, pool, pilot);
        output = (struct game_output){0};
        pearls_classic.tick(pool, &input, &output);
    } while (pool->event_count != 1 || pool->events[0].kind != EVENT_STOLE);
    assert_string_equal(output.cues.played.cues[0].name, "steal");
    assert_int_equal(output.cues.held.count, 1);
    assert_int_equal(output.rumble[pool->events[0].victim].percent, 100);
    assert_between(output.rumble[pool->events[0].seat].percent, 1, 99);
    free(pilot);
    free(pool);
}

static struct game_input random_bits(struct random *random)
{
    struct game_input input;
    for (size_t i = 0; i < sizeof input; i++) {
        // Zeroes are common, or the pointer would always be pointing.
        ((uint8_t *)&input)[i] = random_one_in(random, 2) ? 0 : (uint8_t)random_next(random);
    }
    return input;
}

TEST(any_input_keeps_the_arms_in_the_pool_and_decoration_out_of_the_rules)
{
    struct random random = random_seeded(4);
    struct scene *scene = scene_create();
    for (int game = 0; game < 4; game++) {
        void *state = game_started(SEAT(game));
        struct pool pool = *(struct pool *)state;
        struct game_input input = {0};
        for (int tick = 0; pool.stage != STAGE_OVER; tick++) {
            assert_true(tick < 5 * (TIDE_COUNT + 1) * TIDE_TICKS);
            input = random_one_in(&random, 1 + 10 * game) ? random_bits(&random) : input;
            pool_tick(&pool, &input);
            pearls_classic.tick(state, &input, &(struct game_output){0});
            for (int seat = 0; seat < MAX_PLAYERS; seat++) {
                const struct arm *arm = &pool.octopuses[seat].arm;
                assert_true(places_within(arm_tip(arm), (struct vector){0, 0}, UNITS(POOL_RADIUS)));
                assert_between(arm->haul, 0, arm->state == ARM_HOME ? 0 : MAX_HAUL);
            }
            if (tick % 37 == 0) {
                describe(state, scene, canvases[game], (struct game_view){tick % 3 / 2.0F});
                assert_int_equal(scene->dropped, 0);
            }
        }
        assert_int_equal(pearls_classic.hash(state), pool_hash(&pool));
        free(state);
    }
    scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_of_a_match_is_rehearsed_and_readable),
        cmocka_unit_test(at_a_cocktail_table_each_score_faces_its_seat),
        cmocka_unit_test(a_theft_is_heard_and_its_victim_feels_it_most),
        cmocka_unit_test(any_input_keeps_the_arms_in_the_pool_and_decoration_out_of_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
