// Every card, connector and framebuffer of the machine at one moment, as plain data.
#pragma once

#include "modes/monitor.h"
#include "request.h"

#define MAX_CARDS 8
#define MAX_CONNECTORS 32
#define MAX_FRAMEBUFFERS 8
#define SHORT_NAME_SIZE 32

struct connector {
    char name[SHORT_NAME_SIZE];
    uint32_t id, type;
    drmModeConnection connection;
    bool link_is_bad, is_headset;
    uint64_t monitor; // A hash of the EDID.
    struct glass glass;
    enum rotation orientation;
    drmModeModeInfo *modes;
    int mode_count;
    // What it shows now; zeroes if it is dark.
    uint32_t crtc_id;
    drmModeModeInfo current_mode;
};

struct card {
    char path[DEVICE_NAME_SIZE], driver[SHORT_NAME_SIZE];
    enum card_state { CARD_READY, CARD_OWNED, CARD_UNOPENED, CARD_RENDER_ONLY } state;
    int open_error;
    int fd;
    int max_width;
    struct connector connectors[MAX_CONNECTORS];
    int connector_count;
};

struct framebuffer {
    char path[DEVICE_NAME_SIZE], driver[SHORT_NAME_SIZE];
};

struct survey {
    struct card cards[MAX_CARDS];
    int card_count;
    struct framebuffer framebuffers[MAX_FRAMEBUFFERS];
    int framebuffer_count;
};

// Which monitors to ask afresh, which is slow. The rest are listed as the kernel last saw them.
struct probe {
    char card[DEVICE_NAME_SIZE]; // Empty for every card.
    uint32_t connector_id;       // 0 for every connector of the card.
};

struct survey_scope {
    struct probe probe;
    // The cards that we hold. They are asked through our descriptors, as only their master may.
    struct held_card {
        const char *path; // NULL for none.
        int fd;
    } held[2];
};

struct survey *survey_create(const struct survey_scope *scope);
void survey_close_cards(struct survey *survey, const struct card *except,
                        const struct card *and_except);
// Closes the cards.
void survey_destroy(struct survey *survey);
