// The settings of a public room that have a grammar of their own: opening hours and refused
// initials.
#include "settings/opening_hours.h"
#include "settings/settings.h"
#include "unit.h"

#include <flipcade/maths.h>

enum { SUNDAY, MONDAY, FRIDAY = 5, SATURDAY };

static struct error error;

static struct opening_hours parsed(const char *text)
{
    struct opening_hours hours;
    if (!opening_hours_parse(text, &hours, &error)) {
        fail_test("%s gave: %s", text, error.text);
    }
    return hours;
}

TEST(hours_may_be_written_in_many_ways)
{
    const char *const spellings[] = {
        "Mon-Fri 09:00-17:30, Sat 18:00-02:00",
        "monday to friday: 9am to 5:30pm; saturday: 6 PM - 2 AM; sunday closed",
        "Mo–Fr 9.00–17.30 Sa 18-2",
        "Mon, Tues, Wed, Thurs & Fri 9-17:30, Sat. 18:00-02:00",
        "09:00-17:30, Sat and Sun closed, Sat 18:00-02:00",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        struct opening_hours hours = parsed(spellings[i]);
        char text[SETTING_TEXT_SIZE];
        opening_hours_format(&hours, text, sizeof text);
        assert_string_equal(text, "Mon 09:00-17:30, Tue 09:00-17:30, Wed 09:00-17:30, "
                                  "Thu 09:00-17:30, Fri 09:00-17:30, Sat 18:00-02:00, Sun closed");
    }
}

TEST(every_opening_that_the_menu_can_write_is_read_back)
{
    for (int opens = 0; opens < MINUTES_PER_DAY; opens += 30) {
        for (int closes = opens + 30; closes <= opens + MINUTES_PER_DAY; closes += 30) {
            struct opening_hours hours = {0};
            hours.days[FRIDAY].openings[hours.days[FRIDAY].count++] =
                (struct opening){opens, closes};
            char text[SETTING_TEXT_SIZE];
            opening_hours_format(&hours, text, sizeof text);
            struct opening read = parsed(text).days[FRIDAY].openings[0];
            assert_int_equal(read.opens, opens);
            assert_int_equal(read.closes, closes);
        }
    }
}

TEST(a_late_night_belongs_to_the_day_that_it_began)
{
    struct opening_hours hours = parsed("Fri-Sat 12:00-14:00, 18:00-02:00");
    assert_false(opening_hours_include(&hours, FRIDAY, 60));
    assert_true(opening_hours_include(&hours, FRIDAY, 12 * 60));
    assert_false(opening_hours_include(&hours, FRIDAY, 14 * 60));
    assert_true(opening_hours_include(&hours, SATURDAY, MINUTES_PER_DAY - 1));
    assert_true(opening_hours_include(&hours, SUNDAY, 119));
    assert_false(opening_hours_include(&hours, SUNDAY, 120));
    assert_false(opening_hours_include(&hours, MONDAY, 60));
}

TEST(a_whole_day_has_no_gap)
{
    const char *const spellings[] = {"always", "daily 0-24", "Tue-Mon 00:00-00:00", "12am-12am"};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        struct opening_hours hours = parsed(spellings[i]);
        for (int minute = 0; minute < DAYS_PER_WEEK * MINUTES_PER_DAY; minute++) {
            assert_true(
                opening_hours_include(&hours, minute / MINUTES_PER_DAY, minute % MINUTES_PER_DAY));
        }
    }
}

TEST(unclear_hours_are_refused_with_the_cause)
{
    const char *const cases[][2] = {
        {"Mon 9-5", "\"9-5\" may end in the morning or the evening"},
        {"Mon 6-11pm", "\"6-11pm\" may start in the morning or the evening"},
        {"Mon 9:00-25:00", "\"9:00-25:00\" is not understood"},
        {"Mon-Fry 9-17", "\"Mon-Fry 9-17\" is not understood"},
        {"9-17 Mon-Fri", "times must follow the days"},
        {"1-2 3-4 5-6 7-8 9-10", "more than 4 times"},
    };
    static struct settings settings;
    settings_init(&settings);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(
            settings_menu_choose(&settings, SETTING_cabinet_opening_hours, cases[i][0], &error));
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(initials_are_refused_from_three_lists_however_they_are_disguised)
{
    static struct settings settings;
    settings_init(&settings);
    assert_true(settings_refuse_initials(&settings, "A55"));
    assert_false(settings_refuse_initials(&settings, "BOB"));

    const char file[] = "\xef\xbb\xbf# Not ANN\r\nbob, \"XY\"\r\n\r\nROBERT zed\r\nUGH";
    assert_false(settings_read_initials_text(&settings, file, strlen(file), &error));
    assert_contains(error.text, "line 4: \"ROBERT\" is not initials");
    assert_true(settings_override(&settings, "scores.refused_initials=eve", &error));
    const char *const refused[] = {"BOB", "B0B", "XY ", "ZED", "UGH", "EVE"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_true(settings_refuse_initials(&settings, refused[i]));
    }
    assert_false(settings_refuse_initials(&settings, "ANN"));
    assert_false(settings_refuse_initials(&settings, "XYZ"));
}

TEST(hours_may_be_pasted_as_a_business_publishes_them)
{
    static const char *const pairs[][2] = {
        {"4 p.m. to 2 a.m.", "16:00-02:00"},
        {"Monday through Thursday 10am to 8pm, Friday 10am to 9pm, Sunday noon to 8pm",
         "Mon-Thu 10-20, Fri 10-21, Sun 12-20"},
        {"Weekdays 9\u202fAM \u2013 5:30\u202fPM; weekends from noon until midnight",
         "Mon-Fri 09:00-17:30, Sat-Sun 12:00-24:00"},
        {"Open Tues. & Saturdays 11 A.M. till 1 A.M.", "Tue, Sat 11:00-01:00"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        struct opening_hours pasted, plain;
        if (!opening_hours_parse(pairs[i][0], &pasted, &error) ||
            !opening_hours_parse(pairs[i][1], &plain, &error)) {
            fail_test("%s", error.text);
        }
        assert_memory_equal(&pasted, &plain, sizeof plain);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hours_may_be_written_in_many_ways),
        cmocka_unit_test(every_opening_that_the_menu_can_write_is_read_back),
        cmocka_unit_test(a_late_night_belongs_to_the_day_that_it_began),
        cmocka_unit_test(a_whole_day_has_no_gap),
        cmocka_unit_test(unclear_hours_are_refused_with_the_cause),
        cmocka_unit_test(initials_are_refused_from_three_lists_however_they_are_disguised),
        cmocka_unit_test(hours_may_be_pasted_as_a_business_publishes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
