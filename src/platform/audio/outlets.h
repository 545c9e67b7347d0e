// The machine's sound outputs, and which of them is likeliest to lead to a loudspeaker.
#pragma once

#include "audio.h"

#include <alsa/asoundlib.h>

struct outlet_facts {
    const char *card_id, *card_name, *driver, *device_name;
    int device;
    bool plug_is_sensed; // In one of the card's analogue output jacks.
    bool monitor_has_sound;
};

struct outlet {
    char name[AUDIO_NAME_SIZE];
    enum outlet_merit {
        OUTLET_UNLIKELY,
        OUTLET_PI_JACK, // Always there, so it comes after an amplifier that somebody added.
        OUTLET_ANALOGUE,
        OUTLET_MONITOR,
        OUTLET_PLUGGED,
        OUTLET_USB,
    } merit;
};

struct outlet_list {
    struct outlet outlets[AUDIO_MAX_DEVICES]; // The best first.
    int count;
};

// The name, or the id where the driver gives no name, as Intel's SOF does.
const char *outlet_device_name(const snd_pcm_info_t *device);
// For HDMI, DisplayPort and S/PDIF.
bool outlet_is_digital(const char *device_name);
// The ELD is a monitor's own account of the sound that it takes.
bool eld_has_sound(const uint8_t *eld);

// When the list is full, the worst drops out.
void outlet_list_add(struct outlet_list *list, const struct outlet_facts *facts);
void outlet_list_find(struct outlet_list *list);
