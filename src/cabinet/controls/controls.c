// Keeps each seat's buttons, and hands them to menus and games a tick at a time.
#include "controls.h"

#include <flipcade/maths.h>
#include <math.h>
#include <string.h>

// More than this within a tick is a bouncing switch, and must not play on after it has settled.
#define MAX_WAITING_PRESSES 3
#define REPEAT_DELAY 24
#define REPEAT_PERIOD 6

#define MOVES (HELD_UP | HELD_DOWN | HELD_LEFT | HELD_RIGHT)
#define CHOICES (ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_START))

seat_set seats_pressing(struct presses presses, unsigned actions)
{
    seat_set seats = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        seats |= presses.seats[seat] & actions ? SEAT(seat) : 0;
    }
    return seats;
}

struct presses presses_of(struct presses presses, seat_set seats)
{
    presses.any = presses.spin = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        presses.spin += seats & SEAT(seat) ? presses.spins[seat] : 0;
        presses.seats[seat] &= seats & SEAT(seat) ? ~0U : ~(MOVES | CHOICES);
        presses.any |= presses.seats[seat];
    }
    presses.tapped &= (seats & SEAT(presses.tapping_seat)) != 0;
    return presses;
}

struct presses presses_with_enter_as_fire(struct presses presses, const struct controls *controls)
{
    presses.any = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (controls->seats[seat].by_enter && presses.seats[seat] == ACTION_BIT(ACTION_START)) {
            presses.seats[seat] = ACTION_BIT(ACTION_FIRE);
        }
        presses.any |= presses.seats[seat];
    }
    return presses;
}

struct presses presses_without_repeats(struct presses presses)
{
    unsigned kept = presses.fresh ? ~0U : ~(unsigned)MOVES;
    presses.any &= kept;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        presses.seats[seat] &= kept;
    }
    return presses;
}

// Returns whether a tick will see it as a press.
static bool set_button(struct controls *controls, struct button *button, bool down)
{
    bool is_press = down && !button->down && button->waiting < MAX_WAITING_PRESSES;
    button->waiting += is_press;
    button->order = down && !button->down ? ++controls->presses : button->order;
    button->down = down;
    return is_press;
}

static void mix_buttons(struct controls *controls, struct seat *seat, enum button_mix mix)
{
    bool fires = seat->buttons[ACTION_FIRE].down;
    set_button(controls, &seat->buttons[FIRST_BUTTON], fires && mix != SECOND_BUTTON_ONLY);
    set_button(controls, &seat->buttons[SECOND_BUTTON], fires && mix != FIRST_BUTTON_ONLY);
}

static bool is_fire_button(int button)
{
    return button == ACTION_FIRE || button >= FIRST_BUTTON;
}

static void button_event(struct controls *controls, struct seat *seat, enum action action,
                         bool down)
{
    bool is_press = set_button(controls, &seat->buttons[action], down);
    if (action == ACTION_FIRE) {
        pointer_fire(&seat->pointer, down);
        seat->by_touch = down ? seat->pointer.touching : seat->by_touch;
    } else if (action <= ACTION_RIGHT) {
        seat->pointer.direction = 0;
        seat->pointer.in_use = false;
    }
    // A finger's press of fire is whatever it has hit.
    if (is_press && !(action == ACTION_FIRE && seat->by_touch) &&
        seat->queued_count < COUNT_OF(seat->queued)) {
        seat->queued[seat->queued_count++] = action;
    }
}

void controls_event(struct controls *controls, const struct control_event *event, int sensitivity)
{
    struct seat *seat = &controls->seats[event->player];
    struct point at = {event->x, event->y};
    switch (event->kind) {
    case CONTROL_ACTION:
        button_event(controls, seat, event->action, event->pressed);
        seat->by_enter = event->action == ACTION_START ? event->is_enter_key : seat->by_enter;
        if (event->action == ACTION_FIRE) {
            mix_buttons(controls, seat, event->buttons);
        }
        break;
    case CONTROL_BUTTONS:
        mix_buttons(controls, seat, event->buttons);
        break;
    case CONTROL_RAW:
        if (event->action == ACTION_FIRE) {
            seat->fire_buttons_down =
                max_int(seat->fire_buttons_down + (event->pressed ? 1 : -1), 0);
        }
        break;
    case CONTROL_STICK:
        seat->stick = at;
        break;
    case CONTROL_MOTION:
        pointer_move(&seat->pointer, event, sensitivity, controls->map.field);
        break;
    case CONTROL_POINT:
        pointer_place(&seat->pointer, at);
        break;
    case CONTROL_UNPLUGGED:
        seat->stick = (struct point){0, 0};
        break;
    default:
        break;
    }
}

// Shows the oldest change that no tick has seen.
static void button_advance(struct button *button)
{
    bool before = button->shown;
    if (button->waiting > 0) {
        button->shown = !button->shown;
        button->waiting -= button->shown;
    } else {
        button->shown = button->down;
    }
    button->changed = button->shown != before;
    button->masked &= button->shown;
}

// Returns the directions that have been held for long enough to repeat on this tick.
static unsigned tick_buttons(struct seat *seat)
{
    unsigned repeats = 0;
    bool is_chord = seat->fire_buttons_down >= 2 && seat->buttons[ACTION_FIRE].down;
    for (int action = 0; action < SEAT_BUTTONS; action++) {
        struct button *button = &seat->buttons[action];
        button_advance(button);
        button->duration = button->shown ? button->duration + 1 : 0;
        if (button->duration >= REPEAT_DELAY && button->duration % REPEAT_PERIOD == 0) {
            repeats |= ACTION_BIT(action) & MOVES;
        }
        is_chord &= action > ACTION_RIGHT || !button->shown;
    }
    seat->chord_ticks = is_chord ? seat->chord_ticks + 1 : 0;
    return repeats;
}

static void take_stick(struct seat *seat)
{
    seat->analogue.stick_x = (int8_t)lrintf(clamp_float(seat->stick.x, -1, 1) * STICK_FULL);
    seat->analogue.stick_y = (int8_t)lrintf(clamp_float(seat->stick.y, -1, 1) * STICK_FULL);
}

// A slow frame can bring several presses in one tick. Menus get one a tick, in their order.
static unsigned take_queued_press(struct seat *seat)
{
    if (seat->queued_count == 0) {
        return 0;
    }
    enum action oldest = seat->queued[0];
    memmove(seat->queued, seat->queued + 1, --seat->queued_count * sizeof *seat->queued);
    return ACTION_BIT(oldest);
}

// Returns the presses that a seat's pointer stands for.
static unsigned take_gestures(struct controls *controls, int player, struct presses *presses)
{
    struct pointer *pointer = &controls->seats[player].pointer;
    unsigned step = pointer_take_step(pointer);
    presses->spins[player] = pointer_take_spin(pointer);
    presses->spin += presses->spins[player];
    presses->rolled |= step != 0;

    struct touch_target hit = {0};
    if (pointer_take_tap(pointer, &controls->map, &hit) && hit.presses == 0 && hit.item >= 0) {
        presses->tapped = true;
        presses->item = hit.item;
        presses->tapping_seat = player;
    }
    return step | hit.presses;
}

struct presses controls_tick(struct controls *controls)
{
    struct presses presses = {0};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct seat *seat = &controls->seats[player];
        unsigned repeats = tick_buttons(seat);
        unsigned fresh = take_queued_press(seat) | take_gestures(controls, player, &presses);
        presses.seats[player] = fresh != 0 ? fresh : repeats;
        presses.fresh |= (fresh & MOVES) != 0;
        presses.any |= presses.seats[player];

        seat->analogue = (struct player_input){0};
        take_stick(seat);
        pointer_take_aim(&seat->pointer, controls->map.field, &seat->analogue);
        pointer_tick(&seat->pointer);
        seat->tapped = seat->pointer.lifted_without_swipe;
        seat->pointer.lifted_without_swipe = false;
    }
    return presses;
}

bool controls_catch_up(struct controls *controls, seat_set playing, bool with_releases)
{
    bool caught_up = true;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct seat *seat = &controls->seats[player];
        for (int action = 0; action < SEAT_BUTTONS; action++) {
            struct button *button = &seat->buttons[action];
            bool may_change = is_fire_button(action) ||
                              (action <= ACTION_RIGHT && (with_releases || !button->shown));
            // A second change within a tick would hide the first.
            if ((playing & SEAT(player)) && may_change && !button->changed) {
                button_advance(button);
            }
            caught_up &= button->waiting == 0 && button->shown == button->down;
        }
        float pushed = hypotf(seat->stick.x, seat->stick.y) * STICK_FULL;
        if (with_releases || pushed > hypotf(seat->analogue.stick_x, seat->analogue.stick_y)) {
            take_stick(seat);
        }
        pointer_take_aim(&seat->pointer, controls->map.field, &seat->analogue);
    }
    return caught_up;
}

static bool is_seen_by_game(const struct button *button)
{
    return button->shown && !button->masked;
}

// The order of the latest press that is still held; 0 if there is none.
static int64_t held_order(const struct controls *controls, seat_set seats, enum action action)
{
    int64_t latest = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct button *button = &controls->seats[player].buttons[action];
        if ((seats & SEAT(player)) && is_seen_by_game(button) && button->order > latest) {
            latest = button->order;
        }
    }
    return latest;
}

static unsigned later_of(const struct controls *controls, seat_set seats, enum action a,
                         enum action b)
{
    int64_t lead = held_order(controls, seats, a) - held_order(controls, seats, b);
    return lead > 0 ? ACTION_BIT(a) : lead < 0 ? ACTION_BIT(b) : 0;
}

static void add_seat(struct player_input *merged, const struct seat *seat,
                     const struct game_mode *mode)
{
    struct player_input input = seat->analogue;
    if (hypotf(input.stick_x, input.stick_y) > hypotf(merged->stick_x, merged->stick_y)) {
        merged->stick_x = input.stick_x;
        merged->stick_y = input.stick_y;
    }
    bool firing =
        is_seen_by_game(&seat->buttons[mode->has_second_button ? FIRST_BUTTON : ACTION_FIRE]);
    if (mode->has_second_button && is_seen_by_game(&seat->buttons[SECOND_BUTTON])) {
        merged->held |= HELD_SECOND_BUTTON;
    }
    if (mode->steering == STEER_BY_DIRECTION) {
        merged->held |= merged->held & MOVES ? 0 : seat->pointer.direction;
        // A finger that steers must not fire as well.
        firing = seat->by_touch ? seat->tapped : firing;
    } else if (input.pointing || input.pointer_x != 0 || input.pointer_y != 0) {
        merged->pointing = input.pointing;
        merged->pointer_x = input.pointer_x;
        merged->pointer_y = input.pointer_y;
    }
    merged->held |= firing ? HELD_FIRE : 0;
}

struct player_input controls_input(const struct controls *controls, seat_set seats,
                                   const struct game_mode *mode)
{
    struct player_input input = {.held = later_of(controls, seats, ACTION_UP, ACTION_DOWN) |
                                         later_of(controls, seats, ACTION_LEFT, ACTION_RIGHT)};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (seats & SEAT(player)) {
            add_seat(&input, &controls->seats[player], mode);
        }
    }
    return input;
}

int64_t controls_held(const struct controls *controls, int seat, enum action action)
{
    return controls->seats[seat].buttons[action].duration;
}

void controls_enter_game(struct controls *controls)
{
    for (struct seat *seat = controls->seats; seat < controls->seats + MAX_PLAYERS; seat++) {
        for (int button = 0; button < SEAT_BUTTONS; button++) {
            seat->buttons[button].masked = is_fire_button(button) && seat->buttons[button].shown;
        }
        seat->pointer.direction = 0;
        seat->pointer.swiped = true;
    }
}
