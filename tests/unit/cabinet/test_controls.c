// From control events to the input of one tick.
#include "cabinet/controls/coin_switch.h"
#include "cabinet/controls/controls.h"

#include "unit.h"

#define EITHER_SEAT (-1)

static struct controls controls;

static int reset(void **fixture)
{
    (void)fixture;
    controls = (struct controls){.map.field = {60, 20, 200, 100}};
    return 0;
}

static void hold(int player, enum action action, bool down)
{
    struct control_event event = {CONTROL_ACTION, 0, player, action, down};
    controls_event(&controls, &event, 100);
}

static void send(enum control_kind kind, float x, float y, int sensitivity)
{
    controls_event(&controls, &(struct control_event){kind, .x = x, .y = y}, sensitivity);
}

static const struct game_mode pointed = {.steering = STEER_BY_POINTER};

static struct player_input next_tick(int seat)
{
    controls_tick(&controls);
    return controls_input(&controls, seat == EITHER_SEAT ? ALL_SEATS : SEAT(seat), &pointed);
}

TEST(two_buttons_are_told_apart_only_for_a_mode_that_asks)
{
    const struct game_mode two_buttons = {.has_second_button = true};
    const struct {
        struct control_event event;
        int held;
    } steps[] = {
        {{CONTROL_ACTION, .action = ACTION_FIRE, true, .buttons = SECOND_BUTTON_ONLY},
         HELD_SECOND_BUTTON},
        {{CONTROL_BUTTONS, .buttons = BOTH_BUTTONS}, HELD_FIRE | HELD_SECOND_BUTTON},
        {{CONTROL_BUTTONS, .buttons = FIRST_BUTTON_ONLY}, HELD_FIRE},
        {{CONTROL_ACTION, .action = ACTION_FIRE}, 0},
    };
    for (int i = 0; i < COUNT_OF(steps); i++) {
        controls_event(&controls, &steps[i].event, 100);
        assert_int_equal(next_tick(0).held, steps[i].held ? HELD_FIRE : 0);
        assert_int_equal(controls_input(&controls, SEAT(0), &two_buttons).held, steps[i].held);
    }
}

TEST(taps_within_one_tick_are_each_a_press)
{
    for (int i = 0; i < 2; i++) {
        hold(0, ACTION_FIRE, true);
        hold(0, ACTION_FIRE, false);
    }
    const int expected[] = {HELD_FIRE, 0, HELD_FIRE, 0, 0};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(next_tick(0).held, expected[i]);
    }
}

TEST(a_release_and_press_within_one_tick_is_a_new_press)
{
    hold(0, ACTION_FIRE, true);
    assert_int_equal(next_tick(0).held, HELD_FIRE);
    hold(0, ACTION_FIRE, false);
    hold(0, ACTION_FIRE, true);
    assert_int_equal(next_tick(0).held, 0);
    assert_int_equal(next_tick(0).held, HELD_FIRE);
    assert_int_equal(next_tick(0).held, HELD_FIRE);
}

TEST(the_later_of_two_opposites_wins_even_across_seats)
{
    hold(0, ACTION_LEFT, true);
    hold(0, ACTION_UP, true);
    hold(0, ACTION_RIGHT, true);
    assert_int_equal(next_tick(0).held, HELD_UP | HELD_RIGHT);
    hold(0, ACTION_RIGHT, false);
    assert_int_equal(next_tick(0).held, HELD_UP | HELD_LEFT);
    hold(1, ACTION_DOWN, true);
    assert_int_equal(next_tick(EITHER_SEAT).held, HELD_DOWN | HELD_LEFT);
    assert_int_equal(next_tick(0).held, HELD_UP | HELD_LEFT);
    assert_int_equal(next_tick(1).held, HELD_DOWN);
}

TEST(menus_get_moves_and_choices_of_one_tick_in_order)
{
    const enum action sequences[][3] = {{ACTION_DOWN, ACTION_DOWN, ACTION_FIRE},
                                        {ACTION_LEFT, ACTION_LEFT, ACTION_DOWN},
                                        {ACTION_START, ACTION_UP, ACTION_UP}};
    for (int i = 0; i < COUNT_OF(sequences); i++) {
        for (int press = 0; press < 3; press++) {
            hold(0, sequences[i][press], true);
            hold(0, sequences[i][press], false);
        }
        int seen = 0;
        for (int tick = 0; tick < 6; tick++) {
            unsigned presses = controls_tick(&controls).any;
            if (presses != 0) {
                assert_int_equal(presses, seen < 3 ? ACTION_BIT(sequences[i][seen]) : 0);
                seen++;
            }
        }
        assert_int_equal(seen, 3);
    }
}

TEST(directions_repeat_in_menus_and_buttons_do_not)
{
    hold(0, ACTION_DOWN, true);
    hold(0, ACTION_FIRE, true);
    int downs = 0, fires = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        struct presses presses = controls_tick(&controls);
        downs += pressed(presses, ACTION_DOWN);
        fires += pressed(presses, ACTION_FIRE);
    }
    assert_int_equal(downs, 8);
    assert_int_equal(fires, 1);
}

TEST(slow_motion_adds_up_and_is_the_same_both_ways_on_screen)
{
    int x = 0, y = 0;
    for (int tick = 0; tick < 800; tick++) {
        send(CONTROL_MOTION, 1, -1, 10);
        struct player_input input = next_tick(0);
        x += input.pointer_x;
        y += input.pointer_y;
    }
    assert_int_equal(x, POINTER_SPAN / 10);
    assert_int_equal(y, -2 * POINTER_SPAN / 10);
}

TEST(a_wild_spin_crosses_the_field_once_and_steps_a_menu)
{
    send(CONTROL_MOTION, -1e9F, 0, 1000);
    assert_true(pressed(controls_tick(&controls), ACTION_LEFT));
    assert_int_equal(controls_input(&controls, SEAT(0), &pointed).pointer_x, -POINTER_SPAN);
    assert_int_equal(controls_input(&controls, SEAT(0), &pointed).held, 0);
    assert_int_equal(next_tick(0).pointer_x, 0);
}

TEST(a_touch_is_placed_in_the_field)
{
    send(CONTROL_POINT, 110, 500, 100);
    struct player_input input = next_tick(EITHER_SEAT);
    assert_true(input.pointing);
    assert_int_equal(input.pointer_x, POINTER_SPAN / 4);
    assert_int_equal(input.pointer_y, POINTER_SPAN);
    assert_false(next_tick(0).pointing);
}

TEST(a_tap_is_what_it_hits_in_a_menu_but_still_fires_in_a_game)
{
    controls.map.targets[controls.map.count++] = (struct touch_target){{0, 0, 320, 240}, .item = 3};
    controls.map.targets[controls.map.count++] =
        (struct touch_target){{240, 40, 20, 20}, HELD_RIGHT};
    send(CONTROL_POINT, 250, 50, 100);
    hold(0, ACTION_FIRE, true);
    assert_int_equal(controls_tick(&controls).any, ACTION_BIT(ACTION_RIGHT));
    assert_int_equal(controls_input(&controls, SEAT(0), &pointed).held, HELD_FIRE);
}

TEST(a_stick_holds_its_place_until_it_is_unplugged)
{
    send(CONTROL_STICK, -1, 0.5F, 100);
    next_tick(0);
    assert_int_equal(next_tick(EITHER_SEAT).stick_x, -STICK_FULL);
    assert_int_equal(next_tick(0).stick_y, 64);
    send(CONTROL_UNPLUGGED, 0, 0, 100);
    assert_int_equal(next_tick(0).stick_x, 0);
}

// Edges alternate, starting with a closing.
static int coins_in(const int *milliseconds, int count)
{
    struct coin_switch coin = {0};
    int coins = 0;
    for (int i = 0; i < count; i++) {
        coins += coin_switch_edge(&coin, i % 2 == 0, milliseconds[i] * MILLISECOND);
    }
    return coins;
}

TEST(a_pulse_counts_once_however_it_bounces)
{
    for (int width = 20; width <= 500; width += 5) {
        const int clean[] = {0, width};
        const int bouncing[] = {0,     1,         2,         4,          12,
                                width, width + 1, width + 3, width + 11, width + 12};
        const int train[] = {0, width, width + 20, 2 * width + 20, 2 * width + 40, 3 * width + 40};
        assert_int_equal(coins_in(clean, COUNT_OF(clean)), 1);
        assert_int_equal(coins_in(bouncing, COUNT_OF(bouncing)), 1);
        assert_int_equal(coins_in(train, COUNT_OF(train)), 3);
    }
}

TEST(a_scripted_pulse_of_no_length_counts)
{
    assert_int_equal(coins_in((const int[]){0, 0, 100, 100}, 4), 2);
}

#define CONTROLS_TEST(test) cmocka_unit_test_setup(test, reset)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONTROLS_TEST(taps_within_one_tick_are_each_a_press),
        CONTROLS_TEST(a_release_and_press_within_one_tick_is_a_new_press),
        CONTROLS_TEST(the_later_of_two_opposites_wins_even_across_seats),
        CONTROLS_TEST(menus_get_moves_and_choices_of_one_tick_in_order),
        CONTROLS_TEST(directions_repeat_in_menus_and_buttons_do_not),
        CONTROLS_TEST(slow_motion_adds_up_and_is_the_same_both_ways_on_screen),
        CONTROLS_TEST(a_wild_spin_crosses_the_field_once_and_steps_a_menu),
        CONTROLS_TEST(two_buttons_are_told_apart_only_for_a_mode_that_asks),
        CONTROLS_TEST(a_touch_is_placed_in_the_field),
        CONTROLS_TEST(a_tap_is_what_it_hits_in_a_menu_but_still_fires_in_a_game),
        CONTROLS_TEST(a_stick_holds_its_place_until_it_is_unplugged),
        CONTROLS_TEST(a_pulse_counts_once_however_it_bounces),
        CONTROLS_TEST(a_scripted_pulse_of_no_length_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
