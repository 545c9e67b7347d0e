// Reads a mode's size and rate, alone or in the syntax of the kernel's video= argument:
//
//   [video=][CONNECTOR:]WIDTHxHEIGHT[M][R][-DEPTH][@RATE][i][m][e|D][,OPTION...]
#include "mode_text.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool parse_decimal(struct span text, double low, double high, double *number)
{
    char digits[32];
    text = span_trimmed(text);
    if (text.length == 0 || text.length >= (int)sizeof digits) {
        return false;
    }
    snprintf(digits, sizeof digits, "%.*s", text.length, text.start);
    char *end;
    *number = strtod(digits, &end);
    return *end == '\0' && *number >= low && *number <= high;
}

// Each take_ function moves past what it recognises, and past any spaces before it.
static bool take(struct span *text, const char *word)
{
    *text = span_trimmed(*text);
    int length = (int)strlen(word);
    bool found = text->length >= length && span_is((struct span){text->start, length}, word);
    *text = found ? (struct span){text->start + length, text->length - length} : *text;
    return found;
}

static struct span take_run(struct span *text, const char *characters)
{
    *text = span_trimmed(*text);
    struct span run = {text->start, 0};
    while (run.length < text->length && strchr(characters, run.start[run.length])) {
        run.length++;
    }
    *text = (struct span){text->start + run.length, text->length - run.length};
    return run;
}

static bool take_side(struct span *text, int *side)
{
    long long number = 0;
    bool valid =
        span_to_number(take_run(text, "0123456789"), MIN_SCREEN_SIDE, MAX_SCREEN_SIDE, &number);
    *side = (int)number;
    return valid;
}

// All but `i` tell the kernel how to make a mode up, or to force the port on.
static void take_flags(struct span *text, struct mode_wish *wish)
{
    struct span flags = take_run(text, "iIMRmeD");
    wish->interlaced |=
        memchr(flags.start, 'i', flags.length) || memchr(flags.start, 'I', flags.length);
}

bool parse_mode_wish(struct span text, struct mode_wish *wish)
{
    if (!take_side(&text, &wish->width) || !take(&text, "x") || !take_side(&text, &wish->height)) {
        return false;
    }
    take_flags(&text, wish);
    if (take(&text, "-") && take_run(&text, "0123456789").length != 2) {
        return false;
    }
    bool is_progressive = take(&text, "p");
    bool has_rate = take(&text, "@") || take(&text, ".") || take(&text, "_") ||
                    ((is_progressive || wish->interlaced) && text.length > 0 &&
                     isdigit((unsigned char)text.start[0]));
    if (has_rate && !parse_decimal(take_run(&text, "0123456789."), 1, MAX_HERTZ, &wish->hertz)) {
        return false;
    }
    take(&text, "Hz");
    take_flags(&text, wish);
    return text.length == 0;
}

static bool parse_named_mode(struct span name, struct mode_wish *wish)
{
    bool has_525_lines = span_is(name, "NTSC") || span_is(name, "NTSC-J") || span_is(name, "PAL-M");
    if (has_525_lines || span_is(name, "PAL")) {
        *wish = (struct mode_wish){720, has_525_lines ? 480 : 576, 0, true};
        return true;
    }
    return span_is(name, "e") || (name.length == 1 && name.start[0] == 'D');
}

static bool parse_option(struct span value, struct video_argument *argument)
{
    // The kernel counts degrees anticlockwise.
    static const char *const degrees[] = {"0", "270", "180", "90"};
    static const char *const uppermost[] = {"normal", "right_side_up", "upside_down",
                                            "left_side_up"};
    struct span name = span_trimmed(span_take(&value, '='));
    if (span_is(name, "rotate") || span_is(name, "panel_orientation")) {
        for (int turns = 0; turns < COUNT_OF(degrees); turns++) {
            if (span_is(span_trimmed(value),
                        (span_is(name, "rotate") ? degrees : uppermost)[turns])) {
                argument->quarter_turns = turns;
                return true;
            }
        }
        return false;
    }
    struct span rest = name;
    bool is_known = take(&rest, "margin_") || take(&rest, "reflect_") || span_is(name, "tv_mode");
    if (is_known) {
        argument->unused_option = name;
    }
    return is_known;
}

bool parse_video_argument(struct span text, struct video_argument *argument)
{
    *argument = (struct video_argument){0};
    take(&text, "video=");
    if (memchr(text.start, ':', text.length)) {
        argument->connector = span_trimmed(span_take(&text, ':'));
    }
    bool is_valid = text.length > 0;
    for (int i = 0; text.length > 0 && is_valid; i++) {
        struct span part = span_trimmed(span_take(&text, ','));
        is_valid =
            parse_option(part, argument) || (i == 0 && (parse_named_mode(part, &argument->mode) ||
                                                        parse_mode_wish(part, &argument->mode)));
    }
    return is_valid;
}
