// Other ways in which people write a sum of money or a rotation.
#include "private.h"

#include <ctype.h>
#include <flipcade/maths.h>
#include <string.h>

static bool is_any_of(struct span word, const char *choices)
{
    for (struct span rest = span_of(choices); rest.length > 0;) {
        struct span choice = span_take(&rest, '|');
        if (choice.length == word.length &&
            strncasecmp(choice.start, word.start, word.length) == 0) {
            return true;
        }
    }
    return false;
}

// "$0.50", "0,50 €", "50p" or "¥100". A bare "100.00" could be yen or dollars, and is not taken.
static bool read_money(struct span typed, int *sum)
{
    const char *end = typed.start + typed.length, *first = typed.start, *last = end;
    while (first < end && !isdigit((unsigned char)*first) && *first != '.') {
        first++;
    }
    while (last > first && !isdigit((unsigned char)last[-1])) {
        last--;
    }
    struct span before = span_trimmed((struct span){typed.start, (int)(first - typed.start)});
    struct span after = span_trimmed((struct span){last, (int)(end - last)});
    struct span unit = before.length > 0 ? before : after;

    struct span fraction = {first, (int)(last - first)};
    struct span whole = span_take(&fraction, memchr(first, ',', last - first) ? ',' : '.');
    long long units = 0, hundredths = 0;
    if ((before.length > 0 && after.length > 0) || first == last || fraction.length > 2 ||
        (whole.length > 0 && !span_to_number(whole, 0, 1000000, &units)) ||
        (fraction.length > 0 && !span_to_number(fraction, 0, 99, &hundredths))) {
        return false;
    }
    if (is_any_of(unit, "c|ct|p|¢|cent|cents|pence|¥|円|yen|JPY|₩|KRW")) {
        *sum = (int)units;
        return hundredths == 0;
    }
    *sum = (int)(100 * units + hundredths * (fraction.length == 1 ? 10 : 1));
    return unit.length > 0
               ? is_any_of(unit, "$|£|€|USD|GBP|EUR|CAD|AUD|NZD|CHF|R$|kr|zł|euro|euros")
               : fraction.length > 0 && units < 100;
}

// Quarter turns as a Raspberry Pi and the console count them, and xrandr's words.
static bool read_rotation(struct span typed, int *choice)
{
    static const char *const names[] = {"0°|none|normal", "1|90°|-270|right|cw",
                                        "2|180°|-180|inverted", "3|270°|-90|left|ccw"};
    for (int turns = 0; turns < COUNT_OF(names); turns++) {
        if (is_any_of(typed, names[turns])) {
            *choice = 1 + turns;
            return true;
        }
    }
    return false;
}

bool value_read_other_spelling(const struct setting *setting, struct span typed, int *integer)
{
    int read = 0;
    bool is_known =
        setting->kind == SETTING_NUMBER
            ? setting->step == MONEY_STEPS && read_money(typed, &read) && read <= setting->highest
            : strcmp(setting->choices, "auto|0|90|180|270") == 0 && read_rotation(typed, &read);
    *integer = is_known ? read : *integer;
    return is_known;
}
