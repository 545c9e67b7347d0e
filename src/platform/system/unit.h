// Talking to systemd, and using what its unit grants. Outside a service most of these do nothing.
#pragma once

#include "base/nanos.h"

#include <stdbool.h>

// Whether stderr is the journal.
bool unit_logs_to_journal(void);

void unit_ready(void);
void unit_reloading(void); // Until the next unit_ready().
void unit_stopping(void);
void unit_status(const char *status);

// Call on every turn of the loop: it sends only as often as the watchdog needs.
void unit_feed_watchdog(nanos now);

// With real-time priority, keeps the code that has run in memory, so that no frame waits for the
// disk to bring it back. Call it before starting any thread, whose stack would count to the limit.
void unit_lock_code(void);
// Gives real-time priority up for good. On a machine so slow that frames take all of its time, the
// sound and the disk would otherwise get none.
void unit_give_up_priority(void);

// Asks for a clean power-off, in or outside a service. Call it last, with everything saved, and
// exit with the status that it returns. Outside the service the process becomes systemctl, and
// this returns only after logging a failure.
int unit_power_off(void);
