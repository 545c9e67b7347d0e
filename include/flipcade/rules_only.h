// Put this before a file of rules, as with `-include flipcade/rules_only.h`. It makes it an error
// there to use what could make two machines play differently, or to draw or make a sound.
#pragma once

// These mention the forbidden words themselves, so they come first.
#include <assert.h>
#include <ctype.h>
#include <flipcade/rules.h>
#include <flipcade/text.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC poison float double malloc calloc realloc rand time
#pragma GCC poison scene cues skill
