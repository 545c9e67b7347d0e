// Writes to /dev/cpu_dma_latency. Only root may, so the service writes to flipcade-awake.socket,
// which passes the same numbers on.
#include "wakefulness.h"

#include <fcntl.h>
#include <stdint.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

// The longest wake-up, in microseconds. The first leaves the light states, which keep a chip cool.
enum { BRISK = 100, ANY = 2000000000 };

static int request = -1;
static bool is_awake;

void wakefulness_open(void)
{
    static const struct sockaddr_un address = {AF_UNIX, "/run/flipcade-awake.socket"};
    request = open("/dev/cpu_dma_latency", O_WRONLY | O_CLOEXEC);
    if (request < 0) {
        request = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
        if (connect(request, (const struct sockaddr *)&address, sizeof address) < 0) {
            close(request);
            request = -1;
        }
    }
}

void wakefulness_set(bool awake)
{
    int32_t microseconds = awake ? BRISK : ANY;
    if (request >= 0 && awake != is_awake &&
        write(request, &microseconds, sizeof microseconds) > 0) {
        is_awake = awake;
    }
}
