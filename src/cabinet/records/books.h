// The books: credits, and the counts of coins, plays and hours.
#pragma once

#include "document.h"

#include <flipcade/cabinet/records.h>

// Counters stop here, at the last whole number that every JSON reader holds exactly.
#define COUNTER_LIMIT ((INT64_C(1) << 53) - 1)

extern const struct document_type books_document;

// These add to the lifetime and to the period.
void books_add(struct books *books, enum counter counter, int amount);
void books_count(struct books *books, enum counter counter);

// For merging: what was found, and what has been counted here since the base.
int64_t merged_count(int64_t own, int64_t base, int64_t found);
