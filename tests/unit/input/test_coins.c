// Which presses pay, and for which slot.
#include "nodes.h"
#include "platform/input/seats/door.h"
#include "trial.h"
#include "unit.h"

#include <flipcade/random.h>
#include <string.h>

#define LEFT "usb-1/input0"
#define RIGHT "usb-2/input0"
#define SPARE "usb-3/input0"

static int passed_on[ACTION_COUNT];

static void count_press(void *context, const struct control_event *event)
{
    (void)context;
    passed_on[event->action] += event->kind == CONTROL_ACTION && event->pressed;
}

static struct controller *start_counting(void)
{
    struct controller *board = plug_alone(keyboard(), "");
    trial.panel.handler = count_press;
    memset(passed_on, 0, sizeof passed_on);
    return board;
}

static void wait_ms(int milliseconds)
{
    trial.now += milliseconds * MILLISECOND;
    panel_end_typing(&trial.panel, trial.now);
}

static void stroke(struct controller *board, int code, int down_ms, int up_ms)
{
    panel_key(&trial.panel, board, code, true, trial.now);
    wait_ms(down_ms);
    panel_key(&trial.panel, board, code, false, trial.now);
    wait_ms(up_ms);
}

// Digits, capitals from A to F, and line ends.
static void type(struct controller *board, const char *text, int down_ms, int up_ms)
{
    static const int letters[] = {KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F};
    for (; *text; text++) {
        int code = *text >= 'A'    ? letters[*text - 'A']
                   : *text == '\n' ? KEY_ENTER
                   : *text == '0'  ? KEY_0
                                   : KEY_1 + *text - '1';
        panel_key(&trial.panel, board, KEY_LEFTSHIFT, *text >= 'A', trial.now);
        stroke(board, code, down_ms, up_ms);
    }
    wait_ms(100);
}

// Presses the switch, and keeps what the cabinet would learn from that.
static void teach(int place, struct controller *controller, int code)
{
    tap(controller, code);
    struct coin_switches *switches = &trial.rules.coin_switches;
    struct door_switch *taught = &switches->of[place];
    switches->state = COINS_TAUGHT;
    taught->control = trial.latest_raw.raw;
    memcpy(taught->model, controller->identity.model, sizeof taught->model);
    memcpy(taught->port, controller->identity.port, sizeof taught->port);
    memcpy(taught->twins, trial.latest_raw.twins, sizeof taught->twins);
}

static void restart(void)
{
    struct layout_rules rules = trial.rules;
    start_trial();
    trial.rules = rules;
    panel_teach_door(&trial.panel, &rules.coin_switches);
}

static const char *problem(void)
{
    const char *text = door_problem(&trial.panel.door, trial.panel.controllers);
    return text ? text : "";
}

TEST(an_untaught_coin_neither_follows_a_seat_nor_takes_one)
{
    start_trial();
    struct controller *left = plug(encoder(), LEFT), *right = plug(encoder(), RIGHT);
    assert_string_equal(tap(left, BTN_BASE2), "+p1.coin");
    assert_string_equal(tap(right, BTN_TRIGGER), "+p1.fire");
    assert_string_equal(tap(left, BTN_TRIGGER), "+p2.fire");
    assert_string_equal(tap(left, BTN_BASE2), "+p1.coin");
}

TEST(taught_slots_stay_with_their_switches_in_any_order)
{
    start_trial();
    struct controller *left = plug(encoder(), LEFT), *right = plug(encoder(), RIGHT);
    teach(0, left, BTN_BASE2);
    teach(1, right, BTN_BASE2);
    for (int order = 0; order < 8; order++) {
        restart();
        if (order & 4) {
            strcpy(trial.panel.seats[SEATING_PADS].of[2].fixed_ports, LEFT);
        }
        struct controller *first = plug(encoder(), order & 1 ? LEFT : RIGHT);
        struct controller *second = plug(encoder(), order & 1 ? RIGHT : LEFT);
        tap(order & 2 ? first : second, BTN_TRIGGER);
        assert_string_equal(tap(order & 1 ? first : second, BTN_BASE2), "+p1.coin");
        assert_string_equal(tap(order & 1 ? second : first, BTN_BASE2), "+p2.coin");
        assert_string_equal(problem(), "");
    }
}

TEST(once_taught_nothing_else_pays)
{
    start_trial();
    teach(0, plug(keyboard(), LEFT), KEY_6);
    restart();
    struct controller *guest = plug(keyboard(), RIGHT), *board = plug(keyboard(), LEFT);
    assert_string_equal(tap(board, KEY_6), "+p1.coin");
    assert_string_equal(tap(board, KEY_5), "");
    assert_int_equal(trial.latest_raw.refusal, REFUSED_AS_UNTAUGHT);
    assert_false(trial.latest_raw.is_dead);
    assert_string_equal(tap(guest, KEY_6), "");
    assert_string_equal(tap(board, KEY_9), "+p1.service-credit.refused");
    assert_string_equal(tap(plug(named_pad(), SPARE), BTN_SELECT), "+p1.fire");

    teach(DOOR_SERVICE_CREDIT, board, KEY_9);
    panel_teach_door(&trial.panel, &trial.rules.coin_switches);
    assert_string_equal(tap(board, KEY_9), "+p1.service-credit");
    assert_string_equal(tap(guest, KEY_9), "+p1.service-credit.refused");

    unplug(board);
    assert_string_equal(tap(guest, KEY_6), "");
    assert_non_null(strstr(problem(), "not plugged in"));
}

TEST(a_moved_encoder_pays_and_its_twin_does_not)
{
    start_trial();
    plug(encoder(), RIGHT);
    teach(0, plug(encoder(), LEFT), BTN_BASE2);
    restart();
    assert_string_equal(tap(plug(encoder(), RIGHT), BTN_BASE2), "+p1.fire");
    assert_string_equal(tap(plug(encoder(), SPARE), BTN_BASE2), "+p1.coin");
    assert_string_equal(tap(plug(encoder(), "usb-4/input0"), BTN_BASE2), "+p2.fire");
    assert_non_null(strstr(problem(), "another socket"));
}

TEST(a_pads_coin_from_the_wizard_pays_unless_pads_are_forbidden)
{
    for (enum pad_coins allowed = PAD_COINS_MAPPED; allowed <= PAD_COINS_NONE; allowed++) {
        start_trial();
        struct capabilities mapped = encoder();
        struct binding *binding = &trial.rules.bindings[trial.rules.binding_count++];
        *binding = (struct binding){.player = -1, .controls[ACTION_COIN] = {RAW_KEY, BTN_TOP}};
        model_of(&mapped, binding->model);
        trial.rules.pad_coins = allowed;
        assert_string_equal(tap(plug(mapped, LEFT), BTN_TOP),
                            allowed == PAD_COINS_MAPPED ? "+p1.coin" : "+p1.fire");
        assert_string_equal(tap(plug(named_pad(), RIGHT), BTN_SELECT), "+p1.fire");
        assert_int_equal(trial.latest_raw.refusal, REFUSED_ON_A_PAD);
    }
}

TEST(a_card_that_is_typed_gives_nothing)
{
    static const char *const cards[] = {
        "12345656478\n", "5000123987\n", "9876543210",
        "5A7F09C6\n",    "0008\n0009\n", "5678901234567890123456789012345678901234567895\n"};
    static const int speeds[][2] = {{0, 0}, {1, 1}, {8, 8}, {16, 16}, {8, 50}, {30, 30}};
    for (int card = 0; card < COUNT_OF(cards); card++) {
        for (int speed = 0; speed < COUNT_OF(speeds); speed++) {
            type(start_counting(), cards[card], speeds[speed][0], speeds[speed][1]);
            assert_int_equal(passed_on[ACTION_COIN] + passed_on[ACTION_SERVICE_CREDIT], 0);
            assert_int_equal(passed_on[ACTION_START], cards[card][0] == '1');
        }
    }
    type(start_counting(), "5555555555\n", 8, 8);
    assert_int_equal(passed_on[ACTION_COIN], 0);
}

TEST(every_pulse_of_an_acceptor_pays)
{
    for (int pulses = 1; pulses <= 2 * MAX_WAITING_EDGES; pulses++) {
        struct controller *board = start_counting();
        for (int i = 0; i < pulses; i++) {
            stroke(board, i % 3 == 2 ? KEY_6 : KEY_5, 20, 20);
        }
        wait_ms(40);
        assert_int_equal(passed_on[ACTION_COIN], pulses);
    }
}

TEST(a_coin_pays_while_people_mash_the_same_encoder)
{
    static const int keys[] = {KEY_1, KEY_2, KEY_ENTER, KEY_UP, KEY_Z,
                               KEY_X, KEY_R, KEY_A,     KEY_S,  KEY_5};
    for (uint32_t seed = 1; seed <= 20; seed++) {
        struct random random = random_seeded(seed);
        struct controller *board = start_counting();
        int left[COUNT_OF(keys)] = {0}, coins = 0;
        for (int ms = 0; ms < 30000; ms++) {
            for (int i = 0; i < COUNT_OF(keys); i++) {
                if (left[i]-- == 0) {
                    bool closes = !board->switches[keys[i]].closed;
                    panel_key(&trial.panel, board, keys[i], closes, trial.now);
                    coins += closes && keys[i] == KEY_5;
                    left[i] = keys[i] == KEY_5
                                  ? 20
                                  : random_between(&random, 30, closes ? 120 : 100 * (int)seed);
                }
            }
            wait_ms(1);
        }
        wait_ms(100);
        assert_int_equal(passed_on[ACTION_COIN], coins);
    }
}

TEST(a_coin_that_is_held_back_outlives_its_device)
{
    struct controller *board = start_counting();
    stroke(board, KEY_5, 20, 1);
    assert_int_equal(passed_on[ACTION_COIN], 0);
    unplug(board);
    assert_int_equal(passed_on[ACTION_COIN], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_untaught_coin_neither_follows_a_seat_nor_takes_one),
        cmocka_unit_test(taught_slots_stay_with_their_switches_in_any_order),
        cmocka_unit_test(once_taught_nothing_else_pays),
        cmocka_unit_test(a_moved_encoder_pays_and_its_twin_does_not),
        cmocka_unit_test(a_pads_coin_from_the_wizard_pays_unless_pads_are_forbidden),
        cmocka_unit_test(a_card_that_is_typed_gives_nothing),
        cmocka_unit_test(every_pulse_of_an_acceptor_pays),
        cmocka_unit_test(a_coin_pays_while_people_mash_the_same_encoder),
        cmocka_unit_test(a_coin_that_is_held_back_outlives_its_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
