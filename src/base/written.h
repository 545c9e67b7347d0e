// Values in a file that people type: with quotes, comments and pasted spaces.
#pragma once

#include "file.h"

#include <flipcade/text.h>

// Text copied from a web page has no-break spaces in place of plain ones. The caller frees it.
struct bytes with_plain_spaces(const char *text, size_t size);
// Takes the quotes and the comment from what follows the = on a line. False if a quote is not
// closed.
bool value_unwrap(struct span written, bool is_text, struct span *value);
// Takes the quotes alone.
struct span value_unquoted(struct span written);
