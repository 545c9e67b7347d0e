// The cabinet counts time in ticks.
#pragma once

#include <flipcade/base/nanos.h>

#define SECONDS(count) ((int64_t)(count)*TICKS_PER_SECOND)
#define MINUTES(count) (60 * SECONDS(count))
