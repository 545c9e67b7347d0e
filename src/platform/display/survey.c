// Finds cards and framebuffers through udev, and asks each card about its connectors.
#include "survey.h"

#include "base/crc.h"
#include "base/memory.h"
#include "kms/property.h"

#include <errno.h>
#include <fcntl.h>
#include <flipcade/text.h>
#include <libudev.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

static enum rotation read_orientation(struct kms_object connector)
{
    // The property names the panel's edge that is uppermost, where the picture's top must go.
    static const char *const uppermost[] = {
        [ROTATION_90] = "Right Side Up",
        [ROTATION_180] = "Upside Down",
        [ROTATION_270] = "Left Side Up",
    };
    for (enum rotation rotation = ROTATION_90; rotation <= ROTATION_270; rotation++) {
        if (kms_property_is(connector, "panel orientation", uppermost[rotation])) {
            return rotation;
        }
    }
    return ROTATION_0;
}

static void read_edid(struct kms_object object, struct connector *connector)
{
    uint32_t id = (uint32_t)kms_property_value(object, "EDID");
    drmModePropertyBlobRes *edid = id ? drmModeGetPropertyBlob(object.fd, id) : NULL;
    if (edid) {
        connector->monitor = hash_bytes(HASH_START, edid->data, edid->length);
        connector->glass = glass_of_edid(edid->data, edid->length);
    }
    drmModeFreePropertyBlob(edid);
}

static void read_current_mode(int fd, uint32_t encoder_id, struct connector *connector)
{
    drmModeEncoder *encoder = drmModeGetEncoder(fd, encoder_id);
    drmModeCrtc *crtc = encoder ? drmModeGetCrtc(fd, encoder->crtc_id) : NULL;
    if (crtc && crtc->mode_valid) {
        connector->crtc_id = crtc->crtc_id;
        connector->current_mode = crtc->mode;
    }
    drmModeFreeCrtc(crtc);
    drmModeFreeEncoder(encoder);
}

static bool is_to_be_probed(const struct card *card, uint32_t id, const struct probe *probe)
{
    // Probing can make the picture flicker, so another program's card is left in peace.
    return card->state == CARD_READY && (!probe->card[0] || strcmp(probe->card, card->path) == 0) &&
           (probe->connector_id == 0 || probe->connector_id == id);
}

static void add_connector(struct card *card, uint32_t id, const struct probe *probe)
{
    drmModeConnector *found = is_to_be_probed(card, id, probe)
                                  ? drmModeGetConnector(card->fd, id)
                                  : drmModeGetConnectorCurrent(card->fd, id);
    if (!found) {
        return;
    }
    struct kms_object object = {card->fd, id, DRM_MODE_OBJECT_CONNECTOR};
    struct connector *connector = &card->connectors[card->connector_count++];
    *connector = (struct connector){
        .id = id,
        .type = found->connector_type,
        .connection = found->connection,
        .link_is_bad = kms_property_is(object, "link-status", "Bad"),
        .is_headset = kms_property_value(object, "non-desktop") != 0,
        .orientation = read_orientation(object),
        .modes = allocate((found->count_modes + 1) * sizeof *found->modes),
        .mode_count = found->count_modes,
    };
    read_edid(object, connector);
    read_current_mode(card->fd, found->encoder_id, connector);
    for (int i = 0; i < found->count_modes; i++) {
        connector->modes[i] = found->modes[i];
    }
    const char *type = drmModeGetConnectorTypeName(found->connector_type);
    snprintf(connector->name, sizeof connector->name, "%s-%u", type ? type : "Unknown",
             found->connector_type_id);
    drmModeFreeConnector(found);
}

static void examine_card(struct card *card, const struct probe *probe)
{
    drmVersion *version = drmGetVersion(card->fd);
    text_copy_printable(card->driver, sizeof card->driver, version ? version->name : "unknown");
    drmFreeVersion(version);

    uint64_t has_dumb_buffers = 0;
    drmGetCap(card->fd, DRM_CAP_DUMB_BUFFER, &has_dumb_buffers);
    drmModeRes *resources = drmModeGetResources(card->fd);
    if (!has_dumb_buffers || !resources || resources->count_crtcs == 0 ||
        resources->count_connectors == 0) {
        card->state = CARD_RENDER_ONLY;
    } else {
        card->state = drmIsMaster(card->fd) ? CARD_READY : CARD_OWNED;
        card->max_width = (int)resources->max_width;
        for (int i = 0; i < min_int(resources->count_connectors, MAX_CONNECTORS); i++) {
            add_connector(card, resources->connectors[i], probe);
        }
    }
    drmModeFreeResources(resources);
}

static void add_card(struct survey *survey, const char *path, const struct survey_scope *scope)
{
    if (survey->card_count == MAX_CARDS) {
        return;
    }
    struct card *card = &survey->cards[survey->card_count++];
    text_copy_printable(card->path, sizeof card->path, path);
    // Opening a card that has no master is what makes us master; it takes no privilege.
    const struct held_card *held = NULL;
    for (int i = 0; i < COUNT_OF(scope->held); i++) {
        held =
            scope->held[i].path && strcmp(path, scope->held[i].path) == 0 ? &scope->held[i] : held;
    }
    card->fd =
        held ? fcntl(held->fd, F_DUPFD_CLOEXEC, 0) : open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    if (card->fd < 0) {
        card->state = CARD_UNOPENED;
        card->open_error = errno;
    } else {
        examine_card(card, &scope->probe);
    }
}

static void add_framebuffer(struct survey *survey, const char *path, const char *driver)
{
    if (survey->framebuffer_count == MAX_FRAMEBUFFERS || !driver) {
        return;
    }
    struct framebuffer *framebuffer = &survey->framebuffers[survey->framebuffer_count++];
    text_copy_printable(framebuffer->path, sizeof framebuffer->path, path);
    text_copy_printable(framebuffer->driver, sizeof framebuffer->driver, driver);
}

struct survey *survey_create(const struct survey_scope *scope)
{
    struct survey *survey = allocate(sizeof *survey);
    struct udev *udev = udev_new();
    struct udev_enumerate *search = udev_enumerate_new(udev);
    udev_enumerate_add_match_subsystem(search, "drm");
    udev_enumerate_add_match_subsystem(search, "graphics");
    udev_enumerate_add_match_sysname(search, "card[0-9]*");
    udev_enumerate_add_match_sysname(search, "fb[0-9]*");
    udev_enumerate_scan_devices(search);

    for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(search); entry;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *device =
            udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
        const char *path = device ? udev_device_get_devnode(device) : NULL;
        if (path && udev_device_get_sysname(device)[0] == 'c') {
            add_card(survey, path, scope);
        } else if (path) {
            add_framebuffer(survey, path, udev_device_get_sysattr_value(device, "name"));
        }
        udev_device_unref(device);
    }
    udev_enumerate_unref(search);
    udev_unref(udev);
    return survey;
}

void survey_close_cards(struct survey *survey, const struct card *except,
                        const struct card *and_except)
{
    for (struct card *card = survey->cards; card < survey->cards + survey->card_count; card++) {
        if (card != except && card != and_except && card->fd >= 0) {
            close(card->fd);
            card->fd = -1;
        }
    }
}

void survey_destroy(struct survey *survey)
{
    survey_close_cards(survey, NULL, NULL);
    for (struct card *card = survey->cards; card < survey->cards + survey->card_count; card++) {
        for (int i = 0; i < card->connector_count; i++) {
            free(card->connectors[i].modes);
        }
    }
    free(survey);
}
