// json-c copies a string's bytes as they are, but a path or a device's name may not be UTF-8.
#include "json.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

struct json_object *json_add(struct json_object *object, const char *key, struct json_object *value)
{
    json_object_object_add(object, key, value);
    return value;
}

void json_add_number(struct json_object *object, const char *key, int64_t number)
{
    json_add(object, key, json_object_new_int64(number));
}

void json_add_decimal(struct json_object *object, const char *key, double number, int places)
{
    char text[64];
    snprintf(text, sizeof text, "%.*f", places, number);
    json_add(object, key, json_object_new_double_s(number, text));
}

static struct json_object *new_text(const char *text)
{
    char *valid;
    size_t size;
    FILE *out = open_memstream(&valid, &size);
    while (*text) {
        int length = (int)mbrlen(text, strlen(text), &(mbstate_t){0});
        fprintf(out, "%.*s", length > 0 ? length : 3, length > 0 ? text : "\ufffd");
        text += length > 0 ? length : 1;
    }
    fclose(out);
    struct json_object *string = json_object_new_string(valid);
    free(valid);
    return string;
}

void json_add_text(struct json_object *object, const char *key, const char *text)
{
    json_add(object, key, text ? new_text(text) : NULL);
}

struct json_object *json_append_object(struct json_object *array)
{
    struct json_object *object = json_object_new_object();
    json_object_array_add(array, object);
    return object;
}

void json_finish(struct json_object *object, FILE *out)
{
    int style = JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE;
    fprintf(out, "%s\n", json_object_to_json_string_ext(object, style));
    json_object_put(object);
}
