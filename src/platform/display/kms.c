// One connector, lit through the legacy SetCrtc and PageFlip calls that every driver has.
#include "kms_buffer.h"
#include "kms_property.h"
#include "modes.h"
#include "screen.h"
#include <errno.h>
#include <fcntl.h>
#include <flipcade/base/memory.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

struct kms {
    struct screen screen;
    struct kms_object connector;
    uint32_t crtc_id;
    drmModeModeInfo timings;
    struct kms_buffer buffers[2];
    int front;      // The buffer last given to the kernel.
    int64_t frames; // Since the mode was set.
    bool has_flipped, cannot_flip;

    drmModeCrtc *found_crtc;
    struct kms_change content_type, rgb_range;
};

static bool show(struct kms *kms, int buffer)
{
    return drmModeSetCrtc(kms->screen.fd, kms->crtc_id, kms->buffers[buffer].framebuffer_id, 0, 0,
                          &kms->connector.id, 1, &kms->timings) == 0;
}

static struct surface kms_back_buffer(struct screen *screen)
{
    struct kms *kms = (struct kms *)screen;
    struct surface surface = kms->buffers[!kms->front].surface;
    surface.age = alternating_age(kms->frames);
    return surface;
}

static bool queue_flip(struct kms *kms, uint64_t tag)
{
    struct drm_mode_crtc_page_flip flip = {.crtc_id = kms->crtc_id,
                                           .fb_id = kms->buffers[!kms->front].framebuffer_id,
                                           .flags = DRM_MODE_PAGE_FLIP_EVENT,
                                           .user_data = tag};
    bool queued = drmIoctl(kms->screen.fd, DRM_IOCTL_MODE_PAGE_FLIP, &flip) == 0;
    kms->has_flipped |= queued;
    kms->cannot_flip = !kms->has_flipped && errno == EINVAL;
    return queued;
}

// For the server chips and USB adapters whose older drivers have no page flip.
static bool swap_without_flip(struct kms *kms, uint64_t tag)
{
    if (!show(kms, !kms->front)) {
        return false;
    }
    drmModeDirtyFB(kms->screen.fd, kms->buffers[!kms->front].framebuffer_id, NULL, 0);
    kms->screen.immediate_flip = (struct flip){.tag = tag, .time = monotonic_now()};
    return true;
}

static int kms_present(struct screen *screen, uint64_t tag)
{
    struct kms *kms = (struct kms *)screen;
    bool presented = !kms->cannot_flip && queue_flip(kms, tag);
    if (kms->cannot_flip) {
        presented = swap_without_flip(kms, tag);
    }
    if (!presented) {
        return errno;
    }
    kms->front = !kms->front;
    kms->frames++;
    return 0;
}

static bool kms_read_flip(struct screen *screen, struct flip *flip)
{
    // The kernel hands over whole events only, and flips are the only kind that we ask for.
    struct drm_event_vblank event;
    if (read(screen->fd, &event, sizeof event) != sizeof event) {
        return false;
    }
    *flip = (struct flip){event.user_data, event.tv_sec * SECOND + event.tv_usec * MICROSECOND,
                          event.sequence};
    return true;
}

static bool kms_restart(struct screen *screen)
{
    struct kms *kms = (struct kms *)screen;
    drmModeSetCrtc(screen->fd, kms->crtc_id, 0, 0, 0, NULL, 0, NULL);
    kms->frames = 0;
    return show(kms, kms->front);
}

static void free_buffers(struct kms *kms)
{
    kms_buffer_finish(&kms->buffers[0], kms->screen.fd);
    kms_buffer_finish(&kms->buffers[1], kms->screen.fd);
}

static void kms_destroy(struct screen *screen)
{
    struct kms *kms = (struct kms *)screen;
    kms_property_undo(kms->connector, kms->content_type);
    kms_property_undo(kms->connector, kms->rgb_range);
    // A CRTC that was off goes off again when its buffer is freed.
    drmModeCrtc *found = kms->found_crtc;
    if (found && found->mode_valid && found->buffer_id) {
        drmModeSetCrtc(screen->fd, found->crtc_id, found->buffer_id, found->x, found->y,
                       &kms->connector.id, 1, &found->mode);
    }
    drmModeFreeCrtc(found);
    free_buffers(kms);
    close(screen->fd);
    free(kms);
}

// The CRTC that drives the connector now, or else an idle one that can, or else any that can.
static uint32_t find_crtc(int fd, uint32_t connector_id)
{
    drmModeRes *resources = drmModeGetResources(fd);
    drmModeConnector *connector = drmModeGetConnectorCurrent(fd, connector_id);
    drmModeEncoder *encoder = connector ? drmModeGetEncoder(fd, connector->encoder_id) : NULL;
    uint32_t possible = connector ? drmModeConnectorGetPossibleCrtcs(fd, connector) : 0;
    uint32_t chosen = 0;
    int best = 0;
    for (int i = 0; resources && i < resources->count_crtcs; i++) {
        drmModeCrtc *crtc = possible >> i & 1 ? drmModeGetCrtc(fd, resources->crtcs[i]) : NULL;
        if (!crtc) {
            continue;
        }
        int merit = encoder && encoder->crtc_id == crtc->crtc_id ? 3 : !crtc->mode_valid ? 2 : 1;
        if (merit > best) {
            best = merit;
            chosen = crtc->crtc_id;
        }
        drmModeFreeCrtc(crtc);
    }
    drmModeFreeEncoder(encoder);
    drmModeFreeConnector(connector);
    drmModeFreeResources(resources);
    return chosen;
}

// The console turns the plane of an upside-down panel, and a legacy modeset would inherit that.
static void straighten_planes(int fd, uint32_t crtc_id)
{
    drmSetClientCap(fd, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    drmModePlaneRes *planes = drmModeGetPlaneResources(fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(fd, planes->planes[i]);
        if (plane && plane->crtc_id == crtc_id) {
            struct kms_object object = {fd, plane->plane_id, DRM_MODE_OBJECT_PLANE};
            kms_property_choose(object, "rotation", "rotate-0");
        }
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
}

static void prepare_output(struct kms *kms, enum rgb_range range)
{
    static const char *const ranges[] = {
        [RGB_RANGE_AUTO] = "Automatic",
        [RGB_RANGE_FULL] = "Full",
        [RGB_RANGE_LIMITED] = "Limited 16:235",
    };
    kms->found_crtc = drmModeGetCrtc(kms->screen.fd, kms->crtc_id);
    // Asks a television for its game mode, which skips slow picture processing.
    kms->content_type = kms_property_choose(kms->connector, "content type", "Game");
    kms->rgb_range = kms_property_choose(kms->connector, "Broadcast RGB", ranges[range]);
    straighten_planes(kms->screen.fd, kms->crtc_id);
    drmModeSetCursor(kms->screen.fd, kms->crtc_id, 0, 0, 0);
}

// Returns 0 or an errno value.
static int try_mode(struct kms *kms, const drmModeModeInfo *mode, enum pixel_format format)
{
    kms->timings = *mode;
    int fd = kms->screen.fd;
    if (kms_buffer_init(&kms->buffers[0], fd, mode->hdisplay, mode->vdisplay, format) &&
        kms_buffer_init(&kms->buffers[1], fd, mode->hdisplay, mode->vdisplay, format) &&
        show(kms, kms->front)) {
        return 0;
    }
    int cause = errno;
    free_buffers(kms);
    return cause;
}

static bool set_mode(struct kms *kms, const struct choice *choice, struct error *error)
{
    int cause = 0;
    for (int i = 0; i < choice->mode_count; i++) {
        cause = try_mode(kms, &choice->modes[i], PIXEL_XRGB8888);
        if (cause == 0 || try_mode(kms, &choice->modes[i], PIXEL_RGB565) == 0) {
            return true;
        }
    }
    return fail(error, "%s refuses %dx%d on %s: %s; change display.mode or display.modeline",
                choice->card->driver, choice->modes[0].hdisplay, choice->modes[0].vdisplay,
                choice->connector->name, strerror(cause));
}

static struct display_mode describe(const drmModeModeInfo *timings, const struct choice *choice)
{
    struct display_mode mode = {
        .width = timings->hdisplay,
        .height = timings->vdisplay,
        .period = mode_period(timings),
        .blanking = mode_blanking(timings),
        .orientation = choice->connector->orientation,
        .pixel_aspect = connector_is_built_in(choice->connector) ? 1 : mode_pixel_aspect(timings),
        .has_flips = true,
    };
    snprintf(mode.name, sizeof mode.name, "%s %s", choice->card->driver, choice->connector->name);
    return mode;
}

struct screen *kms_create(const struct choice *choice, enum rgb_range range, struct error *error)
{
    uint64_t monotonic = 0;
    drmGetCap(choice->card->fd, DRM_CAP_TIMESTAMP_MONOTONIC, &monotonic);
    if (!monotonic) {
        fail(error, "%s stamps flips by the wall clock; use Linux 4.15 or later",
             choice->card->path);
        return NULL;
    }
    uint32_t crtc_id = find_crtc(choice->card->fd, choice->connector->id);
    if (!crtc_id) {
        fail(error, "nothing on %s can drive %s; choose another display.connector",
             choice->card->path, choice->connector->name);
        return NULL;
    }

    struct kms *kms = allocate(sizeof *kms);
    kms->screen = (struct screen){.fd = fcntl(choice->card->fd, F_DUPFD_CLOEXEC, 0),
                                  .buffer = kms_back_buffer,
                                  .present = kms_present,
                                  .destroy = kms_destroy,
                                  .read_flip = kms_read_flip,
                                  .restart = kms_restart};
    kms->connector =
        (struct kms_object){kms->screen.fd, choice->connector->id, DRM_MODE_OBJECT_CONNECTOR};
    kms->crtc_id = crtc_id;
    prepare_output(kms, range);
    if (!set_mode(kms, choice, error)) {
        kms_destroy(&kms->screen);
        return NULL;
    }
    kms->screen.mode = describe(&kms->timings, choice);
    return &kms->screen;
}
