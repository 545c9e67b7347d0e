// The prices that the tests of money share: 50p a play and 3 for £1, with slots for 50p, £1 and
// 20p.
#pragma once

#include "cabinet_test.h"

static inline void charge_money(void)
{
    const char *const lines[] = {"coins.free_play=off",   "coins.currency=GBP",
                                 "coins.price=50",        "coins.slot1_value=50",
                                 "coins.slot2_value=100", "coins.slot3_value=20",
                                 "coins.bonus_price=100", "coins.bonus_plays=3"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        driver_set(driver, lines[i]);
    }
}
