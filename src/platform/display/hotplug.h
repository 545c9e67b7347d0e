// udev's news of cards, monitors and framebuffers.
#pragma once

#include "choice.h"

struct udev_monitor;

struct hotplug_news {
    bool any;
    bool device_removed;  // The one in use.
    bool connector_named; // The one in use; only newer kernels say which.
};

// NULL, with errno set, on failure.
struct udev_monitor *hotplug_open(void);
void hotplug_close(struct udev_monitor *monitor);
int hotplug_fd(struct udev_monitor *monitor);

// Whether udev has events still to handle, as while it loads drivers at boot.
bool hotplug_is_busy(struct udev_monitor *monitor);

// Sums up every event that is waiting.
struct hotplug_news hotplug_read(struct udev_monitor *monitor, const struct place *in_use);
