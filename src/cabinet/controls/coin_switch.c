// Debounces one coin switch, and notices when it sticks.
#include "coin_switch.h"

bool coin_switch_edge(struct coin_switch *coin, bool closed, nanos time)
{
    if (closed == coin->closed) {
        return false;
    }
    coin->closed = closed;
    if (closed) {
        return !coin->has_opened || time - coin->opened_at >= COIN_DEBOUNCE;
    }
    coin->has_opened = true;
    coin->opened_at = time;
    coin->closed_ticks = 0;
    return false;
}

bool coin_switch_tick(struct coin_switch *coin)
{
    return coin->closed && !coin_switch_is_jammed(coin) && ++coin->closed_ticks == COIN_JAM_TICKS;
}

bool coin_switch_is_jammed(const struct coin_switch *coin)
{
    return coin->closed_ticks == COIN_JAM_TICKS;
}
