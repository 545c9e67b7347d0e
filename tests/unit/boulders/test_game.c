// The game as the cabinet sees it: what it shows and sounds, and that neither touches the rules.
#include "arena.h"
#include "base/memory.h"
#include "demo_input.h"
#include "game/game_type.h"
#include "games/boulders/modes.h"
#include "rehearsal.h"

#include <stdlib.h>

static const struct point canvases[] = {{320, 240}, {427, 240}, {240, 427}, {240, 320},
                                        {300, 240}, {384, 240}, {560, 240}};

struct table {
    void *state, *pilot;
    struct scene *scene;
    struct game_output output;
};

static struct table table_started(struct game_options options)
{
    struct table table = {allocate(boulders_classic.state_size),
                          allocate(boulders_classic.pilot_size), scene_create()};
    struct error error;
    assert_true(boulders_classic.start(table.state, &options, &(struct game_content){0}, &error));
    return table;
}

static void table_finish(struct table *table)
{
    free(table->state);
    free(table->pilot);
    scene_destroy(table->scene);
}

static struct game_input play_tick(struct table *table)
{
    struct game_input input = demo_input(&boulders_classic, table->state, table->pilot);
    table->output = (struct game_output){0};
    boulders_classic.tick(table->state, &input, &table->output);
    return input;
}

static void describe(struct table *table, struct point canvas, float blend)
{
    scene_begin(table->scene, canvas.x, canvas.y);
    boulders_classic.draw(table->state, &(struct game_view){.blend = blend}, table->scene);
    scene_end(table->scene);
}

TEST(decoration_leaves_the_rules_alone)
{
    struct game_options options = usual_options(4);
    struct table table = table_started(options);
    struct battle bare;
    battle_start(&bare, &options);
    for (int i = 0; i < 3000; i++) {
        struct game_input input = play_tick(&table);
        battle_tick(&bare, &input);
    }
    assert_true(bare.players[0].score > 0);
    assert_int_equal(boulders_classic.hash(table.state), battle_hash(&bare));
    table_finish(&table);
}

TEST(a_shot_is_heard_on_its_side_and_felt_by_its_player)
{
    struct game_options options = usual_options(1);
    options.seats = FIRST_SEATS(2);
    struct table table = table_started(options);
    play_tick(&table);
    assert_string_equal(table.output.cues.played.cues[0].name, "start");

    struct game_output output = {0};
    struct game_input touch = {{{0}, {HELD_FIRE, 0, 0, 1, 0, POINTER_SPAN / 2}}};
    for (int i = 0; i < 30; i++) {
        boulders_classic.tick(table.state, &touch, &output);
    }
    assert_int_equal(output.cues.played.count, 2);
    assert_string_equal(output.cues.played.cues[1].name, "blast");
    assert_between(output.cues.played.cues[1].pan, -0.81, -0.79);
    assert_int_equal(output.rumble[0].percent, 0);
    assert_int_equal(output.rumble[1].percent, 25);

    while (!boulders_classic.status(table.state).over) {
        boulders_classic.tick(table.state, &touch, &output);
    }
    assert_int_equal(output.rumble[0].percent, 100);
    table_finish(&table);
}

TEST(every_screen_is_rehearsed_readable_and_holds_the_field)
{
    for (int i = 0; i < COUNT_OF(canvases); i++) {
        struct game_options options = usual_options(i % 3 * 5 + 4);
        options.rules_version = i % 3 == 2 ? 1 : NEWEST_RULES;
        options.seats = FIRST_SEATS(options.rules_version == 1 ? 2 : 1 + (i + 3) % 4);
        options.tall = options.rules_version > 1 && canvases[i].y > canvases[i].x;
        struct table table = table_started(options);
        struct scene *rehearsal = scene_create();
        scene_begin(rehearsal, canvases[i].x, canvases[i].y);
        boulders_classic.rehearse(table.state, &(struct game_view){0}, rehearsal);
        assert_int_equal(rehearsal->dropped, 0);
        for (int tick = 0; tick < 4500; tick++) {
            play_tick(&table);
            if (tick % 13 == 0) {
                describe(&table, canvases[i], 0.5F);
                assert_rehearsed_and_readable(table.scene, rehearsal);
            }
        }
        struct rect field = table.scene->field;
        assert_between(options.tall ? field.height / field.width : field.width / field.height,
                       1.333, 1.334);
        assert_between(field.x, 0, canvases[i].x - field.width);
        assert_between(field.y, 0, canvases[i].y - field.height);
        scene_destroy(rehearsal);
        table_finish(&table);
    }
}

static struct point drawn_sight(struct table *table, struct point canvas, float blend)
{
    describe(table, canvas, blend);
    const struct scene_layer *layer = &table->scene->foreground;
    for (const struct scene_item *item = layer->items; item < layer->items + layer->count; item++) {
        if (item->kind == ITEM_SPRITE && strcmp(item->sprite.art->name, "sight") == 0) {
            return (struct point){item->sprite.x, item->sprite.y};
        }
    }
    fail_test("there is no sight");
    return (struct point){0};
}

TEST(the_sight_is_drawn_under_a_touch_and_glides_between_ticks)
{
    for (int i = 0; i < COUNT_OF(canvases); i++) {
        struct table table = table_started(usual_options(1));
        struct game_input input = {{{0, 0, 0, 1, POINTER_SPAN / 4, POINTER_SPAN / 2}}};
        boulders_classic.tick(table.state, &input, &table.output);
        struct point at = drawn_sight(&table, canvases[i], 0);
        struct rect field = table.scene->field;
        assert_between((at.x - field.x) / field.width, 0.249, 0.251);
        assert_between((at.y - field.y) / field.height, 0.499, 0.501);

        input.players[0].pointing = 0;
        boulders_classic.tick(table.state, &input, &table.output);
        at = drawn_sight(&table, canvases[i], 0.5F);
        assert_between((at.x - field.x) / field.width, 0.374, 0.376);
        table_finish(&table);
    }
}

TEST(the_music_never_stops_in_play_and_tightens_as_bunkers_fall)
{
    static const char *const songs[] = {"rain", "rain", "rain-hurry"};
    struct table table = table_started(usual_options(1));
    struct battle *battle = table.state;
    while (battle->stage == STAGE_INTRO) {
        play_tick(&table);
    }
    for (int fallen = 0; fallen < BUNKER_COUNT; fallen++) {
        for (int tick = 0; tick < 100; tick++) {
            play_tick(&table);
            const struct cue_list *held = &table.output.cues.held;
            assert_string_equal(held->cues[held->count - 1].name, songs[fallen]);
        }
        bunker_damage(battle, fallen, BUNKER_ARMOUR);
    }
    table_finish(&table);
}

TEST(each_player_gets_the_feat_in_which_they_stand_out)
{
    struct table table = table_started(team_options(1, 3));
    struct battle *battle = table.state;
    battle->players[0].record = (struct record){.best_streak = 9, .saucers = 1};
    battle->players[1].record = (struct record){.best_streak = 10, .saucers = 4};
    assert_string_equal(boulders_classic.feat(battle, 0).name, "HITS IN A ROW");
    assert_string_equal(boulders_classic.feat(battle, 1).name, "SAUCERS DOWN");
    assert_int_equal(boulders_classic.feat(battle, 1).count, 4);
    assert_null(boulders_classic.feat(battle, 2).name);
    table_finish(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decoration_leaves_the_rules_alone),
        cmocka_unit_test(a_shot_is_heard_on_its_side_and_felt_by_its_player),
        cmocka_unit_test(every_screen_is_rehearsed_readable_and_holds_the_field),
        cmocka_unit_test(the_sight_is_drawn_under_a_touch_and_glides_between_ticks),
        cmocka_unit_test(the_music_never_stops_in_play_and_tightens_as_bunkers_fall),
        cmocka_unit_test(each_player_gets_the_feat_in_which_they_stand_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
