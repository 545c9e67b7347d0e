// What waits for the caller through a stall, and which lamps are lit.
#include "platform/input/devices/backlog.h"
#include "platform/input/devices/lamps.h"

#include "unit.h"

static void add(struct backlog *backlog, struct control_event event)
{
    event.model = event.port = "";
    backlog_add_event(backlog, &event);
}

TEST(a_long_stall_loses_no_coin_and_no_distance)
{
    enum { EDGES = 1000, REPORTS_PER_EDGE = 50 };
    struct backlog backlog;
    backlog_init(&backlog);
    for (int edge = 0; edge < EDGES; edge++) {
        add(&backlog, (struct control_event){CONTROL_ACTION, edge, 0, ACTION_COIN, edge % 2 == 0});
        for (int i = 0; i < REPORTS_PER_EDGE; i++) {
            add(&backlog, (struct control_event){CONTROL_MOTION, .player = i % 2, .x = 1});
        }
    }
    int edges = 0;
    float distance[2] = {0};
    for (int i = 0; i < backlog.count; i++) {
        const struct control_event *event = &backlog.entries[i].event;
        if (event->kind == CONTROL_ACTION) {
            assert_int_equal(event->time, edges++);
        }
        distance[event->player] += event->x;
    }
    assert_int_equal(edges, EDGES);
    assert_int_equal(distance[0], EDGES * REPORTS_PER_EDGE / 2);
    assert_int_equal(distance[1], distance[0]);
    assert_between(backlog.count, 3 * EDGES, 4 * EDGES);
    backlog_finish(&backlog);
}

TEST(start_lamps_blink_and_the_lockout_keeps_its_led)
{
    struct lamp_options options = {.start_lamps = true, .lockout_led = 3};
    assert_int_equal(lamp_pattern(options, 0x3, false, 0).lit, 0x7);
    assert_int_equal(lamp_pattern(options, 0x3, false, LAMP_BLINK_TIME).lit, 0x4);
    assert_int_equal(lamp_pattern(options, 0xf, true, 0).lit, 0xb);
    options.start_lamps = false;
    assert_int_equal(lamp_pattern(options, 0xf, true, 0).driven, 0x4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_stall_loses_no_coin_and_no_distance),
        cmocka_unit_test(start_lamps_blink_and_the_lockout_keeps_its_led),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
