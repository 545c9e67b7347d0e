// Puts a card into a known state before a mode is set.
#pragma once

#include "card.h"

// Sets the properties that we want, resets those that would change our colours or timing, and
// switches off every other plane, and for the game every other CRTC.
void kms_prepare(struct kms_card *card, uint32_t crtc_id, const struct choice *choice,
                 enum rgb_range range);
