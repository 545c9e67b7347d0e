#include "hotplug.h"

#include <libudev.h>
#include <stdlib.h>
#include <string.h>

struct udev_monitor *hotplug_open(void)
{
    struct udev *udev = udev_new();
    struct udev_monitor *monitor = udev_monitor_new_from_netlink(udev, "udev");
    if (!monitor) {
        udev_unref(udev);
        return NULL;
    }
    udev_monitor_filter_add_match_subsystem_devtype(monitor, "drm", NULL);
    udev_monitor_filter_add_match_subsystem_devtype(monitor, "graphics", NULL);
    udev_monitor_enable_receiving(monitor);
    return monitor;
}

void hotplug_close(struct udev_monitor *monitor)
{
    if (monitor) {
        struct udev *udev = udev_monitor_get_udev(monitor);
        udev_monitor_unref(monitor);
        udev_unref(udev);
    }
}

int hotplug_fd(struct udev_monitor *monitor)
{
    return udev_monitor_get_fd(monitor);
}

bool hotplug_is_busy(struct udev_monitor *monitor)
{
    struct udev_queue *queue = udev_queue_new(udev_monitor_get_udev(monitor));
    bool is_busy = queue && !udev_queue_get_queue_is_empty(queue);
    udev_queue_unref(queue);
    return is_busy;
}

static bool names_connector(struct udev_device *device, uint32_t id)
{
    const char *named = udev_device_get_property_value(device, "CONNECTOR");
    bool only_a_property = udev_device_get_property_value(device, "PROPERTY") != NULL;
    return named && !only_a_property && strtoul(named, NULL, 10) == id;
}

struct hotplug_news hotplug_read(struct udev_monitor *monitor, const struct place *in_use)
{
    struct hotplug_news news = {0};
    struct udev_device *device;
    while ((device = udev_monitor_receive_device(monitor))) {
        const char *path = udev_device_get_devnode(device);
        news.any = true;
        if (path && strcmp(path, in_use->path) == 0) {
            news.device_removed |= strcmp(udev_device_get_action(device), "remove") == 0;
            news.connector_named |= names_connector(device, in_use->connector_id);
        }
        udev_device_unref(device);
    }
    return news;
}
