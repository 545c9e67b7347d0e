// The PIN that guards the service menu, and the wait after wrong tries.
//
// Both are in the ledger, so pulling the plug does not help a guesser. The setting cabinet.pin
// overrides the stored PIN, which is the way back in for an owner who can edit the settings file.
#pragma once

#include "records/archive.h"

struct lock {
    struct archive *archive;
    const struct settings *settings;
    int wait; // Ticks until the next try. A restart begins the wait again.
};

void lock_init(struct lock *lock, struct archive *archive, const struct settings *settings);
void lock_tick(struct lock *lock);

bool lock_is_set(const struct lock *lock);
bool lock_is_overridden(const struct lock *lock);
// There may be a PIN, but it cannot be read, so none is right.
bool lock_pin_is_lost(const struct lock *lock);
// An empty `pin` takes the lock away.
void lock_set_pin(struct lock *lock, const char *pin);

// A try is first counted as wrong, and judged only after the count has had time to reach the disk.
// Otherwise a guesser could see the answer, and pull the plug before the try was saved.
void lock_count_try(struct lock *lock);
bool lock_judge_try(struct lock *lock, const char *pin);

// If the cabinet cannot tell whether it is paid or locked: a message with the way back. Else NULL.
const char *lock_doubt(const struct lock *lock);
// The operator has come to the menu, and so has read that.
void lock_note_visit(struct lock *lock);
