// Decides which keyboard LEDs are lit, and writes that to a device.
#include "lamps.h"

#include "base/control.h"

#include <fcntl.h>
#include <linux/input.h>
#include <sys/ioctl.h>
#include <unistd.h>

struct led_pattern lamp_pattern(struct lamp_options options, unsigned starts, bool refuse_coins,
                                nanos now)
{
    struct led_pattern pattern = {0};
    if (options.start_lamps) {
        pattern.driven = (1U << MAX_PLAYERS) - 1;
        pattern.lit = now / LAMP_BLINK_TIME % 2 == 0 ? starts : 0;
    }
    // Lit means accepted, so that a cabinet that is off or still starting takes no money.
    if (options.lockout_led > 0) {
        unsigned led = 1U << (options.lockout_led - 1);
        pattern.driven |= led;
        pattern.lit = refuse_coins ? pattern.lit & ~led : pattern.lit | led;
    }
    return pattern;
}

static void light(struct lamps *lamps, unsigned wanted)
{
    struct input_event events[MAX_PLAYERS + 1] = {[MAX_PLAYERS] = {.type = EV_SYN}};
    for (int led = 0; led < MAX_PLAYERS; led++) {
        events[led] = (struct input_event){.type = EV_LED, .code = led, .value = wanted >> led & 1};
    }
    if (wanted != lamps->lit && write(lamps->fd, events, sizeof events) > 0) {
        lamps->lit = wanted;
    }
}

void lamps_show(struct lamps *lamps, const char *path, struct led_pattern pattern)
{
    if (!lamps->is_open && pattern.driven != 0) {
        // The descriptor that is read may be all that we have permission for.
        int fd = open(path, O_WRONLY | O_CLOEXEC);
        unsigned long found = 0;
        ioctl(fd, EVIOCGLED(sizeof found), &found);
        *lamps = (struct lamps){fd >= 0, fd, found, found};
    }
    if (lamps->is_open) {
        light(lamps, (pattern.lit & pattern.driven) | (lamps->found & ~pattern.driven));
    }
}

void lamps_close(struct lamps *lamps)
{
    if (lamps->is_open) {
        light(lamps, lamps->found);
        close(lamps->fd);
    }
    *lamps = (struct lamps){0};
}
