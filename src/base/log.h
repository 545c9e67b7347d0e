// One line on stderr per call, from any thread. Control characters never reach the log.
#pragma once

#include <flipcade/error.h>

// The values are syslog's.
enum log_level { LOG_LEVEL_ERROR = 3, LOG_LEVEL_WARNING = 4, LOG_LEVEL_INFO = 6 };

// Starts each line with the level in the form that the journal reads.
void log_to_journal(void);

void log_line(enum log_level level, const char *format, ...) PRINTF_LIKE(2);

#define log_error(...) log_line(LOG_LEVEL_ERROR, __VA_ARGS__)
#define log_warning(...) log_line(LOG_LEVEL_WARNING, __VA_ARGS__)
#define log_info(...) log_line(LOG_LEVEL_INFO, __VA_ARGS__)
