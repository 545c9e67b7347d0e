// Describes an input node from its attributes in sysfs, without opening it.
#include "node.h"

#include <dirent.h>
#include <flipcade/text.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *attribute(struct udev_device *device, const char *name)
{
    const char *value = device ? udev_device_get_sysattr_value(device, name) : NULL;
    return value ? value : "";
}

static uint16_t id_attribute(struct udev_device *device, const char *name)
{
    return (uint16_t)strtoul(attribute(device, name), NULL, 16);
}

// A bitmap is hexadecimal longs with spaces between, the lowest bits last.
static void read_bitmap(struct udev_device *device, const char *name, bool *bits, int count)
{
    const char *text = attribute(device, name);
    size_t length = strlen(text);
    for (int first = 0; length > 0; first += LONG_BIT) {
        const char *space = memrchr(text, ' ', length);
        unsigned long word = strtoul(space ? space : text, NULL, 16);
        for (int bit = 0; bit < LONG_BIT && first + bit < count; bit++) {
            bits[first + bit] = word >> bit & 1;
        }
        length = space ? space - text : 0;
    }
}

// Counts the earlier nodes with this one's port and name. A two-player board makes two such
// nodes, always in the same order.
static int count_earlier_twins(struct udev_device *input)
{
    char folder[PATH_MAX], path[2 * PATH_MAX];
    snprintf(folder, sizeof folder, "%s/..", udev_device_get_syspath(input));
    DIR *siblings = opendir(folder);
    if (!siblings) {
        return 0;
    }
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(siblings));) {
        if (entry->d_name[0] == '.' ||
            strverscmp(entry->d_name, udev_device_get_sysname(input)) >= 0) {
            continue;
        }
        snprintf(path, sizeof path, "%s/%s", folder, entry->d_name);
        struct udev_device *earlier =
            udev_device_new_from_syspath(udev_device_get_udev(input), path);
        count += strcmp(attribute(earlier, "phys"), attribute(input, "phys")) == 0 &&
                 strcmp(attribute(earlier, "name"), attribute(input, "name")) == 0;
        udev_device_unref(earlier);
    }
    closedir(siblings);
    return count;
}

static void read_port(struct udev_device *input, bool is_bluetooth, char port[PORT_SIZE])
{
    // Over Bluetooth `phys` is the adapter's address, and `uniq` is the pad's.
    const char *place = attribute(input, is_bluetooth ? "uniq" : "phys");
    if (place[0] == '\0') {
        place = attribute(input, "phys");
    }
    int twins = place[0] == '\0' ? 0 : count_earlier_twins(input);
    if (twins > 0) {
        snprintf(port, PORT_SIZE, "%s#%d", place, twins + 1);
    } else {
        snprintf(port, PORT_SIZE, "%s", place);
    }
    text_copy_printable(port, PORT_SIZE, port);
}

// From the USB endpoint that the reports come in by, whose `interval` is such as "8ms" or "125us".
static nanos read_poll_interval(struct udev_device *input)
{
    struct udev_device *interface =
        udev_device_get_parent_with_subsystem_devtype(input, "usb", "usb_interface");
    bool is_on_usb = id_attribute(input, "id/bustype") == BUS_USB;
    for (int endpoint = 0x81; endpoint <= 0x8f && is_on_usb; endpoint++) {
        char name[32], *unit;
        snprintf(name, sizeof name, "ep_%x/interval", endpoint);
        unsigned long number = strtoul(attribute(interface, name), &unit, 10);
        if (number > 0) {
            // A device may ask for 10 ms, but the host rounds down to a power of two.
            return unit[0] == 'm' ? (nanos)(1UL << (int)log2((double)number)) * MILLISECOND
                                  : (nanos)number * MICROSECOND;
        }
    }
    return 0;
}

bool sysfs_describe(struct node *node)
{
    struct udev_device *input =
        udev_device_get_parent_with_subsystem_devtype(node->device, "input", NULL);
    const char *path = udev_device_get_devnode(node->device);
    if (!path || attribute(input, "capabilities/ev")[0] == '\0') {
        return false;
    }
    snprintf(node->path, sizeof node->path, "%s", path);

    struct capabilities *capabilities = &node->capabilities;
    snprintf(capabilities->name, sizeof capabilities->name, "%s", attribute(input, "name"));
    capabilities->id = (struct input_id){
        .bustype = id_attribute(input, "id/bustype"),
        .vendor = id_attribute(input, "id/vendor"),
        .product = id_attribute(input, "id/product"),
        .version = id_attribute(input, "id/version"),
    };
    read_bitmap(input, "properties", capabilities->properties, INPUT_PROP_CNT);
    read_bitmap(input, "capabilities/key", capabilities->keys, KEY_CNT);
    read_bitmap(input, "capabilities/rel", capabilities->relative, REL_CNT);
    read_bitmap(input, "capabilities/abs", capabilities->absolute, ABS_CNT);
    read_bitmap(input, "capabilities/led", capabilities->leds, LED_CNT);
    bool effects[FF_CNT] = {0};
    read_bitmap(input, "capabilities/ff", effects, FF_CNT);
    capabilities->rumbles = effects[FF_RUMBLE];

    capabilities->poll_interval = read_poll_interval(input);
    model_of(capabilities, node->controller.identity.model);
    read_port(input, capabilities->id.bustype == BUS_BLUETOOTH, node->controller.identity.port);
    return true;
}
