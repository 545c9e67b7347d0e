// A graphics card of which we are the master, and the state in which we found it.
//
// The card stays open while its outputs come and go. Closing it would let the console set its own
// mode again, and that mode can damage a 15 kHz tube.
#pragma once

#include "platform/display/output.h"
#include "property.h"

#define MAX_BORROWED_PROPERTIES 32

struct kms_card {
    int fd; // Readable when a flip has completed.
    char path[DEVICE_NAME_SIZE];

    // What kms_card_close() puts back.
    struct found_output {
        uint32_t connector_id;
        drmModeCrtc *crtc;
    } found[MAX_CONNECTORS];
    int found_count;
    struct kms_change borrowed[MAX_BORROWED_PROPERTIES];
    int borrowed_count;
};

// NULL on failure.
struct kms_card *kms_card_open(const struct card *surveyed, struct error *error);
// Gives the card back as it was found. Destroy its outputs first.
void kms_card_close(struct kms_card *card);

// The CRTC that drives the connector now, or else an idle one that can, or else any that can.
// 0 if there is none. Without `may_take`, one that drives another connector is left to it.
uint32_t kms_card_find_crtc(const struct kms_card *card, uint32_t connector_id, bool may_take);
void kms_card_switch_off(const struct kms_card *card, uint32_t crtc_id);
// Notes the property's old value, to be put back at the end. It does not make the change.
void kms_card_borrow(struct kms_card *card, struct kms_change change);

bool kms_card_read_flip(const struct kms_card *card, struct flip *flip);
