// Looks KMS properties up by name, and reads and sets them.
#include "property.h"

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

bool kms_property_offers(struct kms_object object, const char *name, const char *choice)
{
    uint64_t value;
    drmModePropertyRes *property = find_property(object, name, &value);
    bool offers = find_choice(property, choice, &value);
    drmModeFreeProperty(property);
    return offers;
}

bool kms_property_is(struct kms_object object, const char *name, const char *choice)
{
    uint64_t value = 0, wanted;
    drmModePropertyRes *property = find_property(object, name, &value);
    bool matches = find_choice(property, choice, &wanted) && value == wanted;
    drmModeFreeProperty(property);
    return matches;
}

bool kms_property_differs(struct kms_object object, const char *name, const char *choice,
                          struct kms_change *change)
{
    *change = (struct kms_change){object};
    drmModePropertyRes *property = find_property(object, name, &change->old_value);
    bool is_offered = property && (!choice || find_choice(property, choice, &change->new_value));
    change->property_id = is_offered ? property->prop_id : 0;
    drmModeFreeProperty(property);
    return is_offered && change->new_value != change->old_value;
}

static void set_value(struct kms_change change, uint64_t value)
{
    struct kms_object object = change.object;
    drmModeObjectSetProperty(object.fd, object.id, object.type, change.property_id, value);
}

void kms_property_apply(struct kms_change change)
{
    set_value(change, change.new_value);
}

void kms_property_undo(struct kms_change change)
{
    set_value(change, change.old_value);
}
