// udev's news of cards, monitors and framebuffers.
#pragma once

#include "choice.h"

struct udev_monitor;

// Some monitors answer a mode set with a hotplug pulse, which must not cause another mode set.
#define HOTPLUG_ECHO (3 * SECOND)

struct hotplug_news {
    bool any;
    struct probe probe;  // The monitors that may have changed.
    bool device_removed; // The one in use.
    // The one in use; only newer kernels say which. A monitor that was unplugged and plugged in
    // again looks unchanged, but has lost its link.
    bool connector_named;
};

// NULL, with errno set, on failure.
struct udev_monitor *hotplug_open(void);
void hotplug_close(struct udev_monitor *monitor);
int hotplug_fd(struct udev_monitor *monitor);

// Whether udev has events still to handle, as while it loads drivers at boot.
bool hotplug_is_busy(struct udev_monitor *monitor);

// Sums up every event that is waiting.
struct hotplug_news hotplug_read(struct udev_monitor *monitor, const char *our_path,
                                 uint32_t our_connector);
struct hotplug_news hotplug_merge(struct hotplug_news a, struct hotplug_news b);
