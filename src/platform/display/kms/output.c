// One connector of a card, lit through the legacy SetCrtc and PageFlip calls that every driver has.
//
// Most cards scan a buffer out where it lies, and flip between two. Others (SPI panels, USB
// adapters, simpledrm, virtual cards) must copy each frame to the screen. Those get one buffer, and
// are told which parts of it to copy.
#include "base/memory.h"
#include "buffer.h"
#include "platform/display/modes/mode.h"
#include "prepare.h"
#include "uploads.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>

struct kms_output {
    struct output output;
    struct kms_card *card;
    uint32_t connector_id, crtc_id;
    drmModeModeInfo timings;
    struct kms_buffer buffers[2];
    int front;      // The buffer last given to the kernel.
    int64_t frames; // Since the mode was set.
    bool uploads;   // Only the front buffer is used.
};

static bool set_crtc(struct kms_output *kms)
{
    return drmModeSetCrtc(kms->card->fd, kms->crtc_id, kms->buffers[kms->front].framebuffer_id, 0,
                          0, &kms->connector_id, 1, &kms->timings) == 0;
}

static struct surface kms_buffer_to_draw(struct output *output)
{
    struct kms_output *kms = (struct kms_output *)output;
    struct surface surface = kms->buffers[kms->uploads ? kms->front : !kms->front].surface;
    surface.age = kms->uploads ? kms->frames > 0 : alternating_age(kms->frames);
    return surface;
}

// Returns 0 or an errno value, which is ENOSYS if the driver has no need to be told.
static int upload_box(const struct kms_output *kms, struct box box)
{
    drmModeClip clip = {box.left, box.top, box.right, box.bottom};
    return -drmModeDirtyFB(kms->card->fd, kms->buffers[kms->front].framebuffer_id, &clip, 1);
}

static int upload(const struct kms_output *kms, struct frame frame)
{
    struct box boxes[MAX_UPLOADS];
    int count = plan_uploads(frame.changes, frame.change_count, boxes);
    int cause = 0;
    for (int i = 0; i < count && cause == 0; i++) {
        cause = upload_box(kms, boxes[i]);
    }
    return cause == ENOSYS ? 0 : cause;
}

// Shows the front buffer, even if it is already shown: qxl on Linux 6.12 can stay black after the
// first mode that it is ever given. Returns 0 or an errno value.
static int use_one_buffer(struct kms_output *kms)
{
    int cause = set_crtc(kms) ? 0 : errno;
    kms->uploads = true;
    kms_buffer_finish(&kms->buffers[!kms->front], kms->card->fd);
    return cause;
}

static int flip_buffers(struct kms_output *kms, uint64_t tag)
{
    struct drm_mode_crtc_page_flip flip = {.crtc_id = kms->crtc_id,
                                           .fb_id = kms->buffers[!kms->front].framebuffer_id,
                                           .flags = DRM_MODE_PAGE_FLIP_EVENT,
                                           .user_data = tag};
    int cause = drmIoctl(kms->card->fd, DRM_IOCTL_MODE_PAGE_FLIP, &flip) == 0 ? 0 : errno;
    // The older drivers of some server chips and USB adapters have no page flip at all.
    bool cannot_flip = cause == EINVAL && kms->frames == 0;
    if (cause != 0 && !cannot_flip) {
        return cause;
    }
    kms->front = !kms->front;
    return cannot_flip ? use_one_buffer(kms) : 0;
}

static int kms_present(struct output *output, struct frame frame, struct flip *flip)
{
    struct kms_output *kms = (struct kms_output *)output;
    int cause = kms->uploads ? 0 : flip_buffers(kms, frame.tag);
    if (cause == 0 && kms->uploads) {
        cause = upload(kms, frame);
        *flip = (struct flip){.tag = frame.tag, .time = monotonic_now()};
    }
    kms->frames++;
    return cause;
}

static void free_buffers(struct kms_output *kms)
{
    kms_buffer_finish(&kms->buffers[0], kms->card->fd);
    kms_buffer_finish(&kms->buffers[1], kms->card->fd);
}

static void kms_destroy(struct output *output)
{
    struct kms_output *kms = (struct kms_output *)output;
    kms_card_switch_off(kms->card, kms->crtc_id);
    free_buffers(kms);
    free(kms);
}

// Returns 0 or an errno value.
static int try_mode(struct kms_output *kms, const drmModeModeInfo *mode, enum pixel_format format)
{
    kms->timings = *mode;
    int fd = kms->card->fd;
    if (kms_buffer_init(&kms->buffers[0], fd, mode->hdisplay, mode->vdisplay, format) &&
        kms_buffer_init(&kms->buffers[1], fd, mode->hdisplay, mode->vdisplay, format) &&
        set_crtc(kms)) {
        return 0;
    }
    int cause = errno;
    free_buffers(kms);
    return cause;
}

static bool set_mode(struct kms_output *kms, const struct choice *choice, struct error *error)
{
    int cause = 0;
    for (int i = 0; i < choice->mode_count; i++) {
        cause = try_mode(kms, &choice->modes[i], PIXEL_XRGB8888);
        if (cause == 0 || try_mode(kms, &choice->modes[i], PIXEL_RGB565) == 0) {
            return true;
        }
    }
    const drmModeModeInfo *mode = &choice->modes[0];
    return fail(error, "%s refuses %dx%d on %s: %s; %s", choice->card->driver, mode->hdisplay,
                mode->vdisplay, choice->connector->name, strerror(cause),
                advice_for_refused_mode(choice->card, choice->connector, mode));
}

// A driver that copies has no vblank and accepts DirtyFB. Accepting it is not enough: drivers for
// laptop panels do too, and would make each call wait for a vblank.
static bool driver_uploads(const struct kms_output *kms)
{
    return drmCrtcGetSequence(kms->card->fd, kms->crtc_id, NULL, NULL) != 0 &&
           upload_box(kms, (struct box){0, 0, 1, 1}) == 0;
}

static struct display_mode describe(const struct kms_output *kms, const struct choice *choice)
{
    const drmModeModeInfo *timings = &kms->timings;
    struct monitor monitor = connector_monitor(choice->connector);
    struct display_mode mode = {
        .width = timings->hdisplay,
        .height = timings->vdisplay,
        .period = mode_period(timings),
        .blanking = mode_blanking(timings),
        .orientation = choice->connector->orientation,
        .pixel_aspect =
            connector_is_built_in(choice->connector) ? 1 : monitor_pixel_aspect(&monitor, timings),
        .has_flips = !kms->uploads,
        .interlaced = timings->flags & DRM_MODE_FLAG_INTERLACE,
    };
    // Whoever gave the timings, or has a 15 kHz mode, may have a tube that another mode would harm.
    if (choice->was_ranked && !mode_is_15_kilohertz(timings)) {
        mode.others = monitor_playable_modes(&monitor);
    }
    snprintf(mode.name, sizeof mode.name, "%s %s", choice->card->driver, choice->connector->name);
    return mode;
}

struct output *kms_output_create(struct kms_card *card, const struct choice *choice,
                                 enum rgb_range range, struct error *error)
{
    uint32_t crtc_id = kms_card_find_crtc(card, choice->connector->id, !choice->is_marquee);
    if (!crtc_id) {
        fail(error, "nothing on %s can drive %s; choose another connector", card->path,
             choice->connector->name);
        return NULL;
    }
    struct kms_output *kms = allocate(sizeof *kms);
    *kms = (struct kms_output){
        .output = {.buffer = kms_buffer_to_draw, .present = kms_present, .destroy = kms_destroy},
        .card = card,
        .connector_id = choice->connector->id,
        .crtc_id = crtc_id,
    };
    kms_prepare(card, crtc_id, choice, range);
    if (!set_mode(kms, choice, error)) {
        free(kms);
        return NULL;
    }
    if (choice->is_marquee || driver_uploads(kms)) {
        use_one_buffer(kms);
    }
    kms->output.mode = describe(kms, choice);
    return &kms->output;
}
