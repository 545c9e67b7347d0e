// Reads modelines. A wrong one can damage a tube, so this guesses at nothing: text is either
// understood in full, or refused with the cause.
#include "mode_text.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXAMPLE "6.7 320 336 368 426 240 244 247 262"
#define MAX_MEGAHERTZ 4000

// The visible size, the start and end of the sync pulse, and the total: across, and then down.
enum { AXIS_NUMBERS = 4, TIMING_NUMBERS = 2 * AXIS_NUMBERS };

struct timings {
    double megahertz;
    long long numbers[TIMING_NUMBERS];
    uint32_t flags;
};

static struct span take_word(const char **rest)
{
    static const char spaces[] = " \t\r\n";
    *rest += strspn(*rest, spaces);
    struct span word = {*rest, (int)strcspn(*rest, spaces)};
    *rest += word.length;
    return word;
}

// What follows `keyword`, in any letter case; NULL if the text lacks it.
static const char *after(const char *text, const char *keyword)
{
    const char *found = strcasestr(text, keyword);
    return found ? found + strlen(keyword) : NULL;
}

// Skips what other tools put before the numbers: anything up to their keyword, and the mode's name.
static const char *skip_label(const char *text)
{
    const char *after_xrandr = after(text, "--newmode"), *after_xorg = after(text, "modeline");
    const char *rest = after_xrandr ? after_xrandr : after_xorg ? after_xorg : text;
    const char *start = rest;
    struct span name = take_word(&rest);
    if (name.length > 0 && name.start[0] == '"') {
        const char *closing_quote = strchr(name.start + 1, '"');
        if (!closing_quote) {
            return start;
        }
        // Xorg's log puts the rate straight after the name, as in "1920x1080"x60.0.
        rest = closing_quote + 1;
        if (*rest == 'x') {
            take_word(&rest);
        }
        return rest;
    }
    bool is_name = after_xrandr || (after_xorg && memchr(name.start, 'x', name.length));
    return is_name ? rest : start;
}

static bool read_modeline_numbers(const char **rest, struct timings *timings, struct error *error)
{
    struct span clock = take_word(rest);
    if (!parse_decimal(clock, 1, MAX_MEGAHERTZ, &timings->megahertz)) {
        return fail(
            error, "a modeline must start with a pixel clock of 1 to %d MHz%s", MAX_MEGAHERTZ,
            memchr(clock.start, ',', clock.length) ? ", written with a point, not a comma" : "");
    }
    for (int i = 0; i < TIMING_NUMBERS; i++) {
        if (!span_to_number(take_word(rest), 0, INT32_MAX, &timings->numbers[i])) {
            return fail(error,
                        "a modeline needs %d whole numbers after the clock, and this has %d; an "
                        "example is " EXAMPLE,
                        TIMING_NUMBERS, i);
        }
    }
    return true;
}

// The Pi's firmware gives lengths, where a modeline gives positions. Its two polarities are not
// taken over, since their meaning depends on the port and on other lines of config.txt.
static bool read_pi_timings(const char **rest, struct timings *timings, struct error *error)
{
    enum { ACROSS = 0, DOWN = 5, REPEAT = 12, INTERLACED = 14, CLOCK = 15, FIELDS = 17 };
    enum { VISIBLE, POLARITY, FRONT_PORCH, SYNC, BACK_PORCH };
    long long fields[FIELDS];
    *rest += strspn(*rest, " =");
    for (int i = 0; i < FIELDS; i++) {
        if (!span_to_number(take_word(rest), 0, UINT32_MAX, &fields[i])) {
            return fail(error, "a Raspberry Pi's timings are %d whole numbers, and these are %d",
                        FIELDS, i);
        }
    }
    timings->megahertz = (double)fields[CLOCK] / 1e6;
    if (timings->megahertz < 1 || timings->megahertz > MAX_MEGAHERTZ || fields[REPEAT] > 1) {
        return fail(error,
                    "a Raspberry Pi's timings need a pixel clock of 1 to %d MHz, in Hz, and "
                    "no pixel repetition",
                    MAX_MEGAHERTZ);
    }
    for (int axis = 0; axis < 2; axis++) {
        const long long *lengths = &fields[axis == 0 ? ACROSS : DOWN];
        long long *positions = &timings->numbers[axis * AXIS_NUMBERS];
        positions[0] = lengths[VISIBLE];
        positions[1] = positions[0] + lengths[FRONT_PORCH];
        positions[2] = positions[1] + lengths[SYNC];
        positions[3] = positions[2] + lengths[BACK_PORCH];
    }
    timings->flags = fields[INTERLACED] ? DRM_MODE_FLAG_INTERLACE : 0;
    return true;
}

static uint32_t flag_named(struct span word)
{
    static const struct {
        const char *name;
        uint32_t flag;
    } flags[] = {
        {"+hsync", DRM_MODE_FLAG_PHSYNC},       {"-hsync", DRM_MODE_FLAG_NHSYNC},
        {"+vsync", DRM_MODE_FLAG_PVSYNC},       {"-vsync", DRM_MODE_FLAG_NVSYNC},
        {"+csync", DRM_MODE_FLAG_PCSYNC},       {"-csync", DRM_MODE_FLAG_NCSYNC},
        {"composite", DRM_MODE_FLAG_CSYNC},     {"csync", DRM_MODE_FLAG_CSYNC},
        {"interlace", DRM_MODE_FLAG_INTERLACE}, {"doublescan", DRM_MODE_FLAG_DBLSCAN},
    };
    for (int i = 0; i < COUNT_OF(flags); i++) {
        if (span_is(word, flags[i].name)) {
            return flags[i].flag;
        }
    }
    return 0;
}

// Xorg's log ends the line with a remark in brackets.
static bool read_flags(const char *rest, struct timings *timings, struct error *error)
{
    for (struct span word = take_word(&rest); word.length > 0 && word.start[0] != '(';
         word = take_word(&rest)) {
        if (!flag_named(word)) {
            return fail(error, "\"%.*s\" is not a modeline flag such as -hsync or interlace%s",
                        word.length, word.start,
                        isascii(word.start[0]) ? "" : "; type its dash again as a plain minus");
        }
        timings->flags |= flag_named(word);
    }
    return true;
}

static bool check_axis(const long long numbers[AXIS_NUMBERS], const char *name, struct error *error)
{
    if (numbers[0] < MIN_SCREEN_SIDE || numbers[0] > MAX_SCREEN_SIDE || numbers[3] > UINT16_MAX) {
        return fail(error, "a modeline's %s size must be %d to %d, with a total of at most %d",
                    name, MIN_SCREEN_SIDE, MAX_SCREEN_SIDE, UINT16_MAX);
    }
    for (int i = 1; i < AXIS_NUMBERS; i++) {
        if (numbers[i] < numbers[i - 1]) {
            return fail(error, "a modeline needs four rising %s numbers, but %lld follows %lld",
                        name, numbers[i], numbers[i - 1]);
        }
    }
    return true;
}

bool parse_modeline(const char *text, drmModeModeInfo *mode, struct error *error)
{
    *mode = (drmModeModeInfo){0};
    const char *pi = after(text, "hdmi_timings");
    pi = pi ? pi : after(text, "dpi_timings");
    const char *rest = pi ? pi : skip_label(text);
    struct timings timings = {0};
    const long long *across = timings.numbers, *down = timings.numbers + AXIS_NUMBERS;
    if (!(pi ? read_pi_timings : read_modeline_numbers)(&rest, &timings, error) ||
        !check_axis(across, "horizontal", error) || !check_axis(down, "vertical", error) ||
        !read_flags(rest, &timings, error)) {
        return false;
    }
    *mode = (drmModeModeInfo){
        .clock = (uint32_t)lround(timings.megahertz * 1000),
        .hdisplay = across[0],
        .hsync_start = across[1],
        .hsync_end = across[2],
        .htotal = across[3],
        .vdisplay = down[0],
        .vsync_start = down[1],
        .vsync_end = down[2],
        .vtotal = down[3],
        .flags = timings.flags,
        .type = DRM_MODE_TYPE_USERDEF,
    };
    mode->vrefresh = (uint32_t)lround(mode_hertz(mode));
    snprintf(mode->name, sizeof mode->name, "%dx%d", mode->hdisplay, mode->vdisplay);
    return true;
}
