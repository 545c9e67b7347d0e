// Judges a button by its presses so far.
#include "echo.h"

// After this many, one press alone is a glitch of the pad.
#define PROOF 3

bool is_echo(struct echo_record *record, bool with_direction, bool is_face_button)
{
    if (!with_direction) {
        record->is_own |= record->with_direction < PROOF;
        return false;
    }
    record->with_direction += record->with_direction < PROOF;
    return !record->is_own && record->with_direction > is_face_button;
}
