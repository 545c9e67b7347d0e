// Finds the text in a scene that a player could not read.
#pragma once

#include "gfx/scene/scene.h"

#define MAX_TEXT_FAULTS 64

struct text_faults {
    struct text_fault {
        enum text_fault_kind {
            TEXT_CUT,
            TEXT_TOO_SMALL,
            TEXT_NOT_IN_FONT,
            // These three may be passing, as when a score floats over an explosion.
            TEXT_OFF_SCREEN,
            TEXT_OVERLAPS,
            TEXT_TOO_FAINT, // Under WCAG's 4.5:1, or 3:1 for large text.
        } kind;
        struct point at;
        char description[200];
    } list[MAX_TEXT_FAULTS];
    int count;
};

// The checks draw with a renderer of their own.
bool text_faults_start(const char *art_folder, const char *font_path, struct error *error);
void text_faults_finish(void);

// Text that a later panel or veil covers is not judged, nor is the shadow of a text, nor the
// contrast of foreground text that is fading. The result lasts until the next call.
const struct text_faults *text_faults_find(const struct scene *scene);

// A fault that may be passing counts only if it was in the same place at the look before.
bool text_fault_is_lasting(const struct text_fault *fault, const struct text_faults *before);
