// Gives an emulated sound card a sensor that real cards have, and sets it.
//
//   sound_sensor CARD jack 0|1    whether a plug is in the headphone jack
//   sound_sensor CARD eld N       a monitor on device 0 that takes N sound formats
//   sound_sensor CARD iec958 0|1  the switch of a digital output
#include <fcntl.h>
#include <sound/asound.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

int main(int count, char **arguments)
{
    if (count != 4) {
        return EXIT_FAILURE;
    }
    char path[32];
    snprintf(path, sizeof path, "/dev/snd/controlC%s", arguments[1]);
    int card = open(path, O_RDWR);
    long number = strtol(arguments[3], NULL, 10);

    static struct snd_ctl_elem_value value;
    struct snd_ctl_elem_info sensor = {.type = SNDRV_CTL_ELEM_TYPE_BOOLEAN, .count = 1};
    if (strcmp(arguments[2], "eld") == 0) {
        sensor = (struct snd_ctl_elem_info){{.iface = SNDRV_CTL_ELEM_IFACE_PCM, .name = "ELD"},
                                            SNDRV_CTL_ELEM_TYPE_BYTES,
                                            .count = 32};
        value.value.bytes.data[0] = 0x10; // Version 2.
        value.value.bytes.data[5] = number << 4;
    } else {
        static const struct snd_ctl_elem_id jack = {.iface = SNDRV_CTL_ELEM_IFACE_CARD,
                                                    .name = "Headphone Jack"},
                                            digital = {.iface = SNDRV_CTL_ELEM_IFACE_MIXER,
                                                       .name = "IEC958 Playback Switch"};
        sensor.id = strcmp(arguments[2], "jack") == 0 ? jack : digital;
        sensor.value.integer.max = 1;
        value.value.integer.value[0] = number;
    }
    value.id = sensor.id;
    ioctl(card, SNDRV_CTL_IOCTL_ELEM_ADD, &sensor); // Fails if it is there already.
    if (ioctl(card, SNDRV_CTL_IOCTL_ELEM_WRITE, &value) != 0) {
        perror("sound_sensor");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
