// A game's library as a file: judged without running any of it, and then loaded.
#pragma once

#include <flipcade/game.h>

// Of the library for this processor, such as "x86_64.so".
extern const char library_name[];

typedef void import_visitor(void *context, const char *name);

// Refuses what is not a whole library of a game, for this processor and a version of the interface
// that this cabinet has. Unless `visit` is NULL, it is told each name that the library needs.
bool library_inspect(const char *path, import_visitor *visit, void *context, struct error *error);

struct library {
    void *handle; // NULL unless it is open.
    int copy;
};

// Runs the library's constructors. The code lasts until the library is closed. NULL on failure.
const struct game_code *library_open(struct library *library, const char *path,
                                     struct error *error);
void library_close(struct library *library);
