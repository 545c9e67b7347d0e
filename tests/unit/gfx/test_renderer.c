// The renderer, from scenes to pixels in memory.
#include "base/memory.h"
#include "screen.h"
#include "unit.h"

#include <flipcade/random.h>
#include <stdlib.h>

#define THINGS 24
#define BACKDROPS 3
#define THINGS_IN_BACKDROP 4

// A thing's looks all follow from one seed, so a changed seed is a changed thing.
struct world {
    struct thing {
        uint32_t seed;
        struct point at;
        bool hidden;
    } things[THINGS];
    int backdrop_keys[BACKDROPS]; // The first things are in these, a few to each.
    int backdrops_left_out;
};

static void describe_thing(struct scene *scene, struct thing thing)
{
    struct random random = random_seeded(thing.seed);
    float size = random_between(&random, 4, 70);
    colour paint = random_next(&random) | (random_one_in(&random, 2) ? 0xff000000U : 0);
    bool plain = random_one_in(&random, 2);
    int kind = random_between(&random, 0, 2);
    if (kind == 0) {
        scene_fill(scene, (struct fill){{thing.at.x, thing.at.y, 2 * size, size},
                                        paint,
                                        plain ? 0 : random_next(&random),
                                        thing.seed % 3 * 6});
    } else if (kind == 1) {
        scene_sprite(scene, (struct sprite){&test_art, (int)thing.seed & 1, thing.at.x, thing.at.y,
                                            size, size * 0.8F, thing.seed % 8 / (plain ? 4.F : 9.F),
                                            thing.seed & 2, plain, paint, thing.seed % 3 * 0.3F});
    } else {
        scene_text(scene,
                   (struct label){thing.at.x, thing.at.y, size / 2, paint, thing.seed % 3, 90},
                   "Zoë %u", thing.seed % 1000);
    }
}

static void describe_things(struct scene *scene, const struct world *world, int from, int to)
{
    for (int i = from; i < to; i++) {
        if (!world->things[i].hidden) {
            describe_thing(scene, world->things[i]);
        }
    }
}

static void describe_world(struct scene *scene, const struct world *world)
{
    for (int i = 0; i < BACKDROPS - world->backdrops_left_out; i++) {
        if (scene_begin_backdrop(scene, world, world->backdrop_keys[i])) {
            describe_things(scene, world, i * THINGS_IN_BACKDROP, (i + 1) * THINGS_IN_BACKDROP);
            scene_end_backdrop(scene);
        }
    }
    describe_things(scene, world, BACKDROPS * THINGS_IN_BACKDROP, THINGS);
}

static struct thing random_thing(struct random *random)
{
    struct thing thing = {random_next(random)};
    thing.at.x = random_between(random, -300, 3300) / 10.0F;
    thing.at.y = random_between(random, -300, 2700) / 10.0F;
    return thing;
}

static struct world random_world(struct random *random)
{
    struct world world = {0};
    for (int i = 0; i < THINGS; i++) {
        world.things[i] = random_thing(random);
    }
    return world;
}

static void change_world(struct world *world, struct random *random)
{
    for (int changes = random_between(random, 0, 3); changes > 0; changes--) {
        int index = random_between(random, 0, THINGS - 1);
        int other = random_between(random, 0, THINGS - 1);
        struct thing *thing = &world->things[index];
        struct thing was = *thing;
        switch (random_between(random, 0, 4)) {
        case 0:
            *thing = random_thing(random);
            break;
        case 1:
            thing->hidden = !thing->hidden;
            break;
        case 2:
            *thing = world->things[other];
            world->things[other] = was;
            break;
        default:
            thing->at.x += random_between(random, -20, 20) / 10.0F;
        }
        for (int i = 0; i < BACKDROPS; i++) {
            world->backdrop_keys[i] +=
                index / THINGS_IN_BACKDROP == i || other / THINGS_IN_BACKDROP == i;
        }
    }
    if (random_one_in(random, 8)) {
        world->backdrops_left_out = random_between(random, 0, BACKDROPS);
    }
}

static void check_partial_against_full(int seed, int age)
{
    struct random random = random_seeded(seed);
    struct viewport_options options = {seed % 8 < 4 ? 171 : 600,
                                       131,
                                       seed % 4,
                                       seed % 3 == 0 ? 0.5F : 1,
                                       {seed % 5, 0, 3, seed % 2}};
    enum pixel_format format = seed / 4 % 4;
    struct screen partial = screen_open(options, format);
    struct screen full = screen_open(options, format);
    struct world world = random_world(&random);

    for (int frame = 0; frame < 30; frame++) {
        change_world(&world, &random);
        if (random_one_in(&random, 3)) {
            describe_world(partial.scene, &world);
            screen_draft(&partial, frame % age, frame < age ? 0 : age);
            change_world(&world, &random);
        }
        describe_world(partial.scene, &world);
        screen_draw(&partial, frame % age, frame < age ? 0 : age);

        // An empty frame between, so that nothing of the last backdrop can be reused.
        screen_draw(&full, 0, 0);
        describe_world(full.scene, &world);
        screen_draw(&full, 0, 0);

        struct surface surface = partial.buffers[frame % age];
        if (memcmp(surface.pixels, full.buffers[0].pixels, surface.pitch * surface.height) != 0) {
            fail_test("seed %d, age %d: frame %d differs", seed, age, frame);
        }
        for (int y = 0; y < surface.height; y++) {
            assert_int_equal(surface.pixels[y * surface.pitch + surface.width * pixel_size(format)],
                             PADDING);
        }
    }
    screen_close(&partial);
    screen_close(&full);
}

TEST(partial_and_full_repaints_give_the_same_pixels)
{
    for (int seed = 0; seed < 16; seed++) {
        check_partial_against_full(seed, 1);
        check_partial_against_full(seed, 2);
    }
}

TEST(a_rotated_picture_is_the_upright_one_turned)
{
    struct random random = random_seeded(7);
    struct world world = random_world(&random);
    struct screen upright = screen_open((struct viewport_options){160, 120}, PIXEL_XRGB8888);
    describe_world(upright.scene, &world);
    screen_draw(&upright, 0, 0);

    for (enum rotation rotation = ROTATION_90; rotation <= ROTATION_270; rotation++) {
        bool sideways = rotation != ROTATION_180;
        struct screen turned = screen_open(
            (struct viewport_options){sideways ? 120 : 160, sideways ? 160 : 120, rotation},
            PIXEL_XRGB8888);
        describe_world(turned.scene, &world);
        screen_draw(&turned, 0, 0);
        for (int y = 0; y < 120; y++) {
            for (int x = 0; x < 160; x++) {
                const int turned_x[] = {x, 119 - y, 159 - x, y};
                const int turned_y[] = {y, x, 119 - y, 159 - x};
                assert_int_equal(pixel_at(&turned, turned_x[rotation], turned_y[rotation]),
                                 pixel_at(&upright, x, y));
            }
        }
        screen_close(&turned);
    }
    screen_close(&upright);
}

TEST(nothing_of_one_screen_is_carried_over_to_the_next)
{
    struct random random = random_seeded(3);
    struct world world = random_world(&random);
    struct screen reused = screen_open((struct viewport_options){90, 60}, PIXEL_XRGB8888);
    for (int i = 0; i < 12; i++) {
        struct viewport_options options = {i % 2 ? 80 : 400, i % 3 ? 60 : 300, i % 4};
        struct screen fresh = screen_open(options, PIXEL_XRGB8888);
        describe_world(fresh.scene, &world);
        screen_draw(&fresh, 0, 0);

        renderer_set_viewport(reused.renderer, &fresh.viewport);
        scene_begin(reused.scene, fresh.viewport.canvas_width, fresh.viewport.canvas_height);
        describe_world(reused.scene, &world);
        scene_end(reused.scene);
        struct surface surface = fresh.buffers[1];
        surface.age = 2;
        renderer_draw(reused.renderer, reused.scene, surface);
        assert_memory_equal(surface.pixels, fresh.buffers[0].pixels,
                            surface.pitch * surface.height);
        screen_close(&fresh);
    }
    screen_close(&reused);
}

// A display's rows begin on cache lines, and such rows are written in a way of their own.
TEST(a_buffer_whose_rows_begin_on_cache_lines_gets_the_same_pixels)
{
    const int widths[] = {400, 203}; // The second ends in part of a line.
    for (int i = 0; i < COUNT_OF(widths); i++) {
        struct viewport_options options = {widths[i], 131};
        struct screen plain = screen_open(options, PIXEL_XRGB8888);
        struct screen lined = screen_open(options, PIXEL_XRGB8888);
        struct surface *buffer = &lined.buffers[0];
        free(buffer->pixels);
        buffer->pitch = round_up(plain.buffers[0].pitch, CACHE_LINE);
        buffer->pixels = allocate_lines((size_t)buffer->pitch * buffer->height);
        memset(buffer->pixels, PADDING, (size_t)buffer->pitch * buffer->height);

        struct random random = random_seeded(i);
        struct world world = random_world(&random);
        for (int frame = 0; frame < 20; frame++) {
            change_world(&world, &random);
            describe_world(plain.scene, &world);
            describe_world(lined.scene, &world);
            screen_draw(&plain, 0, frame > 0);
            screen_draw(&lined, 0, frame > 0);
            for (int y = 0; y < buffer->height; y++) {
                assert_memory_equal(buffer->pixels + y * buffer->pitch,
                                    plain.buffers[0].pixels + y * plain.buffers[0].pitch,
                                    plain.buffers[0].pitch);
            }
        }
        screen_close(&plain);
        screen_close(&lined);
    }
}

TEST(a_translucent_fill_is_blended_up_to_its_edge_and_no_further)
{
    struct screen screen = screen_open((struct viewport_options){320, 240}, PIXEL_XRGB8888);
    for (int width = 1; width <= 20; width++) {
        scene_fill(screen.scene, (struct fill){scene_canvas(screen.scene), 0xff0000f0U});
        scene_fill(screen.scene, (struct fill){{61, 30, width, 5}, 0x40ff0000U});
        screen_draw(&screen, 0, 0);
        for (int x = 50; x < 100; x++) {
            bool is_under = x >= 61 && x < 61 + width;
            assert_int_equal(pixel_at(&screen, x, 32), is_under ? 0x4000b4 : 0x0000f0);
        }
    }
    screen_close(&screen);
}

// In these two, columns 32 to 63 and 64 to 95 are the whole cache lines under what moved.
TEST(only_what_changed_is_written)
{
    struct screen screen = screen_open((struct viewport_options){320, 240}, PIXEL_XRGB8888);
    const float places[] = {50, 50, 50, 52, 52, 52};
    const int64_t expected[] = {320 * 240, 320 * 240, 0, 32 * 20, 32 * 20, 0};
    for (int frame = 0; frame < COUNT_OF(places); frame++) {
        scene_sprite(screen.scene, (struct sprite){&test_art, 0, places[frame], 50, 20, 20});
        scene_text(screen.scene, (struct label){200, 200, 20, 0xffffffffU}, "STILL");
        assert_int_equal(screen_draw(&screen, frame % 2, frame < 2 ? 0 : 2), expected[frame]);
    }
    screen_close(&screen);
}

TEST(after_a_draft_only_what_it_got_wrong_is_written)
{
    struct screen screen = screen_open((struct viewport_options){320, 240}, PIXEL_XRGB8888);
    const float guesses[] = {50, 50, 60, 70, 80};
    const float places[] = {50, 50, 60, 72, 80};
    const int64_t expected[] = {320 * 240, 320 * 240, 0, 32 * 20, 0};
    for (int frame = 0; frame < COUNT_OF(places); frame++) {
        scene_fill(screen.scene, (struct fill){{guesses[frame], 50, 20, 20}, 0xffffffffU});
        screen_draft(&screen, frame % 2, frame < 2 ? 0 : 2);
        scene_fill(screen.scene, (struct fill){{places[frame], 50, 20, 20}, 0xffffffffU});
        assert_int_equal(screen_draw(&screen, frame % 2, frame < 2 ? 0 : 2), expected[frame]);
    }
    screen_close(&screen);
}

TEST(sprites_turn_clockwise_mirror_and_take_their_tint)
{
    const struct {
        float angle;
        bool mirror;
        int white_x, white_y;
    } cases[] = {
        {0, false, 90, 90}, {0.25F, false, 110, 90}, {0, true, 110, 90}, {0.25F, true, 110, 110}};
    struct screen screen = screen_open((struct viewport_options){320, 240}, PIXEL_XRGB8888);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scene_sprite(screen.scene, (struct sprite){&test_art, 0, 100, 100, 40, 40, cases[i].angle,
                                                   cases[i].mirror, .tint = 0xff00ff00U});
        screen_draw(&screen, 0, 0);
        assert_int_equal(pixel_at(&screen, cases[i].white_x, cases[i].white_y), 0xffffff);
        assert_int_equal(pixel_at(&screen, 90, 110), 0x01ff01);
    }
    screen_close(&screen);
}

TEST(tiles_meet_without_a_seam_at_any_scale)
{
    for (int height = 200; height < 330; height += 5) {
        struct viewport_options options = {400, height, .pixel_aspect = height % 2 ? 1 : 0.8F};
        struct screen screen = screen_open(options, PIXEL_XRGB8888);
        for (int i = 0; i < 100; i++) {
            int row = i / 10;
            scene_sprite(screen.scene,
                         (struct sprite){&test_art, 0, 3.5F + i % 10 * 7, 3.5F + row * 7, 7, 7,
                                         i / 4.0F, .tile = true});
        }
        screen_draw(&screen, 0, 0);
        for (int y = 0; y < (int)(70 * screen.viewport.scale.y); y++) {
            for (int x = 0; x < (int)(70 * screen.viewport.scale.x); x++) {
                assert_between(pixel_at(&screen, x, y) & 0xff, 0x7f, 0xff);
            }
        }
        screen_close(&screen);
    }
}

TEST(each_pixel_format_has_its_channels_in_place)
{
    const uint32_t expected[] = {[PIXEL_XRGB8888] = 0xff8010,
                                 [PIXEL_RGB565] = 0xfc02,
                                 [PIXEL_RGB888] = 0xff8010,
                                 [PIXEL_XBGR8888] = 0x1080ff};
    for (int format = 0; format < COUNT_OF(expected); format++) {
        struct screen screen = screen_open((struct viewport_options){32, 24}, format);
        scene_fill(screen.scene, (struct fill){scene_canvas(screen.scene), 0xffff8010U});
        screen_draw(&screen, 0, 0);
        assert_int_equal(pixel_at(&screen, 31, 23), expected[format]);
        screen_close(&screen);
    }
}

TEST(a_touch_is_traced_back_to_what_was_drawn_there)
{
    for (enum rotation rotation = ROTATION_0; rotation <= ROTATION_270; rotation++) {
        struct screen screen = screen_open(
            (struct viewport_options){400, 300, rotation, 0.9F, {10, 2, 0, 5}}, PIXEL_XRGB8888);
        struct point touched = viewport_to_canvas(&screen.viewport, (struct point){0.3F, 0.8F});
        scene_fill(screen.scene, (struct fill){{touched.x - 2, touched.y - 2, 4, 4}, 0xffffffffU});
        screen_draw(&screen, 0, 0);
        assert_int_equal(pixel_at(&screen, 120, 240), 0xffffff);
        screen_close(&screen);
    }
}

static struct box inked_box(const struct screen *screen)
{
    struct box inked = {320, 240, 0, 0};
    for (int i = 0; i < 320 * 240; i++) {
        if (pixel_at(screen, i % 320, i / 320) != 0) {
            inked = box_around(inked, (struct box){i % 320, i / 320, i % 320 + 1, i / 320 + 1});
        }
    }
    return inked;
}

TEST(long_or_broken_text_stays_within_its_width)
{
    struct screen screen = screen_open((struct viewport_options){320, 240}, PIXEL_XRGB8888);
    scene_text(screen.scene, (struct label){160, 120, 30, 0xffffffffU, .max_width = 100}, "%s",
               "100%s of \xff\xc3 the\nCafé");
    screen_draw(&screen, 0, 0);
    struct box inked = inked_box(&screen);
    assert_between(inked.left, 109, 120);
    assert_between(inked.right, 200, 211);
    screen_close(&screen);
}

TEST(the_changes_hold_every_pixel_that_differs_from_the_frame_before)
{
    struct random random = random_seeded(5);
    struct world world = random_world(&random);
    struct screen screen =
        screen_open((struct viewport_options){160, 120, ROTATION_90}, PIXEL_XRGB8888);
    static uint32_t uploaded[120][160];
    int64_t sent = 0;
    for (int frame = 0; frame < 40; frame++) {
        change_world(&world, &random);
        describe_world(screen.scene, &world);
        screen_draw(&screen, 0, frame > 0);
        struct box_list changes = renderer_changes(screen.renderer);
        for (int y = 0; y < 120; y++) {
            for (int x = 0; x < 160; x++) {
                for (int i = 0; i < changes.count; i++) {
                    if (box_contains(changes.boxes[i], (struct box){x, y, x + 1, y + 1})) {
                        uploaded[y][x] = pixel_at(&screen, x, y);
                        sent++;
                    }
                }
                assert_int_equal(uploaded[y][x], pixel_at(&screen, x, y));
            }
        }
    }
    assert_between(sent, 160 * 120, 13 * 160 * 120);
    screen_close(&screen);
}

static struct box inked_by(struct label label)
{
    struct screen screen = screen_open((struct viewport_options){320, 240}, PIXEL_XRGB8888);
    scene_text(screen.scene, label, "%s", "HELLO");
    screen_draw(&screen, 0, 0);
    struct box inked = inked_box(&screen);
    screen_close(&screen);
    return box_moved(inked, -(int)label.x, -(int)label.y);
}

TEST(a_label_is_as_wide_as_it_measures_and_turns_about_its_place)
{
    struct label label = {160, 120, 30, 0xffffffffU, ALIGN_LEFT};
    struct box upright = inked_by(label);
    assert_between(upright.right, text_width(30, "HELLO") - 3, text_width(30, "HELLO"));
    for (label.turn = ROTATION_90; label.turn <= ROTATION_270; label.turn++) {
        struct box wanted = box_turned(upright, 0, 0, label.turn);
        struct box turned = inked_by(label);
        assert_memory_equal(&turned, &wanted, sizeof wanted);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(partial_and_full_repaints_give_the_same_pixels),
        cmocka_unit_test(a_rotated_picture_is_the_upright_one_turned),
        cmocka_unit_test(nothing_of_one_screen_is_carried_over_to_the_next),
        cmocka_unit_test(a_buffer_whose_rows_begin_on_cache_lines_gets_the_same_pixels),
        cmocka_unit_test(a_translucent_fill_is_blended_up_to_its_edge_and_no_further),
        cmocka_unit_test(only_what_changed_is_written),
        cmocka_unit_test(after_a_draft_only_what_it_got_wrong_is_written),
        cmocka_unit_test(sprites_turn_clockwise_mirror_and_take_their_tint),
        cmocka_unit_test(tiles_meet_without_a_seam_at_any_scale),
        cmocka_unit_test(each_pixel_format_has_its_channels_in_place),
        cmocka_unit_test(a_touch_is_traced_back_to_what_was_drawn_there),
        cmocka_unit_test(long_or_broken_text_stays_within_its_width),
        cmocka_unit_test(the_changes_hold_every_pixel_that_differs_from_the_frame_before),
        cmocka_unit_test(a_label_is_as_wide_as_it_measures_and_turns_about_its_place),
    };
    return cmocka_run_group_tests(tests, make_art, remove_art);
}
