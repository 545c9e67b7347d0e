// Preloaded, this gives a real driver the faults that none in QEMU has. DRIVER_FAULT is "old", for
// no 32-bit buffers and no page flip, or "lost-flips", for flips that send no event.
#include <drm.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

int ioctl(int fd, unsigned long request, ...);

static int has_fault(const char *name)
{
    const char *fault = getenv("DRIVER_FAULT");
    return fault && strcmp(fault, name) == 0;
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);

    int is_flip = request == DRM_IOCTL_MODE_PAGE_FLIP;
    int is_deep = request == DRM_IOCTL_MODE_ADDFB && ((struct drm_mode_fb_cmd *)argument)->bpp > 16;
    if ((is_flip || is_deep) && has_fault("old")) {
        errno = EINVAL;
        return -1;
    }
    if (is_flip && has_fault("lost-flips")) {
        ((struct drm_mode_crtc_page_flip *)argument)->flags = 0;
    }
    return (int)syscall(SYS_ioctl, fd, request, argument);
}
