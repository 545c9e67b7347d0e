// One CEC adapter, on which the cabinet is a playback device.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct cec_adapter {
    char path[32];
    int fd;
    uint16_t physical_address; // Says which of the television's inputs we are on.
    bool has_logical_address;
    bool screen_is_on;
    bool must_claim_input;
    bool is_watched; // The television is on our input.
};

// False if it cannot be opened, or another program has set it up.
bool cec_open(struct cec_adapter *adapter, const char *path);
void cec_close(struct cec_adapter *adapter);
// Answers what has arrived, and wakes the television if the screen has come on. False once the
// adapter has gone.
bool cec_serve(struct cec_adapter *adapter, bool screen_is_on);
