// The program's list of warnings.
#include "base/warnings.h"
#include "unit.h"

static void assert_warning(int index, const char *text)
{
    struct error warning;
    assert_true(warnings_get(index, &warning));
    assert_string_equal(warning.text, text);
}

TEST(a_topic_is_taken_back_and_the_others_stay_in_order)
{
    warnings_clear(NULL);
    warnings_add("art", "first");
    warnings_add("disk", "%d%% full", 100);
    warnings_add("art", "first");
    warnings_add("art", "two\nlines");
    assert_int_equal(warnings_count(NULL), 3);
    assert_warning(1, "100% full");

    warnings_clear("disk");
    assert_warning(0, "first");
    assert_warning(1, "two lines");
    assert_false(warnings_get(2, &(struct error){0}));
}

TEST(a_state_replaces_the_state_before)
{
    warnings_clear(NULL);
    warnings_set("disk", "full");
    warnings_add("art", "too large");
    warnings_set("disk", "full");
    assert_warning(0, "full");
    warnings_set("disk", "read-only");
    assert_int_equal(warnings_count("disk"), 1);
    assert_warning(1, "read-only");
    warnings_set("disk", NULL);
    assert_int_equal(warnings_count(NULL), 1);
}

TEST(one_topic_cannot_crowd_out_the_others)
{
    warnings_clear(NULL);
    for (int i = 0; i <= MAX_WARNINGS_IN_LIST; i++) {
        warnings_add("mazes", "maze %d", i);
    }
    warnings_add("disk", "full");
    assert_warning(MAX_WARNINGS_IN_TOPIC, "full");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_topic_is_taken_back_and_the_others_stay_in_order),
        cmocka_unit_test(a_state_replaces_the_state_before),
        cmocka_unit_test(one_topic_cannot_crowd_out_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
