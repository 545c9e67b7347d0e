// Every controller on the machine, plugged in at any time, as one stream of control events.
#pragma once

#include <flipcade/base/control.h>
#include <flipcade/base/error.h>
#include <stdio.h>

// All of it is copied.
struct input_options {
    const char *ports[MAX_PLAYERS]; // With commas between; empty where the first press seats.
    const struct binding *bindings;
    int binding_count;
    const char *mappings_path; // An SDL mapping file, which need not exist.
    bool grab;                 // Keep the keys from the console.
    // Unless NULL, each node is explained here as it comes and goes: what it is taken for, and why.
    // Otherwise the controllers among them are logged.
    FILE *commentary;
};

typedef void control_handler(void *context, const struct control_event *event);

struct input;

// NULL on failure; having no controller is none.
struct input *input_create(const struct input_options *options, control_handler *handler,
                           void *context, struct error *error);
void input_destroy(struct input *input);
void input_configure(struct input *input, const struct input_options *options);

// One descriptor for the input's life. Dispatching hands every waiting event to the handler; it
// never blocks, and allocates nothing for pads and keyboards. The handler may call input_rumble()
// and input_problem(), and nothing else here.
int input_fd(const struct input *input);
void input_dispatch(struct input *input);

// While another terminal has the screen: everything is released, ungrabbed and ignored.
void input_suspend(struct input *input, bool suspended);

void input_rumble(struct input *input, int player, int percent, int milliseconds);

// Why no controller can be read, with the cure, short enough for the screen; NULL if all is well.
const char *input_problem(const struct input *input);
