// What stands in for a settings file that has mistakes, after a reload and after a restart.
#include "settings/settings.h"
#include "unit.h"

#include <flipcade/maths.h>
#include <flipcade/random.h>
#include <stdlib.h>

#define TUBE "6.7 320 336 368 426 240 244 247 262"

static const char good_file[] = "[coins]\nfree_play = off\ncoins_per_credit = 2\n"
                                "[display]\nmodeline = " TUBE "\n[game]\nlives = 5\n";

static struct settings settings;

static void reload(const char *text)
{
    settings_read_text(&settings, "test.ini", text, strlen(text));
}

// As the display does, refuses a modeline that has been mistyped.
static bool check_modeline(enum setting_id id, const char *value, struct error *error)
{
    return id != SETTING_display_modeline || strcmp(value, TUBE) == 0 || fail(error, "mistyped");
}

static void first_start(const char *text)
{
    settings_init(&settings);
    settings.check_text = check_modeline;
    reload(text);
}

static void restart(const char *text)
{
    char stored[SETTINGS_EXPORT_SIZE];
    size_t size = settings_last_good_export(&settings, stored, sizeof stored);
    first_start(text);
    settings_last_good_import(&settings, stored, size);
}

static void (*const ways_to_read[])(const char *text) = {reload, restart};

// Only an edit that is reported counts here: "#ree_play = off" is a good file that means free play.
TEST(no_reported_slip_makes_play_free_or_changes_the_mode)
{
    struct random random = random_seeded(11);
    int reported = 0;
    for (int i = 0; i < 600; i++) {
        char file[sizeof good_file];
        memcpy(file, good_file, sizeof file);
        static const char slips[] = "x =[]\n,\"";
        file[random_between(&random, 0, (int)sizeof file - 2)] =
            slips[random_between(&random, 0, (int)sizeof slips - 2)];

        first_start(good_file);
        ways_to_read[i % 2](file);
        if (settings.mistake_count > 0) {
            reported++;
            assert_false(settings.coins_free_play);
            assert_int_equal(settings.coins_coins_per_credit, 2);
            assert_string_equal(settings.display_modeline, TUBE);
            assert_false(settings_must_keep_mode(&settings));
        }
    }
    assert_true(reported > 200);
}

TEST(good_lines_still_count_and_are_remembered_in_their_turn)
{
    for (int way = 0; way < COUNT_OF(ways_to_read); way++) {
        first_start(good_file);
        ways_to_read[way]("game.lives = 99\nsound.volume = 10\ndisplay.mode = 640x480");
        assert_int_equal(settings.game_lives, 5);
        assert_true(settings.coins_free_play);
        assert_string_equal(settings.display_modeline, "");

        ways_to_read[way]("nonsense");
        ways_to_read[way]("more nonsense");
        assert_int_equal(settings.game_lives, 5);
        assert_int_equal(settings.sound_volume, 10);
        assert_string_equal(settings.display_mode, "640x480");

        ways_to_read[way]("");
        assert_int_equal(settings.game_lives, 3);
        assert_string_equal(settings.display_mode, "auto");
    }
}

TEST(display_settings_are_taken_all_together_or_not_at_all)
{
    first_start(good_file);
    restart("[display]\nmode = 1280x800\nconector = VGA-1");
    assert_string_equal(settings.display_mode, "auto");
    assert_string_equal(settings.display_modeline, TUBE);
}

TEST(free_play_does_not_win_over_a_line_that_was_not_understood)
{
    first_start(good_file);
    restart("[coins]\nfree_play = on\nfree_play off");
    assert_false(settings.coins_free_play);
}

TEST(with_no_good_display_settings_the_mode_is_kept)
{
    const char *const doubtful[] = {
        "[display]\nmodline = " TUBE,
        "[dispaly]\nmodeline = " TUBE,
        "[display\nmodeline = " TUBE,
        "[display] modeline = " TUBE,
        "[display]\n" TUBE,
        "modeline = " TUBE,
        "[screen]\ntimings = " TUBE,
        "[display]\nmodeline = \"" TUBE,
        "[display]\nmodeline = " TUBE "\n  -hsync -vsync",
    };
    for (int i = 0; i < COUNT_OF(doubtful); i++) {
        first_start(doubtful[i]);
        assert_true(settings_must_keep_mode(&settings));
        restart(doubtful[i]);
        assert_true(settings_must_keep_mode(&settings));
    }
    assert_true(settings_override(&settings, "display.mode=640x480", &(struct error){0}));
    assert_false(settings_must_keep_mode(&settings));

    first_start("[game]\nlifes = 4\ndifficulty = hrad\n[display]\nmode = 640x480");
    assert_false(settings_must_keep_mode(&settings));
    assert_string_equal(settings.display_mode, "640x480");
}

TEST(auto_is_a_good_setting_until_somebody_tries_to_name_a_mode)
{
    first_start("");
    restart("nonsense");
    assert_false(settings_must_keep_mode(&settings));
    restart("[display]\nmodline = " TUBE);
    assert_true(settings_must_keep_mode(&settings));
}

TEST(a_blank_file_does_not_free_or_open_a_cabinet_that_was_paid_or_locked)
{
    const char *const blanks[] = {"", " \r\n\n", "\xef\xbb\xbf", "# free_play = off\n"};
    for (int i = 0; i < 2 * COUNT_OF(blanks); i++) {
        first_start("[coins]\nfree_play = off\nprice = 50\n[cabinet]\npin = 4711");
        ways_to_read[i % 2](blanks[i / 2]);
        ways_to_read[i % 2](blanks[i / 2]);
        assert_true(settings_are_in_doubt(&settings) && !settings.coins_free_play);
        assert_int_equal(settings.coins_price, 50);
        assert_string_equal(settings.cabinet_pin, "4711");
        assert_int_equal(settings.mistake_count, 1);

        ways_to_read[i % 2]("coins.free_play = on");
        assert_true(!settings_are_in_doubt(&settings) && settings.coins_free_play);
        ways_to_read[i % 2](blanks[i / 2]);
        assert_int_equal(settings.mistake_count, 0);
    }
}

TEST(what_may_have_been_a_price_or_a_pin_is_taken_for_one)
{
    first_start("");
    settings_read_text(&settings, "test.ini", "\xff\xfe[\0c\0", 6);
    assert_true(settings_are_in_doubt(&settings) && !settings.coins_free_play);
    assert_string_equal(settings.cabinet_pin, UNKNOWN_PIN);

    const char *const prices[] = {"[coins]\nfree_play = of", "[coins]\nfre_play = off",
                                  "[coins]\nfree_play off", "free_play = off"};
    for (int i = 0; i < COUNT_OF(prices); i++) {
        first_start(prices[i]);
        restart(prices[i]);
        assert_true(settings_are_in_doubt(&settings) && !settings.coins_free_play);
        assert_string_equal(settings.cabinet_pin, "menu");
    }
    first_start("[cabinet]\npin = 471");
    assert_string_equal(settings.cabinet_pin, UNKNOWN_PIN);
    first_start("[game]\nlifes = 4");
    assert_true(!settings_are_in_doubt(&settings) && settings.coins_free_play);
}

TEST(a_file_with_its_pin_hidden_still_has_that_pin)
{
    const char *const files[] = {"[cabinet]\r\nPIN: \"4711\" # ours\r\n#pin=1234\r\n",
                                 "cabinet.pin=1234\ncabinet.pin = \u201c4711\u201d"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        struct bytes hidden = settings_hide_pin(span_of(files[i]), 77);
        assert_true(!strstr(hidden.data, "4711") && !strstr(hidden.data, "1234"));
        first_start(hidden.data);
        assert_int_equal(settings.mistake_count, 0);
        assert_true(pin_matches("4711", settings.cabinet_pin) &&
                    !pin_matches("1234", settings.cabinet_pin));
        free(hidden.data);
    }
    const char *other = "message = Spin: 1000 a go, pin 2026\n";
    struct bytes same = settings_hide_pin(span_of(other), 77);
    assert_string_equal(same.data, other);
    free(same.data);
}

TEST(an_export_has_room_for_every_setting_at_its_longest)
{
    size_t size = 64;
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = setting_describe(id);
        size += strlen(setting->section) + strlen(setting->key) + 3 +
                (setting->kind == SETTING_TEXT ? SETTING_TEXT_SIZE : 16);
    }
    assert_true(size < SETTINGS_EXPORT_SIZE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_reported_slip_makes_play_free_or_changes_the_mode),
        cmocka_unit_test(good_lines_still_count_and_are_remembered_in_their_turn),
        cmocka_unit_test(display_settings_are_taken_all_together_or_not_at_all),
        cmocka_unit_test(free_play_does_not_win_over_a_line_that_was_not_understood),
        cmocka_unit_test(with_no_good_display_settings_the_mode_is_kept),
        cmocka_unit_test(auto_is_a_good_setting_until_somebody_tries_to_name_a_mode),
        cmocka_unit_test(a_blank_file_does_not_free_or_open_a_cabinet_that_was_paid_or_locked),
        cmocka_unit_test(what_may_have_been_a_price_or_a_pin_is_taken_for_one),
        cmocka_unit_test(a_file_with_its_pin_hidden_still_has_that_pin),
        cmocka_unit_test(an_export_has_room_for_every_setting_at_its_longest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
