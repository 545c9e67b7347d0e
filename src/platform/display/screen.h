// One lit screen, for as long as it lasts. Each kind starts its own struct with this one.
#pragma once

#include "choice.h"

struct flip {
    uint64_t tag;
    nanos time;
    uint32_t sequence;
};

struct screen {
    struct display_mode mode;
    int fd;                     // Readable when a flip has completed; -1 if they complete at once.
    struct flip immediate_flip; // Left by `present` if it completed at once; else its tag is 0.

    struct surface (*buffer)(struct screen *screen);
    // Returns 0 or an errno value.
    int (*present)(struct screen *screen, uint64_t tag);
    void (*destroy)(struct screen *screen);

    // Only for a screen with a descriptor.
    bool (*read_flip)(struct screen *screen, struct flip *flip);
    // Switches the output off and on, which a link that was lost needs and a plain modeset omits.
    bool (*restart)(struct screen *screen);
};

// The age of two buffers that are drawn in turn.
static inline int alternating_age(int64_t frames_presented)
{
    return frames_presented >= 2 ? 2 : 0;
}

#define HEADLESS_START_TIME (1000 * SECOND)

// These return NULL on failure.
struct screen *kms_create(const struct choice *choice, enum rgb_range range, struct error *error);
struct screen *fbdev_create(const char *path, struct error *error);
struct screen *headless_create(struct mode_wish mode);
