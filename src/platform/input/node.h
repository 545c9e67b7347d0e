// One /dev/input/event node, and the parts that find, read and explain it.
#pragma once

#include "panel.h"
#include <libudev.h>

#define NODE_PATH_SIZE 32

struct node {
    struct node *next;
    struct udev_device *device;
    char path[NODE_PATH_SIZE];
    struct capabilities capabilities;
    struct verdict verdict;
    struct controller controller;

    int fd;      // -1 unless it is being read, by one of the next two.
    int failure; // The errno that kept it from being read.
    struct libevdev *evdev;
    struct libinput_device *pointer;
    bool grab_tried;
};

// Fills in the path, identity and capabilities without opening the node, which may be forbidden,
// or slow. False if the device has gone already.
bool sysfs_describe(struct node *node);

// Completes the capabilities. On failure errno is set.
bool evdev_open(struct node *node);
void evdev_close(struct node *node);
// False once the device has gone.
bool evdev_read(struct node *node, struct panel *panel);

struct pointers;

struct pointers *pointers_create(void);
void pointers_destroy(struct pointers *pointers);
int pointers_fd(const struct pointers *pointers);
// On failure errno is set.
bool pointers_open(struct pointers *pointers, struct node *node);
void pointers_close(struct node *node);
void pointers_read(struct pointers *pointers, struct panel *panel);

// Whether it is meant for playing with, readable or not.
bool node_is_controller(const struct node *node);

// To `commentary` or, if that is NULL, to the log.
void explain_arrival(const struct node *node, FILE *commentary);
void explain_departure(const struct node *node, FILE *commentary);
// NULL if some controller in the list can be read.
const char *explain_problem(const struct node *nodes);
