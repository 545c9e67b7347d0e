// Work that the service menu asks of the machine outside the sandbox, such as a backup or an
// update. The requests are those of flipcade-helper. Neither call waits.
#pragma once

enum errand_state { ERRAND_WORKING, ERRAND_DONE, ERRAND_FAILED };

struct errands {
    void (*start)(struct errands *errands, const char *request);
    // How the latest errand stands. Once it is over, `message` says what happened, in English.
    // It lasts until the next errand starts.
    enum errand_state (*poll)(struct errands *errands, const char **message);
};
