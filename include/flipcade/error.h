// How a function says why it failed.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

// Why a call failed, in words for the user: the cause and, where there is one, the cure.
struct error {
    char text[400];
};

// Fills in `error` and returns false, for `return fail(error, ...)`.
bool fail(struct error *error, const char *format, ...) PRINTF_LIKE(2);
