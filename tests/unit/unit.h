// cmocka, with the headers that it expects before it. Include this after the project's headers.
#pragma once

#include <flipcade/error.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

// cmocka's fail() would hide the project's own.
#undef fail
#define fail_test(...)                                                                             \
    do {                                                                                           \
        print_error(__VA_ARGS__);                                                                  \
        print_error("\n");                                                                         \
        _fail(__FILE__, __LINE__);                                                                 \
    } while (0)

#define TEST(name) static void name(void **fixture __attribute__((unused)))

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) {                                                                 \
            fail_test("\"%s\" does not contain \"%s\"", text, part);                               \
        }                                                                                          \
    } while (0)

// Unlike assert_in_range, this is right for negative and fractional values.
#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        double checked = (double)(value);                                                          \
        if (!(checked >= (double)(low) && checked <= (double)(high))) {                            \
            fail_test("%s is %g, outside %g to %g", #value, checked, (double)(low),                \
                      (double)(high));                                                             \
        }                                                                                          \
    } while (0)
