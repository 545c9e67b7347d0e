// Makes a key encoder of switches on GPIO pins. The cabinet reads it like any other, so seats,
// coins and the wizard need no code for pins.
#pragma once

#include "wiring.h"

// `chip` is "auto", a chip's label, or its name. Returns only on failure.
void pins_serve(const char *chip, const struct wiring *wiring, struct error *error);
