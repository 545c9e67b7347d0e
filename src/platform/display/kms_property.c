#include "kms_property.h"

#include <string.h>
#include <xf86drmMode.h>

// The caller frees the result, which is NULL if there is no such property.
static drmModePropertyRes *find_property(struct kms_object object, const char *name,
                                         uint64_t *value)
{
    drmModeObjectProperties *all = drmModeObjectGetProperties(object.fd, object.id, object.type);
    drmModePropertyRes *found = NULL;
    for (uint32_t i = 0; all && i < all->count_props && !found; i++) {
        drmModePropertyRes *property = drmModeGetProperty(object.fd, all->props[i]);
        if (property && strcmp(property->name, name) == 0) {
            found = property;
            *value = all->prop_values[i];
        } else {
            drmModeFreeProperty(property);
        }
    }
    drmModeFreeObjectProperties(all);
    return found;
}

static bool find_choice(const drmModePropertyRes *property, const char *choice, uint64_t *value)
{
    for (int i = 0; property && i < property->count_enums; i++) {
        if (strcmp(property->enums[i].name, choice) == 0) {
            uint64_t number = property->enums[i].value;
            *value = property->flags & DRM_MODE_PROP_BITMASK ? UINT64_C(1) << number : number;
            return true;
        }
    }
    return false;
}

uint64_t kms_property_value(struct kms_object object, const char *name)
{
    uint64_t value = 0;
    drmModeFreeProperty(find_property(object, name, &value));
    return value;
}

bool kms_property_is(struct kms_object object, const char *name, const char *choice)
{
    uint64_t value = 0, wanted;
    drmModePropertyRes *property = find_property(object, name, &value);
    bool matches = find_choice(property, choice, &wanted) && value == wanted;
    drmModeFreeProperty(property);
    return matches;
}

struct kms_change kms_property_choose(struct kms_object object, const char *name,
                                      const char *choice)
{
    struct kms_change change = {0};
    uint64_t wanted;
    drmModePropertyRes *property = find_property(object, name, &change.old_value);
    if (find_choice(property, choice, &wanted) && wanted != change.old_value) {
        change.property_id = property->prop_id;
        drmModeObjectSetProperty(object.fd, object.id, object.type, property->prop_id, wanted);
    }
    drmModeFreeProperty(property);
    return change;
}

void kms_property_undo(struct kms_object object, struct kms_change change)
{
    if (change.property_id) {
        drmModeObjectSetProperty(object.fd, object.id, object.type, change.property_id,
                                 change.old_value);
    }
}
