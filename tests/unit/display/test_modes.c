// The ranking of modes, their arithmetic, and their text.
#include "monitors.h"
#include "platform/display/modes/ranking.h"
#include "platform/display/request.h"
#include "unit.h"

#include <flipcade/random.h>

// The order of a monitor's list must not matter.
static void assert_best(drmModeModeInfo *modes, int count, struct mode_wish wish, int expected)
{
    drmModeModeInfo wanted = modes[expected], best;
    struct random random = random_seeded(1);
    for (int round = 0; round < 20; round++) {
        assert_int_equal(rank_modes(&(struct monitor){modes, count}, wish, &best, 1), 1);
        if (!mode_equals(&best, &wanted)) {
            fail_test("chose %dx%d@%.2f", best.hdisplay, best.vdisplay, mode_hertz(&best));
        }
        int other = random_between(&random, 0, count - 1);
        drmModeModeInfo first = modes[0];
        modes[0] = modes[other];
        modes[other] = first;
    }
}

#define ASSERT_WISH_GIVES(wish, expected, ...)                                                     \
    do {                                                                                           \
        drmModeModeInfo modes[] = {__VA_ARGS__};                                                   \
        assert_best(modes, COUNT_OF(modes), wish, expected);                                       \
    } while (0)
#define ASSERT_BEST(expected, ...) ASSERT_WISH_GIVES((struct mode_wish){0}, expected, __VA_ARGS__)

TEST(a_4k_television_gets_1080p_at_60)
{
    ASSERT_BEST(3, listed(3840, 2160, 30, NATIVE), listed(4096, 2160, 24, 0),
                listed(1920, 1080, 50, 0), listed(1920, 1080, 60, 0),
                listed(1920, 1080, 60, INTERLACED), listed(1280, 720, 60, 0));
    ASSERT_BEST(2, listed(3840, 2160, 60, NATIVE), listed(2560, 1440, 60, 0),
                listed(1920, 1080, 60, 0), listed(1920, 1080, 120, 0), listed(1600, 1200, 60, 0));
}

TEST(a_television_that_prefers_50_hertz_or_interlace_is_overruled)
{
    ASSERT_BEST(1, listed(1920, 1080, 50, NATIVE), listed(1920, 1080, 59.94, 0),
                listed(1280, 720, 60, 0));
    ASSERT_BEST(1, listed(1920, 1080, 60, NATIVE | INTERLACED), listed(1280, 720, 60, 0),
                listed(1280, 1024, 60, 0), listed(1920, 1080, 24, 0));
}

TEST(a_panel_gets_its_native_size)
{
    ASSERT_BEST(0, listed(1366, 768, 59.79, NATIVE), listed(1920, 1080, 60, 0),
                listed(1280, 720, 60, 0));
    ASSERT_BEST(1, listed(2560, 1440, 144, NATIVE), listed(2560, 1440, 59.95, 0),
                listed(1920, 1080, 60, 0));
    ASSERT_BEST(0, listed(1280, 800, 75, NATIVE), listed(1024, 768, 60, 0));
}

TEST(a_poor_mode_is_better_than_none)
{
    ASSERT_BEST(0, listed(3840, 2160, 30, NATIVE));
    ASSERT_BEST(1, listed(800, 600, 60, 0), listed(1024, 768, 60, 0), listed(640, 480, 60, 0));
}

TEST(a_wish_outranks_everything)
{
    struct mode_wish size = {3840, 2160}, rate = {1920, 1080, 59.94};
    ASSERT_WISH_GIVES(size, 0, listed(3840, 2160, 30, NATIVE), listed(1920, 1080, 60, 0));
    ASSERT_WISH_GIVES(rate, 1, listed(1920, 1080, 60, NATIVE), listed(1920, 1080, 59.94, 0));
}

TEST(each_fallback_is_smaller)
{
    drmModeModeInfo modes[] = {listed(1920, 1080, 60, NATIVE), listed(1920, 1080, 50, 0),
                               listed(640, 480, 60, 0), listed(1280, 720, 60, 0)};
    drmModeModeInfo best[4];
    assert_int_equal(rank_modes(&(struct monitor){modes, 4}, (struct mode_wish){0}, best, 4), 3);
    assert_int_equal(best[1].hdisplay, 1280);
    assert_int_equal(best[2].hdisplay, 640);
}

static drmModeModeInfo modeline(const char *text)
{
    drmModeModeInfo mode;
    struct error error;
    if (!parse_modeline(text, &mode, &error)) {
        fail_test("%s", error.text);
    }
    return mode;
}

TEST(timing_comes_from_clock_and_totals)
{
    drmModeModeInfo mode = modeline("148.5 1920 2008 2052 2200 1080 1084 1089 1125");
    assert_int_equal(mode_period(&mode), 16666667);
    assert_int_equal(mode_blanking(&mode), 666666);
    mode = modeline("74.176 1920 2008 2052 2200 1080 1084 1094 1125 Interlace");
    assert_between(mode_hertz(&mode), 59.94, 59.941);
    mode = modeline("12.588 320 336 384 400 240 245 246 262 doublescan");
    assert_between(mode_hertz(&mode), 60.05, 60.06);
    mode.clock = 1;
    assert_int_equal(mode_period(&mode), 16666667);
}

TEST(every_standard_mode_is_near_60_hertz)
{
    static const struct mode_wish sizes[] = {{640, 480},   {800, 600},  {1024, 768}, {1280, 720},
                                             {1280, 1024}, {1366, 768}, {1920, 1080}};
    drmModeModeInfo mode;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        assert_true(standard_mode(sizes[i], &mode));
        assert_between(mode_hertz(&mode), 59.7, 60.4);
    }
    assert_false(standard_mode((struct mode_wish){320, 240}, &mode));
}

TEST(television_modes_fill_a_4_by_3_tube)
{
    drmModeModeInfo wide = modeline("53.6 2560 2688 2944 3408 240 244 247 262");
    drmModeModeInfo pal = modeline("13.5 720 732 795 864 576 580 586 625 interlace");
    drmModeModeInfo monitor = listed(1280, 1024, 60, 0);
    assert_between(mode_pixel_aspect(&wide), 0.1249, 0.1251);
    assert_between(mode_pixel_aspect(&pal), 1.066, 1.067);
    assert_between(mode_pixel_aspect(&monitor), 1, 1);
}

TEST(a_modeline_may_be_pasted_as_other_tools_print_it)
{
    static const char *const pasted[] = {
        " Modeline \"320x240_60 15.7KHz\"\t6.70  320 336 368 426  240 244 247 262 -HSync -VSync\r",
        "\"tube\" " CRT_MODELINE,
        "modeline " CRT_MODELINE,
        "Modeline 320x240 " CRT_MODELINE,
        "Modeline \"320x240\"x60.0    " CRT_MODELINE " (15.7 kHz eP)",
        "[    12.345] (II) modeset(0): Modeline \"320x240\"x0.0 " CRT_MODELINE " (15.7 kHz e)",
        "Switchres: Modeline \"320x240_60 15.727699KHz 60.029385Hz\" " CRT_MODELINE,
        "xrandr -q --newmode \"320x240_60.00\"   " CRT_MODELINE,
        "$ xrandr --newmode tube " CRT_MODELINE,
        "hdmi_timings=320 1 16 32 58 240 1 4 3 15 0 0 0 60 0 6700000 1 -hsync -vsync",
        "dpi_timings = 320 0 16 32 58 240 0 4 3 15 0 0 0 60 0 6700000 1 -hsync -vsync",
    };
    drmModeModeInfo plain = modeline(CRT_MODELINE);
    assert_int_equal(plain.clock, 6700);
    assert_int_equal(plain.flags, DRM_MODE_FLAG_NHSYNC | DRM_MODE_FLAG_NVSYNC);
    for (int i = 0; i < COUNT_OF(pasted); i++) {
        drmModeModeInfo mode = modeline(pasted[i]);
        if (!mode_equals(&plain, &mode)) {
            fail_test("%s is read as another mode", pasted[i]);
        }
    }
    drmModeModeInfo pi =
        modeline("hdmi_timings 640 1 24 64 104 480 1 3 6 36 0 0 0 60 1 13104000 1");
    drmModeModeInfo interlaced = modeline("13.104 640 664 728 832 480 483 489 525 interlace");
    assert_true(mode_equals(&pi, &interlaced));
}

TEST(wrong_settings_name_their_fault)
{
    static const struct {
        bool (*check)(const char *text, struct error *error);
        const char *text, *complaint;
    } cases[] = {
        {display_check_modeline, "nan 320 336 368 426 240 244 247 262", "pixel clock"},
        {display_check_modeline, "6.7 320 336 368 426 240 244 247", "this has 7"},
        {display_check_modeline, "6.7 320 368 336 426 240 244 247 262", "four rising"},
        {display_check_modeline, CRT_MODELINE " hsync", "\"hsync\" is not"},
        {display_check_modeline, "6.7 320 336 368 426 240 244 262 -hsync", "this has 7"},
        {display_check_modeline, "Modeline \"320x240\" 6.7 320 336 368 426", "this has 4"},
        {display_check_modeline, "Modeline \"320x240 " CRT_MODELINE, "pixel clock"},
        {display_check_modeline, "6,7 320 336 368 426 240 244 247 262", "not a comma"},
        {display_check_modeline, CRT_MODELINE " \u2013csync", "plain minus"},
        {display_check_modeline, "hdmi_timings=320 1 10 30 40 240 1 6 5 12", "these are 10"},
        {display_check_mode, "320\u00d7240", "the letter x"},
        {display_check_mode, "720p", "1280x720"},
        {display_check_mode, "1280x720@", "1280x720@60"},
        {display_check_pixel_aspect, "1:0", "ratio"},
        {display_check_pixel_aspect, "1:17", "1:16"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        assert_false(cases[i].check(cases[i].text, &error));
        assert_contains(error.text, cases[i].complaint);
        assert_true(cases[i].check(" Auto ", &error) && cases[i].check("", &error));
    }
}

TEST(spelling_does_not_make_a_request_differ)
{
    struct display_options tidy = {"kms:HDMI-A-1", .mode = "1280x720@60", .pixel_aspect = "1:2"};
    struct display_options loose = {"KMS", " HDMI-A-1 ", "1280 X 720 @ 60.0", "", "0.5"};
    struct request a, b;
    struct error error;
    assert_true(request_parse(&a, &tidy, &error) && request_parse(&b, &loose, &error));
    assert_true(request_equals(&a, &b));
    b.rgb_range = RGB_RANGE_FULL;
    assert_false(request_equals(&a, &b));
}

TEST(an_i_asks_for_interlace)
{
    static const char *const texts[] = {"720x576@50i", "720x576i", "720X576I@50"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct mode_wish wish = {0};
        assert_true(parse_mode_wish(span_of(texts[i]), &wish));
        ASSERT_WISH_GIVES(wish, 1, listed(720, 576, 50, NATIVE), listed(720, 576, 50, INTERLACED));

        drmModeModeInfo standard;
        assert_true(standard_mode(wish, &standard));
        assert_between(mode_hertz(&standard), 50, 50);
        assert_string_equal(mode_television_standards(&standard)[0], "PAL");
    }
    drmModeModeInfo tube = modeline(CRT_MODELINE);
    assert_string_equal(mode_television_standards(&tube)[0], "NTSC");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_4k_television_gets_1080p_at_60),
        cmocka_unit_test(a_television_that_prefers_50_hertz_or_interlace_is_overruled),
        cmocka_unit_test(a_panel_gets_its_native_size),
        cmocka_unit_test(a_poor_mode_is_better_than_none),
        cmocka_unit_test(a_wish_outranks_everything),
        cmocka_unit_test(each_fallback_is_smaller),
        cmocka_unit_test(timing_comes_from_clock_and_totals),
        cmocka_unit_test(every_standard_mode_is_near_60_hertz),
        cmocka_unit_test(television_modes_fill_a_4_by_3_tube),
        cmocka_unit_test(a_modeline_may_be_pasted_as_other_tools_print_it),
        cmocka_unit_test(wrong_settings_name_their_fault),
        cmocka_unit_test(spelling_does_not_make_a_request_differ),
        cmocka_unit_test(an_i_asks_for_interlace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
