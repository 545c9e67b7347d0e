// platform/input.h from SDL's events. SDL has no descriptor to wait on, so a timer stands in for
// one.
#include "base/log.h"
#include "base/memory.h"
#include "devices.h"

#include <errno.h>
#include <signal.h>
#include <sys/timerfd.h>
#include <unistd.h>

#define POLL_INTERVAL (4 * MILLISECOND)

struct input {
    struct panel panel;
    struct layout_rules rules;
    struct device devices[DEVICE_COUNT];
    int timer;
};

static void plug(struct input *input, struct device *device)
{
    struct controller *controller = &device->controller;
    *controller = (struct controller){0};
    model_of(&device->capabilities, controller->identity.model);
    layout_build(&controller->layout, &device->capabilities, "", &input->rules);
    panel_plug(&input->panel, controller, &device->capabilities);
    device->is_present = true;
}

void input_configure(struct input *input, const struct input_options *options)
{
    struct layout_rules *rules = &input->rules;
    layout_rules_take(rules, options);
    panel_teach_door(&input->panel, &rules->coin_switches);
    for (struct device *device = input->devices; device < input->devices + DEVICE_COUNT; device++) {
        if (device->is_present) {
            layout_build(&device->controller.layout, &device->capabilities, "", rules);
        }
    }
}

struct input *input_create(const struct input_options *options, control_handler *handler,
                           void *context, struct error *error)
{
    int timer = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
    struct timespec interval = {.tv_nsec = POLL_INTERVAL};
    if (timer < 0 || timerfd_settime(timer, 0, &(struct itimerspec){interval, interval}, NULL)) {
        fail(error, "cannot make a timer: %s", strerror(errno));
        return NULL;
    }
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        log_warning("pads will not work: %s", SDL_GetError());
    } else if (options->mappings_path) {
        SDL_GameControllerAddMappingsFromFile(options->mappings_path);
    }

    struct input *input = allocate(sizeof *input);
    input->panel = (struct panel){.handler = handler, .context = context};
    input->timer = timer;
    input_configure(input, options);
    keyboard_describe(&input->devices[KEYBOARD].capabilities);
    input->devices[MOUSE].capabilities = (struct capabilities){
        .name = "Mouse", .keys[BTN_LEFT] = true, .relative = {[REL_X] = true, [REL_Y] = true}};
    plug(input, &input->devices[KEYBOARD]);
    plug(input, &input->devices[MOUSE]);
    return input;
}

void input_destroy(struct input *input)
{
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); // This closes the pads.
    close(input->timer);
    free(input);
}

int input_fd(const struct input *input)
{
    return input->timer;
}

static void take_key(struct input *input, const SDL_KeyboardEvent *key, nanos time)
{
    bool pressed = key->state == SDL_PRESSED;
    int code = keyboard_code(key->keysym.scancode);
    if (key->repeat || code == 0) {
        return;
    }
    if (pressed && code == KEY_ENTER && (key->keysym.mod & KMOD_ALT)) {
        SDL_Window *window = SDL_GetWindowFromID(key->windowID);
        bool is_full = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
        SDL_SetWindowFullscreen(window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else {
        panel_key(&input->panel, &input->devices[KEYBOARD].controller, code, pressed, time);
    }
}

// The mouse points at a place, as a light gun does, so it need not be captured.
static void point(struct input *input, Uint32 window, int x, int y, nanos time)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
    struct point share = {(float)x / (float)width, (float)y / (float)height};
    panel_point(&input->panel, &input->devices[MOUSE].controller, share, share, time);
}

// With `joystick` NULL, finds a free place for a pad.
static struct device *find_pad(struct input *input, const SDL_Joystick *joystick)
{
    for (int i = FIRST_PAD; i < DEVICE_COUNT; i++) {
        if (input->devices[i].joystick == joystick) {
            return &input->devices[i];
        }
    }
    return NULL;
}

static void add_pad(struct input *input, int index)
{
    struct device *device = find_pad(input, NULL);
    if (device && pad_open(device, index)) {
        plug(input, device);
        log_info("controller: %s", device->controller.identity.model);
    }
}

static void remove_pad(struct input *input, SDL_JoystickID id, nanos time)
{
    struct device *device = find_pad(input, SDL_JoystickFromInstanceID(id));
    if (device && device->is_present) {
        panel_unplug(&input->panel, &device->controller, time);
        pad_close(device);
        device->is_present = false;
    }
}

static void take(struct input *input, const SDL_Event *event, nanos time)
{
    switch (event->type) {
    case SDL_QUIT:
        kill(getpid(), SIGTERM); // Closing the window ends the loop as a signal does.
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(input, &event->key, time);
        break;
    case SDL_MOUSEMOTION:
        point(input, event->motion.windowID, event->motion.x, event->motion.y, time);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point(input, event->button.windowID, event->button.x, event->button.y, time);
        panel_key(&input->panel, &input->devices[MOUSE].controller,
                  event->button.button == SDL_BUTTON_LEFT ? BTN_LEFT : BTN_RIGHT,
                  event->button.state == SDL_PRESSED, time);
        break;
    case SDL_JOYDEVICEADDED:
        add_pad(input, event->jdevice.which);
        break;
    case SDL_JOYDEVICEREMOVED:
        remove_pad(input, event->jdevice.which, time);
        break;
    default:
        break;
    }
}

void input_dispatch(struct input *input)
{
    uint64_t expirations;
    if (read(input->timer, &expirations, sizeof expirations) < 0 && errno != EAGAIN) {
        return;
    }
    nanos now = monotonic_now();
    for (SDL_Event event; SDL_PollEvent(&event);) {
        take(input, &event, now);
    }
    for (int i = FIRST_PAD; i < DEVICE_COUNT; i++) {
        if (input->devices[i].is_present) {
            pad_read(&input->devices[i], &input->panel, now);
        }
    }
    panel_end_typing(&input->panel, now);
}

void input_rumble(struct input *input, int player, int percent, int milliseconds)
{
    Uint16 strength = (Uint16)(UINT16_MAX * percent / 100);
    for (int i = FIRST_PAD; i < DEVICE_COUNT; i++) {
        if (&input->devices[i].controller == input->panel.in_use[player]) {
            SDL_JoystickRumble(input->devices[i].joystick, strength, strength, milliseconds);
        }
    }
}

// The desktop decides which window gets the keys, and the keyboard's lamps are its own.
void input_suspend(struct input *input, bool suspended)
{
    (void)input, (void)suspended;
}

void input_set_lamps(struct input *input, unsigned starts, bool refuse_coins)
{
    (void)input, (void)starts, (void)refuse_coins;
}

const char *input_problem(struct input *input)
{
    (void)input;
    return NULL; // There is always the keyboard.
}

void input_polling(struct input *input, struct polling *polling)
{
    (void)input;
    polling->count = 0; // The desktop does not say.
}
