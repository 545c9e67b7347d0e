// Short ways to build and print the commands' JSON, with json-c.
#pragma once

#include <json-c/json.h>
#include <stdio.h>

// Returns `value`, so that an object or an array can be added and then filled.
struct json_object *json_add(struct json_object *object, const char *key,
                             struct json_object *value);
void json_add_number(struct json_object *object, const char *key, int64_t number);
void json_add_decimal(struct json_object *object, const char *key, double number, int places);
// NULL becomes null. A byte that is not UTF-8 becomes U+FFFD.
void json_add_text(struct json_object *object, const char *key, const char *text);
// Adds an object to the end of an array, and returns it.
struct json_object *json_append_object(struct json_object *array);
// Prints it, and frees it.
void json_finish(struct json_object *object, FILE *out);
