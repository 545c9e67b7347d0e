// A card stays as its last master left it: night colours, HDR, a cursor, a second screen. This
// file lists what must change, and then changes it.
//
// On a lit output, a driver may answer each changed property by setting the old mode again. So if
// anything must change, the output is switched off first, and the only mode that is set is ours.
#include "prepare.h"

#include "base/memory.h"
#include "base/warnings.h"
#include "platform/display/modes/mode.h"

#include <stdlib.h>

#define MAX_CHANGES 64

struct plan {
    struct kms_card *card;
    struct kms_change changes[MAX_CHANGES];
    int count;
};

// A NULL choice stands for the value 0. Returns whether the property must change.
static bool plan_change(struct plan *plan, struct kms_object object, const char *name,
                        const char *choice)
{
    bool differs = plan->count < MAX_CHANGES &&
                   kms_property_differs(object, name, choice, &plan->changes[plan->count]);
    plan->count += differs;
    return differs;
}

// For a change that the console would not undo by itself.
static void plan_loan(struct plan *plan, struct kms_object object, const char *name,
                      const char *choice)
{
    if (plan_change(plan, object, name, choice)) {
        kms_card_borrow(plan->card, plan->changes[plan->count - 1]);
    }
}

// A composite output takes its standard from a property, and ignores a mode that disagrees.
static void plan_television_standard(struct plan *plan, struct kms_object connector,
                                     const drmModeModeInfo *mode)
{
    const char *const *fitting = mode_television_standards(mode);
    for (int i = 0; fitting[i]; i++) {
        if (kms_property_is(connector, "TV mode", fitting[i])) {
            return;
        }
    }
    plan_loan(plan, connector, "TV mode", fitting[0]);
}

static void plan_connector(struct plan *plan, const struct choice *choice, enum rgb_range range)
{
    static const char *const ranges[] = {
        [RGB_RANGE_AUTO] = "Automatic",
        [RGB_RANGE_FULL] = "Full",
        [RGB_RANGE_LIMITED] = "Limited 16:235",
    };
    struct kms_object connector = {plan->card->fd, choice->connector->id,
                                   DRM_MODE_OBJECT_CONNECTOR};
    // Asks a television for its game mode, which skips slow picture processing.
    plan_loan(plan, connector, "content type", "Game");
    plan_loan(plan, connector, "Broadcast RGB", ranges[range]);
    bool is_ignored =
        range != RGB_RANGE_AUTO && !kms_property_offers(connector, "Broadcast RGB", ranges[range]);
    if (!choice->is_marquee) {
        warnings_set("RGB range", is_ignored
                                      ? "display.rgb_range has no effect on this output; change "
                                        "the television's black level instead"
                                      : NULL);
    }
    plan_television_standard(plan, connector, &choice->modes[0]);
    plan_change(plan, connector, "Colorspace", "Default");
    plan_change(plan, connector, "HDR_OUTPUT_METADATA", NULL);
}

static void plan_crtc(struct plan *plan, struct kms_object crtc)
{
    static const char *const unwanted[] = {"DEGAMMA_LUT", "CTM", "GAMMA_LUT", "VRR_ENABLED"};
    for (int i = 0; i < COUNT_OF(unwanted); i++) {
        plan_change(plan, crtc, unwanted[i], NULL);
    }
}

// Switches off overlays and cursors. The console may also have turned a primary plane.
static void clear_planes(struct plan *plan)
{
    int fd = plan->card->fd;
    drmModePlaneRes *planes = drmModeGetPlaneResources(fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        struct kms_object object = {fd, planes->planes[i], DRM_MODE_OBJECT_PLANE};
        drmModePlane *plane = drmModeGetPlane(fd, object.id);
        if (kms_property_is(object, "type", "Primary")) {
            plan_change(plan, object, "rotation", "rotate-0");
        } else if (plane && plane->fb_id) {
            drmModeSetPlane(fd, object.id, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        }
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
}

static void switch_off_other_crtcs(const struct kms_card *card, uint32_t ours)
{
    drmModeRes *resources = drmModeGetResources(card->fd);
    for (int i = 0; resources && i < resources->count_crtcs; i++) {
        drmModeCrtc *crtc = drmModeGetCrtc(card->fd, resources->crtcs[i]);
        if (crtc && crtc->mode_valid && crtc->crtc_id != ours) {
            kms_card_switch_off(card, crtc->crtc_id);
        }
        drmModeFreeCrtc(crtc);
    }
    drmModeFreeResources(resources);
}

// For older drivers, whose gamma table is not a property.
static void straighten_gamma_table(struct kms_object object)
{
    drmModeCrtc *crtc = drmModeGetCrtc(object.fd, object.id);
    int size = crtc ? crtc->gamma_size : 0;
    drmModeFreeCrtc(crtc);
    if (size < 2 || kms_property_value(object, "GAMMA_LUT_SIZE") != 0) {
        return;
    }
    uint16_t *ramp = allocate(size * sizeof *ramp);
    for (int i = 0; i < size; i++) {
        ramp[i] = (uint16_t)((int64_t)i * UINT16_MAX / (size - 1));
    }
    drmModeCrtcSetGamma(object.fd, object.id, size, ramp, ramp, ramp);
    free(ramp);
}

void kms_prepare(struct kms_card *card, uint32_t crtc_id, const struct choice *choice,
                 enum rgb_range range)
{
    struct kms_object crtc = {card->fd, crtc_id, DRM_MODE_OBJECT_CRTC};
    struct plan plan = {card};
    if (!choice->is_marquee) {
        switch_off_other_crtcs(card, crtc_id);
    }
    clear_planes(&plan);
    drmModeSetCursor(card->fd, crtc_id, 0, 0, 0); // On older drivers it is not a plane.
    plan_connector(&plan, choice, range);
    plan_crtc(&plan, crtc);

    if (plan.count > 0) {
        kms_card_switch_off(card, crtc_id);
    }
    for (int i = 0; i < plan.count; i++) {
        kms_property_apply(plan.changes[i]);
    }
    straighten_gamma_table(crtc);
}
