#include "axis.h"
#include <flipcade/base/geometry.h>
#include <math.h>

// The gap between these keeps a trembling thumb from chattering.
#define CLOSES_AT 0.5F
#define OPENS_AT 0.35F

#define NEAR 0.15F
#define SETTLING_TIME (100 * MILLISECOND)

static void place(struct axis *axis, int value)
{
    axis->position = axis->reach > 0 ? clamp_float((value - axis->centre) / axis->reach, -1, 1) : 0;
    if (fabsf(axis->position) >= CLOSES_AT) {
        axis->end = axis->position < 0 ? -1 : 1;
    } else if (axis->position * axis->end < OPENS_AT) {
        axis->end = 0;
    }
}

struct axis axis_opened(const struct input_absinfo *info)
{
    struct axis axis = {
        .centre = ((float)info->minimum + (float)info->maximum) / 2,
        .reach = ((float)info->maximum - (float)info->minimum) / 2,
    };
    place(&axis, info->value);
    axis.resting_end = axis.end;
    return axis;
}

void axis_move(struct axis *axis, int value, nanos time)
{
    place(axis, value);
    float tilt = fabsf(axis->position);
    axis->is_analogue |= tilt > NEAR && tilt < 1 - NEAR;

    // An unsigned stick reads 0 until its first report, just like a trigger. But it then jumps to
    // the centre and stays, where a trigger only passes through.
    if (!axis->has_moved && tilt < NEAR) {
        axis->centred_at = time;
    } else if (axis->centred_at != 0 && tilt >= NEAR) {
        if (time - axis->centred_at >= SETTLING_TIME) {
            axis->resting_end = 0;
        }
        axis->centred_at = 0;
    }
    axis->has_moved = true;
}
