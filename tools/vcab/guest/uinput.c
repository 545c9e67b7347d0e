/*
 * Plays the part of one input device, described and worked by lines on standard input.
 * Codes are the kernel's names (BTN_SOUTH, ABS_X) or numbers. uinput.py is the other end.
 *
 *   name TEXT | phys TEXT | id BUS VENDOR PRODUCT VERSION | property NAME | enable TYPE CODE
 *   axis CODE MINIMUM MAXIMUM REST FUZZ FLAT RESOLUTION
 *   plug                        answers "ok /dev/input/eventN" once udev has seen the device
 *   unplug                      answers "ok" once udev has seen it go
 *   emit [TYPE CODE VALUE]...   sends one report; answers "ok MICROSECONDS"
 *   sleep MILLISECONDS
 *   random SEED COUNT MIN_MS MAX_MS KEY...
 *                               presses and releases the keys in turn, COUNT edges at random
 *                               intervals; prints "edge MICROSECONDS KEY VALUE" for each, then "ok"
 *
 * A rumble effect is printed when it is played: "rumble STRONG WEAK MILLISECONDS".
 * An LED is printed when it changes: "led CODE VALUE".
 */
#include <fcntl.h>
#include <libevdev/libevdev-uinput.h>
#include <linux/uinput.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <time.h>
#include <unistd.h>

enum { MAX_EFFECTS = FF_MAX_EFFECTS, MAX_KEYS = 16, MAX_LINE = 1024, UDEV_PATIENCE_US = 120000000 };

static struct libevdev *description;
static struct libevdev_uinput *device;
static int uinput = -1;
static char phys[MAX_LINE];
static struct ff_effect effects[MAX_EFFECTS];
static char udev_record[64];
static char *rest_of_line;

static void require(bool condition, const char *what)
{
    if (!condition) {
        printf("error %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static long long now_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

static const char *word(void)
{
    require(rest_of_line != NULL, "a word is missing");
    return strsep(&rest_of_line, " ");
}

static int to_number(const char *text)
{
    char *end;
    long value = strtol(text, &end, 0);
    require(end != text && *end == '\0', text);
    return (int)value;
}

static int number(void)
{
    return to_number(word());
}

static int named_or_number(int (*look_up)(const char *name))
{
    const char *text = word();
    int value = look_up(text);
    return value >= 0 ? value : to_number(text);
}

static int event_type(void)
{
    return named_or_number(libevdev_event_type_from_name);
}

static int event_code(void)
{
    return named_or_number(libevdev_event_code_from_code_name);
}

/* The kernel holds up a program that loads or erases an effect until the device answers. */
static void take_output_events(void)
{
    struct input_event event;
    while (read(uinput, &event, sizeof event) == sizeof event) {
        if (event.type == EV_UINPUT && event.code == UI_FF_UPLOAD) {
            struct uinput_ff_upload upload = {.request_id = (unsigned)event.value};
            ioctl(uinput, UI_BEGIN_FF_UPLOAD, &upload);
            effects[upload.effect.id] = upload.effect;
            ioctl(uinput, UI_END_FF_UPLOAD, &upload);
        } else if (event.type == EV_UINPUT && event.code == UI_FF_ERASE) {
            struct uinput_ff_erase erase = {.request_id = (unsigned)event.value};
            ioctl(uinput, UI_BEGIN_FF_ERASE, &erase);
            ioctl(uinput, UI_END_FF_ERASE, &erase);
        } else if (event.type == EV_FF && event.code < MAX_EFFECTS && event.value > 0) {
            const struct ff_effect *effect = &effects[event.code];
            printf("rumble %d %d %d\n", effect->u.rumble.strong_magnitude,
                   effect->u.rumble.weak_magnitude, effect->replay.length);
        } else if (event.type == EV_LED) {
            printf("led %d %d\n", event.code, event.value);
        }
    }
}

static void pause_us(long long duration)
{
    long long end = now_us() + duration;
    for (long long left = duration; left > 0; left = end - now_us()) {
        struct timespec timeout = {left / 1000000, left % 1000000 * 1000};
        ppoll(&(struct pollfd){.fd = uinput, .events = POLLIN}, 1, &timeout, NULL);
        take_output_events();
    }
}

static void set_name(void)
{
    libevdev_set_name(description, rest_of_line != NULL ? rest_of_line : "");
}

static void set_phys(void)
{
    snprintf(phys, sizeof phys, "%s", rest_of_line != NULL ? rest_of_line : "");
}

static void set_id(void)
{
    libevdev_set_id_bustype(description, number());
    libevdev_set_id_vendor(description, number());
    libevdev_set_id_product(description, number());
    libevdev_set_id_version(description, number());
}

static void add_property(void)
{
    int property = named_or_number(libevdev_property_from_name);
    require(libevdev_enable_property(description, property) == 0, "no such property");
}

static void add_code(void)
{
    int type = event_type();
    require(libevdev_enable_event_code(description, type, event_code(), NULL) == 0, "no such code");
}

static void add_axis(void)
{
    int code = event_code();
    struct input_absinfo axis;
    axis.minimum = number();
    axis.maximum = number();
    axis.value = number();
    axis.fuzz = number();
    axis.flat = number();
    axis.resolution = number();
    require(libevdev_enable_event_code(description, EV_ABS, code, &axis) == 0, "no such axis");
}

static void wait_for_udev(bool present)
{
    long long deadline = now_us() + UDEV_PATIENCE_US;
    while ((access(udev_record, F_OK) == 0) != present) {
        require(now_us() < deadline, "udev has not seen the change");
        pause_us(5000);
    }
}

static void plug(void)
{
    uinput = open("/dev/uinput", O_RDWR | O_NONBLOCK);
    require(uinput >= 0, "cannot open /dev/uinput");
    ioctl(uinput, UI_SET_PHYS, phys);
    require(libevdev_uinput_create_from_device(description, uinput, &device) == 0,
            "the kernel refuses this device");
    const char *node = libevdev_uinput_get_devnode(device);
    struct stat status;
    require(node != NULL && stat(node, &status) == 0, "the device has no node");
    snprintf(udev_record, sizeof udev_record, "/run/udev/data/c%u:%u", major(status.st_rdev),
             minor(status.st_rdev));
    wait_for_udev(true);
    printf("ok %s\n", node);
}

static void unplug(void)
{
    require(device != NULL, "not plugged in");
    libevdev_uinput_destroy(device);
    device = NULL;
    close(uinput);
    uinput = -1;
    wait_for_udev(false);
    puts("ok");
}

static void send_event(int type, int code, int value)
{
    require(device != NULL, "not plugged in");
    require(libevdev_uinput_write_event(device, type, code, value) == 0, "cannot send the event");
}

static void emit(void)
{
    long long moment = now_us();
    while (rest_of_line != NULL) {
        int type = event_type();
        int code = event_code();
        send_event(type, code, number());
    }
    send_event(EV_SYN, SYN_REPORT, 0);
    printf("ok %lld\n", moment);
}

static void sleep_ms(void)
{
    pause_us(number() * 1000LL);
}

static void press_at_random(void)
{
    srand48(number());
    int count = number();
    int shortest_ms = number();
    int spread_ms = number() - shortest_ms;
    int keys[MAX_KEYS];
    int key_count = 0;
    do {
        keys[key_count++] = event_code();
    } while (rest_of_line != NULL && key_count < MAX_KEYS);

    /* Printing wakes the agent, which would take the processor at the very moment under test. */
    long long *moments = calloc((size_t)count, sizeof *moments);
    require(moments != NULL, "out of memory");
    for (int edge = 0; edge < count; edge++) {
        pause_us((long long)((shortest_ms + drand48() * spread_ms) * 1000));
        moments[edge] = now_us();
        send_event(EV_KEY, keys[edge / 2 % key_count], edge % 2 == 0);
        send_event(EV_SYN, SYN_REPORT, 0);
    }
    for (int edge = 0; edge < count; edge++) {
        printf("edge %lld %d %d\n", moments[edge], keys[edge / 2 % key_count], edge % 2 == 0);
    }
    free(moments);
    puts("ok");
}

static void obey(char *line)
{
    static const struct {
        const char *verb;
        void (*act)(void);
    } commands[] = {
        {"name", set_name},   {"phys", set_phys},  {"id", set_id},
        {"enable", add_code}, {"axis", add_axis},  {"property", add_property},
        {"plug", plug},       {"unplug", unplug},  {"random", press_at_random},
        {"emit", emit},       {"sleep", sleep_ms},
    };
    line[strcspn(line, "\n")] = '\0';
    rest_of_line = line;
    const char *verb = word();
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(verb, commands[i].verb) == 0) {
            commands[i].act();
            return;
        }
    }
    require(false, verb);
}

int main(void)
{
    /* Unbuffered, so that poll sees every line that is still to be read. */
    setvbuf(stdin, NULL, _IONBF, 0);
    setvbuf(stdout, NULL, _IOLBF, 0);
    description = libevdev_new();
    for (;;) {
        struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                                   {.fd = uinput, .events = POLLIN}};
        poll(watched, 2, -1);
        take_output_events();
        if (watched[0].revents != 0) {
            char line[MAX_LINE];
            if (fgets(line, sizeof line, stdin) == NULL) {
                return EXIT_SUCCESS;
            }
            obey(line);
        }
    }
}
