// What the operator asks of the display, parsed.
#pragma once

#include "display.h"
#include "modes/mode_text.h"

#define DEVICE_NAME_SIZE 128

struct target {
    enum target_kind { TARGET_AUTO, TARGET_KMS, TARGET_FBDEV, TARGET_HEADLESS } kind;
    char device[DEVICE_NAME_SIZE]; // A connector or a path; empty for any.
    struct mode_wish headless_mode;
};

struct request {
    struct target target;
    char marquee[DEVICE_NAME_SIZE]; // A connector; empty for none.
    bool keep_mode;
    struct mode_wish mode;
    int quarter_turns; // As display.mode gives them, in the kernel's syntax.
    bool has_modeline;
    drmModeModeInfo modeline;
    float pixel_aspect; // 0 for automatic.
    enum rgb_range rgb_range;
    struct error complaint; // About a setting that could not be read; empty if all could.
};

// Fails only for a wrong target: a wrong setting is a complaint.
bool request_parse(struct request *request, const struct display_options *options,
                   struct error *error);
bool request_equals(const struct request *a, const struct request *b);
