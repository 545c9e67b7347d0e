// Shakes pads. Uploading an effect waits for the driver, and for a user-space driver it can wait
// for seconds. So a thread does it, on descriptors of its own.
#pragma once

struct motors;

// NULL on failure.
struct motors *rumble_create(void);
void rumble_destroy(struct motors *motors);

// Returns at once. A request that cannot be met is dropped.
void rumble_play(struct motors *motors, int player, const char *path, int percent,
                 int milliseconds);
// The node has gone, and its path may soon be another's.
void rumble_forget(struct motors *motors, const char *path);
