// Turns up the mixer controls of a sound card that would keep it silent.
#include "unmute.h"

#include "base/log.h"
#include "outlets.h"

#include <flipcade/maths.h>

static bool is_on_the_way_out(const char *control)
{
    static const char *const names[] = {"Master",    "PCM",      "Front",        "Speaker",
                                        "Headphone", "Line Out", "Analog Front", "Digital"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(control, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

// Each of these two returns whether it changed anything.
static bool set_switch(snd_mixer_elem_t *control, int wanted)
{
    int state;
    return snd_mixer_selem_has_playback_switch(control) &&
           snd_mixer_selem_get_playback_switch(control, SND_MIXER_SCHN_MONO, &state) == 0 &&
           state != wanted && snd_mixer_selem_set_playback_switch_all(control, wanted) == 0;
}

// Goes to 0 dB, which leaves the loudness to our own volume setting. Above it a card may distort.
static bool raise_from_zero(snd_mixer_elem_t *control)
{
    long level, lowest, highest;
    if (!snd_mixer_selem_has_playback_volume(control) ||
        snd_mixer_selem_get_playback_volume(control, SND_MIXER_SCHN_MONO, &level) < 0 ||
        snd_mixer_selem_get_playback_volume_range(control, &lowest, &highest) < 0 ||
        level > lowest) {
        return false;
    }
    long full = highest; // For a control that has no scale in decibels.
    snd_mixer_selem_ask_playback_dB_vol(control, 0, -1, &full);
    return full > level && snd_mixer_selem_set_playback_volume_all(control, full) == 0;
}

static bool open_control(snd_mixer_elem_t *control, const snd_pcm_info_t *stream)
{
    const char *name = snd_mixer_selem_get_name(control);
    const char *device_name = outlet_device_name(stream);
    if (strcmp(name, "IEC958") != 0) {
        return is_on_the_way_out(name) &&
               (set_switch(control, true) + raise_from_zero(control)) > 0;
    }
    // An HDMI output needs this switch on. On a CA0106 it turns the analogue outputs off.
    if (outlet_is_digital(device_name)) {
        return set_switch(control, true);
    }
    return strstr(device_name, "CA0106") && set_switch(control, false);
}

void unmute_path_of(snd_pcm_t *pcm)
{
    snd_pcm_info_t *stream;
    snd_pcm_info_alloca(&stream);
    snd_mixer_t *mixer;
    // A sound server's stream has no card, and the server minds the mixer.
    if (snd_pcm_info(pcm, stream) < 0 || snd_pcm_info_get_card(stream) < 0 ||
        snd_mixer_open(&mixer, 0) < 0) {
        return;
    }
    char card[16];
    snprintf(card, sizeof card, "hw:%d", snd_pcm_info_get_card(stream));
    if (snd_mixer_attach(mixer, card) == 0 && snd_mixer_selem_register(mixer, NULL, NULL) == 0 &&
        snd_mixer_load(mixer) == 0) {
        for (snd_mixer_elem_t *control = snd_mixer_first_elem(mixer); control;
             control = snd_mixer_elem_next(control)) {
            if (open_control(control, stream)) {
                log_info("set the mixer control %s of %s, which kept it silent",
                         snd_mixer_selem_get_name(control), card);
            }
        }
    }
    snd_mixer_close(mixer);
}
