// A line of the report.
#pragma once

#include <stdio.h>

// `fault` is NULL if there is none. Returns the number of faults.
static inline int print_verdict(const char *promise, const char *fault, const char *cure)
{
    printf("  %-6s %s\n", fault ? "FAULT" : "ok", promise);
    if (fault) {
        printf("         %s\n         Cure: %s\n", fault, cure);
    }
    fflush(stdout);
    return fault != NULL;
}
