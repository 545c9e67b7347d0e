// Input nodes of the kinds that cabinets meet, as the kernel would describe them.
#pragma once

#include "platform/input/mapping/capabilities.h"

// Of every node here but the pins.
#define MODEL "1234:abcd Test device"

// Both lists end with -1.
struct capabilities node_with(const int *keys, const int *axes);
#define CODES(...) ((const int[]){__VA_ARGS__, -1})
#define NO_CODES ((const int[]){-1})

void add_keys(struct capabilities *node, int first, int count);
void add_axis(struct capabilities *node, int code, int minimum, int maximum, int value);

struct capabilities named_pad(void); // As xpad drives it: two sticks, two triggers and a hat.
struct capabilities numbered_pad(int first_button, int count); // Generic HID, one 0-255 stick.
struct capabilities encoder(void);                             // A stick of -1 to 1.
struct capabilities keyboard(void);
struct capabilities trackball(void);
struct capabilities handheld(void); // A d-pad, and five extra buttons in place of Start and Select.
struct capabilities light_gun(void);
struct capabilities pin(int code); // One key, and a name of its own.
