// The program's commands. Each returns the exit status, and has said why if that is not 0.
#pragma once

#include <flipcade/cabinet/settings.h>
#include <flipcade/games/game.h>
#include <flipcade/platform/display.h>
#include <flipcade/platform/input.h>
#include <limits.h>

#define EXIT_WRONG_CALL 2
#define MAX_OVERRIDES 64

struct options {
    const char *file; // The command's argument, or NULL.
    bool json, csv, week, check, sample, kiosk, demo;
    const char *display;
    const struct game_type *game; // Unless NULL, starts at once.
    const struct game_mode *mode;
    const char *mode_name; // As it was typed.
    int players;
    enum skill skill; // Of the autopilot in a demo.
    bool has_seed;
    uint32_t seed;
    int level;
    nanos duration; // 0 for no end.
    const char *record, *replay, *screenshot, *stats, *audio_out;
    const char *config;
    bool config_given;
    const char *overrides[MAX_OVERRIDES];
    int override_count;
    char state_dir[PATH_MAX];
    bool state_dir_given;
};

int command_run(const struct options *options);
int command_backup(const struct options *options);
int command_books(const struct options *options);
int command_check_config(const struct options *options);
int command_check_maze(const struct options *options);
int command_displays(const struct options *options);
int command_games(const struct options *options);
int command_inputs(const struct options *options);
int command_restore(const struct options *options);
int command_restore_console(const struct options *options);
int command_scores(const struct options *options);
int command_verify(const struct options *options);

// The list of games.
extern const struct game_type *const game_types[];
extern const int game_type_count;

// What a command that only looks on needs in order to see things as the cabinet would.
struct configuration {
    struct settings settings;
    struct binding bindings[MAX_BINDINGS];
    int binding_count;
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
