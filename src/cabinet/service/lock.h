// The PIN that guards the service menu, and the wait after wrong tries.
//
// Both are a stored document, so pulling the plug does not help a guesser. The setting cabinet.pin
// overrides the stored PIN, which is the way back in for an owner who can edit the settings file.
#pragma once

#include "../records/archive.h"

struct lock {
    char pin[PIN_LENGTH + 1]; // As set in the menu; empty for none.
    int wrong_tries;          // In a row.
    int wait;                 // Ticks until the next try. A restart begins the wait again.

    struct archive *archive;
    int document;
    const struct settings *settings;
};

extern const struct document_type lock_document;

void lock_init(struct lock *lock, struct archive *archive, const struct settings *settings);
void lock_tick(struct lock *lock);

bool lock_is_set(const struct lock *lock);
bool lock_is_overridden(const struct lock *lock);
// An empty `pin` takes the lock away.
void lock_set_pin(struct lock *lock, const char *pin);

// A try is first counted as wrong, and judged only after the count has had time to reach the disk.
// Otherwise a guesser could see the answer, and pull the plug before the try was saved.
void lock_count_try(struct lock *lock);
bool lock_judge_try(struct lock *lock, const char *pin);
