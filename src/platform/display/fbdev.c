// A firmware framebuffer: one buffer, always on the screen, in whatever mode the firmware left.
#include "base/memory.h"
#include "modes/mode.h"
#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/fb.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

struct fbdev {
    struct output output;
    int fd;
    uint8_t *mapping;
    size_t mapping_size;
    struct surface surface;
};

static struct surface fbdev_buffer(struct output *output)
{
    return ((struct fbdev *)output)->surface;
}

static int fbdev_present(struct output *output, struct frame frame, struct flip *flip)
{
    struct fbdev *fbdev = (struct fbdev *)output;
    // The mapping outlives the device, so only asking shows that a KMS driver has evicted it.
    if (ioctl(fbdev->fd, FBIOGET_VSCREENINFO, &(struct fb_var_screeninfo){0}) != 0) {
        return errno;
    }
    fbdev->surface.age = 1;
    *flip = (struct flip){.tag = frame.tag, .time = monotonic_now()};
    return 0;
}

// Most firmware framebuffers cannot switch the monitor off, and can only show black.
static void fbdev_blank(struct output *output)
{
    struct fbdev *fbdev = (struct fbdev *)output;
    memset(fbdev->surface.pixels, 0, (size_t)fbdev->surface.pitch * fbdev->surface.height);
    ioctl(fbdev->fd, FBIOBLANK, FB_BLANK_POWERDOWN);
}

static void fbdev_destroy(struct output *output)
{
    struct fbdev *fbdev = (struct fbdev *)output;
    if (fbdev->mapping) {
        munmap(fbdev->mapping, fbdev->mapping_size);
    }
    close(fbdev->fd);
    free(fbdev);
}

static bool find_format(const struct fb_var_screeninfo *layout, enum pixel_format *format)
{
    static const struct {
        uint32_t bits, red_offset;
    } formats[] = {
        [PIXEL_XRGB8888] = {32, 16},
        [PIXEL_RGB565] = {16, 11},
        [PIXEL_RGB888] = {24, 16},
        [PIXEL_XBGR8888] = {32, 0},
    };
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (layout->bits_per_pixel == formats[i].bits &&
            layout->red.offset == formats[i].red_offset) {
            *format = (enum pixel_format)i;
            return true;
        }
    }
    return false;
}

static bool map_pixels(struct fbdev *fbdev, const char *path, struct error *error)
{
    struct fb_fix_screeninfo memory = {0};
    struct fb_var_screeninfo layout = {0};
    if (ioctl(fbdev->fd, FBIOGET_FSCREENINFO, &memory) != 0 ||
        ioctl(fbdev->fd, FBIOGET_VSCREENINFO, &layout) != 0) {
        return fail(error, "%s is not a framebuffer: %s", path, strerror(errno));
    }
    enum pixel_format format;
    if (memory.type != FB_TYPE_PACKED_PIXELS || !find_format(&layout, &format)) {
        return fail(error,
                    "%s has %u-bit pixels of a kind that is not supported; boot in a mode of 16, "
                    "24 or 32 bits",
                    path, layout.bits_per_pixel);
    }

    // The mapping starts on a page, and the console may have scrolled by panning.
    size_t start = memory.smem_start % sysconf(_SC_PAGESIZE) +
                   (size_t)layout.yoffset * memory.line_length +
                   (size_t)layout.xoffset * pixel_size(format);
    fbdev->mapping_size = start + (size_t)layout.yres * memory.line_length;
    void *mapping =
        mmap(NULL, fbdev->mapping_size, PROT_READ | PROT_WRITE, MAP_SHARED, fbdev->fd, 0);
    if (mapping == MAP_FAILED) {
        return fail(error, "cannot map %s: %s", path, strerror(errno));
    }
    fbdev->mapping = mapping;
    fbdev->surface = (struct surface){fbdev->mapping + start, (int)layout.xres, (int)layout.yres,
                                      (int)memory.line_length, format};

    // Firmware framebuffers make their timings up.
    struct display_mode *mode = &fbdev->output.mode;
    *mode = (struct display_mode){.width = (int)layout.xres,
                                  .height = (int)layout.yres,
                                  .period = SECOND / USUAL_HERTZ,
                                  .pixel_aspect = 1};
    snprintf(mode->name, sizeof mode->name, "fbdev %s", path);
    return true;
}

struct output *fbdev_create(const char *path, struct error *error)
{
    int fd = open(path, O_RDWR | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    if (fd < 0) {
        fail_to_open(error, path, errno);
        return NULL;
    }
    struct fbdev *fbdev = allocate(sizeof *fbdev);
    fbdev->fd = fd;
    fbdev->output = (struct output){.blank = fbdev_blank,
                                    .buffer = fbdev_buffer,
                                    .present = fbdev_present,
                                    .destroy = fbdev_destroy};
    if (!map_pixels(fbdev, path, error)) {
        fbdev_destroy(&fbdev->output);
        return NULL;
    }
    ioctl(fd, FBIOBLANK, FB_BLANK_UNBLANK);
    return &fbdev->output;
}
