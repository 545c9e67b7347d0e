// The books: credits, and the counts of coins, plays and hours.
#pragma once

#include "document.h"

#include <flipcade/cabinet/records.h>
#include <flipcade/cabinet/settings.h>

// Counters stop here, at the last whole number that every JSON reader holds exactly.
#define COUNTER_LIMIT ((INT64_C(1) << 53) - 1)

extern const struct document_type books_document;

// Adds one, to the lifetime and to the period.
void books_count(struct books *books, enum counter counter);

// A coin is always counted. It buys nothing in free play, or past the cap.
void books_take_coin(struct books *books, const struct settings *settings, int slot);
void books_give_service_credit(struct books *books, const struct settings *settings);

// A game costs one credit for each player.
bool books_can_pay(const struct books *books, const struct settings *settings, int players);
void books_pay(struct books *books, const struct settings *settings, int players);
