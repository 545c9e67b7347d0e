// Frame timing, drawn over the picture.
#pragma once

#include "cabinet/cabinet.h"

#define OVERLAY_FRAMES 60

// Start from zeroes.
struct overlay {
    struct frame_sample {
        nanos work, interval;
        bool missed;
    } frames[OVERLAY_FRAMES];
    int next;
};

void overlay_note(struct overlay *overlay, struct frame_sample sample);

void overlay_describe(const struct overlay *overlay, const struct machine_report *report,
                      float damaged_share, struct scene *scene);
