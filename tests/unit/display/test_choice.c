// Which card, connector and mode are chosen on made-up machines, and what is said when none is.
#include "monitors.h"
#include "platform/display/choice.h"
#include <errno.h>

#include "unit.h"

static struct survey survey;
static struct choice choice;
static struct error error;
static drmModeModeInfo monitor_modes[2];

static void start_survey(void)
{
    survey = (struct survey){0};
    monitor_modes[0] = listed(1920, 1080, 60, NATIVE);
    monitor_modes[1] = listed(1280, 720, 60, 0);
}

static struct card *add_card(const char *driver, enum card_state state)
{
    struct card *card = &survey.cards[survey.card_count];
    snprintf(card->path, sizeof card->path, "/dev/dri/card%d", survey.card_count++);
    snprintf(card->driver, sizeof card->driver, "%s", driver);
    card->state = state;
    return card;
}

static struct connector *add_connector(struct card *card, const char *name,
                                       drmModeConnection connection)
{
    struct connector *connector = &card->connectors[card->connector_count++];
    *connector = (struct connector){
        .id = 30 + card->connector_count,
        .type = DRM_MODE_CONNECTOR_HDMIA,
        .connection = connection,
        .modes = monitor_modes,
        .mode_count = connection == DRM_MODE_DISCONNECTED ? 0 : COUNT_OF(monitor_modes),
    };
    snprintf(connector->name, sizeof connector->name, "%s", name);
    return connector;
}

static void add_framebuffer(const char *driver)
{
    struct framebuffer *framebuffer = &survey.framebuffers[survey.framebuffer_count++];
    *framebuffer = (struct framebuffer){"/dev/fb0"};
    snprintf(framebuffer->driver, sizeof framebuffer->driver, "%s", driver);
}

static bool choose_again(struct display_options options, const struct place *in_use)
{
    struct request request;
    assert_true(request_parse(&request, &options, &error));
    return choose_display(&survey, &request, in_use, &choice, &error);
}

#define CHOOSE(...) choose_again((struct display_options){__VA_ARGS__}, NULL)

TEST(a_render_only_card_that_comes_first_is_skipped)
{
    start_survey();
    add_card("v3d", CARD_RENDER_ONLY);
    struct card *vc4 = add_card("vc4", CARD_READY);
    add_connector(vc4, "HDMI-A-1", DRM_MODE_DISCONNECTED);
    add_connector(vc4, "HDMI-A-2", DRM_MODE_CONNECTED);
    assert_true(CHOOSE("auto"));
    assert_string_equal(choice.place.path, "/dev/dri/card1");
    assert_string_equal(choice.connector->name, "HDMI-A-2");
}

TEST(each_better_kind_of_output_takes_over)
{
    start_survey();
    add_framebuffer("EFI VGA");
    assert_true(CHOOSE("auto"));
    assert_null(choice.card);

    struct card *firmware = add_card("simpledrm", CARD_READY), *card = add_card("i915", CARD_READY);
    const struct {
        struct card *card;
        uint32_t type;
        drmModeConnection connection;
    } rising[] = {
        {card, DRM_MODE_CONNECTOR_VGA, DRM_MODE_UNKNOWNCONNECTION},
        {firmware, DRM_MODE_CONNECTOR_Unknown, DRM_MODE_CONNECTED},
        {card, DRM_MODE_CONNECTOR_Composite, DRM_MODE_CONNECTED},
        {card, DRM_MODE_CONNECTOR_eDP, DRM_MODE_CONNECTED},
        {card, DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTED},
    };
    for (int i = 0; i < COUNT_OF(rising); i++) {
        struct place before = choice.place;
        struct connector *added = add_connector(rising[i].card, "", rising[i].connection);
        added->type = rising[i].type;
        assert_true(choose_again((struct display_options){0}, &before));
        assert_ptr_equal(choice.connector, added);
    }
}

TEST(a_second_monitor_does_not_take_the_game_but_a_swapped_one_is_noticed)
{
    start_survey();
    struct card *card = add_card("i915", CARD_READY);
    add_connector(card, "HDMI-A-1", DRM_MODE_CONNECTED);
    struct connector *second = add_connector(card, "HDMI-A-2", DRM_MODE_CONNECTED);
    assert_true(CHOOSE(.connector = "hdmi-a-2"));
    struct place in_use = choice.place;

    assert_true(choose_again((struct display_options){0}, &in_use));
    assert_true(place_equals(&choice.place, &in_use));
    second->monitor++;
    assert_true(choose_again((struct display_options){0}, &in_use));
    assert_false(place_equals(&choice.place, &in_use));
}

TEST(each_cause_of_no_display_has_its_own_cure)
{
    start_survey();
    assert_false(CHOOSE("auto"));
    assert_contains(error.text, "nomodeset");

    struct card *card = add_card("i915", CARD_UNOPENED);
    card->open_error = EACCES;
    add_framebuffer("i915drmfb");
    assert_false(CHOOSE("auto"));
    assert_contains(error.text, "group video");

    card->state = CARD_OWNED;
    add_connector(card, "VGA-1", DRM_MODE_DISCONNECTED);
    assert_false(CHOOSE("auto"));
    assert_contains(error.text, "no monitor");

    add_connector(card, "HDMI-A-1", DRM_MODE_CONNECTED);
    assert_false(CHOOSE("auto"));
    assert_contains(error.text, "another program");
    assert_false(CHOOSE("kms:DP-1"));
    assert_contains(error.text, "no connector is called DP-1");
    assert_true(CHOOSE("fbdev"));
}

TEST(a_silent_monitor_can_be_forced)
{
    start_survey();
    add_connector(add_card("i915", CARD_READY), "VGA-1", DRM_MODE_DISCONNECTED);
    assert_false(CHOOSE(.connector = "VGA-1"));
    assert_true(CHOOSE(.connector = "VGA-1", .mode = "1024x768"));
    assert_int_equal(choice.modes[0].clock, 65000);
    assert_true(CHOOSE(.connector = "VGA-1", .modeline = CRT_MODELINE));
    assert_int_equal(choice.modes[0].clock, 6700);
}

TEST(a_mode_that_is_not_listed_falls_back_to_one_that_is)
{
    start_survey();
    add_connector(add_card("i915", CARD_READY), "VGA-1", DRM_MODE_CONNECTED);
    assert_true(CHOOSE(.mode = "1600x900"));
    assert_true(choice.wish_denied);
    assert_int_equal(choice.modes[0].hdisplay, 1920);
}

TEST(a_15_kilohertz_tube_never_gets_a_fallback)
{
    start_survey();
    add_framebuffer("EFI VGA");
    assert_false(CHOOSE(.modeline = CRT_MODELINE));

    add_connector(add_card("radeon", CARD_READY), "VGA-1", DRM_MODE_CONNECTED);
    assert_true(CHOOSE(.modeline = CRT_MODELINE));
    assert_int_equal(choice.mode_count, 1);
    survey.framebuffer_count = 0;
    assert_false(CHOOSE(.modeline = "6.7 320 336"));
    assert_contains(error.text, "no mode is tried");
    assert_false(CHOOSE(.mode = "320x240"));
    assert_contains(error.text, "15 kHz");
    assert_false(CHOOSE(.mode = "720x576@50i"));
    assert_contains(error.text, "720x576i");
}

TEST(settings_in_doubt_keep_the_mode_on_the_screen)
{
    start_survey();
    struct card *card = add_card("radeon", CARD_READY);
    add_connector(card, "HDMI-A-1", DRM_MODE_CONNECTED);
    struct connector *tube = add_connector(card, "VGA-1", DRM_MODE_DISCONNECTED);
    assert_false(CHOOSE(.keep_mode = true));

    tube->current_mode = listed(320, 240, 60, 0);
    const struct display_options doubts[] = {{.keep_mode = true, .mode = "1280x720"},
                                             {.keep_mode = true, .connector = "VGA1"},
                                             {.mode = "320 by 240"},
                                             {.modeline = "6.7 320 336"}};
    for (int i = 0; i < COUNT_OF(doubts); i++) {
        assert_true(choose_again(doubts[i], NULL));
        assert_ptr_equal(choice.connector, tube);
        assert_int_equal(choice.mode_count, 1);
        assert_true(mode_equals(&choice.modes[0], &tube->current_mode));
    }

    // The console may have set a mode of its own while the card was closed.
    struct place in_use = choice.place;
    tube->current_mode = listed(1024, 768, 60, 0);
    assert_true(choose_again(doubts[0], &in_use));
    assert_int_equal(choice.modes[0].hdisplay, 320);
}

TEST(firmware_drivers_give_way_and_headsets_are_left_alone)
{
    static const char *const drivers[] = {"simpledrm", "efidrm", "vesadrm", "ofdrm"};
    for (int i = 0; i < COUNT_OF(drivers); i++) {
        start_survey();
        add_connector(add_card(drivers[i], CARD_READY), "Unknown-1", DRM_MODE_CONNECTED);
        struct card *card = add_card("amdgpu", CARD_READY);
        add_connector(card, "DP-1", DRM_MODE_CONNECTED)->is_headset = true;
        add_connector(card, "DP-2", DRM_MODE_CONNECTED);
        assert_true(CHOOSE("auto"));
        assert_string_equal(choice.connector->name, "DP-2");
    }
}

TEST(a_cards_console_is_known_though_its_name_is_cut_short)
{
    start_survey();
    add_connector(add_card("drm-rp1-vec", CARD_READY), "Composite-1", DRM_MODE_DISCONNECTED);
    add_framebuffer("drm-rp1-vecdrmf");
    assert_false(CHOOSE("auto"));
}

TEST(a_refused_mode_gets_its_likely_cause)
{
    static const struct {
        const char *driver, *modeline, *advice;
    } cases[] = {
        {"vc4", "85.5 1366 1436 1579 1792 768 771 774 798", "1360x768"},
        {"vc4", "53.6 2560 2688 2944 3408 240 244 247 262", "wider"},
        {"i915", "26.8 1280 1344 1472 1704 240 244 247 262 -csync", "composite sync"},
        {"i915", "25.2 640 656 752 800 240 245 246 262 doublescan", "doublescan"},
        {"amdgpu", CRT_MODELINE, "too slow"},
        {"simpledrm", CRT_MODELINE, "own driver"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start_survey();
        struct card *card = add_card(cases[i].driver, CARD_READY);
        card->max_width = 2048;
        add_connector(card, "HDMI-A-1", DRM_MODE_CONNECTED);
        assert_true(CHOOSE(.modeline = cases[i].modeline));
        assert_contains(advice_for_refused_mode(card, choice.connector, &choice.modes[0]),
                        cases[i].advice);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_render_only_card_that_comes_first_is_skipped),
        cmocka_unit_test(each_better_kind_of_output_takes_over),
        cmocka_unit_test(a_second_monitor_does_not_take_the_game_but_a_swapped_one_is_noticed),
        cmocka_unit_test(each_cause_of_no_display_has_its_own_cure),
        cmocka_unit_test(a_silent_monitor_can_be_forced),
        cmocka_unit_test(a_mode_that_is_not_listed_falls_back_to_one_that_is),
        cmocka_unit_test(a_15_kilohertz_tube_never_gets_a_fallback),
        cmocka_unit_test(settings_in_doubt_keep_the_mode_on_the_screen),
        cmocka_unit_test(firmware_drivers_give_way_and_headsets_are_left_alone),
        cmocka_unit_test(a_cards_console_is_known_though_its_name_is_cut_short),
        cmocka_unit_test(a_refused_mode_gets_its_likely_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
