// Which device, connector and mode to use.
#pragma once

#include "survey.h"

#define MAX_MODE_TRIES 8

// Enough to tell whether a later choice is the same one.
struct place {
    char path[DEVICE_NAME_SIZE];
    uint32_t connector_id; // 0 for a framebuffer.
    uint64_t monitor;
    drmModeModeInfo mode;
    int hertz_limit; // Lowered when a fast mode has proved too much for this monitor; 0 for none.
};

// Points into the survey.
struct choice {
    struct place place;
    const struct card *card; // NULL for a framebuffer.
    const struct connector *connector;
    drmModeModeInfo modes[MAX_MODE_TRIES]; // To be tried in order.
    int mode_count;
    const char *why_here, *why_this_mode;
    bool is_marquee;
    bool was_ranked;  // The modes are from the monitor's list.
    bool wish_denied; // display.mode names a mode that the monitor does not list.
};

// `in_use` may be NULL. On failure the error gives the cause and the cure; if that cause is
// another program, the choice is filled in even so.
bool choose_display(const struct survey *survey, const struct request *request,
                    const struct place *in_use, struct choice *choice, struct error *error);

// The marquee's connector and modes, given the game's. False if there is to be none; the error is
// then empty unless one was asked for.
bool choose_marquee(const struct survey *survey, const struct request *request,
                    const struct choice *game, struct choice *marquee, struct error *error);

// If the mode is a fast one that nobody asked for, the next choice here will be slower. Returns
// whether it is.
bool place_step_down(struct place *place, const struct request *request);

bool place_equals(const struct place *a, const struct place *b);
struct monitor connector_monitor(const struct connector *connector);

// Whether the connector leads to a panel inside the machine.
bool connector_is_built_in(const struct connector *connector);
// Adds the cure, where one is known, to the reason why a device node would not open. Returns false.
bool fail_to_open(struct error *error, const char *path, int cause);
// Whether it is only a KMS driver's imitation of a framebuffer, made for the console.
bool framebuffer_belongs_to_card(const struct survey *survey,
                                 const struct framebuffer *framebuffer);
// The likeliest reason why the card refused the mode, and what to do about it.
const char *advice_for_refused_mode(const struct card *card, const struct connector *connector,
                                    const drmModeModeInfo *mode);
