// Keeps the list of taught controllers free of contradictions.
#include "bindings.h"

#include <flipcade/maths.h>
#include <string.h>

// Far enough from 0 that rounding cannot make a calibration flatten the screen to a line.
#define SMALLEST_AIM_AREA 0.05F

const char *taught_name(int taught)
{
    return taught == TAUGHT_SECOND_COIN     ? "second-coin"
           : taught == TAUGHT_SECOND_BUTTON ? "second-button"
                                            : action_name(taught);
}

int taught_by_name(struct span name)
{
    int taught = 0;
    while (taught < TAUGHT_COUNT && !span_is(name, taught_name(taught))) {
        taught++;
    }
    return taught;
}

// One model can serve several seats, each with its own binding, or else be seated as a whole. It
// can have a calibration for each port.
static bool contradict(const struct binding *a, const struct binding *b)
{
    if (strcmp(a->model, b->model) != 0 || a->is_calibration != b->is_calibration) {
        return false;
    }
    return a->is_calibration ? strcmp(a->port, b->port) == 0
                             : a->player == b->player || a->player < 0 || b->player < 0;
}

void bindings_put(struct bindings *bindings, const struct binding *binding)
{
    int kept = 0;
    for (int i = 0; i < bindings->count; i++) {
        if (!contradict(&bindings->items[i], binding)) {
            bindings->items[kept++] = bindings->items[i];
        }
    }
    if (kept == MAX_BINDINGS) {
        memmove(bindings->items, bindings->items + 1, --kept * sizeof *binding);
    }
    bindings->items[kept] = *binding;
    bindings->count = kept + 1;
}

bool calibration_can_be_stored(struct affine map)
{
    const float m[] = {map.xx, map.xy, map.x0, map.yx, map.yy, map.y0};
    for (int i = 0; i < COUNT_OF(m); i++) {
        if (!isfinite(m[i]) || fabsf(m[i]) * AIM_UNIT > MAX_AIM_UNITS) {
            return false;
        }
    }
    return affine_area(map) > SMALLEST_AIM_AREA;
}

struct affine calibration_from_units(const int64_t units[6])
{
    return (struct affine){units[0] / AIM_UNIT, units[1] / AIM_UNIT, units[2] / AIM_UNIT,
                           units[3] / AIM_UNIT, units[4] / AIM_UNIT, units[5] / AIM_UNIT};
}

void bindings_keep_coin_switches(struct bindings *bindings, const struct bindings *before)
{
    if (bindings->coin_switches.state < before->coin_switches.state) {
        bindings->coin_switches = before->coin_switches;
    }
}
