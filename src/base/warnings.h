// What is wrong with the cabinet now: the list behind the service menu's Warnings page.
//
// Like the log, there is one list for the whole program, and any thread may use it. Each warning
// has a topic, such as "settings" or "scores", so that the code that added it can take it back when
// the fault is mended. Nothing here allocates.
#pragma once

#include <flipcade/error.h>

// Warnings past these limits go to the log only.
#define MAX_WARNINGS_IN_LIST 96
#define MAX_WARNINGS_IN_TOPIC 24

// Logs a warning and adds it to the list. Does nothing if its topic has the same text already.
void warnings_add(const char *topic, const char *format, ...) PRINTF_LIKE(2);

// Makes `text` the topic's only warning, or clears the topic if it is NULL. It logs only a change,
// so it can be called again and again with the present state of a device.
void warnings_set(const char *topic, const char *text);

// In these two, a NULL topic means all topics.
void warnings_clear(const char *topic);
int warnings_count(const char *topic);

// Copies out a warning; the oldest has index 0. False if there is none at `index`.
bool warnings_get(int index, struct error *warning);
