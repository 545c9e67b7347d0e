#pragma once

#include <flipcade/base/text.h>
#include <flipcade/cabinet/settings.h>

// The member of struct settings that holds the value in effect.
size_t setting_offset(enum setting_id id);

// A `key` of the form "section.key" brings its own section. A failure names the nearest setting.
bool setting_find(struct span section, struct span key, enum setting_id *id, struct error *error);

// How many letters must be added, dropped or changed to make one into the other, ignoring case.
int spelling_distance(struct span typed, struct span word);

int choice_count(const struct setting *setting);
struct span choice_at(const struct setting *setting, int index);

// Switches, numbers and choices are all integers underneath. A failure names the nearest valid
// value.
bool value_to_integer(const struct setting *setting, struct span typed, int *integer,
                      struct error *error);
void value_from_integer(const struct setting *setting, int integer, char text[SETTING_TEXT_SIZE]);
// Such as "easy, normal or hard".
void value_describe_range(const struct setting *setting, char text[SETTING_TEXT_SIZE]);

// Takes the quotes and the comment from what follows the = on a line.
bool value_unwrap(const struct setting *setting, struct span written, struct span *value,
                  struct error *error);
// Takes the quotes alone.
struct span value_unquoted(struct span written);

// These also bring the value in effect up to date. A value that is refused changes nothing.
bool layer_set(struct settings *settings, enum setting_id id, enum setting_origin origin,
               struct span value, struct error *error);
void layer_clear(struct settings *settings, enum setting_id id, enum setting_origin origin);
void layer_clear_all(struct settings *settings, enum setting_origin origin);

// Splits "section.key=value".
bool assignment_split(struct span assignment, enum setting_id *id, struct span *value,
                      struct error *error);

int settings_integer(const struct settings *settings, enum setting_id id);
