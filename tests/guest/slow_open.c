// Preloaded, this makes opening an input device sleep, as a USB device's does. It prints "opening",
// and sleeps for as long as /tmp/slow-open exists.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <linux/fcntl.h>

int open64(const char *path, int flags, ...);

int open64(const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    int mode = flags & O_CREAT ? va_arg(arguments, int) : 0;
    va_end(arguments);

    if (strstr(path, "/dev/input/event") && access("/tmp/slow-open", F_OK) == 0) {
        fputs("opening\n", stderr);
        while (access("/tmp/slow-open", F_OK) == 0) {
            usleep(10000);
        }
    }
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}
