// What the devices tell the cabinet of themselves.
#pragma once

#include "control.h"

#include <stdint.h>

#define MAX_VIDEO_MODES 48

// Those that the service menu offers: the largest first, and of one size the fastest.
struct video_modes {
    struct video_mode {
        uint16_t width, height, hertz;
    } of[MAX_VIDEO_MODES];
    int count;
};

// The controllers that say how often they are polled, the slowest first.
struct polling {
    struct polled_controller {
        char name[CONTROLLER_NAME_SIZE];
        nanos interval;
    } of[MAX_PLAYERS];
    int count;
};

// What the sound output has learnt of a device, which the ledger keeps for the next start.
struct sound_need {
    int64_t device;   // A hash of its name.
    int64_t queue_ms; // 0 if it has never run dry.
};
