// Writes one line of the log at a time.
#include "log.h"

#include <flipcade/text.h>
#include <stdarg.h>
#include <stdio.h>

static bool journal;

void log_to_journal(void)
{
    journal = true;
}

void log_line(enum log_level level, const char *format, ...)
{
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_copy_printable(line, sizeof line, line);

    if (journal) {
        fprintf(stderr, "<%d>%s\n", level, line);
    } else {
        fprintf(stderr, "flipcade: %s%s\n", level == LOG_LEVEL_WARNING ? "warning: " : "", line);
    }
}
