// Text as people save it and as devices report it.
#pragma once

#include <flipcade/text.h>
#include <stdio.h>

// Writes a quoted JSON string. Needs a UTF-8 LC_CTYPE; a byte that is not UTF-8 becomes U+FFFD.
void json_write_string(FILE *file, const char *text);
