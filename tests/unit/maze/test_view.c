// The picture, as read from the scene's items.
#include "games/maze/view/classic/panels.h"
#include "games/maze/view/reef.h"
#include "rehearsal.h"
#include "table.h"

#include <math.h>

#include "unit.h"

#define WIDE (CANVAS_SHORT_SIDE * 16 / 9)
#define PIXELS_PER_UNIT (1080 / CANVAS_SHORT_SIDE)

static struct scene *scene;

static void describe(const struct table *table, float width, float height, struct game_view view)
{
    scene_begin(scene, width, height);
    maze_classic.draw(&table->state, &view, scene);
    scene_end(scene);
    assert_int_equal(scene->dropped, 0);
}

// In the pixels of a 1080p screen.
static struct point find_sprite(const struct table *table, float blend, const char *art)
{
    describe(table, WIDE, CANVAS_SHORT_SIDE, (struct game_view){blend});
    for (int i = 0; i < scene->foreground.count; i++) {
        const struct scene_item *item = &scene->foreground.items[i];
        if (item->kind == ITEM_SPRITE && strcmp(item->sprite.art->name, art) == 0) {
            return (struct point){item->sprite.x * PIXELS_PER_UNIT,
                                  item->sprite.y * PIXELS_PER_UNIT};
        }
    }
    fail_test("no %s in the scene", art);
    return (struct point){0};
}

static float field_pixel(void)
{
    return scene->field.width / FIELD_WIDTH * PIXELS_PER_UNIT;
}

static struct table *start_playing(int level)
{
    struct game_options options = usual_options();
    options.first_level = level;
    struct game_content first = {1, {shipped_mazes()->files[0]}};
    struct table *table = table_start(options, &first);
    table_run_to(table, PHASE_PLAY);
    return table;
}

// Runs ticks as the loop does, and returns the sprite's greatest distance from speed x time.
static float worst_error(struct table *table, const char *art, float pixels_per_tick, int hertz)
{
    table_tick(table, 0);
    table_tick(table, 0);
    struct point origin = find_sprite(table, 1, art);
    float worst = 0;
    int ticks = 0;
    for (int frame = 1; frame <= hertz; frame++) {
        float time = (float)frame * TICKS_PER_SECOND / hertz;
        for (; (float)ticks < time; ticks++) {
            table_tick(table, 0);
        }
        struct point at = find_sprite(table, time - (ticks - 1), art);
        float error =
            hypotf(at.x - origin.x - pixels_per_tick * time * field_pixel(), at.y - origin.y);
        worst = fmaxf(worst, error);
    }
    return worst;
}

static const int rates[] = {50, 60, 75, 144};
static const int levels[] = {1, 2, 5};

TEST(a_chaser_in_a_corridor_is_where_speed_times_time_puts_it)
{
    static const float percents[] = {75, 85, 95};
    for (int i = 0; i < COUNT_OF(rates) * COUNT_OF(levels); i++) {
        struct table *table = start_playing(levels[i % 3]);
        struct round *round = &table->state.match.round;
        lock_house(round, false);
        put(&round->chasers[RED].mover, 2, 29, RIGHT);
        round->chasers[RED].planned = RIGHT;
        // The renderer's rounding to a whole pixel can add half of one, within the 1.5 allowed.
        assert_between(worst_error(table, "crab", percents[i % 3] / 80, rates[i / 3]), 0, 1);
    }
}

TEST(the_hero_glides_through_its_stops_for_dots)
{
    static const float percents[] = {80, 90, 100};
    for (int i = 0; i < COUNT_OF(rates) * COUNT_OF(levels); i++) {
        struct table *table = start_playing(levels[i % 3]);
        struct round *round = &table->state.match.round;
        lock_house(round, true);
        put(&round->hero.mover, 2, 29, RIGHT);
        float average = TILE_SIZE / (TILE_SIZE * 80 / percents[i % 3] + 1);
        assert_between(worst_error(table, "hero", average, rates[i / 3]), 0, 1);
    }
}

TEST(a_turn_shows_in_the_tick_that_reads_it)
{
    for (int wait = 10; wait < 28; wait++) {
        struct table *table = start_playing(1);
        put(&table->state.match.round.hero.mover, 2, 29, RIGHT);
        for (int tick = 0; tick < wait; tick++) {
            table_tick(table, 0);
        }
        bool stalled = table->state.match.round.hero.stall > 0;
        float before = find_sprite(table, 1, "hero").x;
        table_tick(table, HELD_LEFT);
        assert_true(table->state.hero.faces_left);
        assert_true(stalled || find_sprite(table, 1, "hero").x < before);
    }
}

static void assert_clear_of_walls(const struct maze *maze, struct point at)
{
    struct spot tile = {wrap_int((int)floorf(at.x / TILE_SIZE), CLASSIC_COLUMNS),
                        (int)at.y / TILE_SIZE};
    struct point centre = field_point(centre_of(tile));
    for (enum direction way = UP; way < NO_DIRECTION; way++) {
        float past = remainderf(at.x - centre.x, FIELD_WIDTH) * step_of(way).x +
                     (at.y - centre.y) * step_of(way).y;
        assert_true(maze_leads(maze, tile, way) || past < 0.001F);
    }
}

TEST(nobody_pokes_into_a_wall_or_jumps)
{
    struct game_options options = usual_options();
    options.first_level = 5;
    struct table *table = table_start(options, shipped_mazes());
    for (int tick = 0; tick < 12000; tick++) {
        table_autoplay(table);
        const struct glide *hero = &table->state.hero.glide;
        assert_between(fabsf(hero->now.x - hero->before.x), 0, 3.5);
        assert_between(fabsf(hero->now.y - hero->before.y), 0, 3.5);
        // Cutting a corner, the hero is rightly off the centre line.
        const struct mover *mover = &table->state.match.round.hero.mover;
        if (mover_past_centre(mover, is_horizontal(mover->heading) ? UP : LEFT) == 0) {
            assert_clear_of_walls(table_maze(table), hero->now);
        }
        for (int id = 0; id < CHASERS; id++) {
            if (table->state.match.round.chasers[id].state == ROAMING) {
                assert_clear_of_walls(table_maze(table), table->state.chasers[id].now);
            }
        }
    }
}

static void rehearse(const struct table *table, float width, float height)
{
    rehearsal_note(&maze_classic, &table->state, width, height);
}

static uint32_t backdrop_editions(void)
{
    uint32_t sum = 0;
    for (int i = 0; i < SCENE_BACKDROPS; i++) {
        sum += scene->backdrops[i].edition;
    }
    return sum;
}

TEST(a_game_shows_only_what_was_rehearsed)
{
    for (int players = 1; players <= CLASSIC_PLAYERS; players++) {
        struct game_options options = {3, FIRST_SEATS(players), 3, 1, 100, DIFFICULTY_NORMAL, 1};
        struct table *table = table_start(options, shipped_mazes());
        float width = players == 1 ? WIDE : CANVAS_SHORT_SIDE;
        float height = players == 1 ? CANVAS_SHORT_SIDE : WIDE;
        rehearse(table, width, height);
        for (int tick = 0; !maze_classic.status(&table->state).over; tick++) {
            table_autoplay(table);
            if (tick % 5 == 0) {
                describe(table, width, height, (struct game_view){0.5F});
                assert_rehearsed(scene, table->state.match.phase_ticks % 1000 / 5 == 4);
            }
        }
    }
}

TEST(intermissions_show_only_what_was_rehearsed)
{
    static const int before_acts[INTERMISSIONS] = {2, 5, 9};
    for (int act = 0; act < INTERMISSIONS; act++) {
        struct table *table = start_playing(before_acts[act]);
        struct match *match = &table->state.match;
        rehearse(table, WIDE, CANVAS_SHORT_SIDE);
        match->phase = PHASE_INTERMISSION;
        for (; match->phase == PHASE_INTERMISSION; table_tick(table, 0)) {
            describe(table, WIDE, CANVAS_SHORT_SIDE, (struct game_view){1});
            assert_rehearsed(scene, match->phase_ticks == CURTAIN_TICKS);
        }
    }
}

TEST(a_full_set_of_intricate_mazes_fits_the_scene)
{
    char drawing[DRAWING_SIZE];
    struct random random = random_seeded(2);
    draw_at_random(drawing, &random);
    struct game_content content = content_of(drawing);
    while (content.count < MAX_CONTENT_FILES) {
        content.files[content.count++] = content.files[0];
    }
    struct table *table = table_start(usual_options(), &content);
    rehearse(table, WIDE, CANVAS_SHORT_SIDE);
    describe(table, WIDE, CANVAS_SHORT_SIDE, (struct game_view){1});
    assert_rehearsed(scene, true);
}

TEST(every_pattern_of_neighbours_has_its_wall_piece)
{
    bool seen[15 * 4] = {false};
    int different = 0;
    for (int pattern = 0; pattern < 256; pattern++) {
        static struct maze maze = {3, 3};
        for (int i = 0; i < 8; i++) {
            int place = i + (i >= 4);
            maze.cells[place / 3][place % 3] = pattern >> i & 1 ? CELL_PATH : 0;
        }
        int piece = maze_reef_piece(&(struct stage){&maze}, (struct spot){1, 1});
        assert_between(piece, 0, 15 * 4 - 1);
        different += !seen[piece];
        seen[piece] = true;
    }
    assert_int_equal(different, 47);
}

static void assert_legible(const struct scene_layer *layer)
{
    for (const struct scene_item *item = layer->items; item < layer->items + layer->count; item++) {
        if (item->kind == ITEM_TEXT) {
            float half = item->label.size * 0.33F;
            assert_between(item->label.size, 8.99, 30);
            assert_between(item->label.y, half, scene->height - GAME_FOOTER - half);
        }
    }
}

TEST(text_is_legible_and_panels_clear_the_maze_on_any_screen)
{
    struct table *table = table_start(usual_options(), shipped_mazes());
    for (int length = 240; length <= 600; length += 4) {
        for (int variant = 0; variant < 4; variant++) {
            float width = variant % 2 ? CANVAS_SHORT_SIDE : length;
            float height = variant % 2 ? length : CANVAS_SHORT_SIDE;
            table->state.match.player_count = 1 + variant / 2;
            describe(table, width, height, (struct game_view){1});
            for (int i = 0; i < SCENE_BACKDROPS; i++) {
                assert_legible(&scene->backdrops[i]);
            }
            assert_legible(&scene->foreground);

            struct layout layout =
                maze_panels_lay_out((struct rect){0, 0, width, height}, 1 + variant / 2);
            struct rect field = layout.field;
            assert_between(field.width, 160, width);
            assert_between(layout.wide ? field.x - layout.scores.x - layout.scores.width
                                       : field.y - layout.scores.y - layout.scores.height,
                           -0.01, 10);
        }
    }
}

TEST(a_tick_that_scores_nothing_seldom_changes_a_backdrop)
{
    struct table *table = start_playing(1);
    describe(table, WIDE, CANVAS_SHORT_SIDE, (struct game_view){1});
    int idle_changes = 0;
    for (int tick = 0; tick < 1000 && table->state.match.phase == PHASE_PLAY; tick++) {
        uint32_t edition = backdrop_editions();
        uint32_t sea = scene->backdrops[0].edition;
        table_autoplay(table);
        describe(table, WIDE, CANVAS_SHORT_SIDE, (struct game_view){1});
        idle_changes += table->state.match.round.points == 0 && backdrop_editions() != edition;
        assert_int_equal(scene->backdrops[0].edition, sea);
        assert_between(scene->foreground.count, 1, 90);
    }
    assert_between(idle_changes, 0, 8); // When a streak ends, or a treasure goes.
}

static int sprites_of(const char *art)
{
    int count = 0;
    for (int i = 0; i < scene->foreground.count; i++) {
        const struct scene_item *item = &scene->foreground.items[i];
        count += item->kind == ITEM_SPRITE && strcmp(item->sprite.art->name, art) == 0;
    }
    return count;
}

TEST(calm_stills_the_shine_of_a_cleared_level)
{
    for (int calm = 0; calm <= 1; calm++) {
        struct table *table = start_playing(1);
        table->state.match.round.board.dots_left = 1;
        table_run_to(table, PHASE_CLEARED);
        int lit = 0;
        for (; table->state.match.phase == PHASE_CLEARED; table_tick(table, 0)) {
            describe(table, WIDE, CANVAS_SHORT_SIDE, (struct game_view){1, calm});
            lit += sprites_of("walls");
        }
        assert_int_equal(lit > 0, !calm);
    }
}

TEST(pages_keep_to_their_area)
{
    static const struct rect areas[] = {{10, 30, 300, 170}, {10, 30, 220, 250}, {20, 20, 400, 190}};
    for (int i = 0; i < COUNT_OF(areas) * 200; i++) {
        struct rect area = areas[i % COUNT_OF(areas)];
        scene_begin(scene, WIDE, WIDE);
        flipcade_game.draw_poster(scene, area, i * 0.05F);
        for (int mode = 0; mode < MAZE_MODES; mode++) {

            flipcade_game.modes[mode]->draw_help(scene, area, i * 0.05F);
        }
        assert_legible(&scene->foreground);
        for (int at = 0; at < scene->foreground.count; at++) {
            const struct sprite *sprite = &scene->foreground.items[at].sprite;
            if (scene->foreground.items[at].kind == ITEM_SPRITE && sprite->fade < 1) {
                float reach = sprite->width * 0.4F;
                assert_between(sprite->x, area.x + reach, area.x + area.width - reach);
                assert_between(sprite->y, area.y, area.y + area.height);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chaser_in_a_corridor_is_where_speed_times_time_puts_it),
        cmocka_unit_test(the_hero_glides_through_its_stops_for_dots),
        cmocka_unit_test(a_turn_shows_in_the_tick_that_reads_it),
        cmocka_unit_test(nobody_pokes_into_a_wall_or_jumps),
        cmocka_unit_test(a_game_shows_only_what_was_rehearsed),
        cmocka_unit_test(intermissions_show_only_what_was_rehearsed),
        cmocka_unit_test(a_full_set_of_intricate_mazes_fits_the_scene),
        cmocka_unit_test(every_pattern_of_neighbours_has_its_wall_piece),
        cmocka_unit_test(text_is_legible_and_panels_clear_the_maze_on_any_screen),
        cmocka_unit_test(a_tick_that_scores_nothing_seldom_changes_a_backdrop),
        cmocka_unit_test(calm_stills_the_shine_of_a_cleared_level),
        cmocka_unit_test(pages_keep_to_their_area),
    };
    scene = scene_create();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    scene_destroy(scene);
    return failures;
}
