// The PIN, the count of wrong tries, and the document that holds them.
#include "lock.h"

#include "../seconds.h"

#include <flipcade/base/maths.h>
#include <string.h>

#define FREE_TRIES 2
#define MOST_COUNTED_TRIES 1000
// Longer would let a passer-by keep the owner out. At this rate all PINs take over three months.
#define LONGEST_WAIT_MINUTES 15

// One minute after the third wrong try, and twice as long after each further one.
static int wait_after(int wrong_tries)
{
    int doublings = min_int(wrong_tries - FREE_TRIES - 1, 8);
    return doublings < 0 ? 0 : (int)MINUTES(min_int(1 << doublings, LONGEST_WAIT_MINUTES));
}

// The body is one line: the PIN or "none", the wrong tries, and 1 if their wait is not over.
static bool parse_lock(void *value, struct span body)
{
    struct lock *lock = value;
    struct span line = span_take(&body, '\n');
    struct span pin = span_take(&line, ' ');
    long long tries, waiting;
    if ((!span_is(pin, "none") && !is_pin(pin)) ||
        !take_number(&line, 0, MOST_COUNTED_TRIES, &tries) || !take_number(&line, 0, 1, &waiting)) {
        return false;
    }
    snprintf(lock->pin, sizeof lock->pin, "%.*s", is_pin(pin) ? pin.length : 0, pin.start);
    lock->wrong_tries = (int)tries;
    lock->wait = waiting ? wait_after(lock->wrong_tries) : 0;
    return true;
}

static void print_lock(const void *value, struct draft *draft)
{
    const struct lock *lock = value;
    draft_add(draft, "%s %d %d\n", lock->pin[0] ? lock->pin : "none", lock->wrong_tries,
              lock->wait > 0);
}

const struct document_type lock_document = {"lock", parse_lock, print_lock};

void lock_init(struct lock *lock, struct archive *archive, const struct settings *settings)
{
    *lock = (struct lock){.archive = archive, .settings = settings};
    lock->document = archive_add(archive, &lock_document, lock);
}

void lock_tick(struct lock *lock)
{
    if (lock->wait > 0 && --lock->wait == 0) {
        archive_changed(lock->archive, lock->document);
    }
}

bool lock_is_overridden(const struct lock *lock)
{
    return strcmp(lock->settings->cabinet_pin, "menu") != 0;
}

static const char *pin_in_effect(const struct lock *lock)
{
    return lock_is_overridden(lock) ? lock->settings->cabinet_pin : lock->pin;
}

bool lock_is_set(const struct lock *lock)
{
    return is_pin(span_of(pin_in_effect(lock)));
}

static void set_wrong_tries(struct lock *lock, int tries)
{
    lock->wrong_tries = min_int(tries, MOST_COUNTED_TRIES);
    lock->wait = wait_after(lock->wrong_tries);
    archive_changed(lock->archive, lock->document);
}

void lock_set_pin(struct lock *lock, const char *pin)
{
    snprintf(lock->pin, sizeof lock->pin, "%s", pin);
    set_wrong_tries(lock, 0);
}

void lock_count_try(struct lock *lock)
{
    set_wrong_tries(lock, lock->wrong_tries + 1);
}

bool lock_judge_try(struct lock *lock, const char *pin)
{
    bool right = strcmp(pin, pin_in_effect(lock)) == 0;
    if (right) {
        set_wrong_tries(lock, 0);
    }
    return right;
}
