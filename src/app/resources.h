// What the cabinet reads from disk before it starts: art, sounds, languages and fonts, ours first
// and then the owner's. A game's own files are read when it is first needed.
#pragma once

#include "cabinet/cabinet.h"
#include "games.h"
#include "gfx/render/renderer.h"
#include "sound/mixer.h"

#define MAX_PICTURES 32

struct resources {
    struct renderer *renderer;
    struct mixer *mixer;
    struct picture pictures[MAX_PICTURES]; // The owner's pages of the attract cycle.
    int picture_count;
};

// The games must have been listed. An owner's file that cannot be used gets a warning. Finish the
// resources whether or not this succeeds.
bool resources_open(struct resources *resources, const struct options *options,
                    struct error *error);
void resources_finish(struct resources *resources);

// One more, with the same art. NULL on failure.
struct renderer *resources_second_renderer(const struct options *options);

// Warns if `cabinet.message` cannot be drawn. Call it with the resources open, and again when
// the settings change.
void resources_check_text(const struct settings *settings);

// For `check-config`: gives every warning about the owner's files and text that a cabinet would,
// short of running a game's code. Fails only if our own files are missing.
bool resources_check(const struct options *options, const struct settings *settings,
                     struct error *error);
