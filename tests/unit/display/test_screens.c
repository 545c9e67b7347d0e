// Fast monitors, stretching televisions and tubes, each as a twin of one that a builder owns.
#include "monitors.h"
#include "platform/display/choice.h"
#include <errno.h>

#include "unit.h"

static struct survey survey;
static struct request request;
static struct choice choice;

static struct glass glass(bool is_digital, int width_cm, int height_cm, int width_mm, int height_mm)
{
    uint8_t edid[128] = {[20] = is_digital ? 0x80 : 0,
                         [21] = width_cm,
                         [22] = height_cm,
                         [54] = 1,
                         [66] = width_mm & 0xff,
                         [67] = height_mm & 0xff,
                         [68] = (width_mm >> 8) << 4 | height_mm >> 8};
    return glass_of_edid(edid, sizeof edid);
}

#define DESK_MONITOR glass(true, 53, 30, 531, 299)

static struct connector *plug(uint32_t type, struct glass glass, const drmModeModeInfo *modes,
                              int count)
{
    static drmModeModeInfo kept[16];
    memcpy(kept, modes, count * sizeof *modes);
    survey = (struct survey){.card_count = 1, .cards = {{"/dev/dri/card0", .connector_count = 1}}};
    survey.cards[0].connectors[0] = (struct connector){
        "HDMI-A-1",         31, type, DRM_MODE_CONNECTED, .glass = glass, .modes = kept,
        .mode_count = count};
    return &survey.cards[0].connectors[0];
}

#define PLUG(type, glass, ...)                                                                     \
    plug(DRM_MODE_CONNECTOR_##type, glass, (drmModeModeInfo[]){__VA_ARGS__},                       \
         sizeof((drmModeModeInfo[]){__VA_ARGS__}) / sizeof(drmModeModeInfo))

// Such as "1920x1080@120 1.00": the mode, and the shape of its pixels.
static const char *chosen(const char *setting, const struct place *in_use)
{
    static char text[64];
    struct error error;
    assert_true(request_parse(&request, &(struct display_options){.mode = setting}, &error));
    assert_true(choose_display(&survey, &request, in_use, &choice, &error));
    struct monitor monitor = connector_monitor(choice.connector);
    const drmModeModeInfo *mode = &choice.modes[0];
    snprintf(text, sizeof text, "%dx%d@%.0f %.2f", mode->hdisplay, mode->vdisplay, mode_hertz(mode),
             monitor_pixel_aspect(&monitor, mode));
    return text;
}

#define GAMING_MODES                                                                               \
    listed(1920, 1080, 60, NATIVE), listed(1920, 1080, 119.88, 0), listed(1920, 1080, 144, 0),     \
        listed(1920, 1080, 240, 0), listed(1280, 720, 60, 0)

TEST(a_fast_monitor_gets_what_its_cable_carries)
{
    PLUG(HDMIA, DESK_MONITOR, GAMING_MODES);
    assert_string_equal(chosen("auto", NULL), "1920x1080@120 1.00");
    assert_between(mode_hertz(&choice.modes[1]), 59.9, 60.1);
    assert_string_equal(chosen("1920x1080@60", NULL), "1920x1080@60 1.00");
    PLUG(DisplayPort, DESK_MONITOR, GAMING_MODES);
    assert_string_equal(chosen("auto", NULL), "1920x1080@240 1.00");
    PLUG(DVID, DESK_MONITOR, GAMING_MODES);
    assert_string_equal(chosen("auto", NULL), "1920x1080@60 1.00");
    PLUG(HDMIA, DESK_MONITOR, listed(2560, 1440, 60, NATIVE), listed(2560, 1440, 120, 0),
         listed(1920, 1080, 120, 0));
    assert_string_equal(chosen("auto", NULL), "2560x1440@60 1.00");
}

TEST(a_bad_link_or_a_slow_machine_steps_down_until_the_monitor_is_changed)
{
    struct connector *connector = PLUG(DisplayPort, DESK_MONITOR, GAMING_MODES);
    chosen("auto", NULL);
    struct place place = choice.place;
    connector->link_is_bad = true;
    assert_string_equal(chosen("auto", &place), "1920x1080@120 1.00");
    place = choice.place;
    connector->link_is_bad = false;
    assert_string_equal(chosen("auto", &place), "1920x1080@120 1.00");
    assert_true(place_step_down(&place, &request));
    assert_string_equal(chosen("auto", &place), "1920x1080@60 1.00");
    place = choice.place;
    assert_false(place_step_down(&place, &request));
    connector->monitor++;
    assert_string_equal(chosen("auto", &place), "1920x1080@240 1.00");

    chosen("1920x1080@240", NULL);
    assert_false(place_step_down(&choice.place, &request));
}

TEST(a_tube_is_never_made_faster_and_one_that_prefers_nothing_gets_a_good_mode)
{
    struct glass tube = glass(false, 36, 27, 352, 264);
    PLUG(DVII, tube, listed(1024, 768, 60, NATIVE), listed(1024, 768, 120, 0));
    assert_string_equal(chosen("auto", NULL), "1024x768@60 1.00");
    PLUG(HDMIA, DESK_MONITOR, listed(320, 240, 60, NATIVE), listed(320, 240, 120, 0));
    assert_string_equal(chosen("auto", NULL), "320x240@60 1.00");
    PLUG(VGA, tube, listed(640, 480, 60, 0), listed(800, 600, 85, 0), listed(1024, 768, 85, 0),
         listed(1024, 768, 120, 0), listed(1280, 1024, 85, 0), listed(1600, 1200, 75, 0));
    assert_string_equal(chosen("auto", NULL), "1024x768@85 1.00");
}

TEST(squares_are_square_on_a_television_that_prefers_a_narrow_mode)
{
    struct glass plasma = glass(true, 70, 39, 700, 390);
    PLUG(HDMIA, plasma, listed(1024, 768, 60, NATIVE), listed(1360, 768, 60, 0),
         listed(1920, 1080, 60, 0));
    assert_string_equal(chosen("auto", NULL), "1360x768@60 1.00");
    assert_string_equal(chosen("1024x768", NULL), "1024x768@60 1.33");
    PLUG(HDMIA, plasma, listed(720, 576, 50, NATIVE), listed(1280, 720, 50, 0),
         listed(1280, 720, 60, 0), listed(1920, 1080, 60, INTERLACED));
    assert_string_equal(chosen("auto", NULL), "1280x720@60 1.00");
    PLUG(HDMIA, plasma, listed(720, 576, 50, NATIVE));
    assert_string_equal(chosen("auto", NULL), "720x576@50 1.42");
}

TEST(sizes_that_contradict_each_other_are_not_believed)
{
    PLUG(HDMIA, glass(true, 60, 34, 256, 192), listed(1024, 768, 60, NATIVE),
         listed(1280, 720, 60, 0));
    assert_string_equal(chosen("auto", NULL), "1024x768@60 1.00");
    PLUG(HDMIA, DESK_MONITOR, listed(1080, 1920, 60, NATIVE));
    assert_string_equal(chosen("auto", NULL), "1080x1920@60 1.00");
}

TEST(a_mode_may_be_written_as_the_kernel_and_other_front_ends_write_it)
{
    PLUG(HDMIA, DESK_MONITOR, GAMING_MODES, listed(1280, 720, 50, 0));
    static const char *const spellings[] = {
        "1280x720.50.00",
        "1280x720p50",
        "1280 X 720 @ 50 Hz",
        "1280x720_50.00",
        "1280x720MR-32@50me",
        "video=HDMI-A-1:1280x720@50D",
        "HDMI-A-1:1280x720M@50,margin_left=8,rotate=90",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        assert_string_equal(chosen(spellings[i], NULL), "1280x720@50 1.00");
    }
    assert_string_equal(request.target.device, "HDMI-A-1");
    assert_int_equal(request.quarter_turns, ROTATION_270);
    assert_contains(request.complaint.text, "margin_left");
    assert_string_equal(chosen("video=HDMI-A-1:D", NULL), "1920x1080@120 1.00");

    struct error error;
    assert_true(display_check_mode("Composite-1:PAL,tv_mode=PAL", &error));
    assert_false(display_check_mode("HDMI-A-1:1280x720@60d", &error));
    assert_false(display_check_mode("1280x720,rotate=45", &error));
}

TEST(the_menu_is_offered_each_playable_mode_once)
{
    struct monitor monitor = connector_monitor(
        PLUG(HDMIA, DESK_MONITOR, listed(1280, 720, 60, 0), listed(1280, 720, 59.94, 0),
             listed(1920, 1080, 24, 0), listed(1920, 1080, 60, INTERLACED), listed(720, 400, 70, 0),
             listed(1920, 1080, 120, 0)));
    struct video_modes modes = monitor_playable_modes(&monitor);
    assert_int_equal(modes.count, 2);
    assert_true(modes.of[0].hertz == 120 && modes.of[1].width == 1280);
}

TEST(a_marquee_is_another_connector_and_is_never_made_faster)
{
    struct connector *first = PLUG(DisplayPort, DESK_MONITOR, GAMING_MODES);
    first[1] = first[0];
    first[1].id++;
    strcpy(first[1].name, "DP-2");
    survey.cards[0].connector_count++;
    chosen("auto", NULL);
    struct choice marquee;
    struct error error;
    strcpy(request.marquee, "dp-2");
    assert_true(choose_marquee(&survey, &request, &choice, &marquee, &error));
    assert_between(mode_hertz(&marquee.modes[0]), 59.9, 60.1);
    strcpy(request.marquee, "HDMI-A-1");
    assert_false(choose_marquee(&survey, &request, &choice, &marquee, &error));
    assert_contains(error.text, "shows the game");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_monitor_gets_what_its_cable_carries),
        cmocka_unit_test(a_bad_link_or_a_slow_machine_steps_down_until_the_monitor_is_changed),
        cmocka_unit_test(a_tube_is_never_made_faster_and_one_that_prefers_nothing_gets_a_good_mode),
        cmocka_unit_test(squares_are_square_on_a_television_that_prefers_a_narrow_mode),
        cmocka_unit_test(sizes_that_contradict_each_other_are_not_believed),
        cmocka_unit_test(a_mode_may_be_written_as_the_kernel_and_other_front_ends_write_it),
        cmocka_unit_test(the_menu_is_offered_each_playable_mode_once),
        cmocka_unit_test(a_marquee_is_another_connector_and_is_never_made_faster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
