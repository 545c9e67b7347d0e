// Lays one SDL mapping line over a layout. A line names a device's controls by SDL's numbering:
// b3 is a button, h0.4 a direction of a hat, a1 an axis, -a1 half of it, and a1~ the axis reversed.
#include "mapping_line.h"

#include <ctype.h>
#include <string.h>

#define NO_CONTROL (-1)
#define HAT_COUNT 4

// The node's evdev codes, by SDL's numbers.
struct numbering {
    int buttons[KEY_CNT], axes[ABS_CNT];
    int hats[HAT_COUNT]; // The X axis of each.
    int button_count, axis_count, hat_count;
};

static const struct target {
    const char *name;
    enum action action;
    bool required; // Models that share a line differ only in the others.
} targets[] = {
    {"a", ACTION_FIRE, true},     {"b", ACTION_FIRE, true},      {"x", ACTION_FIRE, true},
    {"y", ACTION_FIRE, true},     {"leftshoulder", ACTION_FIRE}, {"rightshoulder", ACTION_FIRE},
    {"lefttrigger", ACTION_FIRE}, {"righttrigger", ACTION_FIRE}, {"leftstick", ACTION_FIRE},
    {"rightstick", ACTION_FIRE},  {"guide", ACTION_FIRE},        {"dpup", ACTION_UP},
    {"dpdown", ACTION_DOWN},      {"dpleft", ACTION_LEFT},       {"dpright", ACTION_RIGHT},
    {"-lefty", ACTION_UP},        {"+lefty", ACTION_DOWN},       {"-leftx", ACTION_LEFT},
    {"+leftx", ACTION_RIGHT},     {"back", ACTION_COIN, true},   {"start", ACTION_START, true},
};

struct span mapping_field(struct span fields, const char *name)
{
    while (fields.length > 0) {
        struct span value = span_take(&fields, ',');
        if (span_is(span_trimmed(span_take(&value, ':')), name)) {
            return span_trimmed(value);
        }
    }
    return span_of("");
}

// SDL takes a pair of hat axes for ordinary axes if they look analogue.
static bool is_digital_hat(const struct capabilities *capabilities, int x)
{
    bool are_switches = true, are_plain = true;
    for (int code = x; code <= x + 1; code++) {
        const struct input_absinfo *info = &capabilities->axes[code];
        if (capabilities->absolute[code]) {
            are_switches &= info->minimum == -1 && info->maximum == 1;
            are_plain &= info->fuzz == 0 && info->flat == 0 && info->resolution == 0;
        }
    }
    return (capabilities->absolute[x] || capabilities->absolute[x + 1]) &&
           (are_switches || are_plain);
}

static void number_controls(struct numbering *numbering, const struct capabilities *capabilities)
{
    *numbering = (struct numbering){0};
    numbering->button_count = list_buttons(capabilities, numbering->buttons);
    for (int code = 0; code < ABS_MAX; code++) {
        bool starts_pair = code >= ABS_HAT0X && code <= ABS_HAT3X && code % 2 == 0;
        if (starts_pair && is_digital_hat(capabilities, code)) {
            numbering->hats[numbering->hat_count++] = code++;
        } else if (capabilities->absolute[code]) {
            numbering->axes[numbering->axis_count++] = code;
        }
    }
}

// The 3 of "b3", if `letter` is 'b'; -1 for a source of another form.
static int number_after(struct span source, char letter)
{
    long long number;
    bool is_valid =
        source.length > 1 && tolower((unsigned char)source.start[0]) == letter &&
        span_to_number((struct span){source.start + 1, source.length - 1}, 0, INT32_MAX, &number);
    return is_valid ? (int)number : -1;
}

// The control at the end that SDL counts as positive or as negative, of "a1" or "a1~".
static int end_of_axis(const struct numbering *numbering, struct span source, bool positive)
{
    bool is_reversed = source.length > 0 && source.start[source.length - 1] == '~';
    int axis = number_after(span_take(&source, '~'), 'a');
    return axis >= 0 && axis < numbering->axis_count
               ? axis_end(numbering->axes[axis], positive != is_reversed)
               : NO_CONTROL;
}

static int end_of_hat(const struct numbering *numbering, struct span source)
{
    enum { UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8 };
    int hat = number_after(span_take(&source, '.'), 'h');
    long long way;
    if (hat < 0 || hat >= numbering->hat_count || !span_to_number(source, UP, LEFT, &way) ||
        (way & (way - 1)) != 0) {
        return NO_CONTROL;
    }
    return axis_end(numbering->hats[hat] + (way == UP || way == DOWN), way == RIGHT || way == DOWN);
}

// A whole axis is no switch, and gives NO_CONTROL.
static int switch_named(const struct numbering *numbering, struct span source)
{
    int button = number_after(source, 'b');
    if (button >= 0) {
        return button < numbering->button_count ? numbering->buttons[button] : NO_CONTROL;
    }
    if (source.length > 0 && (source.start[0] == '+' || source.start[0] == '-')) {
        struct span axis = {source.start + 1, source.length - 1};
        return end_of_axis(numbering, axis, source.start[0] == '+');
    }
    return end_of_hat(numbering, source);
}

static bool check_fit(const struct numbering *numbering, struct span fields, struct error *error)
{
    bool names_any = end_of_axis(numbering, mapping_field(fields, "leftx"), true) != NO_CONTROL;
    for (int i = 0; i < COUNT_OF(targets); i++) {
        struct span source = mapping_field(fields, targets[i].name);
        int button = number_after(source, 'b');
        if (targets[i].required && button >= numbering->button_count) {
            return fail(error, "it names %s:b%d, but the device has only %d buttons",
                        targets[i].name, button, numbering->button_count);
        }
        names_any |= switch_named(numbering, source) != NO_CONTROL;
    }
    return names_any || fail(error, "it names no control that the device has");
}

static void move_stick(struct layout *layout, const struct numbering *numbering, struct span fields)
{
    struct span x = mapping_field(fields, "leftx"), y = mapping_field(fields, "lefty");
    const int ends[] = {
        [ACTION_UP] = end_of_axis(numbering, y, false),
        [ACTION_DOWN] = end_of_axis(numbering, y, true),
        [ACTION_LEFT] = end_of_axis(numbering, x, false),
        [ACTION_RIGHT] = end_of_axis(numbering, x, true),
    };
    if (ends[ACTION_UP] != NO_CONTROL && ends[ACTION_LEFT] != NO_CONTROL) {
        for (int control = axis_end(ABS_X, false); control <= axis_end(ABS_Y, true); control++) {
            layout->roles[control] = (struct role){0};
        }
    }
    for (enum action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        if (ends[action] != NO_CONTROL) {
            layout->roles[ends[action]] = own_role(action);
        }
    }
}

bool mapping_apply(struct layout *layout, const struct capabilities *capabilities,
                   struct span fields, struct error *error)
{
    struct numbering numbering;
    number_controls(&numbering, capabilities);
    if (!check_fit(&numbering, fields, error)) {
        return false;
    }
    move_stick(layout, &numbering, fields);
    for (int i = 0; i < COUNT_OF(targets); i++) {
        int control = switch_named(&numbering, mapping_field(fields, targets[i].name));
        // A driver that sends its d-pad both as buttons and on the hat names the buttons rightly.
        // Lines for such pads were written when the same buttons had other codes.
        if (control == NO_CONTROL || (is_d_pad_button(control) && numbering.hat_count > 0)) {
            continue;
        }
        if (targets[i].action == ACTION_START || targets[i].action == ACTION_COIN) {
            layout_retract(layout, targets[i].action);
        }
        layout->roles[control] = own_role(targets[i].action);
        layout->roles[control].is_second = strcmp(targets[i].name, "b") == 0;
    }
    return true;
}
