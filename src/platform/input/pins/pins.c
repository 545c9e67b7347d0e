// Reads the pins through the kernel's GPIO character device, and sends keys through uinput.
// libgpiod is not used, since Debian 12 and 13 have versions of it that share no interface.
#include "pins.h"

#include "base/file.h"
#include "base/log.h"
#include "base/nanos.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev-uinput.h>
#include <linux/gpio.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

// A switch bounces for about this long. Its first edge counts at once, and the rest are ignored.
// The kernel's own debouncing would wait the bounces out, and so add this much lag.
#define BOUNCE_TIME (8 * MILLISECOND)

struct chip_search {
    const char *wanted;
    int fd;
};

struct pin {
    bool is_closed;
    nanos quiet_until;
};

static bool is_wanted(const struct gpiochip_info *chip, const char *wanted)
{
    if (strcasecmp(wanted, "auto") == 0) { // The header of a Pi 3, a Pi 4 or a Pi 5.
        return strcmp(chip->label, "pinctrl-bcm2835") == 0 ||
               strcmp(chip->label, "pinctrl-bcm2711") == 0 ||
               strcmp(chip->label, "pinctrl-rp1") == 0;
    }
    return strcasecmp(wanted, chip->label) == 0 || strcasecmp(basename(wanted), chip->name) == 0;
}

static void consider_chip(void *context, const char *path)
{
    struct chip_search *search = context;
    if (search->fd >= 0 || strncmp(basename(path), "gpiochip", 8) != 0) {
        return;
    }
    struct gpiochip_info chip;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd >= 0 && ioctl(fd, GPIO_GET_CHIPINFO_IOCTL, &chip) == 0 &&
        is_wanted(&chip, search->wanted)) {
        search->fd = fd;
    } else if (fd >= 0) {
        close(fd);
    }
}

// Each pin is asked for alone, so that one which a driver holds does not cost the others.
static int request_pin(int chip, int pin)
{
    struct gpio_v2_line_request request = {
        .offsets = {pin},
        .num_lines = 1,
        .consumer = "flipcade",
        .config.flags = GPIO_V2_LINE_FLAG_INPUT | GPIO_V2_LINE_FLAG_BIAS_PULL_UP |
                        GPIO_V2_LINE_FLAG_ACTIVE_LOW | GPIO_V2_LINE_FLAG_EDGE_RISING |
                        GPIO_V2_LINE_FLAG_EDGE_FALLING,
    };
    if (ioctl(chip, GPIO_V2_GET_LINE_IOCTL, &request) < 0) {
        log_warning("pin %d cannot be used: %s", pin,
                    errno == EINVAL ? "the chip has no such pin, or it has another job"
                                    : strerror(errno));
        return -1;
    }
    return request.fd;
}

static struct libevdev_uinput *make_encoder(const struct wiring *wiring, struct error *error)
{
    struct libevdev *model = libevdev_new();
    libevdev_set_name(model, "flipcade pins");
    libevdev_set_phys(model, "pins");
    libevdev_set_id_bustype(model, BUS_HOST);
    // A few switches alone would be taken for a remote control or a power button.
    libevdev_enable_event_code(model, EV_KEY, KEY_LEFTCTRL, NULL);
    for (int i = 0; i < wiring->count; i++) {
        libevdev_enable_event_code(model, EV_KEY, wiring->wires[i].key, NULL);
    }
    struct libevdev_uinput *encoder = NULL;
    int status = libevdev_uinput_create_from_device(model, LIBEVDEV_UINPUT_OPEN_MANAGED, &encoder);
    libevdev_free(model);
    if (status < 0) {
        fail(error, "/dev/uinput: %s", strerror(-status));
    }
    return encoder;
}

// Returns whether the switch has opened or closed.
static bool follow_pin(struct pin *pin, struct pollfd line, nanos now)
{
    struct gpio_v2_line_event edges[16];
    bool has_edge = line.revents & POLLIN && read(line.fd, edges, sizeof edges) > 0;
    struct gpio_v2_line_values level = {.mask = 1};
    if (now < pin->quiet_until || (!has_edge && pin->quiet_until == 0) ||
        ioctl(line.fd, GPIO_V2_LINE_GET_VALUES_IOCTL, &level) < 0) {
        return false;
    }
    bool has_changed = pin->is_closed != (level.bits & 1);
    *pin = (struct pin){level.bits & 1, has_changed ? now + BOUNCE_TIME : 0};
    return has_changed;
}

// Ends when the chip has gone.
static void relay(const struct wiring *wiring, struct pollfd *lines,
                  const struct libevdev_uinput *encoder)
{
    struct pin pins[MAX_WIRES] = {0};
    for (bool is_bouncing = false;;) {
        poll(lines, wiring->count, is_bouncing ? 1 : -1);
        is_bouncing = false;
        for (int i = 0; i < wiring->count; i++) {
            if (lines[i].revents & (POLLERR | POLLHUP)) {
                return;
            }
            if (follow_pin(&pins[i], lines[i], monotonic_now())) {
                libevdev_uinput_write_event(encoder, EV_KEY, wiring->wires[i].key,
                                            pins[i].is_closed);
                libevdev_uinput_write_event(encoder, EV_SYN, SYN_REPORT, 0);
            }
            is_bouncing |= pins[i].quiet_until != 0;
        }
    }
}

void pins_serve(const char *chip, const struct wiring *wiring, struct error *error)
{
    struct chip_search search = {chip, -1};
    folder_visit("/dev", "", consider_chip, &search);
    if (search.fd < 0) {
        fail(error, "no GPIO chip was found for pins.chip = %s", chip);
        return;
    }
    struct pollfd lines[MAX_WIRES];
    for (int i = 0; i < wiring->count; i++) {
        lines[i] = (struct pollfd){request_pin(search.fd, wiring->wires[i].pin), POLLIN};
    }
    struct libevdev_uinput *encoder = make_encoder(wiring, error);
    if (encoder) {
        log_info("reading %d pins", wiring->count);
        relay(wiring, lines, encoder);
        fail(error, "the GPIO chip has gone");
        libevdev_uinput_destroy(encoder);
    }
    for (int i = 0; i < wiring->count; i++) {
        close(lines[i].fd);
    }
    close(search.fd);
}
