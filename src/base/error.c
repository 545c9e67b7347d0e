// Formats the cause of a failure.
#include <flipcade/error.h>
#include <stdarg.h>
#include <stdio.h>

bool fail(struct error *error, const char *format, ...)
{
    // A copy, so that the error's own text can be among the arguments.
    struct error written = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.text, sizeof written.text, format, arguments);
    va_end(arguments);
    *error = written;
    return false;
}
