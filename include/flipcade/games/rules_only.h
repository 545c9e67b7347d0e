// The build puts this before every file of a game's rules. It makes it an error there to use what
// could make two machines play differently, or to include a header of the view or the autopilot.
#pragma once

// These mention the forbidden words themselves, so they come first.
#include <assert.h>
#include <ctype.h>
#include <flipcade/base/hash.h>
#include <flipcade/base/maths.h>
#include <flipcade/base/random.h>
#include <flipcade/base/text.h>
#include <flipcade/games/rules.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC poison float double malloc calloc realloc allocate monotonic_now
#pragma GCC poison scene cues skill
