// A demo, played through the cabinet and drawn as the program's loop would, but with no clock.
#pragma once

#include "app/configuration.h"
#include "app/resources.h"

// The `game` "attract" is the attract cycle. The owner's art is read from beside the settings file.
struct demo_choice {
    const char *game, *mode, *settings_path;
    struct viewport viewport;
    int players, seed, level;
    int frames; // At most.
};

struct demo {
    struct viewport viewport;
    struct configuration configuration;
    struct machine_report report;
    struct resources resources;
    struct cabinet *cabinet;
    struct scene *scene, *rehearsal;
    const char *drawn_screen;
    bool may_wait; // For art, as a new or still screen does.
    bool is_finished;
};

// These two end the program if the choice is wrong. The first takes main()'s arguments:
// GAME MODE PLAYERS WIDTH HEIGHT SEED LEVEL MOST_FRAMES SETTINGS_FILE
struct demo_choice demo_choose(int count, char **arguments);
struct demo *demo_start(const struct demo_choice *choice);
void demo_finish(struct demo *demo);

// Of the viewport's size.
struct surface demo_make_buffer(const struct demo_choice *choice);

// Returns the pixels written.
int64_t demo_play_frame(struct demo *demo, struct surface buffer);
