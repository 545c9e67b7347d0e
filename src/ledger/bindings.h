// The controllers that were taught or calibrated in the service menu.
#pragma once

#include "base/control.h"

#include <flipcade/text.h>

// A calibration is stored in ten-thousandths.
#define AIM_UNIT 10000.0F
#define MAX_AIM_UNITS 1000000

struct bindings {
    struct binding items[MAX_BINDINGS]; // The oldest first.
    int count;
    struct coin_switches coin_switches;
};

// As it is stored. A name that is not known gives TAUGHT_COUNT.
const char *taught_name(int taught);
int taught_by_name(struct span name);

// Displaces what it contradicts, and the oldest binding if there is no room.
void bindings_put(struct bindings *bindings, const struct binding *binding);

// For bindings that take the place of others: no cabinet goes back to letting more things pay.
void bindings_keep_coin_switches(struct bindings *bindings, const struct bindings *before);

bool calibration_can_be_stored(struct affine map);
struct affine calibration_from_units(const int64_t units[6]);
