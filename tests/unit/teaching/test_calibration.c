// Calibration in a whole cabinet, by an operator who hits the targets where they are drawn.
#include "cabinet_test.h"
#include "gfx/scene/theme.h"

#include <flipcade/random.h>

#define TARGETS 5

// A monitor on its side, with margins: the canvas is 240 by 320, and covers only part of it.
static const struct affine to_canvas = {0, 260, -10, -340, 0, 330};

static void open_calibration(void)
{
    switch_on("a");
    tap(ACTION_SERVICE);
    choose("Hardware > Controls");
    choose("Calibrate touch or gun");
}

static struct point drawn_target(void)
{
    driver_describe(driver, 240, 320);
    const struct scene_layer *layer = &driver->scene->foreground;
    for (int i = 0; i < layer->count; i++) {
        if (layer->items[i].kind == ITEM_FILL && layer->items[i].fill.colour == THEME_RED) {
            return rect_centre(layer->items[i].fill.area);
        }
    }
    fail_test("no target is drawn");
    return (struct point){0};
}

// `fault` takes shares of the screen to what the device reports. `slip` is in canvas units.
static void hit(const char *port, struct affine fault, float slip)
{
    run_seconds(1);
    struct point at = drawn_target();
    at.x += slip;
    struct control_event event = {
        CONTROL_POINT, .model = "Gun", .port = port, .to_canvas = to_canvas,
        .uncalibrated = affine_apply(fault, affine_apply(affine_inverse(to_canvas), at))};
    driver_send(driver, event);
    event.kind = CONTROL_ACTION;
    event.action = ACTION_FIRE;
    for (int edge = 0; edge < 4; edge++) { // The trigger bounces.
        event.pressed = edge % 2 == 0;
        driver_send(driver, event);
    }
}

static int binding_count(void)
{
    return driver->cabinet->archive.records.bindings.count;
}

TEST(any_swap_mirror_scale_and_shift_is_undone_and_stored)
{
    struct random random = random_seeded(1);
    for (int shape = 0; shape < 8; shape++) {
        float x = (float)random_between(&random, 50, 100) / (shape & 1 ? -100 : 100);
        float y = (float)random_between(&random, 50, 100) / (shape & 2 ? -100 : 100);
        struct affine fault = shape & 4 ? (struct affine){0.03F, x, x < 0, y, 0, y < 0}
                                        : (struct affine){x, 0.03F, x < 0, 0, y, y < 0};
        open_calibration();
        for (int target = 0; target < TARGETS; target++) {
            hit("usb-1", fault, 0);
        }
        driver_stop(driver);
        struct bindings saved = stored_records()->bindings;
        assert_int_equal(saved.count, 1);
        assert_string_equal(saved.items[0].port, "usb-1");
        struct point at = affine_apply(saved.items[0].calibration,
                                       affine_apply(fault, (struct point){0.1F, 0.8F}));
        assert_between(at.x, 0.099, 0.101);
        assert_between(at.y, 0.799, 0.801);
    }
}

TEST(a_miss_at_any_target_or_a_device_that_never_moves_stores_nothing)
{
    open_calibration();
    for (int missed = 0; missed <= TARGETS; missed++) {
        for (int target = 0; target < TARGETS; target++) {
            hit("usb-1", missed == TARGETS ? (struct affine){0} : AFFINE_IDENTITY,
                target == missed ? 90 : 0);
        }
        assert_true(driver_shows(driver, "TARGET 1"));
        assert_int_equal(binding_count(), 0);
    }
}

TEST(a_second_gun_does_not_disturb_the_first)
{
    open_calibration();
    for (int target = 0; target < TARGETS; target++) {
        assert_int_equal(binding_count(), 0);
        if (target > 0) {
            hit("usb-2", AFFINE_IDENTITY, 90);
        }
        hit("usb-1", AFFINE_IDENTITY, 0);
    }
    assert_int_equal(binding_count(), 1);
    run_seconds(1);
    assert_true(driver->requests & CABINET_BINDINGS_CHANGED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(any_swap_mirror_scale_and_shift_is_undone_and_stored),
        CABINET_TEST(a_miss_at_any_target_or_a_device_that_never_moves_stores_nothing),
        CABINET_TEST(a_second_gun_does_not_disturb_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
