// The program's commands. Each returns the exit status, and has said why if that is not 0.
#pragma once

#include "ledger/bindings.h"
#include "shelf/shelf.h"

#include <flipcade/cabinet/settings.h>
#include <flipcade/platform/display.h>
#include <flipcade/platform/input.h>
#include <limits.h>

#define EXIT_WRONG_CALL 2
#define MAX_OVERRIDES 64

struct options {
    const char *file; // The command's argument, or NULL.
    bool json, csv, week, check, sample, kiosk, demo;
    const char *display;
    const char *game_name, *mode_name; // As they were typed, or NULL.
    int players, level;                // 0 unless given.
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

int command_run(const struct options *options);
int command_backup(const struct options *options);
int command_books(const struct options *options);
int command_check_config(const struct options *options);
int command_check_game(const struct options *options);
int command_check_maze(const struct options *options);
int command_displays(const struct options *options);
int command_games(const struct options *options);
int command_inputs(const struct options *options);
int command_new_game(const struct options *options);
int command_restore(const struct options *options);
int command_restore_console(const struct options *options);
int command_scores(const struct options *options);
int command_verify(const struct options *options);

// The games, as they were last listed. Loading a configuration lists them.
extern struct shelf *installed_games;

// Lists the game that --game names by its folder, ours and the owner's, and forgets the list
// before. It runs none of their code. On failure there is still a list, of whatever could be found.
bool games_list(const struct options *options, struct error *error);
// The game that --game names, in either way, or NULL.
const struct game_type *games_named(const struct options *options);
// Whether --game names a folder, and not an installed game.
bool names_game_folder(const struct options *options);

// Finds the assets, in a build folder or under any prefix.
bool find_assets(const struct options *options, char folder[PATH_MAX], struct error *error);

// What a command that only looks on needs in order to see things as the cabinet would.
struct configuration {
    struct settings settings;
    struct bindings bindings;
    char mappings_path[PATH_MAX];
};

// Reads the settings file, what the service menu saved, and --set.
void configuration_load(struct configuration *configuration, const struct options *options);
// The same without what the menu saved, which a running cabinet adds itself.
void configuration_load_unsaved(struct configuration *configuration, const struct options *options);

// A file or folder in the same folder as the settings file.
void path_beside_settings(char path[PATH_MAX], const struct options *options, const char *name);

// Vets the settings that are text.
bool check_text_setting(enum setting_id id, const char *value, struct error *error);

// These point into their arguments.
struct display_options configured_display(const struct configuration *configuration,
                                          const struct options *options);
struct input_options configured_input(const struct configuration *configuration);
