// Decides what day it is, from a wall clock that may be missing, stopped or wrong.
#pragma once

#include <flipcade/cabinet/takings.h>

// The last day of 2099.
#define LAST_DAY 47481

struct calendar {
    bool has_started;
    int64_t time;       // What the clock showed at the last tick.
    bool started_wrong; // It began earlier than it had been before, and has not been set since.
    bool is_confirmed;  // The operator has just set it, so it is right even if it went back.
};

// Takes the local wall clock, in seconds since 1970, and sets `takings->today`. A day begins at
// `first_hour`. Returns whether any reading has lost its date.
bool calendar_advance(struct calendar *calendar, struct takings *takings, int64_t time,
                      int first_hour);
