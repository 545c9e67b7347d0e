// A screen: KMS, a firmware framebuffer, or plain memory. It comes and goes by itself, and says so.
#pragma once

#include "base/box.h"
#include "base/hardware.h"
#include "base/nanos.h"
#include "base/surface.h"

#include <flipcade/error.h>
#include <stdio.h>

// The strings are copied, and are spelled as in the settings.
struct display_options {
    const char *target; // The value of --display.
    const char *connector, *mode, *modeline, *pixel_aspect, *marquee;
    enum rgb_range { RGB_RANGE_AUTO, RGB_RANGE_FULL, RGB_RANGE_LIMITED } rgb_range;
    bool wait; // No display is an ordinary state, not an error.
    // The settings are in doubt, and a wrong mode can damage a tube. `mode` and `modeline` are
    // ignored, and only the mode that is already on the screen is used. A dark screen stays dark.
    bool keep_mode;
};

struct display_mode {
    char name[64]; // Such as "vkms Virtual-1".
    int width, height;
    nanos period;   // From the mode's clock and totals.
    nanos blanking; // As the mode states it. On a scaled mode the true one can be far shorter.
    enum rotation orientation;
    float pixel_aspect;        // Width over height.
    bool has_flips;            // False if frames are known to follow no vblank.
    bool interlaced;           // `period` is then a field's.
    struct video_modes others; // That it would be safe to try.
};

struct display_event {
    enum display_event_kind {
        DISPLAY_READY,   // A mode was set, perhaps the same again. Buffers are new or stale.
        DISPLAY_FLIPPED, // The buffer last presented is on the screen, at the time that the kernel
                         // gives.
        DISPLAY_LOST,    // Do not draw until the next DISPLAY_READY. The cause has been logged.
        DISPLAY_FAILED,  // Beyond recovery, or lost for seconds without `wait`. Logged too.
    } kind;
    nanos time;
    uint32_t sequence;
};

struct display;

// Whether `target` is well formed, and if so whether it is the headless kind, which opens no
// device: its flips are ready at once, timed by a virtual clock that advances a period each.
bool display_check_target(const char *target, bool *headless, struct error *error);

// Whether a setting's text is well formed. Empty text and "auto" are.
bool display_check_mode(const char *text, struct error *error);
bool display_check_modeline(const char *text, struct error *error);
bool display_check_pixel_aspect(const char *text, struct error *error);

// NULL on failure. With a display at hand, the first event is DISPLAY_READY.
struct display *display_create(const struct display_options *options, struct error *error);
// Gives the screen back as it was found.
void display_destroy(struct display *display);
// Sets the mode afresh if the options differ from those before.
void display_configure(struct display *display, const struct display_options *options);

// One descriptor for the display's life (-1 if headless). Call display_next_event() until it
// returns false whenever this is readable, and after every other call here.
int display_fd(const struct display *display);
bool display_next_event(struct display *display, struct display_event *event);

// These three are for the time between DISPLAY_READY and DISPLAY_LOST. Draw into the buffer and
// present it; the next one may be had after DISPLAY_FLIPPED or DISPLAY_READY.
const struct display_mode *display_mode(const struct display *display);
struct surface display_buffer(struct display *display);
// `changes` cover all that differs from the frame before. Some displays are sent nothing else.
void display_present(struct display *display, const struct box *changes, int count);

// The marquee is a second screen, with one buffer that is always in view. Its mode is NULL while it
// is not lit, and the other two calls are only for when it is.
const struct display_mode *display_marquee_mode(const struct display *display);
struct surface display_marquee_buffer(struct display *display);
void display_marquee_present(struct display *display, const struct box *changes, int count);
// Setting a mode stalls all of a card's outputs. While the display is busy, a marquee that comes or
// goes has to wait.
void display_set_busy(struct display *display, bool is_busy);

// The machine cannot keep up. If the mode is a fast one that nobody asked for, a slower one is set.
void display_step_down(struct display *display);

// Switches the monitor's signal off, which brings DISPLAY_LOST, or on again.
void display_set_power(struct display *display, bool on);

// Lets go of the screen for another terminal, and takes it again. Taking it also sets the mode
// again after a suspend.
void display_release(struct display *display);
void display_acquire(struct display *display);

// Prints what there is, what would be chosen and why. False if nothing would be.
bool display_explain(const struct display_options *options, FILE *out);
