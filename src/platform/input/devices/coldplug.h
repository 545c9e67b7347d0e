// Waits for udev to deal with the controllers that were there at power-on.
#pragma once

#include <libudev.h>
#include <stdbool.h>

// False where no udev runs, as it then never will.
bool udev_has_yet_to_see(struct udev_device *device);
// Returns at once if udev has seen them all.
void coldplug_wait(struct udev *udev);
