// Every card, connector and framebuffer of the machine at one moment, as plain data.
#pragma once

#include "request.h"

#define MAX_CARDS 8
#define MAX_CONNECTORS 32
#define MAX_FRAMEBUFFERS 8
#define SHORT_NAME_SIZE 32

struct connector {
    char name[SHORT_NAME_SIZE];
    uint32_t id, type;
    drmModeConnection connection;
    bool link_is_bad;
    uint64_t monitor; // A hash of the EDID.
    enum rotation orientation;
    drmModeModeInfo *modes;
    int mode_count;
    drmModeModeInfo current_mode; // All zeroes if the output is dark.
};

struct card {
    char path[DEVICE_NAME_SIZE], driver[SHORT_NAME_SIZE];
    enum card_state { CARD_READY, CARD_OWNED, CARD_UNOPENED, CARD_RENDER_ONLY } state;
    int open_error;
    int fd;
    struct connector connectors[MAX_CONNECTORS];
    int connector_count;
};

struct framebuffer {
    char path[DEVICE_NAME_SIZE], driver[SHORT_NAME_SIZE];
    bool belongs_to_card; // A KMS driver's imitation of one.
};

struct survey {
    struct card cards[MAX_CARDS];
    int card_count;
    struct framebuffer framebuffers[MAX_FRAMEBUFFERS];
    int framebuffer_count;
};

// Probes every connector, which can take a while. The card at `open_path`, if any, is asked
// through `open_fd`, since only its master may probe.
struct survey *survey_create(const char *open_path, int open_fd);
// Closes the cards.
void survey_destroy(struct survey *survey);
