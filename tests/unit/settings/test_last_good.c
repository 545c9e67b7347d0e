// What stands in for a settings file that has mistakes, after a reload and after a restart.
#include <flipcade/base/maths.h>
#include <flipcade/base/random.h>
#include <flipcade/cabinet/settings.h>

#include "unit.h"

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

TEST(only_a_change_needs_saving)
{
    first_start(good_file);
    assert_true(settings.last_good_unsaved);
    restart(good_file);
    assert_false(settings.last_good_unsaved);
    restart("nonsense");
    reload(good_file);
    assert_false(settings.last_good_unsaved);
    reload("game.lives = 4");
    assert_true(settings.last_good_unsaved);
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
        cmocka_unit_test(only_a_change_needs_saving),
        cmocka_unit_test(an_export_has_room_for_every_setting_at_its_longest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
