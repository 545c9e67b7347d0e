// What the renderer keeps and forgets: art, bitmaps, glyphs and the backdrop's tiles.
#include "base/memory.h"
#include "base/warnings.h"
#include "gfx/art/png_file.h"
#include "screen.h"
#include "unit.h"

#include <malloc.h>
#include <stdlib.h>
#include <unistd.h>

#define THEIRS "theirs/TEST.PNG"
#define WHITE 0xffffffffU
#define GREY 0x808080

static const struct viewport_options small = {320, 240};

static uint32_t colour_after_override(const char *name, const char *complaint)
{
    struct screen screen = screen_open(small, PIXEL_XRGB8888);
    struct error error = {0};
    warnings_clear(NULL);
    bool is_good = renderer_override_art(screen.renderer, NULL, in_folder(name), &error);
    renderer_finish_work(screen.renderer);
    assert_int_equal(is_good && !warnings_get(0, &error), !complaint);
    if (complaint) {
        assert_contains(error.text, name);
        assert_contains(error.text, complaint);
    }
    unlink(in_folder(name));
    scene_sprite(screen.scene, (struct sprite){&test_art, 0, 100, 100, 40, 40});
    screen_draw(&screen, 0, 0);
    uint32_t shown = pixel_at(&screen, 110, 110);
    screen_close(&screen);
    return shown;
}

TEST(an_operators_picture_replaces_ours_unless_it_is_bad)
{
    static uint32_t pixels[9000] = {0xffff0000U};
    write_png(THEIRS, 1, 1, pixels);
    struct bytes good;
    assert_true(file_read(in_folder(THEIRS), 1000, &good, &(struct error){0}));
    assert_int_equal(colour_after_override(THEIRS, NULL), 0xff0000);

    write_png(THEIRS, COUNT_OF(pixels), 1, pixels);
    assert_int_equal(colour_after_override(THEIRS, "too large"), GREY);
    file_write(in_folder(THEIRS), "GIF89a", 6, &(struct error){0});
    assert_int_equal(colour_after_override(THEIRS, "not a readable PNG"), GREY);
    file_write(in_folder(THEIRS), good.data, good.size - 20, &(struct error){0});
    assert_int_equal(colour_after_override(THEIRS, "damaged"), GREY);
    assert_int_equal(colour_after_override("other.png", "no picture of that name"), GREY);
    free(good.data);
}

static uint32_t *filled(int count, uint32_t pixel)
{
    uint32_t *pixels = allocate(count * sizeof *pixels);
    for (int i = 0; i < count; i++) {
        pixels[i] = pixel;
    }
    return pixels;
}

// Release 1.0 had one picture where some are now a row, and owners' files are still made so.
TEST(a_picture_in_the_shape_of_one_frame_is_shown_whole_for_every_frame)
{
    const uint32_t red = 0xffff0000U, blue = 0xff0000ffU;
    uint32_t pixels[8 * 8];
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = i % 8 < 4 ? red : blue;
    }
    const struct {
        int height;
        uint32_t left_of_second_frame;
    } cases[] = {{8, red}, {4, blue}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_png(THEIRS, 8, cases[i].height, pixels);
        struct screen screen = screen_open(small, PIXEL_XRGB8888);
        assert_true(
            renderer_override_art(screen.renderer, NULL, in_folder(THEIRS), &(struct error){0}));
        scene_sprite(screen.scene, (struct sprite){&test_art, 1, 100, 100, 40, 40});
        screen_draw(&screen, 0, 0);
        assert_int_equal(pixel_at(&screen, 85, 100), cases[i].left_of_second_frame & 0xffffff);
        assert_int_equal(pixel_at(&screen, 115, 100), blue & 0xffffff);
        screen_close(&screen);
        unlink(in_folder(THEIRS));
    }
}

TEST(a_picture_of_another_shape_is_fitted_and_not_stretched)
{
    // Ours is two square frames. The first of these is one tall frame, and the other two wide ones.
    const struct {
        int width, height, inside_x, inside_y, outside_x, outside_y;
    } cases[] = {{4, 8, 108, 118, 114, 100}, {16, 4, 118, 108, 100, 114}};
    uint32_t *pixels = filled(64, 0xffff0000U);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_png(THEIRS, cases[i].width, cases[i].height, pixels);
        struct screen screen = screen_open(small, PIXEL_XRGB8888);
        assert_true(
            renderer_override_art(screen.renderer, NULL, in_folder(THEIRS), &(struct error){0}));
        scene_sprite(screen.scene, (struct sprite){&test_art, 1, 100, 100, 40, 40});
        screen_draw(&screen, 0, 0);
        assert_true(pixel_at(&screen, cases[i].inside_x, cases[i].inside_y) > 0x800000);
        assert_int_equal(pixel_at(&screen, cases[i].outside_x, cases[i].outside_y),
                         pixel_at(&screen, 0, 0));
        screen_close(&screen);
        unlink(in_folder(THEIRS));
    }
    free(pixels);
}

TEST(a_large_picture_is_read_once)
{
    uint32_t *pixels = filled(1024 * 512, 0xff0000ffU);
    write_png(THEIRS, 1024, 512, pixels);
    free(pixels);
    struct screen screen = screen_open(small, PIXEL_XRGB8888);
    assert_true(
        renderer_override_art(screen.renderer, NULL, in_folder(THEIRS), &(struct error){0}));
    renderer_finish_work(screen.renderer);
    unlink(in_folder(THEIRS));
    for (int size = 30; size < 60; size += 10) {
        scene_sprite(screen.scene, (struct sprite){&test_art, 0, 100, 100, size, size});
        screen_draw(&screen, 0, 0);
        assert_int_equal(pixel_at(&screen, 110, 110), 0x0000ff);
    }
    screen_close(&screen);
}

TEST(our_larger_picture_is_used_only_for_a_sprite_that_needs_it)
{
    uint32_t *pixels = filled(128 * 64, 0xff00ff00U);
    write_png("test@2x.png", 128, 64, pixels);
    free(pixels);
    struct screen screen = screen_open(small, PIXEL_XRGB8888);
    scene_sprite(screen.scene, (struct sprite){&test_art, 0, 50, 50, 32, 32});
    scene_sprite(screen.scene, (struct sprite){&test_art, 0, 150, 50, 60, 60});
    screen_draw(&screen, 0, 0);
    unlink(in_folder("test@2x.png"));
    assert_int_equal(pixel_at(&screen, 60, 60), GREY);
    assert_int_equal(pixel_at(&screen, 160, 60), 0x00ff00);
    screen_close(&screen);
}

TEST(shrinking_gives_the_mean_of_each_area)
{
    const uint32_t pixels[] = {0xff000000U, 0xff0000c0U, 0x00ffffffU};
    write_png(THEIRS, 3, 1, pixels);
    FILE *file = fopen(in_folder(THEIRS), "rb");
    pixman_image_t *image = png_file_decode(file, (struct size){2, 1}, &(struct error){0});
    fclose(file);
    unlink(in_folder(THEIRS));
    assert_int_equal(pixman_image_get_data(image)[0], 0xff000040U);
    assert_int_equal(pixman_image_get_data(image)[1], 0x55000040U);
    pixman_image_unref(image);
}

// A backdrop of two layers. A change in the second has the first painted again from its old marks.
static void describe_backdrop(struct scene *scene, bool has_dot)
{
    if (scene_begin_backdrop(scene, &test_art, 0)) {
        scene_sprite(scene, (struct sprite){&test_art, 0, 100, 100, 40, 40});
        scene_text(scene, (struct label){200, 100, 40, WHITE, ALIGN_LEFT}, "%s", "I");
        scene_end_backdrop(scene);
    }
    if (scene_begin_backdrop(scene, &test_art, has_dot) && has_dot) {
        scene_fill(scene, (struct fill){{105, 90, 120, 25}, 0xffff0000U});
    }
    scene_end_backdrop(scene);
}

static void check_backdrop(struct screen *screen)
{
    describe_backdrop(screen->scene, false);
    screen_draw(screen, 0, 1);
    assert_int_equal(pixel_at(screen, 110, 110), GREY);
    assert_int_equal(pixel_at(screen, 205, 100), 0xffffff);
}

static size_t heap_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

TEST(a_backdrop_outlasts_the_eviction_of_sprites)
{
    struct screen screen = screen_open(small, PIXEL_XRGB8888);
    check_backdrop(&screen);
    size_t before = heap_in_use();
    // Over 20 MB of bitmaps in all, with room for 2.
    for (int frame = 0; frame < 40; frame++) {
        describe_backdrop(screen.scene, true);
        scene_sprite(screen.scene, (struct sprite){&test_art, 0, -300, 0, 300 + frame, 300});
        screen_draw(&screen, 0, 1);
    }
    renderer_finish_work(screen.renderer);
    assert_between(heap_in_use(), 0, before + 6e6);
    check_backdrop(&screen);
    screen_close(&screen);
}

TEST(a_backdrop_outlasts_a_full_glyph_atlas)
{
    struct screen screen = screen_open(small, PIXEL_XRGB8888);
    warnings_clear(NULL);
    check_backdrop(&screen);
    for (int frame = 0; frame < 30; frame++) {
        describe_backdrop(screen.scene, true);
        scene_text(screen.scene, (struct label){0, 400, 200 + frame, WHITE}, "%s", "WMO");
        screen_draw(&screen, 0, 1);
    }
    check_backdrop(&screen);
    assert_int_equal(warnings_count(NULL), 0);
    screen_close(&screen);
}

TEST(a_live_frame_leaves_out_a_sprite_until_it_is_made)
{
    struct screen screen = screen_open(small, PIXEL_XRGB8888);
    renderer_go_live(screen.renderer);
    screen_draw(&screen, 0, 0);
    renderer_finish_work(screen.renderer); // A worker that is still awake could beat the frame.
    describe_backdrop(screen.scene, false);
    screen_draw(&screen, 0, 1);
    assert_int_equal(pixel_at(&screen, 110, 110), 0);
    renderer_finish_work(screen.renderer);
    check_backdrop(&screen);

    // At a new angle, it is shown at the old one meanwhile.
    scene_sprite(screen.scene, (struct sprite){&test_art, 0, 100, 100, 40, 40, .angle = 0.5F});
    screen_draw(&screen, 0, 1);
    assert_int_equal(pixel_at(&screen, 110, 110), GREY);

    // One that was rehearsed is there at once.
    struct sprite rehearsed = {&test_art, 0, 50, 50, 30, 30};
    struct scene *rehearsal = scene_create();
    scene_begin(rehearsal, 320, 240);
    scene_sprite(rehearsal, rehearsed);
    renderer_rehearse(screen.renderer, rehearsal);
    scene_destroy(rehearsal);
    renderer_finish_work(screen.renderer);
    scene_sprite(screen.scene, rehearsed);
    screen_draw(&screen, 0, 1);
    assert_int_equal(pixel_at(&screen, 60, 60), GREY);
    screen_close(&screen);
}

TEST(a_new_screen_waits_for_its_art_even_after_a_fade)
{
    struct screen screen = screen_open(small, PIXEL_XRGB8888);
    renderer_go_live(screen.renderer);
    screen_draw(&screen, 0, 0);
    renderer_finish_work(screen.renderer);
    renderer_insist_on_art(screen.renderer);
    screen.scene->darkness = 1;
    screen_draw(&screen, 0, 1);
    screen.scene->darkness = 0;
    scene_sprite(screen.scene, (struct sprite){&test_art, 0, 100, 100, 40, 40});
    screen_draw(&screen, 0, 1);
    assert_int_equal(pixel_at(&screen, 110, 110), GREY);
    screen_close(&screen);
}

static void describe_scenery(struct scene *scene, int frame)
{
    if (scene_begin_backdrop(scene, &test_art, 0)) {
        scene_sprite(scene, (struct sprite){&test_art, 1, 150, 120, 300, 240});
        scene_end_backdrop(scene);
    }
    if (scene_begin_backdrop(scene, &test_art, frame / 3)) {
        scene_fill(scene, (struct fill){{frame - frame % 3, 100, 40, 40}, 0x80ff0000U});
        scene_end_backdrop(scene);
    }
    scene_fill(scene, (struct fill){{frame * 67 % 300, frame * 41 % 200, 70, 60}, 0x8000ff00U});
}

TEST(enlarged_scenery_is_the_same_from_kept_tiles_and_from_its_marks)
{
    // Too large for all its tiles to be kept.
    const struct viewport_options large = {1280, 800, ROTATION_180};
    struct screen patched = screen_open(large, PIXEL_XRGB8888);
    struct screen fresh = screen_open(large, PIXEL_XRGB8888);
    const int last = 30;
    for (int frame = 0; frame <= last; frame++) {
        describe_scenery(patched.scene, frame);
        screen_draw(&patched, 0, frame > 0);
    }
    describe_scenery(fresh.scene, last);
    screen_draw(&fresh, 0, 0);
    assert_int_not_equal(pixel_at(&fresh, 1279, 799), 0);
    assert_true(memcmp(patched.buffers[0].pixels, fresh.buffers[0].pixels,
                       (size_t)fresh.buffers[0].pitch * large.height) == 0);
    screen_close(&patched);
    screen_close(&fresh);
}

TEST(a_scene_that_is_too_full_gets_a_warning)
{
    struct screen screen = screen_open(small, PIXEL_XRGB8888);
    warnings_clear(NULL);
    for (int i = 0; i <= SCENE_FOREGROUND_ITEMS; i++) {
        scene_fill(screen.scene, (struct fill){{0, 0, 1, 1}, WHITE});
    }
    screen_draw(&screen, 0, 0);
    assert_int_equal(warnings_count("drawing"), 1);
    screen_close(&screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_operators_picture_replaces_ours_unless_it_is_bad),
        cmocka_unit_test(a_picture_in_the_shape_of_one_frame_is_shown_whole_for_every_frame),
        cmocka_unit_test(a_picture_of_another_shape_is_fitted_and_not_stretched),
        cmocka_unit_test(a_large_picture_is_read_once),
        cmocka_unit_test(our_larger_picture_is_used_only_for_a_sprite_that_needs_it),
        cmocka_unit_test(shrinking_gives_the_mean_of_each_area),
        cmocka_unit_test(a_backdrop_outlasts_the_eviction_of_sprites),
        cmocka_unit_test(a_backdrop_outlasts_a_full_glyph_atlas),
        cmocka_unit_test(a_live_frame_leaves_out_a_sprite_until_it_is_made),
        cmocka_unit_test(a_new_screen_waits_for_its_art_even_after_a_fade),
        cmocka_unit_test(enlarged_scenery_is_the_same_from_kept_tiles_and_from_its_marks),
        cmocka_unit_test(a_scene_that_is_too_full_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, make_art, remove_art);
}
