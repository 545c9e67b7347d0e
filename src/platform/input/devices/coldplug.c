// Early in a boot, udev is still loading the controllers' drivers and setting their permissions. A
// cabinet that showed itself then would lose the coins that it was given.
#include "coldplug.h"

#include "base/log.h"
#include "base/nanos.h"

#include <time.h>
#include <unistd.h>

#define PATIENCE (40 * SECOND)
#define NAP (100 * MILLISECOND)

bool udev_has_yet_to_see(struct udev_device *device)
{
    return access("/run/udev/control", F_OK) == 0 && !udev_device_get_is_initialized(device);
}

// A USB device that udev has not seen may be a controller whose driver is not loaded yet.
static bool has_unseen_devices(struct udev *udev)
{
    struct udev_enumerate *search = udev_enumerate_new(udev);
    udev_enumerate_add_match_subsystem(search, "input");
    udev_enumerate_add_match_subsystem(search, "usb");
    udev_enumerate_scan_devices(search);
    bool found = false;
    for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(search); entry && !found;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *device =
            udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
        found = device && udev_device_get_devnode(device) && udev_has_yet_to_see(device);
        udev_device_unref(device);
    }
    udev_enumerate_unref(search);
    return found;
}

void coldplug_wait(struct udev *udev)
{
    if (!has_unseen_devices(udev)) {
        return;
    }
    log_info("waiting for udev to set up the controls");
    // The drivers that it then loads bring more devices, so all that it has queued must be done.
    nanos deadline = monotonic_now() + PATIENCE;
    while (monotonic_now() < deadline &&
           (access("/run/udev/queue", F_OK) == 0 || has_unseen_devices(udev))) {
        nanosleep(&(struct timespec){.tv_nsec = NAP}, NULL);
    }
}
