// The picture of the attract cycle's first page: the logo, the owner's message and the games.
#pragma once

#include "cabinet/boards.h"
#include "screen.h"

// A tap on a poster picks the item that is its offer's place in the lineup. One on the
// challenge picks this.
#define ITEM_CHALLENGE MAX_OFFERS
void describe_title(const struct view *view, const struct lineup *lineup,
                    const struct archive *archive, const struct game_type *featured);
