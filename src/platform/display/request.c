#include "request.h"

#include "modes.h"
#include <ctype.h>
#include <flipcade/base/text.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MIN_SCREEN_SIDE 16
#define MAX_HERTZ 1000

static bool is_automatic(struct span text)
{
    return text.length == 0 || span_is(text, "auto");
}

static struct span setting(const char *text)
{
    return span_trimmed(span_of(text ? text : ""));
}

static bool parse_decimal(struct span text, double low, double high, double *number)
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

static bool parse_side(struct span text, int *side)
{
    long long number = 0;
    bool valid = span_to_number(span_trimmed(text), MIN_SCREEN_SIDE, MAX_SCREEN_SIDE, &number);
    *side = (int)number;
    return valid;
}

static bool parse_mode_wish(struct span text, struct mode_wish *wish)
{
    struct span rate = text;
    struct span height = span_take(&rate, '@');
    bool has_rate = height.length < text.length;
    struct span width = span_take(&height, memchr(text.start, 'X', text.length) ? 'X' : 'x');
    return parse_side(width, &wish->width) && parse_side(height, &wish->height) &&
           (!has_rate || parse_decimal(rate, 1, MAX_HERTZ, &wish->hertz));
}

static bool parse_target(const char *text, struct target *target, struct error *error)
{
    *target = (struct target){TARGET_AUTO};
    struct span detail = setting(text);
    if (is_automatic(detail)) {
        return true;
    }
    struct span kind = span_take(&detail, ':');
    if (span_is(kind, "headless")) {
        target->kind = TARGET_HEADLESS;
        return parse_mode_wish(detail, &target->headless_mode) ||
               fail(error,
                    "\"%.60s\" is not like headless:1920x1080@60, with sides of %d to %d pixels "
                    "and 1 to %d Hz",
                    text, MIN_SCREEN_SIDE, MAX_SCREEN_SIDE, MAX_HERTZ);
    }
    if (!span_is(kind, "kms") && !span_is(kind, "fbdev")) {
        return fail(error,
                    "\"%.60s\" is not a display; use auto, kms[:CONNECTOR], fbdev[:PATH] or "
                    "headless:WxH[@HZ]",
                    text);
    }
    if (detail.length >= DEVICE_NAME_SIZE) {
        return fail(error, "a display's name can have at most %d bytes", DEVICE_NAME_SIZE - 1);
    }
    target->kind = span_is(kind, "kms") ? TARGET_KMS : TARGET_FBDEV;
    memcpy(target->device, detail.start, detail.length);
    return true;
}

static struct span take_word(struct span *rest)
{
    *rest = span_trimmed(*rest);
    struct span word = {rest->start, 0};
    while (word.length < rest->length && !isspace((unsigned char)word.start[word.length])) {
        word.length++;
    }
    *rest = (struct span){rest->start + word.length, rest->length - word.length};
    return word;
}

// Lines pasted from xorg.conf, cvt or Switchres begin with a keyword and a quoted name.
static struct span without_label(struct span text)
{
    struct span rest = text;
    if (span_is(take_word(&rest), "modeline")) {
        text = span_trimmed(rest);
    }
    if (text.length > 0 && text.start[0] == '"') {
        span_take(&text, '"');
        span_take(&text, '"');
    }
    return text;
}

// The visible size, the start and end of the sync pulse, and the total.
static bool parse_axis(struct span *rest, uint16_t *const fields[4])
{
    long long least = MIN_SCREEN_SIDE;
    for (int i = 0; i < 4; i++) {
        if (!span_to_number(take_word(rest), least, i ? UINT16_MAX : MAX_SCREEN_SIDE, &least)) {
            return false;
        }
        *fields[i] = (uint16_t)least;
    }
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

bool parse_modeline(const char *text, drmModeModeInfo *mode, struct error *error)
{
    *mode = (drmModeModeInfo){.type = DRM_MODE_TYPE_USERDEF};
    struct span rest = without_label(setting(text));
    double megahertz;
    if (!parse_decimal(take_word(&rest), 1, 4000, &megahertz)) {
        return fail(error, "a modeline must start with a pixel clock of 1 to 4000 MHz");
    }
    mode->clock = (uint32_t)lround(megahertz * 1000);

    uint16_t *across[] = {&mode->hdisplay, &mode->hsync_start, &mode->hsync_end, &mode->htotal};
    uint16_t *down[] = {&mode->vdisplay, &mode->vsync_start, &mode->vsync_end, &mode->vtotal};
    if (!parse_axis(&rest, across) || !parse_axis(&rest, down)) {
        return fail(error,
                    "a modeline needs four rising horizontal numbers and four rising "
                    "vertical ones after the clock, as in 6.7 320 336 368 426 240 244 247 262");
    }
    for (struct span word = take_word(&rest); word.length > 0; word = take_word(&rest)) {
        if (!flag_named(word)) {
            return fail(error, "\"%.*s\" is not a modeline flag such as -hsync or interlace",
                        word.length, word.start);
        }
        mode->flags |= flag_named(word);
    }
    mode->vrefresh = (uint32_t)lround(mode_hertz(mode));
    snprintf(mode->name, sizeof mode->name, "%dx%d", mode->hdisplay, mode->vdisplay);
    return true;
}

static bool parse_mode_setting(const char *text, struct mode_wish *wish, struct error *error)
{
    if (is_automatic(setting(text)) || parse_mode_wish(setting(text), wish)) {
        return true;
    }
    *wish = (struct mode_wish){0};
    return fail(error, "\"%.60s\" is not auto or a mode such as 1280x720 or 1280x720@60", text);
}

static bool parse_pixel_aspect(const char *text, float *aspect, struct error *error)
{
    struct span rest = setting(text);
    if (is_automatic(rest)) {
        return true;
    }
    double width, height = 1;
    if (!parse_decimal(span_take(&rest, ':'), 0.01, 10000, &width) ||
        (rest.length > 0 && !parse_decimal(rest, 0.01, 10000, &height)) || width > 16 * height ||
        height > 16 * width) {
        return fail(error, "\"%.60s\" is not auto or a ratio from 1:16 to 16:1", text);
    }
    *aspect = (float)(width / height);
    return true;
}

bool display_check_mode(const char *text, struct error *error)
{
    return parse_mode_setting(text, &(struct mode_wish){0}, error);
}

bool display_check_modeline(const char *text, struct error *error)
{
    return is_automatic(setting(text)) || parse_modeline(text, &(drmModeModeInfo){0}, error);
}

bool display_check_pixel_aspect(const char *text, struct error *error)
{
    return parse_pixel_aspect(text, &(float){0}, error);
}

bool request_parse(struct request *request, const struct display_options *options,
                   struct error *error)
{
    *request = (struct request){.rgb_range = options->rgb_range, .keep_mode = options->keep_mode};
    struct target *target = &request->target;
    if (!parse_target(options->target, target, error)) {
        return false;
    }
    struct span connector = setting(options->connector);
    if (target->kind != TARGET_FBDEV && !target->device[0] && !is_automatic(connector)) {
        snprintf(target->device, sizeof target->device, "%.*s", connector.length, connector.start);
    }

    struct error cause;
    if (!parse_pixel_aspect(options->pixel_aspect, &request->pixel_aspect, &cause)) {
        fail(&request->complaint, "display.pixel_aspect: %s; using auto", cause.text);
    }
    if (request->keep_mode) {
        return true;
    }
    if (!parse_mode_setting(options->mode, &request->mode, &cause)) {
        request->keep_mode = true;
        fail(&request->complaint, "display.mode: %s", cause.text);
    } else if (is_automatic(setting(options->modeline))) {
        request->modeline_state = MODELINE_NONE;
    } else if (parse_modeline(options->modeline, &request->modeline, &cause)) {
        request->modeline_state = MODELINE_GIVEN;
    } else {
        request->keep_mode = true;
        fail(&request->complaint, "display.modeline: %s", cause.text);
    }
    return true;
}

bool display_check_target(const char *target, bool *headless, struct error *error)
{
    struct target parsed;
    bool valid = parse_target(target, &parsed, error);
    *headless = parsed.kind == TARGET_HEADLESS;
    return valid;
}

static bool wish_equals(struct mode_wish a, struct mode_wish b)
{
    return a.width == b.width && a.height == b.height && a.hertz == b.hertz;
}

bool request_equals(const struct request *a, const struct request *b)
{
    return a->target.kind == b->target.kind && strcmp(a->target.device, b->target.device) == 0 &&
           wish_equals(a->mode, b->mode) && a->modeline_state == b->modeline_state &&
           mode_equals(&a->modeline, &b->modeline) && a->pixel_aspect == b->pixel_aspect &&
           a->rgb_range == b->rgb_range && a->keep_mode == b->keep_mode;
}
