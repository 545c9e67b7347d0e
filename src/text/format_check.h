// Keeps a translation from crashing the program when it is used as a printf format.
#pragma once

#include <stdbool.h>

// Whether `translation` reads its arguments as `original` does. It may put them in another order,
// as in "%2$s %1$d", and leave out the last ones. An original with a plain percent sign, as in
// "70% SPEED", is never used as a format, and goes with any translation.
bool formats_agree(const char *original, const char *translation);
