// Lines of glyphs, remembered: views give the same text frame after frame, and shaping is slow.
#pragma once

#include "shaping.h"

// The glyphs last until the next call.
struct line typeset(const char *text);
