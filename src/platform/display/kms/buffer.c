// Creates a dumb buffer, makes a framebuffer of it and maps it.
#include "buffer.h"

#include <flipcade/maths.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

// Cards of the VGA family round the pitch down to this many pixels, and so shear 1366x768.
#define WIDTH_MULTIPLE 8

bool kms_buffer_init(struct kms_buffer *buffer, int fd, int width, int height,
                     enum pixel_format format)
{
    *buffer = (struct kms_buffer){0};
    uint8_t bits = (uint8_t)(8 * pixel_size(format));
    int padded_width = round_up(width, WIDTH_MULTIPLE);
    struct drm_mode_create_dumb dumb = {.width = padded_width, .height = height, .bpp = bits};
    if (drmIoctl(fd, DRM_IOCTL_MODE_CREATE_DUMB, &dumb) != 0) {
        return false;
    }
    buffer->handle = dumb.handle;
    buffer->size = dumb.size;

    uint8_t depth = format == PIXEL_RGB565 ? 16 : 24;
    struct drm_mode_map_dumb map = {.handle = dumb.handle};
    if (drmModeAddFB(fd, width, height, depth, bits, dumb.pitch, dumb.handle,
                     &buffer->framebuffer_id) != 0 ||
        drmIoctl(fd, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0) {
        return false;
    }
    void *pixels = mmap(NULL, dumb.size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)map.offset);
    if (pixels == MAP_FAILED) {
        return false;
    }
    // Video memory can still hold another program's picture.
    memset(pixels, 0, dumb.size);
    buffer->surface = (struct surface){pixels, width, height, (int)dumb.pitch, format};
    return true;
}

void kms_buffer_finish(struct kms_buffer *buffer, int fd)
{
    if (buffer->surface.pixels) {
        munmap(buffer->surface.pixels, buffer->size);
    }
    if (buffer->framebuffer_id) {
        drmModeRmFB(fd, buffer->framebuffer_id);
    }
    if (buffer->handle) {
        drmIoctl(fd, DRM_IOCTL_MODE_DESTROY_DUMB, &(struct drm_mode_destroy_dumb){buffer->handle});
    }
    *buffer = (struct kms_buffer){0};
}
