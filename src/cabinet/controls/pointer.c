// Turns movement into aim, directions and steps, and finds what a tap has hit.
#include "pointer.h"

#include <flipcade/maths.h>
#include <math.h>

// At a sensitivity of 100, this many counts cross the field.
#define COUNTS_PER_FIELD 800.0F
#define ROLL_TO_STEER (POINTER_SPAN / 64.0F)
#define SPIN_TO_STEER (POINTER_SPAN / 16.0F)
#define ROLL_PER_STEP (POINTER_SPAN / 6.0F)
#define ROLL_PER_SPIN (POINTER_SPAN / 24.0F)
#define SWIPE_LENGTH 8.0F // In canvas units.

static void add_within_span(struct point *sum, float x, float y)
{
    sum->x = clamp_float(sum->x + x, -POINTER_SPAN, POINTER_SPAN);
    sum->y = clamp_float(sum->y + y, -POINTER_SPAN, POINTER_SPAN);
}

// The HELD_ bit nearest to the movement, or 0 if the movement is shorter than `least`.
static uint8_t direction_of(struct point movement, float least)
{
    if (fmaxf(fabsf(movement.x), fabsf(movement.y)) < least) {
        return 0;
    }
    if (fabsf(movement.x) > fabsf(movement.y)) {
        return movement.x < 0 ? HELD_LEFT : HELD_RIGHT;
    }
    return movement.y < 0 ? HELD_UP : HELD_DOWN;
}

// A spinner has one axis, so it steers as a dial would: a quarter turn of the direction at a time.
static uint8_t dialled_direction(const struct pointer *pointer)
{
    static const uint8_t clockwise[] = {HELD_UP, HELD_RIGHT, HELD_DOWN, HELD_LEFT};
    float spun = pointer->for_steering.x + pointer->for_steering.y;
    int place = 0;
    for (int i = 0; i < COUNT_OF(clockwise); i++) {
        place = clockwise[i] == pointer->direction ? i : place;
    }
    return fabsf(spun) < SPIN_TO_STEER
               ? 0
               : clockwise[wrap_int(place + (spun < 0 ? -1 : 1), COUNT_OF(clockwise))];
}

void pointer_move(struct pointer *pointer, const struct control_event *motion, int sensitivity,
                  struct rect field)
{
    float scale = POINTER_SPAN / COUNTS_PER_FIELD * sensitivity / 100;
    pointer->in_use = true;
    pointer->still_ticks = 0;
    float x = motion->x * scale, y = motion->y * scale;
    // A count moves as far down the screen as across it, whatever the field's shape.
    add_within_span(&pointer->for_aiming, x, field.height > 0 ? y * field.width / field.height : y);
    add_within_span(&pointer->for_steps, x, y);
    add_within_span(&pointer->for_spinning, x, y);
    add_within_span(&pointer->for_steering, x, y);
    uint8_t direction = motion->is_dial ? dialled_direction(pointer)
                                        : direction_of(pointer->for_steering, ROLL_TO_STEER);
    if (direction != 0) {
        pointer->direction = direction;
        pointer->for_steering = (struct point){0, 0};
    }
}

void pointer_place(struct pointer *pointer, struct point place)
{
    pointer->place = place;
    pointer->placed = pointer->in_use = true;
    struct point moved = {place.x - pointer->swipe_start.x, place.y - pointer->swipe_start.y};
    uint8_t direction = direction_of(moved, SWIPE_LENGTH);
    if (pointer->touching && direction != 0) {
        pointer->direction = direction;
        pointer->swiped = true;
        pointer->swipe_start = place;
    }
}

void pointer_fire(struct pointer *pointer, bool pressed)
{
    if (pressed && pointer->placed) {
        pointer->touching = pointer->tap_waiting = true;
        pointer->swiped = false;
        pointer->tap = pointer->swipe_start = pointer->place;
    } else if (!pressed && pointer->touching) {
        pointer->touching = false;
        pointer->lifted_without_swipe = !pointer->swiped;
    }
}

void pointer_tick(struct pointer *pointer)
{
    // What is left of an earlier roll must not hold back the next one.
    if (++pointer->still_ticks == TICKS_PER_SECOND) {
        pointer->for_steps = pointer->for_spinning = (struct point){0, 0};
    }
}

// Adds the whole part of `*movement` to `passed`, and leaves the fraction for later.
static int16_t pass_on(int16_t passed, float *movement)
{
    float whole;
    *movement = modff(*movement, &whole);
    return (int16_t)clamp_int(passed + (int)whole, -POINTER_SPAN, POINTER_SPAN);
}

static int16_t place_in(float at, float start, float length)
{
    return (int16_t)lrintf(clamp_float((at - start) / length, 0, 1) * POINTER_SPAN);
}

void pointer_take_aim(struct pointer *pointer, struct rect field, struct player_input *input)
{
    if (pointer->placed && field.width > 0 && field.height > 0) {
        input->pointing = 1;
        input->pointer_x = place_in(pointer->place.x, field.x, field.width);
        input->pointer_y = place_in(pointer->place.y, field.y, field.height);
    } else if (!input->pointing) {
        input->pointer_x = pass_on(input->pointer_x, &pointer->for_aiming.x);
        input->pointer_y = pass_on(input->pointer_y, &pointer->for_aiming.y);
    }
    pointer->placed = false;
}

unsigned pointer_take_step(struct pointer *pointer)
{
    unsigned step = direction_of(pointer->for_steps, ROLL_PER_STEP);
    if (step != 0) {
        pointer->for_steps = (struct point){0, 0};
    }
    return step;
}

int pointer_take_spin(struct pointer *pointer)
{
    struct point *roll = &pointer->for_spinning;
    float along = fabsf(roll->x) > fabsf(roll->y) ? roll->x : roll->y;
    int steps = (int)(along / ROLL_PER_SPIN);
    if (steps != 0) {
        *roll = (struct point){0, 0};
    }
    return steps;
}

static bool holds(struct rect area, struct point point)
{
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

bool pointer_take_tap(struct pointer *pointer, const struct touch_map *map,
                      struct touch_target *hit)
{
    if (!pointer->tap_waiting) {
        return false;
    }
    pointer->tap_waiting = false;
    *hit = (struct touch_target){.presses = map->count == 0 ? HELD_FIRE : 0, .item = -1};
    for (int i = 0; i < map->count; i++) {
        if (holds(map->targets[i].area, pointer->tap)) {
            *hit = map->targets[i];
        }
    }
    return true;
}
