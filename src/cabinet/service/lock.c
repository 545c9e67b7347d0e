// The PIN in effect, and the count of wrong tries.
#include "lock.h"

#include "base/seconds.h"
#include "base/warnings.h"
#include "gfx/scene/scene.h"

#include <flipcade/maths.h>
#include <string.h>

#define FREE_TRIES 2
#define MOST_COUNTED_TRIES 1000
// Longer would let a passer-by keep the owner out. At this rate all PINs take over three months.
#define LONGEST_WAIT_MINUTES 15

static struct lock_record *record_of(const struct lock *lock)
{
    return &lock->archive->records.lock;
}

// One minute after the third wrong try, and twice as long after each further one.
static int wait_after(int64_t wrong_tries)
{
    int doublings = min_int((int)(wrong_tries % (MOST_COUNTED_TRIES + 1)) - FREE_TRIES - 1, 8);
    return doublings < 0 ? 0 : (int)MINUTES(min_int(1 << doublings, LONGEST_WAIT_MINUTES));
}

void lock_init(struct lock *lock, struct archive *archive, const struct settings *settings)
{
    *lock = (struct lock){archive, settings};
}

void lock_tick(struct lock *lock)
{
    struct lock_record *record = record_of(lock);
    if (record->must_wait && lock->wait == 0) {
        lock->wait = wait_after(record->wrong_tries) + 1;
    }
    if (lock->wait > 0 && --lock->wait == 0) {
        record->must_wait = false;
        archive_changed(lock->archive, PART_LOCK);
    }
    warnings_set("lock", lock_doubt(lock));
}

// A line of the file that cannot be read does not take away a PIN that the menu has set.
bool lock_is_overridden(const struct lock *lock)
{
    const char *setting = lock->settings->cabinet_pin;
    return strcmp(setting, "menu") != 0 &&
           !(strcmp(setting, UNKNOWN_PIN) == 0 && record_of(lock)->pin[0] != '\0');
}

static const char *pin_in_effect(const struct lock *lock)
{
    return lock_is_overridden(lock) ? lock->settings->cabinet_pin : record_of(lock)->pin;
}

bool lock_is_set(const struct lock *lock)
{
    return pin_in_effect(lock)[0] != '\0' && strcmp(pin_in_effect(lock), "off") != 0;
}

bool lock_pin_is_lost(const struct lock *lock)
{
    return strcmp(pin_in_effect(lock), UNKNOWN_PIN) == 0;
}

static void set_wrong_tries(struct lock *lock, int64_t tries)
{
    struct lock_record *record = record_of(lock);
    record->wrong_tries = tries < MOST_COUNTED_TRIES ? tries : MOST_COUNTED_TRIES;
    lock->wait = wait_after(record->wrong_tries);
    record->must_wait = lock->wait > 0;
    archive_changed(lock->archive, PART_LOCK);
}

void lock_set_pin(struct lock *lock, const char *pin)
{
    record_of(lock)->pin[0] = '\0';
    if (pin[0] != '\0') {
        pin_hash(span_of(pin), lock->archive->records.cabinet, record_of(lock)->pin);
    }
    set_wrong_tries(lock, 0);
}

void lock_count_try(struct lock *lock)
{
    set_wrong_tries(lock, record_of(lock)->wrong_tries + 1);
}

bool lock_judge_try(struct lock *lock, const char *pin)
{
    bool right = pin_matches(pin, pin_in_effect(lock));
    if (right) {
        set_wrong_tries(lock, 0);
    }
    return right;
}

const char *lock_doubt(const struct lock *lock)
{
    if (settings_are_in_doubt(lock->settings)) {
        return TRANSLATABLE(
            "The settings file is empty or not understood, so the cabinet cannot tell "
            "if it is paid or locked. Mend flipcade.ini, save it as UTF-8, and start again.");
    }
    if (lock_pin_is_lost(lock)) {
        return TRANSLATABLE(
            "The stored PIN cannot be read. To open the service menu, write pin = off "
            "under [cabinet] in flipcade.ini, and start again. Then set a new PIN.");
    }
    return record_of(lock)->prices_are_lost
               ? TRANSLATABLE(
                     "The stored prices cannot be read, so free play is off. Set them again "
                     "in the service menu, or restore a backup.")
               : NULL;
}

void lock_note_visit(struct lock *lock)
{
    if (record_of(lock)->prices_are_lost) {
        record_of(lock)->prices_are_lost = false;
        archive_changed(lock->archive, PART_LOCK);
        warnings_add(
            STORED_FILES,
            "the menu's settings were lost, and free play was turned off; check the prices");
    }
}
