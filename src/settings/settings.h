// The settings in effect: defaults, then the file, then what the menu saved, then --set. Where the
// file has a mistake, the last good values stand in for it.
#pragma once

#include "base/file.h"

#include <flipcade/text.h>
#include <stddef.h>
#include <stdio.h>

#define SETTING_TEXT_SIZE 256
#define MAX_SETTING_WARNINGS 16
#define PIN_LENGTH 4
#define PIN_HASH_SIZE 128
// Stands for a PIN that may exist, and cannot be read. Nothing matches it.
#define UNKNOWN_PIN "unknown"
// As a menu step: small steps for small sums, and larger ones for large sums.
#define MONEY_STEPS 0
#define MAX_LISTED_INITIALS 1000
// Room for an export with every setting at its longest.
#define SETTINGS_EXPORT_SIZE 12288

enum setting_id {
#define SWITCH(section, key, ...) SETTING_##section##_##key,
#define NUMBER SWITCH
#define CHOICE SWITCH
#define TEXT SWITCH
#include "settings.def"
    SETTING_COUNT
};
#undef SWITCH
#undef NUMBER
#undef CHOICE
#undef TEXT

struct setting {
    enum setting_kind { SETTING_SWITCH, SETTING_NUMBER, SETTING_CHOICE, SETTING_TEXT } kind;
    int lowest, highest, step; // Of a number.
    const char *section, *key;
    const char *label; // NULL if it is not in the service menu.
    const char *help;
    const char *default_value;
    const char *choices; // With a | between them.
};

// Where a value comes from. Each overrides those before it.
enum setting_origin {
    ORIGIN_DEFAULT,
    ORIGIN_CAUTION, // The file may have meant to charge or to lock, and we cannot tell.
    ORIGIN_LAST_GOOD,
    ORIGIN_FILE,
    ORIGIN_MENU,
    ORIGIN_COMMAND_LINE,
    ORIGIN_COUNT
};

// A valid value in its standard spelling.
struct setting_layer {
    bool given;
    int line; // In the file.
    char text[SETTING_TEXT_SIZE];
};

// Which settings the mistakes in a file may have been meant for.
struct file_doubts {
    bool named[SETTING_COUNT]; // It has a bad value, or its name was nearly written.
    bool any_setting;          // A line was not understood, so it may have been any of them.
    bool video_signal;         // One of those that shape the video signal may be among them.
    bool is_refused;           // None of the file could be read.
    bool is_blank;             // It has nothing but comments, or less.
    bool no_file;              // There is none, and none was asked for.
};

struct settings {
#define SWITCH(section, key, ...) bool section##_##key;
#define NUMBER(section, key, ...) int section##_##key;
#define CHOICE NUMBER
#define TEXT(section, key, ...) char section##_##key[SETTING_TEXT_SIZE];
#include "settings.def"
#undef SWITCH
#undef NUMBER
#undef CHOICE
#undef TEXT

    // What is wrong in the file: each names the line and the nearest valid choice.
    struct error warnings[MAX_SETTING_WARNINGS];
    int warning_count;
    int mistake_count; // Also counts those that the list had no room for. 0 for a good file.

    struct file_doubts doubts;
    bool in_doubt[SETTING_COUNT]; // The file's word on it is not trusted.
    bool video_signal_known; // The display settings have been read without doubt, at some time.
    bool last_good_unsaved;  // Whoever stores the last good settings clears this.

    // From the owner's file of refused initials: three characters and a space for each.
    char listed_initials[4 * MAX_LISTED_INITIALS + 1];

    // Unless NULL, vets the text settings, whose meaning only their users know. Set it after
    // settings_init().
    bool (*check_text)(enum setting_id id, const char *value, struct error *error);

    struct setting_layer layers[SETTING_COUNT][ORIGIN_COUNT];
};

// The values of game.own_mazes.
enum own_mazes { OWN_MAZES_AFTER, OWN_MAZES_FIRST, OWN_MAZES_ALONE };

const struct setting *setting_describe(enum setting_id id);

void settings_init(struct settings *settings);

// Replaces all that an earlier call read, so it also reloads. A file that cannot be read adds a
// warning, and so does a missing one if it is `required`.
void settings_read_file(struct settings *settings, const char *path, bool required);

// The same for a file's contents; `name` is for the warnings.
void settings_read_text(struct settings *settings, const char *name, const char *text, size_t size);
// Call it after the settings file, whose cabinet.message it replaces. The file need not exist.
bool settings_read_message_file(struct settings *settings, const char *path, struct error *error);

// True if the display settings are in doubt and no good ones are known. A guess could damage a CRT,
// so the mode that is on the screen must stay.
bool settings_must_keep_mode(const struct settings *settings);

// Whether the file leaves it open if the cabinet is paid or locked. It is then taken to be.
bool settings_are_in_doubt(const struct settings *settings);

// The last good settings as lines of text, for the cabinet to store and bring back. Exporting
// returns the length. Import after reading the file: only the settings in doubt are taken.
size_t settings_last_good_export(const struct settings *settings, char *text, size_t capacity);
void settings_last_good_import(struct settings *settings, const char *text, size_t size);

void settings_change_default(struct settings *settings, enum setting_id id, const char *value);

bool is_pin(struct span text);
// `salt` is the cabinet's identity, so that one PIN always gives one cabinet the same hash.
void pin_hash(struct span pin, int64_t salt, char hash[PIN_HASH_SIZE]);
// `pin` is digits, or their hash.
bool pin_matches(const char *typed, const char *pin);
// A settings file with each PIN in it as a hash, in comments too. The caller frees the data.
struct bytes settings_hide_pin(struct span text, int64_t salt);
// A settings file with this name in the place of any that it gives. The caller frees the text.
struct bytes settings_with_name(struct span text, const char *name);

// Whether a player may not enter these initials.
bool settings_refuse_initials(const struct settings *settings, const char *initials);
// Reads the owner's list of more such initials; the file need not exist. On failure the error names
// the first mistake, and the initials that could be read still count.
bool settings_read_initials_file(struct settings *settings, const char *path, struct error *error);
bool settings_read_initials_text(struct settings *settings, const char *text, size_t size,
                                 struct error *error);

// Takes "section.key=value" from the command line.
bool settings_override(struct settings *settings, const char *assignment, struct error *error);

// The value as the file would spell it.
void settings_format(const struct settings *settings, enum setting_id id,
                     char text[SETTING_TEXT_SIZE]);

// The value of any setting but a text.
int settings_integer(const struct settings *settings, enum setting_id id);

enum setting_origin settings_origin(const struct settings *settings, enum setting_id id);

// Prints each value and its origin, in a form that can be read as a settings file.
void settings_print(const struct settings *settings, FILE *out);
// Prints a file with every setting explained, and commented out at its default.
void settings_print_sample(FILE *out);

// The service menu's changes. Stepping (+1 or -1) is for every kind but text, and goes round, so
// that one button reaches every value. A change displaces --set until the next start.
void settings_menu_step(struct settings *settings, enum setting_id id, int direction);
bool settings_menu_choose(struct settings *settings, enum setting_id id, const char *value,
                          struct error *error);
void settings_menu_forget(struct settings *settings);

// The menu's changes as lines of "section.key=value", for the cabinet to store and bring back.
// Exporting returns the length, and leaves out lines that do not fit. Importing replaces them all.
size_t settings_menu_export(const struct settings *settings, char *text, size_t capacity);
void settings_menu_import(struct settings *settings, const char *text, size_t size);
