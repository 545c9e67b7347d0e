// Lights a screen, and lights it again after any fault.
#pragma once

#include "display_parts.h"

// Makes `output` the one that is drawn on.
void lighting_adopt(struct display *display, struct output *output, nanos now);
// Ends the picture and any search, and enters `state`.
void lighting_stop(struct display *display, enum display_state state);
void lighting_close_card(struct display *display);
void lighting_sleep(struct display *display);
void lighting_apply(struct display *display, enum remedy remedy);

void lighting_start_search(struct display *display);
// Acts on the search's answer, and waits for it if need be. False, with the cause in
// `search.error`, if there is no picture afterwards.
bool lighting_take_answer(struct display *display);
// After such a failure: logs the cause, and plans the next search or gives up.
void lighting_try_later(struct display *display);
