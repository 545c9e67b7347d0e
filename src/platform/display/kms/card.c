// Takes a card from the console or an earlier program, and gives it back.
#include "card.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

struct kms_card *kms_card_open(const struct card *surveyed, struct error *error)
{
    uint64_t monotonic = 0;
    drmGetCap(surveyed->fd, DRM_CAP_TIMESTAMP_MONOTONIC, &monotonic);
    if (!monotonic) {
        fail(error, "%s times its flips by the wall clock; use Linux 4.15 or later",
             surveyed->path);
        return NULL;
    }
    int fd = fcntl(surveyed->fd, F_DUPFD_CLOEXEC, 0);
    if (fd < 0) {
        fail_to_open(error, surveyed->path, errno);
        return NULL;
    }
    drmSetClientCap(fd, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);

    struct kms_card *card = allocate(sizeof *card);
    card->fd = fd;
    memcpy(card->path, surveyed->path, sizeof card->path);
    for (int i = 0; i < surveyed->connector_count; i++) {
        const struct connector *connector = &surveyed->connectors[i];
        drmModeCrtc *crtc = drmModeGetCrtc(fd, connector->crtc_id);
        if (crtc) {
            card->found[card->found_count++] = (struct found_output){connector->id, crtc};
        }
    }
    return card;
}

void kms_card_close(struct kms_card *card)
{
    for (int i = 0; i < card->borrowed_count; i++) {
        kms_property_undo(card->borrowed[i]);
    }
    for (int i = 0; i < card->found_count; i++) {
        drmModeCrtc *crtc = card->found[i].crtc;
        if (crtc->mode_valid && crtc->buffer_id) {
            drmModeSetCrtc(card->fd, crtc->crtc_id, crtc->buffer_id, crtc->x, crtc->y,
                           &card->found[i].connector_id, 1, &crtc->mode);
        }
        drmModeFreeCrtc(crtc);
    }
    close(card->fd);
    free(card);
}

uint32_t kms_card_find_crtc(const struct kms_card *card, uint32_t connector_id, bool may_take)
{
    int fd = card->fd;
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
        int merit = encoder && encoder->crtc_id == crtc->crtc_id ? 3
                    : !crtc->mode_valid                          ? 2
                                                                 : may_take;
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

void kms_card_switch_off(const struct kms_card *card, uint32_t crtc_id)
{
    drmModeSetCrtc(card->fd, crtc_id, 0, 0, 0, NULL, 0, NULL);
}

void kms_card_borrow(struct kms_card *card, struct kms_change change)
{
    for (int i = 0; i < card->borrowed_count; i++) {
        if (card->borrowed[i].object.id == change.object.id &&
            card->borrowed[i].property_id == change.property_id) {
            return;
        }
    }
    if (card->borrowed_count < MAX_BORROWED_PROPERTIES) {
        card->borrowed[card->borrowed_count++] = change;
    }
}

bool kms_card_read_flip(const struct kms_card *card, struct flip *flip)
{
    // The kernel hands over whole events only, and flips are the only kind that we ask for.
    struct drm_event_vblank event;
    if (read(card->fd, &event, sizeof event) != sizeof event) {
        return false;
    }
    *flip = (struct flip){event.user_data, event.tv_sec * SECOND + event.tv_usec * MICROSECOND,
                          event.sequence};
    return true;
}
