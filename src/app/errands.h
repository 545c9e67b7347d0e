// Carries the service menu's errands to flipcade-helper.
#pragma once

#include "cabinet/errands.h"

// NULL outside the service, where there is no helper.
struct errands *errands_through_helper(void);
