// Prints "MICROSECONDS CRC" for each vblank at which the picture on vkms differs from the one
// before. Both come from the kernel, so flipcade has no say in them.
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <xf86drm.h>

static int64_t microseconds_of(const drmVBlank *vblank)
{
    return vblank->reply.tval_sec * INT64_C(1000000) + vblank->reply.tval_usec;
}

static drmVBlank wait_for_vblanks(int card, unsigned count)
{
    drmVBlank vblank = {.request = {DRM_VBLANK_RELATIVE, count}};
    if (drmWaitVBlank(card, &vblank) != 0) {
        perror("vblank");
        exit(EXIT_FAILURE);
    }
    return vblank;
}

int main(void)
{
    int card = open("/dev/dri/card0", O_RDWR);
    int crcs = open("/sys/kernel/debug/dri/0/crtc-0/crc/data", O_RDONLY);
    if (card < 0 || crcs < 0) {
        perror("vkms");
        return EXIT_FAILURE;
    }
    // vkms's vblanks come from a timer, so two of them date all the rest.
    drmVBlank first = wait_for_vblanks(card, 1);
    drmVBlank second = wait_for_vblanks(card, 120);
    double period = (double)(microseconds_of(&second) - microseconds_of(&first)) /
                    (second.reply.sequence - first.reply.sequence);

    uint32_t before = 0;
    // Each read gives one vblank's line, "FRAME CRC", with a NUL after it.
    for (char line[128]; read(crcs, line, sizeof line) > 0;) {
        char *rest;
        uint32_t frame = strtoul(line, &rest, 16);
        uint32_t crc = strtoul(rest, NULL, 16);
        if (crc != before) {
            double since = (int32_t)(frame - first.reply.sequence) * period;
            printf("%" PRId64 " %08" PRIx32 "\n", microseconds_of(&first) + (int64_t)since, crc);
            fflush(stdout);
        }
        before = crc;
    }
    return EXIT_SUCCESS;
}
