// Lists the playback devices of all sound cards, and ranks them by what is plugged into them.
#include "outlets.h"

#include <flipcade/maths.h>

static bool is_pi_hdmi(const struct outlet_facts *facts)
{
    return strcmp(facts->driver, "vc4-hdmi") == 0;
}

const char *outlet_device_name(const snd_pcm_info_t *device)
{
    const char *name = snd_pcm_info_get_name(device);
    return name[0] != '\0' ? name : snd_pcm_info_get_id(device);
}

bool outlet_is_digital(const char *device_name)
{
    return strcasestr(device_name, "HDMI") || strcasestr(device_name, "Digital") ||
           strcasestr(device_name, "IEC958");
}

// A monitor without speakers has no ELD, or one that lists no sound format.
bool eld_has_sound(const uint8_t *eld)
{
    enum { VERSION = 0, FORMAT_COUNT = 5 };
    return eld[VERSION] != 0 && eld[FORMAT_COUNT] >> 4 != 0;
}

static enum outlet_merit merit_of(const struct outlet_facts *facts)
{
    if (strcmp(facts->driver, "USB-Audio") == 0) {
        // Console pads have a headset socket, and must not take the sound when they are plugged in.
        return strcasestr(facts->card_name, "controller") ? OUTLET_UNLIKELY : OUTLET_USB;
    }
    if (facts->monitor_has_sound) {
        return OUTLET_MONITOR;
    }
    const char *name = facts->device_name;
    if (is_pi_hdmi(facts) || outlet_is_digital(name) || strcasestr(name, "Loopback") ||
        strcasestr(name, "Dummy") || strcasestr(name, "pcsp")) {
        return OUTLET_UNLIKELY;
    }
    if (strstr(name, "bcm2835 Headphones")) {
        return OUTLET_PI_JACK;
    }
    return facts->plug_is_sensed ? OUTLET_PLUGGED : OUTLET_ANALOGUE;
}

void outlet_list_add(struct outlet_list *list, const struct outlet_facts *facts)
{
    struct outlet outlet = {.merit = merit_of(facts)};
    // Going straight to the hardware avoids dmix, whose buffer is longer than we want. A Pi's
    // HDMI port takes only IEC958 frames, which its default device makes. "sysdefault" is that
    // device even where "default" has been redefined.
    if (is_pi_hdmi(facts)) {
        snprintf(outlet.name, sizeof outlet.name, "sysdefault:CARD=%s", facts->card_id);
    } else {
        snprintf(outlet.name, sizeof outlet.name, "plughw:CARD=%s,DEV=%d", facts->card_id,
                 facts->device);
    }

    int place = list->count;
    while (place > 0 && list->outlets[place - 1].merit < outlet.merit) {
        place--;
    }
    if (place < AUDIO_MAX_DEVICES) {
        list->count = min_int(list->count + 1, AUDIO_MAX_DEVICES);
        for (int i = list->count - 1; i > place; i--) {
            list->outlets[i] = list->outlets[i - 1];
        }
        list->outlets[place] = outlet;
    }
}

// False if the card has no such control.
static bool read_control(snd_ctl_t *card, snd_ctl_elem_iface_t interface, const char *name,
                         int device, snd_ctl_elem_value_t *value)
{
    snd_ctl_elem_value_clear(value);
    snd_ctl_elem_value_set_interface(value, interface);
    snd_ctl_elem_value_set_name(value, name);
    snd_ctl_elem_value_set_device(value, device);
    return snd_ctl_elem_read(card, value) == 0;
}

static void sense_plugs(snd_ctl_t *card, struct outlet_facts *facts)
{
    static const char *const jacks[] = {"Line Out Jack", "Line Out Front Jack", "Headphone Jack",
                                        "Front Headphone Jack"};
    snd_ctl_elem_value_t *value;
    snd_ctl_elem_value_alloca(&value);
    for (int i = 0; i < COUNT_OF(jacks); i++) {
        facts->plug_is_sensed |= read_control(card, SND_CTL_ELEM_IFACE_CARD, jacks[i], 0, value) &&
                                 snd_ctl_elem_value_get_boolean(value, 0);
    }
    facts->monitor_has_sound =
        read_control(card, SND_CTL_ELEM_IFACE_PCM, "ELD", facts->device, value) &&
        eld_has_sound(snd_ctl_elem_value_get_bytes(value));
}

// A Pi's driver copies the ELD from the monitor when the device is opened.
static void refresh_eld(const struct outlet_facts *facts)
{
    char name[AUDIO_NAME_SIZE];
    snprintf(name, sizeof name, "hw:CARD=%s,DEV=%d", facts->card_id, facts->device);
    snd_pcm_t *pcm;
    if (snd_pcm_open(&pcm, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) == 0) {
        snd_pcm_close(pcm);
    }
}

static void add_card(struct outlet_list *list, snd_ctl_t *card)
{
    snd_ctl_card_info_t *about_card;
    snd_pcm_info_t *about_device;
    snd_ctl_card_info_alloca(&about_card);
    snd_pcm_info_alloca(&about_device);
    if (snd_ctl_card_info(card, about_card) != 0) {
        return;
    }
    for (int device = -1; snd_ctl_pcm_next_device(card, &device) == 0 && device >= 0;) {
        snd_pcm_info_set_device(about_device, device);
        snd_pcm_info_set_stream(about_device, SND_PCM_STREAM_PLAYBACK);
        if (snd_ctl_pcm_info(card, about_device) == 0) {
            struct outlet_facts facts = {
                .card_id = snd_ctl_card_info_get_id(about_card),
                .card_name = snd_ctl_card_info_get_name(about_card),
                .driver = snd_ctl_card_info_get_driver(about_card),
                .device_name = outlet_device_name(about_device),
                .device = device,
            };
            if (is_pi_hdmi(&facts)) {
                refresh_eld(&facts);
            }
            sense_plugs(card, &facts);
            outlet_list_add(list, &facts);
        }
    }
}

void outlet_list_find(struct outlet_list *list)
{
    list->count = 0;
    for (int number = -1; snd_card_next(&number) == 0 && number >= 0;) {
        char name[16];
        snprintf(name, sizeof name, "hw:%d", number);
        snd_ctl_t *card;
        if (snd_ctl_open(&card, name, SND_CTL_NONBLOCK) == 0) {
            add_card(list, card);
            snd_ctl_close(card);
        }
    }
}
