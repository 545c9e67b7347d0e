// KMS properties by name. Every one of them is optional, and their ids change between boots.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct kms_object {
    int fd;
    uint32_t id, type;
};

// Enough to undo a change; its id is 0 if nothing was changed.
struct kms_change {
    uint32_t property_id;
    uint64_t old_value;
};

// 0 if the object has no such property.
uint64_t kms_property_value(struct kms_object object, const char *name);
bool kms_property_is(struct kms_object object, const char *name, const char *choice);

struct kms_change kms_property_choose(struct kms_object object, const char *name,
                                      const char *choice);
void kms_property_undo(struct kms_object object, struct kms_change change);
