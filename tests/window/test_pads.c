// Pads in flipcade-window, from SDL's virtual joysticks to the players' actions.
#include "platform/input/input.h"
#include "unit.h"

#include <SDL.h>

static struct input *input;
static bool held[MAX_PLAYERS][ACTION_COUNT];
static float stick_x;
static int unplugged_player;

static void note(void *context, const struct control_event *event)
{
    (void)context;
    if (event->kind == CONTROL_ACTION) {
        held[event->player][event->action] = event->pressed;
    } else if (event->kind == CONTROL_STICK) {
        stick_x = event->x;
    } else if (event->kind == CONTROL_UNPLUGGED) {
        unplugged_player = event->player;
    }
}

static int start(void **fixture)
{
    (void)fixture;
    memset(held, 0, sizeof held);
    unplugged_player = -1;
    input = input_create(&(struct input_options){0}, note, NULL, &(struct error){0});
    return input ? 0 : -1;
}

static int stop(void **fixture)
{
    (void)fixture;
    input_destroy(input);
    SDL_Quit();
    return 0;
}

static SDL_Joystick *plug(SDL_JoystickType type, int axes, int buttons, int hats)
{
    int index = SDL_JoystickAttachVirtual(type, axes, buttons, hats);
    assert_true(index >= 0);
    input_dispatch(input);
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

static SDL_Joystick *plug_known_pad(void)
{
    return plug(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                SDL_CONTROLLER_BUTTON_MAX, 0);
}

static void press(SDL_Joystick *pad, int button)
{
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED), 0);
    input_dispatch(input);
}

TEST(a_known_pad_has_its_named_buttons_and_an_analogue_stick)
{
    static const struct {
        SDL_GameControllerButton button;
        enum action action;
    } presses[] = {
        {SDL_CONTROLLER_BUTTON_A, ACTION_FIRE},
        {SDL_CONTROLLER_BUTTON_START, ACTION_START},
        {SDL_CONTROLLER_BUTTON_BACK, ACTION_COIN},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, ACTION_UP},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, ACTION_RIGHT},
    };
    SDL_Joystick *pad = plug_known_pad();
    for (size_t i = 0; i < SDL_arraysize(presses); i++) {
        assert_false(held[0][presses[i].action]);
        press(pad, presses[i].button);
        assert_true(held[0][presses[i].action]);
    }
    for (int eighths = 1; eighths <= 8; eighths++) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX,
                                   (Sint16)(SDL_JOYSTICK_AXIS_MIN * eighths / 8));
        input_dispatch(input);
    }
    assert_true(held[0][ACTION_LEFT]);
    assert_between(stick_x, -1, -0.99);
}

TEST(an_unknown_stick_steers_with_its_hat_and_starts_with_a_numbered_button)
{
    SDL_Joystick *stick = plug(SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 12, 1);
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_LEFTDOWN);
    press(stick, 9);
    assert_true(held[0][ACTION_LEFT] && held[0][ACTION_DOWN] && held[0][ACTION_START]);
}

TEST(a_second_pad_is_player_2_and_lets_go_when_it_is_unplugged)
{
    SDL_Joystick *first = plug_known_pad(), *second = plug_known_pad();
    press(first, SDL_CONTROLLER_BUTTON_A);
    press(second, SDL_CONTROLLER_BUTTON_A);
    assert_true(held[0][ACTION_FIRE] && held[1][ACTION_FIRE]);

    assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    input_dispatch(input);
    assert_true(held[0][ACTION_FIRE] && !held[1][ACTION_FIRE]);
    assert_int_equal(unplugged_player, 1);
}

#define WITH_INPUT(test) cmocka_unit_test_setup_teardown(test, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_INPUT(a_known_pad_has_its_named_buttons_and_an_analogue_stick),
        WITH_INPUT(an_unknown_stick_steers_with_its_hat_and_starts_with_a_numbered_button),
        WITH_INPUT(a_second_pad_is_player_2_and_lets_go_when_it_is_unplugged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
