// The best scores of this week, which begins on Monday. They have no replay files of their own: a
// row's replay id only tells which game it was.
#pragma once

#include "scores.h"

struct week {
    int first_day; // 0 until a clock could be trusted.
    struct scores scores;
};

extern const struct document_type week_document;

// Empties the tables when `today` is in another week. Returns whether anything stored has changed.
bool week_advance(struct week *week, int today);
