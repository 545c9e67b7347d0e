// What pays and what does not, for the cabinet and for the commands that tell of it.
#pragma once

#include "base/control.h"
#include "settings/settings.h"

enum pad_coins pad_coins_allowed(const struct settings *settings, enum coin_teaching state);

// A message that says why a press paid nothing. NULL for NOT_REFUSED.
const char *refusal_message(enum coin_refusal refusal);
