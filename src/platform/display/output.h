// One lit screen, for as long as its mode lasts. Each kind starts its own struct with this one.
#pragma once

#include "choice.h"

// A frame on its way to the screen.
struct frame {
    uint64_t tag; // Its flip carries the same.
    const struct box *changes;
    int change_count;
};

// The news that a frame is on the screen.
struct flip {
    uint64_t tag;
    nanos time;
    uint32_t sequence;
};

struct output {
    struct display_mode mode;

    struct surface (*buffer)(struct output *output);
    // Returns 0 or an errno value. Fills in `flip` if the frame is shown at once; otherwise the
    // card reports it later.
    int (*present)(struct output *output, struct frame frame, struct flip *flip);
    // NULL if destroying the output is enough to make the screen dark.
    void (*blank)(struct output *output);
    void (*destroy)(struct output *output);
};

// The age of two buffers that are drawn in turn.
static inline int alternating_age(int64_t frames_presented)
{
    return frames_presented >= 2 ? 2 : 0;
}

#define HEADLESS_START_TIME (1000 * SECOND)

struct kms_card;

// These return NULL on failure.
struct output *kms_output_create(struct kms_card *card, const struct choice *choice,
                                 enum rgb_range range, struct error *error);
struct output *fbdev_create(const char *path, struct error *error);
struct output *headless_create(struct mode_wish mode);
