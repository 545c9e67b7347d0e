// Reads the value of --display and the display settings.
#include "request.h"

#include "modes/mode.h"

#include <string.h>

static bool is_automatic(struct span text)
{
    return text.length == 0 || span_is(text, "auto");
}

static struct span setting(const char *text)
{
    return span_trimmed(span_of(text ? text : ""));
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
        return (parse_mode_wish(detail, &target->headless_mode) &&
                !target->headless_mode.interlaced) ||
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

static bool parse_mode_setting(const char *text, struct video_argument *argument,
                               struct error *error)
{
    if (is_automatic(setting(text)) || parse_video_argument(setting(text), argument)) {
        return true;
    }
    *argument = (struct video_argument){0};
    return fail(error,
                "\"%.60s\" is not auto or a mode such as 1280x720, 1280x720@60 or 720x576@50i%s",
                text, strstr(text, "\u00d7") ? "; write the letter x between the numbers" : "");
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
    return parse_mode_setting(text, &(struct video_argument){0}, error);
}

bool display_check_modeline(const char *text, struct error *error)
{
    return is_automatic(setting(text)) || parse_modeline(text, &(drmModeModeInfo){0}, error);
}

bool display_check_pixel_aspect(const char *text, struct error *error)
{
    return parse_pixel_aspect(text, &(float){0}, error);
}

static void take_video_argument(struct request *request, const struct video_argument *argument)
{
    request->mode = argument->mode;
    request->quarter_turns = argument->quarter_turns;
    struct target *target = &request->target;
    if (target->kind != TARGET_FBDEV && !target->device[0] && argument->connector.length > 0) {
        snprintf(target->device, sizeof target->device, "%.*s", argument->connector.length,
                 argument->connector.start);
    }
    if (argument->unused_option.length > 0 && !request->keep_mode) {
        fail(&request->complaint,
             "display.mode: %.*s works only on the kernel's command line; flipcade has "
             "display.margin_left and the like",
             argument->unused_option.length, argument->unused_option.start);
    }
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

    struct span marquee = setting(options->marquee);
    if (!span_is(marquee, "off") && !span_is(marquee, "none")) {
        snprintf(request->marquee, sizeof request->marquee, "%.*s", marquee.length, marquee.start);
    }

    struct error cause;
    if (!parse_pixel_aspect(options->pixel_aspect, &request->pixel_aspect, &cause)) {
        fail(&request->complaint, "display.pixel_aspect: %s; using auto", cause.text);
    }
    if (request->keep_mode) {
        return true;
    }
    struct video_argument argument = {0};
    if (!parse_mode_setting(options->mode, &argument, &cause)) {
        request->keep_mode = true;
        fail(&request->complaint, "display.mode: %s", cause.text);
    } else if (!is_automatic(setting(options->modeline))) {
        request->has_modeline = parse_modeline(options->modeline, &request->modeline, &cause);
        request->keep_mode = !request->has_modeline;
        if (request->keep_mode) {
            fail(&request->complaint, "display.modeline: %s", cause.text);
        }
    }
    take_video_argument(request, &argument);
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
    return a.width == b.width && a.height == b.height && a.hertz == b.hertz &&
           a.interlaced == b.interlaced;
}

bool request_equals(const struct request *a, const struct request *b)
{
    return a->target.kind == b->target.kind && strcmp(a->target.device, b->target.device) == 0 &&
           wish_equals(a->mode, b->mode) && mode_equals(&a->modeline, &b->modeline) &&
           a->pixel_aspect == b->pixel_aspect && a->rgb_range == b->rgb_range &&
           a->keep_mode == b->keep_mode && a->quarter_turns == b->quarter_turns &&
           strcmp(a->marquee, b->marquee) == 0;
}
