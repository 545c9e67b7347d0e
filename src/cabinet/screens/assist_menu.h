// The page on which a player switches assists on and off.
#pragma once

#include "screen.h"

struct assist_menu {
    unsigned *assists;
    struct answer when_done;
    int cursor;
};

struct answer assist_menu_open(struct assist_menu *menu, unsigned *assists,
                               struct answer when_done);
