// Asks flipcade-helper for the few things that the service's sandbox forbids. Nothing here waits.
//
// systemd/helper/flipcade-helper.in lists the requests.
#pragma once

#include <stdbool.h>

enum helper_state { HELPER_IDLE, HELPER_WORKING, HELPER_DONE, HELPER_FAILED };

// All zeros is a helper that has been asked nothing.
struct helper {
    enum helper_state state;
    const char *message; // Once done or failed: what happened, in English.
    char answer[32768];  // It can be a list of files.
    int received;
    int socket;
};

// False outside the service, where there is no helper.
bool helper_available(void);

// Does nothing while an earlier request is still being worked on.
void helper_ask(struct helper *helper, const char *request);

// Looks for the answer. DONE and FAILED last until the next request. systemd ends a helper that
// takes too long, so WORKING does not last for ever.
enum helper_state helper_poll(struct helper *helper);
