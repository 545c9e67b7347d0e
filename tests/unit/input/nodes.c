// Builds the capabilities of made-up input nodes.
#include "nodes.h"
#include <stdio.h>

void add_keys(struct capabilities *node, int first, int count)
{
    for (int code = first; code < first + count; code++) {
        node->keys[code] = true;
    }
}

void add_axis(struct capabilities *node, int code, int minimum, int maximum, int value)
{
    node->absolute[code] = true;
    node->axes[code] = (struct input_absinfo){value, minimum, maximum};
}

struct capabilities node_with(const int *keys, const int *axes)
{
    struct capabilities node = {.name = "Test device ", .id = {BUS_USB, 0x1234, 0xabcd, 0x0110}};
    for (; *keys >= 0; keys++) {
        node.keys[*keys] = true;
    }
    for (; *axes >= 0; axes++) {
        bool is_hat = *axes == ABS_HAT0X || *axes == ABS_HAT0Y;
        add_axis(&node, *axes, is_hat ? -1 : 0, is_hat ? 1 : 255, is_hat ? 0 : 127);
    }
    return node;
}

struct capabilities named_pad(void)
{
    struct capabilities node =
        node_with(CODES(BTN_SOUTH, BTN_EAST, BTN_NORTH, BTN_WEST, BTN_TL, BTN_TR, BTN_SELECT,
                        BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR),
                  CODES(ABS_RX, ABS_RY, ABS_HAT0X, ABS_HAT0Y));
    add_axis(&node, ABS_X, -32768, 32767, 0);
    add_axis(&node, ABS_Y, -32768, 32767, 0);
    add_axis(&node, ABS_Z, 0, 255, 0);
    add_axis(&node, ABS_RZ, 0, 255, 0);
    return node;
}

struct capabilities numbered_pad(int first_button, int count)
{
    struct capabilities node = node_with(NO_CODES, CODES(ABS_X, ABS_Y));
    add_keys(&node, first_button, count);
    return node;
}

struct capabilities encoder(void)
{
    struct capabilities node = numbered_pad(BTN_TRIGGER, 12);
    add_axis(&node, ABS_X, -1, 1, 0);
    add_axis(&node, ABS_Y, -1, 1, 0);
    return node;
}

struct capabilities keyboard(void)
{
    struct capabilities node = node_with(NO_CODES, NO_CODES);
    add_keys(&node, KEY_ESC, KEY_COMPOSE);
    return node;
}

struct capabilities trackball(void)
{
    struct capabilities node = node_with(CODES(BTN_LEFT, BTN_RIGHT), NO_CODES);
    node.relative[REL_X] = node.relative[REL_Y] = true;
    return node;
}

struct capabilities handheld(void)
{
    struct capabilities node =
        node_with(CODES(BTN_SOUTH, BTN_EAST, BTN_NORTH, BTN_WEST), CODES(ABS_X, ABS_Y));
    add_keys(&node, BTN_DPAD_UP, 4);
    add_keys(&node, BTN_TRIGGER_HAPPY1, 5);
    return node;
}

struct capabilities light_gun(void)
{
    return node_with(CODES(BTN_LEFT, BTN_RIGHT, BTN_SOUTH, BTN_SELECT, BTN_START),
                     CODES(ABS_X, ABS_Y, ABS_HAT0X, ABS_HAT0Y));
}

struct capabilities pin(int code)
{
    struct capabilities node = node_with(CODES(code), NO_CODES);
    snprintf(node.name, sizeof node.name, "pin@%d", code);
    return node;
}
