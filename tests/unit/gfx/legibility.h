// Finds the text in a scene that a player could not read.
#pragma once

#include <flipcade/gfx/scene.h>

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

// Text that a later panel or veil covers is not judged, nor is the shadow of a text, nor the
// contrast of foreground text that is fading. The result lasts until the next call.
const struct text_faults *legibility_check(const struct scene *scene);

// Logs each fault after `where`, and returns their number.
int legibility_report(const struct scene *scene, const char *where);

// Installs our translations, for language_offer() to choose from. Exits if one is refused.
void legibility_load_languages(void);

// Frees what the checks keep between calls, and the translations.
void legibility_finish(void);
