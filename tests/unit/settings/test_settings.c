// Reading, checking, changing and printing settings.
#include "base/file.h"
#include "settings/settings.h"
#include "unit.h"

#include <flipcade/maths.h>
#include <stdlib.h>

static struct settings settings;
static struct error error;

static void reread(const char *text)
{
    settings_read_text(&settings, "test.ini", text, strlen(text));
}

static void read_afresh(const char *text)
{
    settings_init(&settings);
    reread(text);
}

static void read_cleanly(const char *text)
{
    read_afresh(text);
    if (settings.warning_count > 0) {
        fail_test("%s gave: %s", text, settings.warnings[0].text);
    }
}

static void assert_same_values(const struct settings *expected)
{
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        char value[SETTING_TEXT_SIZE], expected_value[SETTING_TEXT_SIZE];
        settings_format(&settings, id, value);
        settings_format(expected, id, expected_value);
        assert_string_equal(value, expected_value);
    }
}

TEST(every_default_is_valid_and_in_effect)
{
    settings_init(&settings);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        char value[SETTING_TEXT_SIZE];
        settings_format(&settings, id, value);
        assert_string_equal(value, setting_describe(id)->default_value);
        assert_true(settings.layers[id][ORIGIN_DEFAULT].given);
    }
}

TEST(a_file_may_be_written_in_many_ways)
{
    const char *const spellings[] = {
        "[game]\nlives=5\n",
        "\xef\xbb\xbf[game]\r\nlives = 5\r\n",
        "[game]\rlives = 5\r",
        "[GAME]\nLives = 5",
        "  [ game ]  ; rules\n\n\tdifficulty = easy\n    lives = 5\n",
        "[game]\nlives = \"5\"  # five\n",
        "[game]\nlives = '5';five\n",
        "[game]\nlives = “5”\n",
        "[game]\nlives = 5#five: or more\n",
        "[game]\nlives: 5 ; lives = 6\n",
        "[game]\nlives = 2\nlives = 05\n",
        "game.lives = 5\n",
        "[game]\n\u00a0lives\u00a0=\u00a05\u00a0",
        "[sound]\ngame.lives = 5\n",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        read_cleanly(spellings[i]);
        assert_int_equal(settings.game_lives, 5);
    }
    read_cleanly("[coins]\nFree-Play = No\n[sound]\nvolume = 35 %\ndevice = OFF\n"
                 "[game]\ndifficulty = HARD\n[display]\nmode = Auto\nconnector =\n");
    assert_false(settings.coins_free_play);
    assert_int_equal(settings.sound_volume, 35);
    assert_int_equal(settings.game_difficulty, 2);
    assert_string_equal(settings.sound_device, "off");
    assert_string_equal(settings.display_mode, "auto");
    assert_string_equal(settings.display_connector, "auto");
}

TEST(switches_take_the_usual_words)
{
    const char *const words[] = {"off", "ON", "No", "yes", "FALSE", "True", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        char line[64];
        snprintf(line, sizeof line, "cabinet.cocktail = %s", words[i]);
        read_cleanly(line);
        assert_int_equal(settings.cabinet_cocktail, i % 2);
    }
}

TEST(text_stays_text)
{
    const char *const cases[][2] = {
        {"\"Bar # 1 ; upstairs\" # not \"this\"", "Bar # 1 ; upstairs"},
        {"'Say \"go\"'", "Say \"go\""},
        {"Joe's bar ; a comment", "Joe's bar"},
        {"We are #1 # a comment", "We are #1"},
        {"C# night; all welcome", "C# night; all welcome"},
        {"'Tis the season", "'Tis the season"},
        {"\"Go\" said Zoë", "\"Go\" said Zoë"},
        {"100%s free: a=b", "100%s free: a=b"},
        {"red\x1b[31m", "red [31m"},
        {"OFF", "OFF"},
        {"# nothing", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char file[128];
        snprintf(file, sizeof file, "[cabinet]\nmessage = %s\n", cases[i][0]);
        read_cleanly(file);
        assert_string_equal(settings.cabinet_message, cases[i][1]);
    }
}

TEST(long_lines_are_kept_whole_or_refused)
{
    char file[2048];
    snprintf(file, sizeof file, "# %0900d\n[cabinet]\nmessage = %0255d ; %0500d\n", 0, 7, 0);
    read_cleanly(file);
    assert_int_equal(strlen(settings.cabinet_message), 255);
    assert_int_equal(settings.cabinet_message[254], '7');

    snprintf(file, sizeof file, "[cabinet]\nmessage = %0256d\n", 7);
    read_afresh(file);
    assert_contains(settings.warnings[0].text, "line 2: cabinet.message: longer than the limit");
}

TEST(a_mistake_is_named_with_its_line_and_the_nearest_choice)
{
    const char *const cases[][2] = {
        {"[game]\nlifes = 4", "unknown setting \"game.lifes\"; the nearest is game.lives"},
        {"[gmae]\nlives = 4", "the nearest is game.lives"},
        {"[game]\nvolume = 4", "the nearest is sound.volume"},
        {"[timing]\nlate = on", "the nearest is timing.late_input"},
        {"\nlives = 4", "unknown setting \"lives\"; the nearest is game.lives"},
        {"[game]\nlives = 12", "\"12\" is not a whole number from 1 to 9; the nearest is 9"},
        {"[game]\nlives = -99999999999999999999", "the nearest is 1"},
        {"[game]\nlives = 2.5", "the nearest is 2"},
        {"[game]\nlives =", "the nearest is 3"},
        {"[game]\nextra_life = 20,000", "the nearest is 20000"},
        {"[game]\ndifficulty = hrad", "is not easy, normal or hard; the nearest is hard"},
        {"[display]\nrotation = 100", "the nearest is 90"},
        {"[cabinet]\ncocktail = ture", "is not off or on; the nearest is on"},
        {"[cabinet]\nmessage = \"Hello", "the closing quote is missing"},
        {"[game]\nlives 4", "\"lives 4\" is neither [section] nor key = value"},
        {"\n[game", "\"[game\" is neither"},
    };
    static struct settings defaults;
    settings_init(&defaults);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        read_afresh(cases[i][0]);
        assert_int_equal(settings.warning_count, 1);
        assert_contains(settings.warnings[0].text, "test.ini: line 2: ");
        assert_contains(settings.warnings[0].text, cases[i][1]);
        assert_same_values(&defaults);
    }
}

TEST(good_lines_outlive_any_number_of_bad_ones)
{
    read_afresh("a\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\ngame.lives=7");
    assert_int_equal(settings.game_lives, 7);
    assert_int_equal(settings.warning_count, MAX_SETTING_WARNINGS);
    assert_contains(settings.warnings[MAX_SETTING_WARNINGS - 1].text, "and 5 more problems");
}

TEST(a_file_that_cannot_be_read_says_why)
{
    settings_init(&settings);
    settings_read_file(&settings, SOURCE_DIR "/absent.ini", false);
    assert_int_equal(settings.warning_count, 0);
    settings_read_file(&settings, SOURCE_DIR "/absent.ini", true);
    assert_contains(settings.warnings[0].text, "absent.ini: No such file");
    settings_read_file(&settings, SOURCE_DIR, false);
    assert_contains(settings.warnings[0].text, "Is a directory");
    settings_read_text(&settings, "wide.ini", "\xff\xfe[\0g\0", 6);
    assert_contains(settings.warnings[0].text, "save it as UTF-8");
}

TEST(layers_rank_the_same_in_whatever_order_they_arrive)
{
    settings_init(&settings);
    assert_true(settings_override(&settings, "game.lives=7", &error));
    const char saved[] = "game.lives=6\nsound.volume=10\n";
    settings_menu_import(&settings, saved, strlen(saved));
    reread("[game]\nlives=5\ndifficulty=hard\n[sound]\nvolume=20");
    assert_int_equal(settings.game_lives, 7);
    assert_int_equal(settings.sound_volume, 10);
    assert_int_equal(settings_origin(&settings, SETTING_game_lives), ORIGIN_COMMAND_LINE);
    assert_int_equal(settings_origin(&settings, SETTING_sound_volume), ORIGIN_MENU);
    assert_int_equal(settings_origin(&settings, SETTING_game_difficulty), ORIGIN_FILE);

    settings_menu_forget(&settings);
    assert_int_equal(settings.sound_volume, 20);
    reread("");
    assert_int_equal(settings.sound_volume, 80);
    assert_int_equal(settings.game_lives, 7);
}

TEST(an_override_is_checked_and_has_no_comment)
{
    settings_init(&settings);
    assert_false(settings_override(&settings, "game.lives", &error));
    assert_contains(error.text, "section.key=value");
    assert_false(settings_override(&settings, "game.lives=0", &error));
    assert_int_equal(settings.game_lives, 3);
    assert_true(settings_override(&settings, "Cabinet.Message = a # b", &error));
    assert_string_equal(settings.cabinet_message, "a # b");
}

static bool refuse_tall(enum setting_id id, const char *value, struct error *why)
{
    return id != SETTING_display_mode || strcmp(value, "tall") != 0 || fail(why, "no such mode");
}

TEST(text_is_vetted_by_the_hook)
{
    settings_init(&settings);
    settings.check_text = refuse_tall;
    reread("[display]\nmode = tall\n[cabinet]\nmessage = tall");
    assert_string_equal(settings.warnings[0].text, "test.ini: line 2: display.mode: no such mode");
    assert_string_equal(settings.display_mode, "auto");
    assert_string_equal(settings.cabinet_message, "tall");
}

TEST(the_menu_steps_to_round_numbers_and_round_the_choices)
{
    read_cleanly("sound.volume = 93\ngame.extra_life = 12345");
    settings_menu_step(&settings, SETTING_game_extra_life, -1);
    assert_int_equal(settings.game_extra_life, 10000);
    const int volumes[] = {95, 100, 0};
    for (int i = 0; i < COUNT_OF(volumes); i++) {
        settings_menu_step(&settings, SETTING_sound_volume, 1);
        assert_int_equal(settings.sound_volume, volumes[i]);
    }
    settings_menu_step(&settings, SETTING_display_rotation, -1);
    assert_int_equal(settings.display_rotation, 4);

    assert_true(settings_override(&settings, "coins.free_play=on", &error));
    settings_menu_step(&settings, SETTING_coins_free_play, 1);
    assert_false(settings.coins_free_play);
    settings_menu_step(&settings, SETTING_coins_free_play, 1);
    assert_int_equal(settings_origin(&settings, SETTING_coins_free_play), ORIGIN_DEFAULT);
}

TEST(menu_changes_come_back)
{
    static struct settings changed;
    settings_init(&changed);
    settings_menu_step(&changed, SETTING_game_lives, 1);
    assert_true(settings_menu_choose(&changed, SETTING_sound_device, "hw:CARD=a #\nb", &error));
    char saved[256];
    size_t size = settings_menu_export(&changed, saved, sizeof saved);
    assert_string_equal(saved, "game.lives=4\nsound.device=hw:CARD=a # b\n");

    settings_init(&settings);
    settings_menu_import(&settings, saved, size);
    assert_same_values(&changed);
    assert_int_equal(settings_menu_export(&changed, saved, 20), strlen("game.lives=4\n"));
}

TEST(what_is_printed_can_be_read_back)
{
    static struct settings printed;
    read_cleanly("[cabinet]\nmessage = 'a \"b\" ; c'\n[game]\nlives = 4");
    assert_true(settings_override(&settings, "game.lives=5", &error));
    printed = settings;
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    settings_print(&printed, out);
    fclose(out);
    assert_contains(text, "# file, line 2\n");
    assert_contains(text, "# --set, over the file, line 4\n");
    read_cleanly(text);
    assert_same_values(&printed);
    free(text);
}

TEST(the_sample_gives_every_default_once_uncommented)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    settings_print_sample(out);
    fclose(out);
    for (size_t i = 1; i + 1 < size; i++) {
        if (text[i - 1] == '\n' && text[i] == '#' && text[i + 1] != ' ') {
            text[i] = ' ';
        }
    }
    read_cleanly(text);
    free(text);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        assert_int_equal(settings_origin(&settings, id), ORIGIN_FILE);
        assert_string_equal(settings.layers[id][ORIGIN_FILE].text,
                            setting_describe(id)->default_value);
    }
}

TEST(the_manual_has_every_setting_with_its_default)
{
    struct bytes manual;
    assert_true(file_read(SOURCE_DIR "/docs/settings.md", 1 << 20, &manual, &error));
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = setting_describe(id);
        char row[128];
        snprintf(row, sizeof row, "| `%s.%s` | %s |", setting->section, setting->key,
                 setting->default_value);
        assert_contains(manual.data, row);
    }
    free(manual.data);
}

TEST(sums_of_money_step_finely_when_small_and_go_back_the_same_way)
{
    const int sums[] = {95, 100, 110};
    read_cleanly("coins.price = 90");
    for (int i = 0; i < COUNT_OF(sums); i++) {
        settings_menu_step(&settings, SETTING_coins_price, 1);
        assert_int_equal(settings.coins_price, sums[i]);
    }
    for (int i = COUNT_OF(sums) - 2; i >= 0; i--) {
        settings_menu_step(&settings, SETTING_coins_price, -1);
        assert_int_equal(settings.coins_price, sums[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_default_is_valid_and_in_effect),
        cmocka_unit_test(a_file_may_be_written_in_many_ways),
        cmocka_unit_test(switches_take_the_usual_words),
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(long_lines_are_kept_whole_or_refused),
        cmocka_unit_test(a_mistake_is_named_with_its_line_and_the_nearest_choice),
        cmocka_unit_test(good_lines_outlive_any_number_of_bad_ones),
        cmocka_unit_test(a_file_that_cannot_be_read_says_why),
        cmocka_unit_test(layers_rank_the_same_in_whatever_order_they_arrive),
        cmocka_unit_test(an_override_is_checked_and_has_no_comment),
        cmocka_unit_test(text_is_vetted_by_the_hook),
        cmocka_unit_test(the_menu_steps_to_round_numbers_and_round_the_choices),
        cmocka_unit_test(the_manual_has_every_setting_with_its_default),
        cmocka_unit_test(sums_of_money_step_finely_when_small_and_go_back_the_same_way),
        cmocka_unit_test(menu_changes_come_back),
        cmocka_unit_test(what_is_printed_can_be_read_back),
        cmocka_unit_test(the_sample_gives_every_default_once_uncommented),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
