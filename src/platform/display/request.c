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

bool parse_target(const char *text, struct target *target, struct error *error)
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
        return fail(error, "display.modeline must start with a pixel clock of 1 to 4000 MHz");
    }
    mode->clock = (uint32_t)lround(megahertz * 1000);

    uint16_t *across[] = {&mode->hdisplay, &mode->hsync_start, &mode->hsync_end, &mode->htotal};
    uint16_t *down[] = {&mode->vdisplay, &mode->vsync_start, &mode->vsync_end, &mode->vtotal};
    if (!parse_axis(&rest, across) || !parse_axis(&rest, down)) {
        return fail(error, "display.modeline needs four rising horizontal numbers and four rising "
                           "vertical ones after the clock");
    }
    for (struct span word = take_word(&rest); word.length > 0; word = take_word(&rest)) {
        if (!flag_named(word)) {
            return fail(error, "display.modeline has the unknown flag \"%.*s\"", word.length,
                        word.start);
        }
        mode->flags |= flag_named(word);
    }
    mode->vrefresh = (uint32_t)lround(mode_hertz(mode));
    snprintf(mode->name, sizeof mode->name, "%dx%d", mode->hdisplay, mode->vdisplay);
    return true;
}

static bool parse_pixel_aspect(struct span text, float *aspect)
{
    double width, height = 1;
    if (!parse_decimal(span_take(&text, ':'), 0.01, 10000, &width) ||
        (text.length > 0 && !parse_decimal(text, 0.01, 10000, &height)) || width > 16 * height ||
        height > 16 * width) {
        return false;
    }
    *aspect = (float)(width / height);
    return true;
}

bool request_parse(struct request *request, const struct display_options *options,
                   struct error *error)
{
    *request = (struct request){.rgb_range = options->rgb_range};
    struct target *target = &request->target;
    if (!parse_target(options->target, target, error)) {
        return false;
    }
    struct span connector = setting(options->connector);
    if (target->kind != TARGET_FBDEV && !target->device[0] && !is_automatic(connector)) {
        snprintf(target->device, sizeof target->device, "%.*s", connector.length, connector.start);
    }

    struct span mode = setting(options->mode);
    if (!is_automatic(mode) && !parse_mode_wish(mode, &request->mode)) {
        request->mode = (struct mode_wish){0};
        fail(&request->complaint, "display.mode \"%s\" is not like 1280x720@60; using auto",
             options->mode);
    }
    struct span aspect = setting(options->pixel_aspect);
    if (!is_automatic(aspect) && !parse_pixel_aspect(aspect, &request->pixel_aspect)) {
        fail(&request->complaint,
             "display.pixel_aspect \"%s\" is not a ratio from 1:16 to 16:1; using auto",
             options->pixel_aspect);
    }
    if (!is_automatic(setting(options->modeline))) {
        bool valid = parse_modeline(options->modeline, &request->modeline, &request->complaint);
        request->modeline_state = valid ? MODELINE_GIVEN : MODELINE_WRONG;
    }
    return true;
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
           a->rgb_range == b->rgb_range;
}
