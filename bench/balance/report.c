// balance_GAME [SEEDS]
//
// Prints a game's measures as rows of a Markdown table (what, measured, target, met), and exits
// with 1 if a target is missed. Each trial has 1,000 seeds unless SEEDS asks for a smaller sample.
#include "balance.h"
#include "base/log.h"
#include "trial.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define ALL_SEEDS 1000

static bool is_sample, missed_any;

static void print_number(double value, const char *unit)
{
    printf(fabs(value) >= 100 ? "%.0f%s" : "%.3g%s", value, unit ? unit : "");
}

__attribute__((format(printf, 3, 0))) static void begin_row(double measured, const char *unit,
                                                            const char *format, va_list arguments)
{
    printf("| ");
    vprintf(format, arguments);
    printf(" | ");
    print_number(measured, unit);
    printf(" | ");
}

static void print_target(struct target target)
{
    if (isinf(target.high)) {
        printf("at least ");
        print_number(target.low, target.unit);
        return;
    }
    if (isinf(target.low)) {
        printf("at most ");
    } else {
        print_number(target.low, NULL);
        printf(" to ");
    }
    print_number(target.high, target.unit);
}

void report(double measured, struct target target, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    begin_row(measured, target.unit, format, arguments);
    va_end(arguments);
    print_target(target);

    bool judged = !(is_sample && target.needs_all_seeds);
    bool met = measured >= target.low && measured <= target.high;
    missed_any |= judged && !met;
    printf(" | %s |\n", !judged ? "too few seeds" : met ? "yes" : "NO");
    fflush(stdout);
}

void report_figure(double measured, const char *unit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    begin_row(measured, unit, format, arguments);
    va_end(arguments);
    printf("| |\n");
    fflush(stdout);
}

int main(int count, char **arguments)
{
    int seeds = count == 2 ? atoi(arguments[1]) : ALL_SEEDS;
    if (count > 2 || seeds < 1) {
        log_error("usage: %s [SEEDS]", arguments[0]);
        return 2;
    }
    is_sample = seeds < ALL_SEEDS;
    trial_set_seeds(seeds);
    measure_game();
    return missed_any ? EXIT_FAILURE : EXIT_SUCCESS;
}
