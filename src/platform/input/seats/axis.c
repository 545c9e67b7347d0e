// Follows an axis: where it is, which end it has reached, and whether it is a stick or a pedal.
#include "axis.h"

#include "base/box.h"

#include <math.h>

// The gap between these keeps a trembling thumb from chattering.
#define CLOSES_AT 0.5F
#define OPENS_AT 0.35F

#define NEAR 0.15F
// A stick that is let go reaches the centre within the first time, and stays for the second.
#define SPRING_TIME (60 * MILLISECOND)
#define SETTLING_TIME (250 * MILLISECOND)

static void place(struct axis *axis, int value)
{
    axis->position = axis->reach > 0 ? clamp_float((value - axis->centre) / axis->reach, -1, 1) : 0;
    if (fabsf(axis->position) >= CLOSES_AT) {
        axis->end = axis->position < 0 ? -1 : 1;
    } else if (axis->position * axis->end < OPENS_AT) {
        axis->end = 0;
    }
}

struct axis axis_opened(const struct input_absinfo *info, bool is_unreported)
{
    struct axis axis = {
        .centre = ((float)info->minimum + (float)info->maximum) / 2,
        .reach = ((float)info->maximum - (float)info->minimum) / 2,
        .is_unreported = is_unreported,
    };
    place(&axis, info->value);
    axis.resting_end = axis.end;
    return axis;
}

// Finds out that a supposed pedal is a stick, which was held over while it was plugged in. A stick
// springs back to the centre and stays there. A pedal only passes through, or is eased there.
static void watch_for_spring(struct axis *axis, nanos time)
{
    float tilt = fabsf(axis->position);
    if (axis->centred_at != 0 && time - axis->centred_at >= SETTLING_TIME) {
        axis->resting_end = 0;
    }
    if (tilt >= 1 - NEAR) {
        axis->left_end_at = 0;
    } else if (axis->left_end_at == 0) {
        axis->left_end_at = time;
    }
    if (tilt >= NEAR) {
        axis->centred_at = 0;
    } else if (axis->centred_at == 0 && time - axis->left_end_at <= SPRING_TIME) {
        axis->centred_at = time;
    }
}

void axis_move(struct axis *axis, int value, nanos time)
{
    place(axis, value);
    float tilt = fabsf(axis->position);
    axis->is_analogue |= tilt > NEAR && tilt < 1 - NEAR;
    if (axis->is_unreported) {
        axis->is_unreported = false;
        axis->resting_end = axis->end;
    }
    if (axis->resting_end != 0) {
        watch_for_spring(axis, time);
    }
}
