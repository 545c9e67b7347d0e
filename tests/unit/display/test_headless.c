// The display in plain memory: its virtual clock, its buffers and its name.
#include "platform/display/display.h"
#include "unit.h"

static struct display_event only_event(struct display *display, enum display_event_kind kind)
{
    struct display_event event;
    assert_true(display_next_event(display, &event));
    assert_int_equal(event.kind, kind);
    assert_false(display_next_event(display, &(struct display_event){0}));
    return event;
}

static struct display *open_headless(const char *target)
{
    struct display *display = display_create(&(struct display_options){target}, &(struct error){0});
    assert_non_null(display);
    assert_int_equal(display_fd(display), -1);
    return display;
}

TEST(the_virtual_clock_keeps_a_fractional_rate_without_drift)
{
    struct display *display = open_headless("headless:64x48@59.94");
    nanos start = only_event(display, DISPLAY_READY).time;
    assert_true(start > 0);
    assert_int_equal(display_mode(display)->period, 16683350);
    struct display_event flip = {0};
    for (uint32_t frame = 1; frame <= 5994; frame++) {
        display_present(display, NULL, 0);
        flip = only_event(display, DISPLAY_FLIPPED);
        assert_int_equal(flip.sequence, frame);
    }
    assert_int_equal(flip.time - start, 100 * SECOND);
    display_destroy(display);
}

TEST(buffers_are_padded_and_as_old_as_they_say)
{
    struct display *display = open_headless("headless:64x48");
    only_event(display, DISPLAY_READY);
    for (int frame = 1; frame < 10; frame++) {
        struct surface surface = display_buffer(display);
        assert_true(surface.pitch > 4 * surface.width);
        assert_int_equal(surface.age, frame > 2 ? 2 : 0);
        if (surface.age > 0) {
            assert_int_equal(surface.pixels[0], frame - surface.age);
        }
        memset(surface.pixels, frame, (size_t)surface.pitch * surface.height);
        display_present(display, NULL, 0);
        only_event(display, DISPLAY_FLIPPED);
    }
    display_destroy(display);
}

TEST(targets_are_checked)
{
    static const char *const right[] = {"auto", "kms", "kms:HDMI-A-1", "fbdev", "fbdev:/dev/fb1"};
    static const char *const wrong[] = {"x11",
                                        "headless",
                                        "headless:640",
                                        "headless:0x480",
                                        "headless:8193x480",
                                        "headless:640x480@0",
                                        "headless:640x480@nan",
                                        "headless:640x480@60fps"};
    struct error error;
    bool headless;
    for (int i = 0; i < COUNT_OF(right); i++) {
        assert_true(display_check_target(right[i], &headless, &error));
        assert_false(headless);
    }
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(display_check_target(wrong[i], &headless, &error));
        assert_contains(error.text, wrong[i]);
    }
    assert_true(display_check_target("headless:8192x16@1000", &headless, &error));
    assert_true(headless);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_virtual_clock_keeps_a_fractional_rate_without_drift),
        cmocka_unit_test(buffers_are_padded_and_as_old_as_they_say),
        cmocka_unit_test(targets_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
