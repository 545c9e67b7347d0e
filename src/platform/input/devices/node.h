// One /dev/input/event node, and the parts that find, read and explain it.
#pragma once

#include "base/hardware.h"
#include "lamps.h"
#include "platform/input/seats/panel.h"

#include <libudev.h>

#define NODE_PATH_SIZE 32

struct node {
    struct node *next;
    struct udev_device *device;
    char path[NODE_PATH_SIZE];
    struct capabilities capabilities;
    struct verdict verdict;
    struct controller controller;

    int fd;       // -1 unless it is open, through libevdev or libinput.
    int failure;  // The errno that kept it from being opened.
    bool is_read; // It is open, and its controller is plugged into the panel.
    bool is_grabbed;

    struct libevdev *evdev;
    bool aim_moved; // A gun's, in the present report.

    struct libinput *libinput;
    struct libinput_device *pointer;
    bool overflowed;

    struct lamps lamps;
};

// Fills in the path, identity and capabilities without opening the node, which may be forbidden,
// or slow. False if the device has gone already.
bool sysfs_describe(struct node *node);

// Completes the capabilities. On failure errno is set.
bool evdev_open(struct node *node);
void evdev_close(struct node *node);
// False once the device has gone.
bool evdev_read(struct node *node, struct panel *panel);

// On failure errno is set.
bool pointer_open(struct node *node);
void pointer_close(struct node *node);
// The descriptor to wait on.
int pointer_fd(const struct node *node);
// Hands the layout's calibration to libinput.
void pointer_calibrate(struct node *node);
void pointer_read(struct node *node, struct panel *panel);

// Whether it is meant for playing with, readable or not.
bool node_is_controller(const struct node *node);

// To `commentary` or, if that is NULL, to the log.
void explain_arrival(const struct node *node, FILE *commentary);
void explain_departure(const struct node *node, FILE *commentary);
// NULL if some controller in the list can be read.
const char *explain_problem(const struct node *nodes);
// Once any controller has been played with, those that have not are left out.
void explain_polling(const struct node *nodes, struct polling *polling);
