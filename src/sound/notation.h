// The single words of a sound file.
#pragma once

#include "bank.h"

extern const struct timbre plain_timbre;

// Empty at the end of the line or at a comment.
struct span take_word(struct span *rest);

// Words such as "decay=120".
bool read_timbre_setting(struct span word, struct timbre *timbre, struct error *error);
bool read_sound_setting(struct span word, struct sound *sound, struct error *error);

// A word such as "C#4", "C4>G5*3", ".*4" or "-".
struct mark {
    enum { MARK_NOTE, MARK_REST, MARK_HOLD } kind;
    float from, to;
    int steps;
};

bool read_mark(struct span word, struct mark *mark, struct error *error);
