// Asks flipcade-helper for the few things that the service's sandbox forbids. Nothing here waits.
//
// The requests are "backup PLACE", "check PLACE [N]", "restore PLACE [N]" and
// "clock YYYY-MM-DD HH:MM", in local time. A place is "stick", or "card" for the disk image's FAT
// partition, or "way-back". N picks one of several backups there, going round from 1.
// A restore that passes its check is answered at once; the helper then restarts the cabinet.
#pragma once

#include <stdbool.h>

enum helper_state { HELPER_IDLE, HELPER_WORKING, HELPER_DONE, HELPER_FAILED };

// All zeros is a helper that has been asked nothing.
struct helper {
    enum helper_state state;
    char message[480]; // Once done or failed: what happened, in English.
    int socket;
};

// False outside the service, where there is no helper.
bool helper_available(void);

// Does nothing while an earlier request is still being worked on.
void helper_ask(struct helper *helper, const char *request);

// Looks for the answer. DONE and FAILED last until the next request. systemd ends a helper that
// takes too long, so WORKING does not last for ever.
enum helper_state helper_poll(struct helper *helper);
