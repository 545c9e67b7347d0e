// KMS properties by name. Every one of them is optional, and their ids change between boots.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct kms_object {
    int fd;
    uint32_t id, type;
};

struct kms_change {
    struct kms_object object;
    uint32_t property_id;
    uint64_t old_value, new_value;
};

// 0 if the object has no such property.
uint64_t kms_property_value(struct kms_object object, const char *name);
bool kms_property_is(struct kms_object object, const char *name, const char *choice);
bool kms_property_offers(struct kms_object object, const char *name, const char *choice);

// True if the property offers `choice` and is set otherwise; `change` then says how to set it.
// A NULL choice stands for the value 0.
bool kms_property_differs(struct kms_object object, const char *name, const char *choice,
                          struct kms_change *change);
void kms_property_apply(struct kms_change change);
void kms_property_undo(struct kms_change change);
