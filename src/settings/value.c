// Values as people write them: numbers and choices. For a value that is not
// valid, this also finds the nearest one that is, to suggest it.
#include "private.h"

#include <ctype.h>
#include <flipcade/maths.h>
#include <string.h>

#define LONGEST_SHOWN 60

// A word for off, then its word for on.
static const struct setting switch_words = {
    .choices = "off|on|no|yes|false|true|0|1|disabled|enabled|disable|enable|n|y",
};

int choice_count(const struct setting *setting)
{
    int count = 0;
    for (struct span rest = span_of(setting->choices); rest.length > 0; count++) {
        span_take(&rest, '|');
    }
    return count;
}

struct span choice_at(const struct setting *setting, int index)
{
    struct span rest = span_of(setting->choices);
    for (int i = 0; i < index; i++) {
        span_take(&rest, '|');
    }
    return span_take(&rest, '|');
}

static long long choice_distance(struct span typed, struct span choice)
{
    long long typed_number, choice_number;
    if (span_to_number(typed, -1000000, 1000000, &typed_number) &&
        span_to_number(choice, 0, 1000000, &choice_number)) {
        return typed_number > choice_number ? typed_number - choice_number
                                            : choice_number - typed_number;
    }
    int distance = spelling_distance(typed, choice);
    // A word that has nothing in common with the value is further off than any number.
    return distance >= max_int(typed.length, choice.length) ? INT32_MAX : distance;
}

// Returns whether the nearest is an exact match. With nothing near, `index` stays as it is.
static bool find_nearest_choice(const struct setting *setting, struct span typed, int *index)
{
    long long least = INT32_MAX;
    for (int i = 0; i < choice_count(setting); i++) {
        long long distance = choice_distance(typed, choice_at(setting, i));
        if (distance < least) {
            least = distance;
            *index = i;
        }
    }
    return least == 0;
}

// Reads the digits of "10,000" or "3 lives", and stops at the fraction in "2.5".
static bool guess_number(struct span typed, int *guess)
{
    bool found = false;
    int value = 0;
    for (int i = 0; i < typed.length; i++) {
        if (isdigit((unsigned char)typed.start[i])) {
            value = min_int(value, INT32_MAX / 10 - 1) * 10 + (typed.start[i] - '0');
            found = true;
        } else if (found && typed.length - i != 4) {
            break;
        }
    }
    *guess = found && typed.start[0] == '-' ? -value : value;
    return found;
}

static bool find_nearest_number(const struct setting *setting, struct span typed, int *integer)
{
    if (typed.length > 0 && typed.start[typed.length - 1] == '%') {
        typed = span_trimmed((struct span){typed.start, typed.length - 1});
    }
    long long number;
    if (span_to_number(typed, setting->lowest, setting->highest, &number)) {
        *integer = (int)number;
        return true;
    }
    int guess;
    if (guess_number(typed, &guess)) {
        *integer = clamp_int(guess, setting->lowest, setting->highest);
    }
    return false;
}

static bool find_nearest(const struct setting *setting, struct span typed, int *integer)
{
    if (setting->kind == SETTING_NUMBER) {
        return find_nearest_number(setting, typed, integer);
    }
    if (setting->kind == SETTING_CHOICE) {
        return find_nearest_choice(setting, typed, integer);
    }
    bool exact = find_nearest_choice(&switch_words, typed, integer);
    *integer %= 2;
    return exact;
}

void value_describe_range(const struct setting *setting, char text[SETTING_TEXT_SIZE])
{
    if (setting->kind == SETTING_NUMBER) {
        snprintf(text, SETTING_TEXT_SIZE, "a whole number from %d to %d", setting->lowest,
                 setting->highest);
        return;
    }
    int count = choice_count(setting), used = 0;
    for (int i = 0; i < count; i++) {
        struct span choice = choice_at(setting, i);
        const char *joint = i == 0 ? "" : i < count - 1 ? ", " : " or ";
        used += snprintf(text + used, SETTING_TEXT_SIZE - used, "%s%.*s", joint, choice.length,
                         choice.start);
    }
}

bool value_to_integer(const struct setting *setting, struct span typed, int *integer,
                      struct error *error)
{
    *integer = 0;
    find_nearest(setting, span_of(setting->default_value), integer);
    if (find_nearest(setting, typed, integer) ||
        value_read_other_spelling(setting, typed, integer)) {
        return true;
    }
    char range[SETTING_TEXT_SIZE], nearest[SETTING_TEXT_SIZE];
    value_describe_range(setting, range);
    value_from_integer(setting, *integer, nearest);
    return fail(error, "\"%.*s\" is not %s; the nearest is %s",
                min_int(typed.length, LONGEST_SHOWN), typed.start, range, nearest);
}

void value_from_integer(const struct setting *setting, int integer, char text[SETTING_TEXT_SIZE])
{
    if (setting->kind == SETTING_NUMBER) {
        snprintf(text, SETTING_TEXT_SIZE, "%d", integer);
    } else {
        struct span choice = choice_at(setting, integer);
        snprintf(text, SETTING_TEXT_SIZE, "%.*s", choice.length, choice.start);
    }
}
