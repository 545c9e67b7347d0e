// What the cabinet reads from disk before it starts: art, sounds and the games' content, ours first
// and then the operator's.
#pragma once

#include "commands.h"

#include <flipcade/cabinet/cabinet.h>
#include <flipcade/gfx/renderer.h>
#include <flipcade/sound/mixer.h>

struct resources {
    struct renderer *renderer;
    struct mixer *mixer;
    struct installed_game *games; // One for each of game_types.
};

// An operator's file that is refused is logged and added to the report's warnings. Finish the
// resources whether or not this succeeds.
bool resources_load(struct resources *resources, const char *assets, const struct options *options,
                    struct machine_report *report, struct error *error);
void resources_finish(struct resources *resources);

// Finds the assets from where the program lies, in a build folder or under any prefix.
bool find_assets(char folder[PATH_MAX], struct error *error);

// Reads one file and has the game check it. The caller frees `contents->data`.
bool read_content_file(const struct game_mode *mode, const char *path, struct bytes *contents,
                       struct error *error);
