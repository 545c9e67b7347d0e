// What the command line asks for, and the places on the disk that follow from it.
#pragma once

#include "base/nanos.h"

#include <flipcade/game.h>
#include <limits.h>

#define EXIT_WRONG_CALL 2
#define MAX_OVERRIDES 64

struct options {
    const char *file; // The command's argument, or NULL.
    bool json, csv, week, check, only_settings, medals, content, sample, kiosk, demo;
    const char *display;
    const char *game_name, *mode_name; // As they were typed, or NULL.
    int players, level;                // 0 unless given.
    int challenge_day;                 // 0 unless given.
    enum skill skill;                  // Of the autopilot in a demo.
    bool has_seed;
    uint32_t seed;
    nanos duration; // 0 for no end.
    const char *record, *replay, *screenshot, *stats, *audio_out;
    const char *config;
    bool config_given;
    const char *overrides[MAX_OVERRIDES];
    int override_count;
    char state_dir[PATH_MAX];
    bool state_dir_given;
    const char *assets; // NULL to find them from where the program lies.
};

// Finds the assets, in a build folder or under any prefix.
bool find_assets(const struct options *options, char folder[PATH_MAX], struct error *error);

// A file or folder in the same folder as the settings file.
void path_beside_settings(char path[PATH_MAX], const struct options *options, const char *name);
