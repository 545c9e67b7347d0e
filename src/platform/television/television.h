// Talks to a television over HDMI-CEC, on a thread of its own, since a message takes tens of
// milliseconds. The keys of its remote control then arrive as an ordinary input device.
#pragma once

#include <stdbool.h>

struct television;

// NULL if no thread can be started.
struct television *television_create(void);
// Accepts NULL.
void television_destroy(struct television *television);

// The television is woken, and put on our input, each time that the screen comes on. Costs nothing
// if nothing changed.
void television_follow(struct television *television, bool uses_cec, bool screen_is_on);
