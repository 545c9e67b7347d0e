// Listens to udev, and sums up its events about displays.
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

struct hotplug_news hotplug_merge(struct hotplug_news a, struct hotplug_news b)
{
    if (!a.any || !b.any) {
        return a.any ? a : b;
    }
    if (strcmp(a.probe.card, b.probe.card) != 0) {
        a.probe = (struct probe){0};
    } else if (a.probe.connector_id != b.probe.connector_id) {
        a.probe.connector_id = 0;
    }
    a.device_removed |= b.device_removed;
    a.connector_named |= b.connector_named;
    return a;
}

static struct hotplug_news news_of(struct udev_device *device, const char *our_path,
                                   uint32_t our_connector)
{
    struct hotplug_news news = {.any = true};
    const char *path = udev_device_get_devnode(device);
    if (!path) {
        return news;
    }
    const char *action = udev_device_get_action(device);
    const char *connector = udev_device_get_property_value(device, "CONNECTOR");
    if (strcmp(action, "change") == 0) {
        snprintf(news.probe.card, sizeof news.probe.card, "%s", path);
        news.probe.connector_id = connector ? strtoul(connector, NULL, 10) : 0;
    }
    if (strcmp(path, our_path) == 0) {
        bool only_a_property = udev_device_get_property_value(device, "PROPERTY") != NULL;
        news.device_removed = strcmp(action, "remove") == 0;
        news.connector_named =
            connector && !only_a_property && news.probe.connector_id == our_connector;
    }
    return news;
}

struct hotplug_news hotplug_read(struct udev_monitor *monitor, const char *our_path,
                                 uint32_t our_connector)
{
    struct hotplug_news news = {0};
    struct udev_device *device;
    while ((device = udev_monitor_receive_device(monitor))) {
        news = hotplug_merge(news, news_of(device, our_path, our_connector));
        udev_device_unref(device);
    }
    return news;
}
