// What the files of the settings library share.
#pragma once

#include "settings.h"

#include <flipcade/text.h>

// The member of struct settings that holds the value in effect.
size_t setting_offset(enum setting_id id);

enum name_match { NAME_EXACT, NAME_MISSPELT, NAME_UNKNOWN };

// Finds the setting with the nearest name. A `key` of the form "section.key" brings its own
// section. Unless the match is exact, `error` names that setting.
enum name_match setting_match(struct span section, struct span key, enum setting_id *id,
                              struct error *error);

// How many letters must be added, dropped or changed to make one into the other, ignoring case.
int spelling_distance(struct span typed, struct span word);

int choice_count(const struct setting *setting);
struct span choice_at(const struct setting *setting, int index);

// Switches, numbers and choices are all integers underneath. A failure names the nearest valid
// value.
// spellings.c
bool value_read_other_spelling(const struct setting *setting, struct span typed, int *integer);

bool value_to_integer(const struct setting *setting, struct span typed, int *integer,
                      struct error *error);
void value_from_integer(const struct setting *setting, int integer, char text[SETTING_TEXT_SIZE]);
// Such as "easy, normal or hard".
void value_describe_range(const struct setting *setting, char text[SETTING_TEXT_SIZE]);

// These also bring the value in effect up to date. A value that is refused changes nothing.
bool layer_set(struct settings *settings, enum setting_id id, enum setting_origin origin,
               struct span value, struct error *error);
// For a value that is in its standard spelling.
void layer_put(struct settings *settings, enum setting_id id, enum setting_origin origin,
               const char *text);
void layer_clear(struct settings *settings, enum setting_id id, enum setting_origin origin);
void layer_clear_all(struct settings *settings, enum setting_origin origin);
void layer_copy(struct settings *settings, enum setting_id id, enum setting_origin from,
                enum setting_origin to);

// A layer as lines of "section.key=value". Exporting returns the length, and leaves out lines that
// do not fit. Importing replaces the layer.
size_t layer_export(const struct settings *settings, enum setting_origin origin, char *text,
                    size_t capacity);
void layer_import(struct settings *settings, enum setting_origin origin, struct span lines);

// Whether a wrong value for it can send a monitor a signal that it cannot take.
bool setting_shapes_video_signal(enum setting_id id);
// Ends a reading: settings in doubt fall back on their last good values, and the rest are
// remembered.
void last_good_apply(struct settings *settings, const struct file_doubts *doubts);

// Splits "section.key=value".
bool assignment_split(struct span assignment, enum setting_id *id, struct span *value,
                      struct error *error);

bool is_pin_hash(const char *text);
bool initials_check_list(struct span list, struct error *error);
