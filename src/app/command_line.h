// The program's arguments, once they have been understood.
#pragma once

#include "commands/commands.h"

struct command_line {
    int (*command)(const struct options *options);
    struct options options;
};

// False for a wrong call. The result points into `arguments`.
bool command_line_parse(struct command_line *line, int count, char **arguments,
                        struct error *error);
