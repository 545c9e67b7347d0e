// Listeners wait in the socket's backlog until there is a line, so the loop need not watch for
// them.
#include "broadcast.h"

#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

// Returns its size, or 0 if there is no such folder.
static socklen_t address_of(const char *folder, struct sockaddr_un *address)
{
    struct stat found;
    *address = (struct sockaddr_un){AF_UNIX};
    return stat(folder, &found) != 0
               ? 0
               : offsetof(struct sockaddr_un, sun_path) + 1 +
                     snprintf(address->sun_path + 1, sizeof address->sun_path - 1,
                              "flipcade-events-%llx-%llx", (unsigned long long)found.st_dev,
                              (unsigned long long)found.st_ino);
}

void broadcast_open(struct broadcast *broadcast, const char *folder)
{
    struct sockaddr_un address;
    socklen_t size = address_of(folder, &address);
    int fd = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd >= 0 &&
        (bind(fd, (struct sockaddr *)&address, size) != 0 || listen(fd, SOMAXCONN) != 0)) {
        close(fd);
        fd = -1;
    }
    *broadcast = (struct broadcast){fd};
}

void broadcast_close(struct broadcast *broadcast)
{
    while (broadcast->count > 0) {
        close(broadcast->listeners[--broadcast->count]);
    }
    if (broadcast->socket > 0) {
        close(broadcast->socket);
    }
}

// Closes a listener that has gone, and returns false.
static bool offer(int listener, const char *line)
{
    bool is_there =
        send(listener, line, strlen(line), MSG_DONTWAIT | MSG_NOSIGNAL) >= 0 || errno == EAGAIN;
    if (!is_there) {
        close(listener);
    }
    return is_there;
}

void broadcast_send(struct broadcast *broadcast, const char *line)
{
    for (int i = broadcast->count - 1; i >= 0; i--) {
        if (!offer(broadcast->listeners[i], line)) {
            broadcast->listeners[i] = broadcast->listeners[--broadcast->count];
        }
    }
    for (int tries = 0;
         broadcast->socket > 0 && broadcast->count < MAX_LISTENERS && tries < 4 * MAX_LISTENERS;
         tries++) {
        int listener = accept4(broadcast->socket, NULL, NULL, SOCK_CLOEXEC);
        if (listener < 0) {
            break;
        }
        shutdown(listener, SHUT_RD);
        if (offer(listener, line)) {
            broadcast->listeners[broadcast->count++] = listener;
        }
    }
}

int broadcast_tune_in(const char *folder)
{
    struct sockaddr_un address;
    socklen_t size = address_of(folder, &address);
    int fd = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    if (fd >= 0 && connect(fd, (struct sockaddr *)&address, size) != 0) {
        close(fd);
        fd = -1;
    }
    return fd;
}
