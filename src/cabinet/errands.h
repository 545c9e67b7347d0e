// Work that the service menu asks of the machine outside the sandbox: a backup, a restore, or
// setting the clock. The requests are those of platform/helper.h. Neither call waits.
#pragma once

enum errand_state { ERRAND_WORKING, ERRAND_DONE, ERRAND_FAILED };

struct errands {
    void (*start)(struct errands *errands, const char *request);
    // How the latest errand stands. Once it is over, `message` says what happened, in English.
    enum errand_state (*poll)(struct errands *errands, const char **message);
};
