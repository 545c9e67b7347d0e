#include "controls.h"

#include <math.h>

// More than this within a tick is a bouncing switch, and must not play on after it has settled.
#define MAX_WAITING_PRESSES 3
// At a sensitivity of 100, this many counts cross the field.
#define COUNTS_PER_FIELD 800.0F
#define ROLL_PER_STEP (POINTER_SPAN / 6.0F)
#define TOUCH_EDGE (POINTER_SPAN / 5)
#define REPEAT_DELAY 24
#define REPEAT_PERIOD 6

#define MOVES (HELD_UP | HELD_DOWN | HELD_LEFT | HELD_RIGHT)
#define CHOICES (ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_START))

static void button_event(struct controls *controls, struct button *button, bool down)
{
    if (down && !button->down) {
        button->waiting = min_int(button->waiting + 1, MAX_WAITING_PRESSES);
        button->order = ++controls->presses;
    }
    button->down = down;
}

static float add_within_span(float value, float change)
{
    return clamp_float(value + change, -POINTER_SPAN, POINTER_SPAN);
}

static void motion_event(const struct controls *controls, struct seat *seat, struct point counts,
                         int sensitivity)
{
    float scale = POINTER_SPAN / COUNTS_PER_FIELD * sensitivity / 100;
    // A count moves as far down the screen as across it, whatever the field's shape.
    float aspect = controls->field.height > 0 ? controls->field.width / controls->field.height : 1;
    seat->motion.x = add_within_span(seat->motion.x, counts.x * scale);
    seat->motion.y = add_within_span(seat->motion.y, counts.y * scale * aspect);
    seat->roll.x = add_within_span(seat->roll.x, counts.x * scale);
    seat->roll.y = add_within_span(seat->roll.y, counts.y * scale);
}

void controls_event(struct controls *controls, const struct control_event *event, int sensitivity)
{
    struct seat *seat = &controls->seats[event->player];
    struct point at = {event->x, event->y};
    switch (event->kind) {
    case CONTROL_ACTION:
        button_event(controls, &seat->buttons[event->action], event->pressed);
        if (event->pressed && event->action <= ACTION_START) {
            controls->latest_seat = event->player;
        }
        break;
    case CONTROL_STICK:
        seat->stick = at;
        break;
    case CONTROL_MOTION:
        motion_event(controls, seat, at, sensitivity);
        break;
    case CONTROL_POINT:
        seat->pointed = true;
        seat->point = at;
        break;
    case CONTROL_UNPLUGGED:
        seat->stick = (struct point){0, 0};
        break;
    default:
        break;
    }
}

// Returns whether a menu should take this tick as a press.
static bool button_tick(struct button *button, bool repeats)
{
    if (button->waiting > 0) {
        button->shown = !button->shown;
        button->waiting -= button->shown;
    } else {
        button->shown = button->down;
    }
    button->masked &= button->shown;
    button->duration = button->shown ? button->duration + 1 : 0;
    return button->duration == 1 ||
           (repeats && button->duration >= REPEAT_DELAY && button->duration % REPEAT_PERIOD == 0);
}

static int16_t take_whole(float *value)
{
    float whole;
    *value = modff(*value, &whole);
    return (int16_t)whole;
}

static int16_t place_in(float at, float start, float length)
{
    return (int16_t)lrintf(clamp_float((at - start) / length, 0, 1) * POINTER_SPAN);
}

static struct player_input take_analogue(struct seat *seat, struct rect field)
{
    struct player_input input = {
        .stick_x = (int8_t)lrintf(clamp_float(seat->stick.x, -1, 1) * STICK_FULL),
        .stick_y = (int8_t)lrintf(clamp_float(seat->stick.y, -1, 1) * STICK_FULL),
    };
    if (seat->pointed && field.width > 0 && field.height > 0) {
        input.pointing = 1;
        input.pointer_x = place_in(seat->point.x, field.x, field.width);
        input.pointer_y = place_in(seat->point.y, field.y, field.height);
    } else {
        input.pointer_x = take_whole(&seat->motion.x);
        input.pointer_y = take_whole(&seat->motion.y);
    }
    seat->pointed = false;
    return input;
}

static unsigned take_roll(struct seat *seat)
{
    struct point roll = seat->roll;
    if (fmaxf(fabsf(roll.x), fabsf(roll.y)) < ROLL_PER_STEP) {
        return 0;
    }
    seat->roll = (struct point){0, 0};
    if (fabsf(roll.x) > fabsf(roll.y)) {
        return ACTION_BIT(roll.x < 0 ? ACTION_LEFT : ACTION_RIGHT);
    }
    return ACTION_BIT(roll.y < 0 ? ACTION_UP : ACTION_DOWN);
}

// A touch screen has no stick: in a menu, a tap near its left or right edge stands in for one.
static unsigned with_touch_at_edge(unsigned presses, struct player_input touch)
{
    bool left = touch.pointer_x < TOUCH_EDGE;
    bool right = touch.pointer_x > POINTER_SPAN - TOUCH_EDGE;
    if (!touch.pointing || !(presses & ACTION_BIT(ACTION_FIRE)) || !(left || right)) {
        return presses;
    }
    return (presses & ~ACTION_BIT(ACTION_FIRE)) | ACTION_BIT(left ? ACTION_LEFT : ACTION_RIGHT);
}

// Of these actions' presses, counting those that are still waiting; 0 if there is none.
static int64_t latest_order(const struct seat *seat, unsigned presses, unsigned actions)
{
    int64_t latest = 0;
    for (int action = 0; action < ACTION_COUNT; action++) {
        const struct button *button = &seat->buttons[action];
        bool due = (presses & ACTION_BIT(action)) || button->waiting > 0;
        if ((actions & ACTION_BIT(action)) && due && button->order > latest) {
            latest = button->order;
        }
    }
    return latest;
}

// A slow frame can bring a move and a choice in one tick. Menus get them in the order of pressing.
static unsigned in_order(struct seat *seat, unsigned presses)
{
    presses |= seat->put_off;
    int64_t move = latest_order(seat, presses, MOVES);
    int64_t choice = latest_order(seat, presses, CHOICES);
    seat->put_off = move == 0 || choice == 0 ? 0 : presses & (move < choice ? CHOICES : MOVES);
    return presses & ~seat->put_off;
}

struct presses controls_tick(struct controls *controls)
{
    struct presses presses = {0};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct seat *seat = &controls->seats[player];
        presses.seats[player] = take_roll(seat);
        for (int action = 0; action < ACTION_COUNT; action++) {
            if (button_tick(&seat->buttons[action], action <= ACTION_RIGHT)) {
                presses.seats[player] |= ACTION_BIT(action);
            }
        }
        seat->analogue = take_analogue(seat, controls->field);
        presses.seats[player] =
            in_order(seat, with_touch_at_edge(presses.seats[player], seat->analogue));
        presses.any |= presses.seats[player];
    }
    return presses;
}

// The order of the latest press that is still held; 0 if there is none.
static int64_t held_order(const struct controls *controls, int seat, enum action action)
{
    int64_t latest = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct button *button = &controls->seats[player].buttons[action];
        if ((seat == EITHER_SEAT || seat == player) && button->shown && !button->masked &&
            button->order > latest) {
            latest = button->order;
        }
    }
    return latest;
}

static unsigned later_of(const struct controls *controls, int seat, enum action a, enum action b)
{
    int64_t lead = held_order(controls, seat, a) - held_order(controls, seat, b);
    return lead > 0 ? ACTION_BIT(a) : lead < 0 ? ACTION_BIT(b) : 0;
}

static struct player_input merged_analogue(const struct controls *controls)
{
    struct player_input merged = {0};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct player_input input = controls->seats[player].analogue;
        if (hypotf(input.stick_x, input.stick_y) > hypotf(merged.stick_x, merged.stick_y)) {
            merged.stick_x = input.stick_x;
            merged.stick_y = input.stick_y;
        }
        if (input.pointing || input.pointer_x != 0 || input.pointer_y != 0) {
            merged.pointing = input.pointing;
            merged.pointer_x = input.pointer_x;
            merged.pointer_y = input.pointer_y;
        }
    }
    return merged;
}

struct player_input controls_input(const struct controls *controls, int seat)
{
    struct player_input input =
        seat == EITHER_SEAT ? merged_analogue(controls) : controls->seats[seat].analogue;
    input.held = later_of(controls, seat, ACTION_UP, ACTION_DOWN) |
                 later_of(controls, seat, ACTION_LEFT, ACTION_RIGHT) |
                 (held_order(controls, seat, ACTION_FIRE) > 0 ? HELD_FIRE : 0);
    return input;
}

int64_t controls_held(const struct controls *controls, int seat, enum action action)
{
    return controls->seats[seat].buttons[action].duration;
}

void controls_mask_fire(struct controls *controls)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct button *fire = &controls->seats[player].buttons[ACTION_FIRE];
        fire->masked = fire->shown;
    }
}
