// Prints what the first card shows, without disturbing it: a line for each lit CRTC and for each
// plane in use. With "spoil", it first leaves the card as a desktop might, with dim colours and a
// cursor, and waits to be killed.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

enum { MOST_GAMMA_STEPS = 4096, CURSOR_SIDE = 64 };

static uint16_t ramp[MOST_GAMMA_STEPS];

static void spoil(int card, const drmModeCrtc *crtc)
{
    for (int i = 0; i < crtc->gamma_size; i++) {
        ramp[i] = (uint16_t)(i * (UINT16_MAX / 2) / crtc->gamma_size);
    }
    drmModeCrtcSetGamma(card, crtc->crtc_id, crtc->gamma_size, ramp, ramp, ramp);
    struct drm_mode_create_dumb cursor = {CURSOR_SIDE, CURSOR_SIDE, 32};
    drmIoctl(card, DRM_IOCTL_MODE_CREATE_DUMB, &cursor);
    drmModeSetCursor(card, crtc->crtc_id, cursor.handle, CURSOR_SIDE, CURSOR_SIDE);
}

static void print_colour_tables(int card, uint32_t crtc_id)
{
    drmModeObjectProperties *all = drmModeObjectGetProperties(card, crtc_id, DRM_MODE_OBJECT_CRTC);
    for (uint32_t i = 0; i < all->count_props; i++) {
        drmModePropertyRes *property = drmModeGetProperty(card, all->props[i]);
        if (property->flags & DRM_MODE_PROP_BLOB && all->prop_values[i] != 0) {
            printf("table %s\n", property->name);
        }
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(all);
}

static void print_planes(int card)
{
    drmSetClientCap(card, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    drmModePlaneRes *planes = drmModeGetPlaneResources(card);
    for (uint32_t i = 0; i < planes->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(card, planes->planes[i]);
        if (plane->fb_id) {
            puts("plane");
        }
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
}

int main(int count, char **arguments)
{
    int card = open("/dev/dri/card0", O_RDWR);
    drmModeRes *resources = drmModeGetResources(card);
    if (!resources) {
        perror(arguments[0]);
        return EXIT_FAILURE;
    }
    for (int i = 0; i < resources->count_crtcs; i++) {
        drmModeCrtc *crtc = drmModeGetCrtc(card, resources->crtcs[i]);
        if (crtc->mode_valid) {
            if (count > 1) {
                spoil(card, crtc);
            }
            printf("crtc %dx%d\n", crtc->mode.hdisplay, crtc->mode.vdisplay);
            print_colour_tables(card, crtc->crtc_id);
        }
        drmModeFreeCrtc(crtc);
    }
    drmModeFreeResources(resources);
    print_planes(card);
    if (count > 1) {
        drmDropMaster(card);
        puts("spoiled");
        fflush(stdout);
        pause();
    }
    return EXIT_SUCCESS;
}
