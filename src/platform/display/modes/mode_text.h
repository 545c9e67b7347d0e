// Reads video modes as people type them, or paste them from other tools.
#pragma once

#include "mode.h"

#include <flipcade/text.h>

#define MIN_SCREEN_SIDE 16
#define MAX_SCREEN_SIDE 8192
#define MAX_HERTZ 1000

// Such as 1280x720, 1280x720@59.94, 1280x720.60.00, 720x480i or 720x576@50i.
bool parse_mode_wish(struct span text, struct mode_wish *wish);

// Points into the text.
struct video_argument {
    struct span connector;     // Empty if it names none.
    struct mode_wish mode;     // Zeroes if it only forces the connector on.
    int quarter_turns;         // Clockwise.
    struct span unused_option; // One that only the kernel can act on; or empty.
};

// A mode as above, or all that the kernel's video= takes.
bool parse_video_argument(struct span text, struct video_argument *argument);

// Takes the bare numbers and flags, a line from xorg.conf, Xorg's log, cvt, Switchres or
// `xrandr --newmode`, or a Raspberry Pi's hdmi_timings or dpi_timings.
bool parse_modeline(const char *text, drmModeModeInfo *mode, struct error *error);

bool parse_decimal(struct span text, double low, double high, double *number);
