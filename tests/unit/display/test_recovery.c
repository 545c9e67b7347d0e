// What follows a lost or refused flip, and how hotplug events add up.
#include "platform/display/hotplug.h"
#include "platform/display/recovery.h"
#include "unit.h"

#include <errno.h>
#include <flipcade/maths.h>

static enum remedy lose_a_flip(struct flip_watch *watch)
{
    flip_watch_begin(watch, SECOND);
    assert_int_equal(flip_watch_check(watch, SECOND + FLIP_PATIENCE - 1), REMEDY_NONE);
    return flip_watch_check(watch, SECOND + FLIP_PATIENCE);
}

static void flip_well(struct flip_watch *watch, int times)
{
    for (int i = 0; i < times; i++) {
        assert_true(flip_watch_complete(watch, flip_watch_begin(watch, SECOND)));
    }
}

TEST(lost_flips_bring_two_mode_sets_and_then_the_end)
{
    struct flip_watch watch = {0};
    assert_int_equal(lose_a_flip(&watch), REMEDY_MODESET);
    flip_well(&watch, FLIPS_TO_FORGIVE - 1);
    assert_int_equal(lose_a_flip(&watch), REMEDY_MODESET);
    assert_int_equal(lose_a_flip(&watch), REMEDY_GIVE_UP);
}

TEST(a_flip_lost_now_and_then_never_adds_up)
{
    struct flip_watch watch = {0};
    for (int i = 0; i < 5; i++) {
        assert_int_equal(lose_a_flip(&watch), REMEDY_MODESET);
        flip_well(&watch, FLIPS_TO_FORGIVE);
    }
}

TEST(a_flip_that_was_only_read_late_is_not_lost)
{
    struct flip_watch watch = {0};
    flip_well(&watch, 1);
    assert_int_equal(flip_watch_check(&watch, 60 * SECOND), REMEDY_NONE);
}

TEST(the_event_of_a_lost_flip_frees_no_buffer)
{
    struct flip_watch watch = {0};
    uint64_t lost = flip_watch_begin(&watch, 0);
    flip_watch_check(&watch, FLIP_PATIENCE);
    assert_false(flip_watch_complete(&watch, lost));
    uint64_t next = flip_watch_begin(&watch, FLIP_PATIENCE);
    assert_false(flip_watch_complete(&watch, lost));
    assert_true(flip_watch_complete(&watch, next));
    assert_false(flip_watch_complete(&watch, next));
}

TEST(a_card_that_is_gone_or_taken_is_no_failure)
{
    struct flip_watch watch = {0};
    for (int i = 0; i < 5; i++) {
        assert_int_equal(flip_watch_refused(&watch, ENODEV), REMEDY_REOPEN);
        assert_int_equal(flip_watch_refused(&watch, EACCES), REMEDY_REOPEN);
    }
    assert_int_equal(flip_watch_refused(&watch, EBUSY), REMEDY_MODESET);
}

TEST(only_the_monitors_that_events_name_are_probed)
{
    struct hotplug_news first = {true, {"/dev/dri/card0", 31}, .connector_named = true};
    struct hotplug_news news = hotplug_merge((struct hotplug_news){0}, first);
    news = hotplug_merge(news, first);
    assert_int_equal(news.probe.connector_id, 31);

    news = hotplug_merge(news, (struct hotplug_news){true, {"/dev/dri/card0", 32}});
    assert_string_equal(news.probe.card, "/dev/dri/card0");
    assert_int_equal(news.probe.connector_id, 0);

    news = hotplug_merge(news, (struct hotplug_news){true, {"/dev/dri/card1", 31}});
    assert_string_equal(news.probe.card, "");
    assert_true(news.connector_named);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lost_flips_bring_two_mode_sets_and_then_the_end),
        cmocka_unit_test(a_flip_lost_now_and_then_never_adds_up),
        cmocka_unit_test(a_flip_that_was_only_read_late_is_not_lost),
        cmocka_unit_test(the_event_of_a_lost_flip_frees_no_buffer),
        cmocka_unit_test(a_card_that_is_gone_or_taken_is_no_failure),
        cmocka_unit_test(only_the_monitors_that_events_name_are_probed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
