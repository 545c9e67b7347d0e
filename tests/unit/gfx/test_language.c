// Translations, from the text of a PO file to a scene.
#include "gfx/scene/scene.h"
#include "text/format_check.h"
#include "text/text_files.h"
#include "unit.h"

static const char polish[] =
    "\xef\xbb\xbf# Saved with a byte-order mark, CRLF and no last newline.\r\n"
    "msgid \"\"\r\nmsgstr \"\"\r\n"
    "\"Content-Type: text/plain; charset=utf-8\\n\"\r\n"
    "\"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 \"\r\n"
    "\"|| n%100>=20) ? 1 : 2);\\n\"\r\n"
    "\"X-Language-Name: Polski\\n\"\r\n\r\n"
    "#, fuzzy\r\nmsgid \"PAUSED\"\r\nmsgstr \"MOŻE\"\r\n\r\n"
    "msgid \"READY\"\r\nmsgstr \"\"\r\n\r\n"
    "msgctxt \"other\"\r\nmsgid \"BEST\"\r\nmsgstr \"INNY\"\r\n\r\n"
    "#, fuzzy\r\n#~ msgid \"OLD\"\r\n#~ msgstr \"STARY\"\r\n\r\n"
    "  msgid  \"%s HAS %d\"  \r\nmsgstr \"%2$d \\\"MA\\\" %1$s\"\r\n"
    "msgid \"%d COIN\"\r\nmsgid_plural \"%d COINS\"\r\n"
    "msgstr[0] \"MONETA\"\r\nmsgstr[1] \"%d MONETY\"\r\nmsgstr[2] \"%d MONET\"\r\n"
    "msgid \"LEVEL\"\r\nmsgstr \"POZIOM\"";

static bool add(const char *code, const char *po, struct error *error)
{
    return language_add(code, po, strlen(po), error);
}

static void speak_polish(void)
{
    struct error error;
    languages_forget();
    assert_true(add("pl", polish, &error));
    assert_true(language_offer(" PL , en,", &error));
}

TEST(a_format_is_translated_and_its_arguments_are_not)
{
    speak_polish();
    struct scene *scene = scene_create();
    scene_begin(scene, 320, 240);
    scene_text(scene, (struct label){.size = 9}, "%s HAS %d", "LEVEL", 5);
    scene_text(scene, (struct label){.size = 9}, "%s", "%s HAS %d");
    assert_string_equal(scene->foreground.items[0].text, "5 \"MA\" LEVEL");
    assert_string_equal(scene->foreground.items[1].text, "%s HAS %d");
    scene_destroy(scene);

    assert_string_equal(translate("LEVEL"), "POZIOM");
    const char *const untranslated[] = {"PAUSED", "READY", "BEST", "OLD", "", "%d COIN"};
    for (int i = 0; i < COUNT_OF(untranslated); i++) {
        assert_string_equal(translate(untranslated[i]), untranslated[i]);
    }
}

TEST(plurals_follow_the_files_rule)
{
    speak_polish();
    assert_string_equal(translate_plural("%d COIN", "%d COINS", 1), "MONETA");
    assert_string_equal(translate_plural("%d COIN", "%d COINS", 1022), "%d MONETY");
    assert_string_equal(translate_plural("%d COIN", "%d COINS", 1012), "%d MONET");
    assert_string_equal(translate_plural("%d COIN", "%d COINS", 101), "%d MONET");
    language_step(1);
    assert_string_equal(translate_plural("%d COIN", "%d COINS", 1), "%d COIN");
    assert_string_equal(translate_plural("%d COIN", "%d COINS", 0), "%d COINS");
}

TEST(a_visitors_choice_lasts_until_it_is_reset_and_redraws_the_backdrop)
{
    struct error error;
    speak_polish();
    struct scene *scene = scene_create();
    for (int frame = 0; frame < 4; frame++) {
        language_step(frame == 2 ? -1 : 0);
        scene_begin(scene, 320, 240);
        assert_int_equal(scene_begin_backdrop(scene, scene, 1), frame % 2 == 0);
        scene_end(scene);
    }
    scene_destroy(scene);
    assert_true(language_offer("pl,en", &error));
    assert_string_equal(language_name(language_current()), "English");
    language_reset();
    assert_string_equal(language_name(language_current()), "Polski");

    assert_false(language_offer("xx, pl", &error));
    assert_string_equal(error.text, "there is no language \"xx\"; there are en, pl");
    assert_int_equal(language_offered_count(), 1);
    assert_string_equal(translate("LEVEL"), "POZIOM");
}

TEST(an_owners_file_overrides_some_messages)
{
    speak_polish();
    assert_true(add("PL", "msgid \"LEVEL\"\nmsgstr \"ETAP\"\n", &(struct error){0}));
    assert_string_equal(translate("LEVEL"), "ETAP");
    assert_string_equal(translate_plural("%d COIN", "%d COINS", 2), "%d MONETY");
}

TEST(a_fault_is_named_with_its_line_and_changes_nothing)
{
    const char *const cases[][2] = {
        {"\nmsgid \"LEVEL %d\"\nmsgstr \"%s\"", "line 2: the translation must have the same"},
        {"msgid \"LEVEL\"\nmsgstr \"100%\"", "a percent sign must be written %%"},
        {"msgid \"LEVEL\"\nmsgstr “ETAP”", "line 2: expected msgid or msgstr"},
        {"msgid \"LEVEL\"\nmsgstr \"ETAP", "closing quote"},
        {"msgid \"LEVEL\"\nmsgstr \"A \"B\"\"", "a quote inside"},
        {"msgid \"LEVEL\"\nmsgid \"BEST\"\nmsgstr \"\"", "line 1: each msgid needs a msgstr"},
        {"msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=ISO-8859-2\"", "UTF-8"},
        {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n;\"", "Plural-Forms"},
        {"<html>", "line 1: expected msgid"},
    };
    speak_polish();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        assert_false(add("pl", cases[i][0], &error));
        assert_contains(error.text, cases[i][1]);
    }
    assert_string_equal(translate("LEVEL"), "POZIOM");
}

TEST(only_a_translation_that_is_safe_for_printf_agrees)
{
    const char *const good[] = {"%d of %s", "%2$s: %1$03d%%", "%d", "none"};
    const char *const bad[] = {"%s of %d", "%d %s %d", "%2$s",    "%1$d %s",    "%1$s %1$d",
                               "%n",       "%lld %s",  "%d %.*s", "%99999d %s", "%"};
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(formats_agree("%d in %s", good[i]));
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(formats_agree("%d in %s", bad[i]));
    }
    assert_true(formats_agree("70% SPEED", "70 % TEMPO"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_format_is_translated_and_its_arguments_are_not),
        cmocka_unit_test(plurals_follow_the_files_rule),
        cmocka_unit_test(a_visitors_choice_lasts_until_it_is_reset_and_redraws_the_backdrop),
        cmocka_unit_test(an_owners_file_overrides_some_messages),
        cmocka_unit_test(a_fault_is_named_with_its_line_and_changes_nothing),
        cmocka_unit_test(only_a_translation_that_is_safe_for_printf_agrees),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    languages_forget();
    return failed;
}
