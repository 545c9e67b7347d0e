// Talking to systemd, and using what its unit grants. Outside a service most of these do nothing.
#pragma once

#include <flipcade/base/nanos.h>
#include <flipcade/base/wall_clock.h>

#include <stdbool.h>

// Whether stderr is the journal.
bool service_logs_to_journal(void);

void service_ready(void);
void service_reloading(void); // Until the next service_ready().
void service_stopping(void);
void service_status(const char *status);

// Call on every turn of the loop: it sends only as often as the watchdog needs.
void service_feed_watchdog(nanos now);

// With real-time priority, keeps the code that has run in memory, so that no frame waits for the
// disk to bring it back. Call it before starting any thread, whose stack would count to the limit.
void service_lock_code(void);
// Gives real-time priority up for good. On a machine so slow that frames take all of its time, the
// sound and the disk would otherwise get none.
void service_give_up_priority(void);

// Brings a clock up to date. The first call, with a zeroed one, may wait for the hardware clock.
void wall_clock_read(struct wall_clock *clock);

// Asks for a clean power-off, in or outside a service. Call it last, with everything saved, and
// exit with the status that it returns. Outside the service the process becomes systemctl, and
// this returns only after logging a failure.
int service_power_off(void);
