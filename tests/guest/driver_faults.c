// Preloaded, this makes a driver in QEMU behave as real ones do, and says what it was asked.
// DRIVER_FAULT lists any of:
//
//   old            no 32-bit buffers, no page flip and no DirtyFB
//   lost-flips     flips send no event, and there is no DirtyFB
//   no-count       every flip has sequence 0, and a time that is up to 0.3 ms late
//   long-blanking  each flip's time lies 8 ms after its event
//   slow-probe     probing a monitor prints "probing", and takes 0.3 s and then as long as
//                  /tmp/slow-probe exists
//   trace          prints "mode set: WxH" or "mode set: off", and at the end "bytes sent: N"
#include <drm.h>
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

int ioctl(int fd, unsigned long request, ...);

static int card_fd = -1;
static long long bytes_sent;

static bool has_fault(const char *name)
{
    const char *faults = getenv("DRIVER_FAULT");
    return faults && strstr(faults, name);
}

// Counts as the most wasteful drivers send: the box around all the clips of one call.
static void count_upload(const struct drm_mode_fb_dirty_cmd *dirty)
{
    const struct drm_clip_rect *clips;
    memcpy(&clips, &dirty->clips_ptr, sizeof dirty->clips_ptr);
    struct drm_clip_rect all = clips[0];
    for (unsigned i = 1; i < dirty->num_clips; i++) {
        all.x1 = clips[i].x1 < all.x1 ? clips[i].x1 : all.x1;
        all.y1 = clips[i].y1 < all.y1 ? clips[i].y1 : all.y1;
        all.x2 = clips[i].x2 > all.x2 ? clips[i].x2 : all.x2;
        all.y2 = clips[i].y2 > all.y2 ? clips[i].y2 : all.y2;
    }
    bytes_sent += 4LL * (all.x2 - all.x1) * (all.y2 - all.y1);
}

__attribute__((destructor)) static void print_bytes_sent(void)
{
    if (has_fault("trace")) {
        fprintf(stderr, "bytes sent: %lld\n", bytes_sent);
    }
}

static void trace_mode(const struct drm_mode_crtc *crtc)
{
    if (crtc->mode_valid) {
        fprintf(stderr, "mode set: %dx%d\n", crtc->mode.hdisplay, crtc->mode.vdisplay);
    } else {
        fputs("mode set: off\n", stderr);
    }
}

static void probe_slowly(void)
{
    fputs("probing\n", stderr);
    usleep(300000);
    while (access("/tmp/slow-probe", F_OK) == 0) {
        usleep(50000);
    }
}

// The errno value with which the driver refuses a call, or 0.
static int refusal(unsigned long request, const void *argument)
{
    if (request == DRM_IOCTL_MODE_DIRTYFB) {
        return has_fault("old") || has_fault("lost-flips") ? ENOSYS : 0;
    }
    bool is_deep =
        request == DRM_IOCTL_MODE_ADDFB && ((const struct drm_mode_fb_cmd *)argument)->bpp > 16;
    return (request == DRM_IOCTL_MODE_PAGE_FLIP || is_deep) && has_fault("old") ? EINVAL : 0;
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);

    int cause = refusal(request, argument);
    if (cause != 0) {
        errno = cause;
        return -1;
    }
    if (request == DRM_IOCTL_MODE_PAGE_FLIP) {
        card_fd = fd;
        if (has_fault("lost-flips")) {
            ((struct drm_mode_crtc_page_flip *)argument)->flags = 0;
        }
    } else if (request == DRM_IOCTL_MODE_DIRTYFB) {
        count_upload(argument);
    } else if (request == DRM_IOCTL_MODE_SETCRTC && has_fault("trace")) {
        trace_mode(argument);
    } else if (request == DRM_IOCTL_MODE_GETCONNECTOR && has_fault("slow-probe") &&
               ((struct drm_mode_get_connector *)argument)->count_modes == 0) {
        probe_slowly();
    }
    return (int)syscall(SYS_ioctl, fd, request, argument);
}

static void delay_time(struct drm_event_vblank *event, unsigned microseconds)
{
    event->tv_usec += microseconds;
    event->tv_sec += event->tv_usec / 1000000;
    event->tv_usec %= 1000000;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's names are reserved.
ssize_t read(int fd, void *buffer, size_t size)
{
    ssize_t got = syscall(SYS_read, fd, buffer, size);
    struct drm_event_vblank *event = buffer;
    if (fd == card_fd && got == sizeof *event && has_fault("no-count")) {
        delay_time(event, event->sequence * 97 % 300);
        event->sequence = 0;
    } else if (fd == card_fd && got == sizeof *event && has_fault("long-blanking")) {
        delay_time(event, 8000);
    }
    return got;
}
